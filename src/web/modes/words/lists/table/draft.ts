import { markTones } from '../../../../../formats/words/pinyin.ts'
import { isTooLong } from '../../../../../formats/words/reading.ts'
import { tidyCell } from '../../../../../formats/words/sheet.ts'
import {
  type Entry,
  type Lesson,
  MAX_LIST_ROWS,
  pictureOf,
  pictureSide,
  sideText,
  type WordList,
} from '../../../../../game/word-list.ts'
import { hashOf } from '../../../../../solver/random.ts'

/** The cells of a pair, or the one cell of a lesson's heading, just as they were typed. */
export type Row = Entry | readonly [lesson: string]

export type Words = Pick<WordList, 'entries' | 'lessons' | 'languages'>
export type Content = Words & Pick<WordList, 'name'>

/** A list while it is being edited. */
export interface Draft extends Pick<WordList, 'name' | 'languages'> {
  readonly rows: readonly Row[]
  /** The `stampOf` the words on which it was begun. */
  readonly base: string
}

export const BLANK: Entry = ['', '']

export function isPair(row: Row): row is Entry {
  return row.length === 2
}

export function isBlank(row: Row): boolean {
  return row.every((cell) => cell.trim() === '')
}

function rowsOf({ entries, lessons = [] }: Words): Row[] {
  const names = new Map(lessons.map(({ from, name }) => [from, name]))
  return entries.flatMap((entry, at): Row[] => (names.has(at) ? [[names.get(at)!], entry] : [entry]))
}

/** Tells whether a list's words have been changed elsewhere since a draft of it was begun. */
export function stampOf({ entries, lessons = [] }: Words): string {
  return `${entries.length} ${hashOf(JSON.stringify([entries, lessons.map(({ name, from }) => [name, from])]))}`
}

/** The pairs that have been put at the list's end since the draft was begun, if nothing else has happened to it. */
export function appendedSince({ base }: Draft, list: Words): readonly Entry[] {
  const count = Number.parseInt(base, 10)
  return stampOf({ ...list, entries: list.entries.slice(0, count) }) === base ? list.entries.slice(count) : []
}

export function draftOf(content: Content): Draft {
  const { name, languages } = content
  return { name, rows: rowsOf(content), base: stampOf(content), ...(languages && { languages }) }
}

/** Takes out `count` rows and puts others in their place. */
export function spliced(draft: Draft, at: number, count: number, added: readonly Row[] = []): Draft {
  return { ...draft, rows: draft.rows.slice(0, at).concat(added, draft.rows.slice(at + count)) }
}

/** Typing in the row after the last adds it. */
export function withCell(draft: Draft, at: number, column: number, typed: string): Draft {
  const row = draft.rows[at] ?? BLANK
  // A picture that is labelled with its word follows the word's correction.
  const beside = (cell: string): string => {
    const picture = pictureOf(cell)
    return picture && picture.label === row[column] ? pictureSide(picture.source, typed) : cell
  }
  const changed: Row = !isPair(row)
    ? [typed]
    : column === 0
      ? [typed, beside(row[1])]
      : [beside(row[0]), typed]
  return spliced(draft, at, 1, [changed])
}

export function withPairs(draft: Draft, change: (pair: Entry) => Entry): Draft {
  return { ...draft, rows: draft.rows.map((row) => (isPair(row) ? change(row) : row)) }
}

export function swapped(draft: Draft): Draft {
  const { languages } = draft
  return {
    ...withPairs(draft, ([front, back]) => [back, front]),
    ...(languages && { languages: [languages[1], languages[0]] }),
  }
}

function tidySide(cell: string): string {
  const picture = pictureOf(cell)
  return picture ? pictureSide(picture.source, tidyCell(picture.label)) : tidyCell(cell)
}

/** A keystroke changes one row of up to 20,000, so the others are not tidied again. */
const tidied = new WeakMap<Row, { readonly row: Row; readonly key: string; readonly isLong: boolean }>()

