import { hashOf } from '../solver/random.ts'
import {
  type Entry,
  entryKey,
  isDue,
  LEARNED_BOX,
  type Progress,
  sideText,
  type WordList,
} from './word-list.ts'

/** A lesson with its words. */
export interface ListPart {
  /** Follows from its name, so that it outlasts a word or a lesson being added before it. */
  readonly id: string
  readonly name: string
  readonly entries: readonly Entry[]
}

/** The lessons that have words, or none where there is no choice to make. Words before the first heading are one too. */
export function lessonsOf({ entries, lessons = [] }: WordList): ListPart[] {
  const all = [{ name: '', from: 0 }, ...lessons]
  const namesakes = new Map<string, number>()
  const parts = all.flatMap((lesson, index): ListPart[] => {
    const own = entries.slice(lesson.from, all[index + 1]?.from)
    if (own.length === 0) return []
    const title = lesson.name || `${sideText(own[0]![0])} …`
    const count = (namesakes.get(title) ?? 0) + 1
    namesakes.set(title, count)
    const name = count > 1 ? `${title} (${count})` : title
    return [{ id: hashOf(name), name, entries: own }]
  })
  return parts.length > 1 ? parts : []
}

export interface Tally {
  readonly learned: number
  readonly due: number
  readonly total: number
}

export function tallyOf(entries: readonly Entry[], progress: Progress | undefined, today: number): Tally {
  const standings = progress ? entries.map((entry) => progress[entryKey(entry)]) : []
  return {
    learned: standings.filter((standing) => standing && standing[0] >= LEARNED_BOX).length,
    due: standings.filter((standing) => isDue(standing, today)).length,
    total: entries.length,
  }
}

/** How many words were missed and have been put right, but count as learned only when right again on a later day. */
export function countResting(
  entries: readonly Entry[],
  progress: Progress | undefined,
  today: number,
): number {
  return entries.filter((entry) => {
    const standing = progress?.[entryKey(entry)]
    return standing && standing[0] < LEARNED_BOX && !isDue(standing, today)
  }).length
}
