import { hashOf } from '../solver/random.ts'

export const MAX_SIDE_LENGTH = 60
export const MAX_LIST_ROWS = 20_000
export const MAX_LIST_NAME_LENGTH = 60

/** The two sides of a word. Each is plain text, unless it is a `pictureSide`. */
export type Entry = readonly [front: string, back: string]

/** It runs from the entry of this index to the next lesson's. */
export interface Lesson {
  readonly name: string
  readonly from: number
}

/** Which list this is on every device, and what it was like when it was last handed out or received. */
export interface Edition {
  /** The list's lasting identity. */
  readonly of: string
  /** A later edition has a higher one. */
  readonly number: number
  /** `kept` and `given` were made here, or came without an identity; `given` has been handed out. */
  readonly custody: 'kept' | 'given' | 'received'
  /** Hashes, by which changes made since are noticed. */
  readonly marks: readonly [words: string, name: string, order: string, languages: string]
  /** The marks of earlier editions' words, the latest last. */
  readonly past: readonly string[]
  /** The id that a page of the first release would give to the earliest known edition. */
  readonly firstId: string
}

/** What a list may have beyond its words. */
export interface ListDetails {
  /** In order. */
  readonly lessons?: readonly Lesson[]
  /** The language tag of the fronts and of the backs, if someone has chosen them. Empty is none that can be spoken. */
  readonly languages?: readonly [front: string, back: string]
  readonly edition?: Edition
}

export interface WordList extends ListDetails {
  readonly id: string
  readonly name: string
  readonly entries: readonly Entry[]
}

/** It stands for an object in a text, and is taken out of whatever players write. */
const PICTURE_MARK = '\ufffc'

/** A side that shows the picture at `source`. The label says what that is, where it cannot be shown. */
export function pictureSide(source: string, label: string): string {
  return PICTURE_MARK + source + PICTURE_MARK + label
}

export function pictureOf(side: string): { readonly source: string; readonly label: string } | null {
  const [before, source, label] = side.split(PICTURE_MARK)
  return before === '' && source && label !== undefined ? { source, label } : null
}

/** A side where only text will do. */
export function sideText(side: string): string {
  const picture = pictureOf(side)
  return picture ? `🖼 ${picture.label}` : side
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
