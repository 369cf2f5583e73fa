import type { Chat } from '../formats/homework/chat.ts'
import { latestResults } from '../formats/homework/class-book.ts'
import { dateOf, type Result } from '../formats/homework/result.ts'
import { assignmentsOf, tableOf } from '../formats/homework/table.ts'
import { counted } from './command.ts'

const REASONS = { 'cut-short': 'cut short', altered: 'altered', 'newer-version': 'from a newer version' }

function factsOf(result: Result): object {
  const { pupil: name, learned, practised, total, missed, hasGap } = result
  return { name, date: dateOf(result), learned, practised, total, missed, mayHaveMissedMore: hasGap }
}

function lineOf(result: Result): string {
  const { pupil, learned, total, missed, hasGap } = result
  return `  ${pupil}, ${dateOf(result)}: ${learned} of ${total} learned, ${missed}${hasGap ? ' or more' : ''} missed`
}

/** A code names its missed words only to someone who has the list, so they are counted here. */
export function reportHomework({ results, unread }: Chat): { summary: string; facts: object } {
  const lists = assignmentsOf(latestResults(results), []).map((assignment) => ({
    title: assignment.title,
    lesson: assignment.lesson,
    latest: tableOf(assignment, []).rows.map(({ result }) => result),
  }))
  const lines = [
    `Homework: ${counted(results.length, 'result')}, and ${counted(unread.length, 'code')} that cannot be read.`,
    ...lists.flatMap(({ title, lesson, latest }) => [
      `${[title, lesson].filter(Boolean).join(', ')}: ${counted(latest.length, 'pupil')}`,
      ...latest.map(lineOf),
    ]),
    ...unread.map(({ line, text, reason }) => `Line ${line} is ${REASONS[reason]}: ${text}`),
    'A code shows damage, not cheating. To see which words were missed, open this in a game that has the list.',
  ]
  return {
    summary: lines.join('\n'),
    facts: {
      lists: lists.map(({ title, lesson, latest }) => ({ title, lesson, pupils: latest.map(factsOf) })),
      unread,
    },
  }
}
