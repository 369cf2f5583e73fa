import { type Entry, type Lesson, MAX_SIDE_LENGTH } from '../../game/word-list.ts'
import { LianliankanError } from '../../rules/error.ts'
import { columnsOf, rankColumns } from './columns.ts'
import type { Doubt } from './doubts.ts'
import { findHead } from './header.ts'
import { readSheet } from './pairs.ts'
import { type Sheet, sampleOf } from './sheet.ts'
import type { WordSource } from './source.ts'
import { readLineSheet } from './text.ts'

export type { Doubt, DoubtKind } from './doubts.ts'
export { isTooLong } from './sides.ts'

/** With `extra-cells` the row's pair is used, and only the cells in `text` are left out. */
export type SkipReason =
  | 'title'
  | 'header'
  | 'comment'
  | 'blank'
  | 'hidden'
  | 'one-side'
  | 'too-long'
  | 'duplicate'
  | 'extra-cells'
  | 'list-full'

export interface Skipped {
  readonly line: number
  readonly text: string
  readonly reason: SkipReason
}

/** Sheets and columns count from 0. Whatever is not chosen is guessed. */
export interface ReadingOptions {
  readonly sheet?: number
  readonly columns?: readonly [number, number]
  /** What divides the lines of a text: a sign, or a name from `Sheet.text`. */
  readonly separator?: string
  /** `false` reads only the two columns, and no block of words beside them. */
  readonly blocks?: boolean
  /** Reads what looks like a title or a header as words. */
  readonly keepFirstRows?: boolean
  /** Cuts a meaning that is too long to its first senses. */
  readonly shorten?: boolean
  readonly includeHidden?: boolean
}

export interface Reading {
  readonly entries: readonly Entry[]
  /** The line of each entry. */
  readonly lines: readonly number[]
  readonly lessons: readonly Lesson[]
  readonly doubts: readonly Doubt[]
  /** All the options of the next best reading. */
  readonly next: ReadingOptions | null
  /** The lines whose meanings `shorten` has cut. */
  readonly shortened: readonly number[]
  readonly skipped: readonly Skipped[]
  readonly sheet: number
  readonly columns: readonly [number, number]
  /** How many blocks of words stand side by side. `columns` are those of the first. */
  readonly blocks: number
  /** Each column's header, or else its first value. */
  readonly columnNames: readonly string[]
  /** Columns that hold something and are not read. */
  readonly unusedColumns: readonly number[]
  readonly title: string | null
}

const NO_SHEET: Sheet = { name: '', rows: [] }

/** Never throws: unlucky options give no entries. */
export function readEntries(source: WordSource, options: ReadingOptions = {}): Reading {
  const index = options.sheet ?? bestSheet(source, options)
  const sheet = source.sheets[index] ?? NO_SHEET
  const reading = readSheet(source, recut(sheet, options.separator), options)
  return { ...reading, sheet: index, next: nextOptions(source, sheet, { ...options, sheet: index }) }
}

/** A cover sheet may hold a stray pair, such as a name and a date. */
function bestSheet(source: WordSource, options: ReadingOptions): number {
  if (source.sheets.length < 2) return 0
  let stray: number | undefined
  for (const [index, sheet] of source.sheets.entries()) {
    const { length } = readSheet(source, { ...sheet, rows: sampleOf(sheet.rows) }, options).entries
    if (length > 2) return index
    if (length > 0) stray ??= index
  }
  return stray ?? 0
}

/** The sheet as another separator cuts it. One that makes too many columns makes no rows. */
function recut(sheet: Sheet, separator: string | undefined): Sheet {
  if (!sheet.text || !separator || separator === sheet.text.separators[0]) return sheet
  const hidden = new Set(sheet.rows.filter((row) => row.hidden).map(({ line }) => line))
  try {
    const { rows } = readLineSheet(sheet.text.lines, separator)
    return { ...sheet, rows: rows.map((row) => (hidden.has(row.line) ? { ...row, hidden: true } : row)) }
  } catch (error) {
    if (error instanceof LianliankanError) return NO_SHEET
    throw error
  }
}

const MOST_COLUMN_PAIRS = 3
/** The first rows hold the header, and enough words to tell readings apart. */
const COMPARED_ROWS = 40

/**
 * The reading after this one, among those that differ on the sheet's first rows. The guess comes first, and then
 * the others by how many of their pairs raise no doubt.
 */
function nextOptions(source: WordSource, whole: Sheet, options: ReadingOptions): ReadingOptions | null {
  const rows = whole.rows.slice(0, COMPARED_ROWS)
  const text = whole.text && { ...whole.text, lines: whole.text.lines.slice(0, COMPARED_ROWS) }
  const sheet = { ...whole, rows, ...(text && { text }) }
  const { separator, columns, blocks, ...kept } = options
  const tried = (
    cut: Sheet,
    choice: ReadingOptions,
  ): { choice: ReadingOptions; key: string; sound: number } => {
    const { entries, lines, doubts } = readSheet(source, cut, choice)
    const doubted = new Set(doubts.flatMap(({ kind, lines }) => (kind === 'encoding' ? [] : lines)))
    const key = entries.map((entry) => entry.toSorted().join('\t')).join('\n')
    return { choice, key, sound: new Set(lines.filter((line) => !doubted.has(line))).size }
  }
  const [guess, ...others] = [undefined, ...(text?.separators.slice(1) ?? [])].flatMap((name) => {
    const cut = recut(sheet, name)
    const base = { ...kept, ...(name && { separator: name }) }
    const { body, header } = findHead(cut)
    const pairs = rankColumns(columnsOf(body, cut.headings ?? header?.cells ?? [], cut.hiddenColumns))
    const choices = [
      {},
      { blocks: false },
      ...pairs.slice(1, MOST_COLUMN_PAIRS).map((pair) => ({ columns: pair })),
    ]
    return choices.map((choice) => tried(cut, { ...base, ...choice }))
  })
  const ranked = [guess!, ...others.filter(({ sound }) => sound > 0).sort((a, b) => b.sound - a.sound)]
  const distinct = ranked.filter(({ key }, at) => ranked.findIndex((other) => other.key === key) === at)
  const { key } = tried(recut(sheet, separator), options)
  return distinct[distinct.findIndex((each) => each.key === key) + 1]?.choice ?? null
}

/** Refuses a reading that has no entries, with the cause. */
export function requireEntries({ entries, skipped }: Reading): void {
  if (entries.length > 0) return
  const long = skipped.find(({ reason }) => reason === 'too-long')
  if (long) {
    const message = `Line ${long.line} has a side longer than the limit of ${MAX_SIDE_LENGTH} characters, and no row is usable.`
    throw new LianliankanError('side-too-long', message, { line: long.line, limit: MAX_SIDE_LENGTH })
  }
  const line = skipped.find(({ reason }) => reason === 'one-side')?.line
  const rows = skipped.some(({ reason }) => reason === 'hidden') ? 'visible row' : 'row'
  const cause = line ? `line ${line} has only one side` : `no ${rows} holds a pair in the two columns`
  const message = `The list has no word pairs: ${cause}. Write a pair on each line, such as "山,mountain".`
  throw new LianliankanError('no-words', message, line ? { line } : {})
}
