import { writeCode } from '../../../../formats/code.ts'
import {
  dateOf,
  lessonTitle,
  type Result,
  resultFormat,
  resultOf,
} from '../../../../formats/homework/result.ts'
import type { ListPart } from '../../../../game/lessons.ts'
import type { Tally } from '../../../../game/practice.ts'
import { type Entry, pictureOf, type WordList } from '../../../../game/word-list.ts'
import { isBuiltIn } from '../../../../modes/words/lists.ts'
import { noonOf } from '../../../browser/system.ts'
import { formatDate, t } from '../../../i18n/translate.ts'
import { text } from './hand-in-text.ts'

const MOST_SPELLED = 8
/** For the missed words, and for each of the names of the list and the lesson. */
const ROOM = 80

export function dayPlayed(result: Pick<Result, 'at'>, style?: Intl.DateTimeFormatOptions): string {
  return formatDate(noonOf(dateOf(result)), style)
}

function clipped(line: string): string {
  const characters = [...line]
  return characters.length > ROOM ? `${characters.slice(0, ROOM).join('')}…` : line
}

/** A picture goes by its name alone, since not every device can draw the sign for one. */
export function wordOf([front]: Entry): string {
  return pictureOf(front)?.label ?? front
}

/** How much is learned, what was missed and when. */
export function tallyParts(tally: Tally): string[] {
  const { learned, total, missed, hasGap } = tally
  const spelled = missed.slice(0, MOST_SPELLED).map(wordOf)
  const words = clipped(spelled.join(t(text.comma)) + (missed.length > MOST_SPELLED ? '…' : ''))
  const misses = missed.length > 0 ? [text.missed(missed.length, words)] : hasGap ? [] : [text.noneMissed]
  const phrases = [text.learned(learned, total), ...misses, ...(hasGap ? [text.gap] : [])]
  return [dayPlayed(tally), ...phrases.map(t)]
}

/** A built-in lesson goes by its number, since its name depends on the pupil's language. */
export function lessonInCode(list: WordList, { id, name }: ListPart): string {
  return isBuiltIn(list) ? `#${id}` : lessonTitle(name)
}

/** A line for people, and under it the code for the teacher's game. */
export function messageOf(pupil: string, list: WordList, lesson: ListPart | undefined, tally: Tally): string {
  const result = resultOf(pupil, list, lesson ? lessonInCode(list, lesson) : '', tally)
  const line = [result.pupil, clipped(list.name), clipped(lesson?.name ?? ''), ...tallyParts(tally)].filter(
    Boolean,
  )
  return `${line.join(' · ')}\n${writeCode(resultFormat, result)}`
}