function tidy(row: Row): NonNullable<ReturnType<typeof tidied.get>> {
  if (!tidied.has(row)) {
    const cells: Row = isPair(row) ? [tidySide(row[0]), tidySide(row[1])] : [tidyCell(row[0])]
    const isLong = cells.some((cell) => !pictureOf(cell) && isTooLong(cell))
    tidied.set(row, { row: cells, key: cells.join('\t'), isLong })
  }
  return tidied.get(row)!
}

/** The rows of `words`, without the pairs that the draft has already, nor headings that this leaves bare. */
export function newRows(draft: Draft, words: Words): Row[] {
  const known = new Set(draft.rows.map((row) => tidy(row).key))
  return rowsOf(words)
    .filter((row) => !isPair(row) || !known.has(tidy(row).key))
    .filter((row, at, rows) => isPair(row) || rows[at + 1]?.length === 2)
}

export function replaced(draft: Draft, words: Words): Draft {
  const { languages } = words
  return { ...draft, rows: rowsOf(words), ...(languages && { languages }) }
}

/** Why a row cannot be saved as it is. */
export type Fault = 'one-side' | 'too-long' | 'duplicate' | 'list-full' | 'no-name' | 'no-words'

export interface Checked {
  /** What would be saved: every row but the blank and the faulty. */
  readonly words: Words
  /** By the row's index, in order. */
  readonly faults: ReadonlyMap<number, Fault>
  /** For each row, how many pairs there are up to and with it. */
  readonly numbers: readonly number[]
}

/** A cell is tidied of stray spaces, and never read for separators, numbers or headings. */
export function check({ rows, languages }: Pick<Draft, 'rows' | 'languages'>): Checked {
  const entries: Entry[] = []
  const headings: (Lesson & { readonly at: number })[] = []
  const faults: [number, Fault][] = []
  const numbers: number[] = []
  const seen = new Set<string>()

  function faultOf({ row, key, isLong }: ReturnType<typeof tidy>): Fault | null {
    if (isLong) return 'too-long'
    if (!isPair(row)) return key ? null : 'no-name'
    if (row.includes('')) return 'one-side'
    if (seen.has(key)) return 'duplicate'
    return entries.length < MAX_LIST_ROWS ? null : 'list-full'
  }

  for (const [at, typed] of rows.entries()) {
    numbers.push((numbers[at - 1] ?? 0) + (isPair(typed) ? 1 : 0))
    const tidyRow = tidy(typed)
    const { row, key } = tidyRow
    if (key === '\t') continue
    const fault = faultOf(tidyRow)
    if (fault) faults.push([at, fault])
    else if (!isPair(row)) headings.push({ name: key, from: entries.length, at })
    else {
      entries.push(row)
      seen.add(key)
    }
  }
  const lessons: Lesson[] = []
  for (const [index, { name, from, at }] of headings.entries()) {
    if (from < (headings[index + 1]?.from ?? entries.length)) lessons.push({ name, from })
    else faults.push([at, 'no-words'])
  }
  return {
    words: {
      entries: markTones(entries),
      ...(lessons.length > 0 && { lessons }),
      ...(languages && { languages }),
    },
    faults: new Map(faults.sort(([a], [b]) => a - b)),
    numbers,
  }
}

export function isSameDraft(a: Draft, b: Draft): boolean {
  const isSameRow = (row: Row, at: number): boolean =>
    row === b.rows[at] || row.join('\t') === b.rows[at]!.join('\t')
  return (
    a.name === b.name &&
    String(a.languages) === String(b.languages) &&
    a.rows.length === b.rows.length &&
    a.rows.every(isSameRow)
  )
}

export interface Spot {
  readonly row: number
  readonly column: number
}

/** Every cell that holds the text, whatever its case. */
export function find({ rows }: Draft, sought: string): Spot[] {
  const text = sought.trim().toLowerCase()
  if (text === '') return []
  return rows.flatMap((cells, row) =>
    cells.flatMap((cell, column) => (sideText(cell).toLowerCase().includes(text) ? { row, column } : [])),
  )
}
