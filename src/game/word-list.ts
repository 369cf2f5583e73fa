import { hashOf } from '../solver/random.ts'

export const MAX_SIDE_LENGTH = 60
export const MAX_LIST_ROWS = 20_000
export const MAX_LIST_NAME_LENGTH = 60

/** The two sides of a word. Both are always plain text. */
export type Entry = readonly [front: string, back: string]

export interface WordList {
  readonly id: string
  readonly name: string
  readonly entries: readonly Entry[]
}

/** Names an entry in a learner's progress by its content, so that editing or reordering its list loses nothing. */
export function entryKey(entry: Entry): string {
  return hashOf(entry.join('\t'))
}

/** Days until a word in each box is asked again. A missed word falls to box 0, and is due at once. */
const REST_DAYS = [0, 1, 3, 7, 16, 35] as const
export const LAST_BOX = REST_DAYS.length - 1
/** A word in this box or higher counts as learned. */
export const LEARNED_BOX = 2

/** A word's box, and the day on which it entered it, counted from 1970 in the learner's calendar. */
export type Standing = readonly [box: number, day: number]

/** One list's words, by `entryKey`. A word that has never been in a round has no standing. */
export type Progress = Readonly<Record<string, Standing>>

export function dueDay([box, day]: Standing): number {
  return day + REST_DAYS[box]!
}

export function isDue(standing: Standing | undefined, today: number): boolean {
  return standing !== undefined && dueDay(standing) <= today
}

/** The word's standing after a round. Getting it right before it is due proves little, so it does not climb. */
export function afterRound(standing: Standing | undefined, missed: boolean, today: number): Standing {
  if (missed) return [0, today]
  if (!standing) return [LEARNED_BOX, today]
  return isDue(standing, today) ? [Math.min(LAST_BOX, standing[0] + 1), today] : standing
}
