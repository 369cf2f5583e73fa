import { type Entry, type Lesson, MAX_LIST_ROWS, MAX_SIDE_LENGTH } from '../../game/word-list.ts'
import { LianliankanError } from '../../rules/error.ts'
import { columnsOf, contentOf, findHead, guessColumns } from './header.ts'
import { markTones } from './pinyin.ts'
import { filled, type Row, type Sheet } from './sheet.ts'
import type { WordSource } from './source.ts'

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

export type DoubtKind = 'same-sides' | 'brackets' | 'left-out' | 'encoding'

/** A sign that a reading is wrong, and the lines that show it. Those of `left-out` are skipped rows. */
export interface Doubt {
  readonly kind: DoubtKind
  readonly lines: readonly number[]
}

/** Sheets and columns count from 0. Whatever is not chosen is guessed. */
export interface ReadingOptions {
  readonly sheet?: number
  readonly columns?: readonly [number, number]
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
  /** If the sheet is only Chinese words, with no other side: those words, and their lessons. */
  readonly bare: { readonly words: readonly string[]; readonly lessons: readonly Lesson[] } | null
  readonly skipped: readonly Skipped[]
  readonly sheet: number
  readonly columns: readonly [number, number]
  /** Each column's header, or else its first value. */
  readonly columnNames: readonly string[]
  /** Columns that hold something and are not read. */
  readonly unusedColumns: readonly number[]
  readonly title: string | null
}

const NO_SHEET: Sheet = { name: '', rows: [] }
/** What storage allows a side, however few characters it shows. */
const MAX_SIDE_UNITS = MAX_SIDE_LENGTH * 16
const segmenter = 'Segmenter' in Intl ? new Intl.Segmenter() : null
/** For Firefox before 125: a flag, or a character with its accents and whatever is joined to it. */
const CHARACTER =
  /\p{RI}{2}|.(?:\u200d\p{Extended_Pictographic}|[\p{Grapheme_Extend}\p{Mc}\p{Emoji_Modifier}\u200d])*/gsu

/** Never throws: unlucky options give no entries. */
export function readEntries(source: WordSource, options: ReadingOptions = {}): Reading {
  if (options.sheet !== undefined || source.sheets.length < 2)
    return readSheet(source, options.sheet ?? 0, options)
  const readings = source.sheets.map((_, sheet) => readSheet(source, sheet, options))
  // A cover sheet may hold a stray pair, such as a name and a date.
  const isList = ({ entries }: Reading): boolean => entries.length > 2
  return readings.find(isList) ?? readings.find(({ entries }) => entries.length > 0) ?? readings[0]!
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
  const cause = line ? `line ${line} has only one side` : 'no row holds a pair in the two columns'
  const message = `The list has no word pairs: ${cause}. Write a pair on each line, such as "山,mountain".`
  throw new LianliankanError('no-words', message, line ? { line } : {})
}

export function isTooLong(side: string): boolean {
  if (side.length <= MAX_SIDE_LENGTH) return false
  if (side.length > MAX_SIDE_UNITS || /^[ -~\u4e00-\u9fff]+$/.test(side.slice(0, MAX_SIDE_LENGTH + 1)))
    return true
  let count = 0
  for (const _ of segmenter?.segment(side) ?? side.matchAll(CHARACTER))
    if (++count > MAX_SIDE_LENGTH) return true
  return false
}

function readSheet(source: WordSource, index: number, options: ReadingOptions): Reading {
  const sheet = source.sheets[index] ?? NO_SHEET
  const head = findHead(sheet)
  const { titles, header, body } = options.keepFirstRows
    ? { titles: [], header: undefined, body: contentOf(sheet) }
    : head
  const all = columnsOf(head.body, sheet.headings ?? head.header?.cells ?? [])
  const columns = options.columns ?? guessColumns(all, head.body.length)
  const others = all.filter(({ index, values }) => !columns.includes(index) && values.length > 0)
  const strays = others.filter(({ heading, values }) => heading === '' && values.length * 2 <= body.length)
  const entries = new Map<string, Entry>()
  const lines: number[] = []
  const skipped: Skipped[] = []
  const start = body[0]?.line ?? Number.POSITIVE_INFINITY
  const headerText = header?.cells.join('\t')

  function whyNot(row: Row, entry: Entry): SkipReason | undefined {
    if (row.kind === 'comment') return 'comment'
    if (!row.cells.some(Boolean)) return 'blank'
    if (row.kind !== 'literal' && row.cells.join('\t') === headerText) return 'header'
    if (row.line < start || (row.kind === 'title' && !options.keepFirstRows)) return 'title'
    if (row.hidden && !options.includeHidden) return 'hidden'
    if (entry.includes('') || columns[0] === columns[1]) return 'one-side'
    if (entry.some(isTooLong)) return 'too-long'
    if (entries.has(entry.join('\t'))) return 'duplicate'
    return entries.size < MAX_LIST_ROWS ? undefined : 'list-full'
  }

  for (const row of sheet.rows) {
    const { line, cells } = row
    const entry: Entry = [cells[columns[0]] ?? '', cells[columns[1]] ?? '']
    const reason = whyNot(row, entry)
    if (reason) {
      skipped.push({ line, text: filled(row).join(' | '), reason })
      continue
    }
    entries.set(entry.join('\t'), entry)
    lines.push(line)
    const extra = strays.flatMap(({ index }) => cells[index] || [])
    if (extra.length > 0) skipped.push({ line, text: extra.join(' | '), reason: 'extra-cells' })
  }
  return {
    // A list that came as a code stays as it was handed out.
    entries: source.shared ? [...entries.values()] : markTones([...entries.values()]),
    lines,
    lessons: [],
    doubts: [],
    next: null,
    shortened: [],
    bare: null,
    skipped,
    sheet: index,
    columns,
    columnNames: all.map(({ heading, values }) => heading || (values[0] ?? '')),
    unusedColumns: others.map(({ index }) => index),
    title: source.name ?? (titles[0] ? filled(titles[0]).join(' ') : null),
  }
}
