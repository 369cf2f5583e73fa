import { MAX_LIST_ROWS } from '../../game/word-list.ts'
import { type ErrorCode, type ErrorDetails, LianliankanError } from '../../rules/error.ts'
import type { TextLine } from '../cells.ts'

export interface Row {
  /** Its line in the text or its row in the spreadsheet, from 1. */
  readonly line: number
  readonly cells: readonly string[]
  /** What the way it was written shows. A `literal` row is a pair, whatever its words look like. */
  readonly kind?: 'comment' | 'title' | 'literal'
  /** A spreadsheet hides it, or its filter does. */
  readonly hidden?: boolean
}

export interface ChineseWord {
  readonly text: string
  readonly line: number
  /** The heading above it. */
  readonly lesson: string
}

/** A text that holds Chinese words and no other side for them. */
export interface ChineseWords {
  readonly words: readonly ChineseWord[]
  readonly title: string | null
  readonly skipped: readonly (TextLine & { readonly reason: 'title' | 'header' | 'one-side' })[]
  /** They look like characters written without gaps: 天地人. */
  readonly isRunTogether: boolean
  /** Every line has two, which may be meant as a pair: 大 小. */
  readonly mayBePairs: boolean
}

export interface Sheet {
  readonly name: string
  readonly rows: readonly Row[]
  /** Found in a text itself, of which the rows may hold only a part. */
  readonly chinese?: ChineseWords | null
  /** Column names that the file declares outside its rows. */
  readonly headings?: readonly string[]
  /** Why it has no rows, if it is over a limit. */
  readonly refusal?: readonly [ErrorCode, string, ErrorDetails]
  /** Counted from 0. */
  readonly hiddenColumns?: readonly number[]
  /** If the rows were cut from text: its lines, and the separators that could cut them, the best first. */
  readonly text?: { readonly lines: readonly TextLine[]; readonly separators: readonly string[] }
}

export const MAX_COLUMNS = 100
/** No more than this is read of a cell. It is past the limit of a side, so a clipped cell is never a word. */
const MAX_CELL_UNITS = 1000
/** Leaves room for titles, headers and comments until the rows of words can be counted exactly. */
export const MAX_SHEET_ROWS = MAX_LIST_ROWS + 1000

export function tooManyRows(): LianliankanError {
  const message = `The list has more than the limit of ${MAX_LIST_ROWS.toLocaleString('en')} rows. Split it into several.`
  return new LianliankanError('too-many-rows', message, { limit: MAX_LIST_ROWS })
}

export function tooLargeSheet(name: string, { code, message, details }: LianliankanError): Sheet {
  return { name, rows: [], refusal: [code, message, details] }
}

export function tooManyColumns(line: number): LianliankanError {
  const message = `Line ${line} has more than the limit of ${MAX_COLUMNS} columns. Keep one pair to a row.`
  return new LianliankanError('too-many-columns', message, { line, limit: MAX_COLUMNS })
}

/** One line of text with single spaces, and nothing invisible. */
export function tidyCell(cell: string): string {
  if (cell.length <= MAX_CELL_UNITS && !/[^!-~\u00c0-\u02ff\u4e00-\u9fff]/.test(cell)) return cell
  return cell
    .trim()
    .slice(0, MAX_CELL_UNITS * 32)
    .replace(/[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\ufeff\ufffc]/g, '')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim()
    .slice(0, MAX_CELL_UNITS)
    .normalize()
}

export function filled({ cells }: Row): string[] {
  return cells.filter(Boolean)
}

export function hasTwoCells({ cells }: Row): boolean {
  return cells.findIndex(Boolean) < cells.findLastIndex(Boolean)
}

/** The value that most items have; of equals, the one that came first. */
export function commonest<T>(values: readonly T[]): T | undefined {
  const counts = new Map<T, number>()
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1)
  return [...counts].sort((a, b) => b[1] - a[1])[0]?.[0]
}

/** From 0 to 1, and 0 of no items. */
export function share<T>(items: readonly T[], test: (item: T, at: number) => unknown): number {
  return items.filter(test).length / Math.max(1, items.length)
}

const SAMPLE_RUNS = 4
const RUN_LENGTH = 25

/** What readings are weighed on: a few runs of neighbours, from all over a long list. */
export function sampleOf<T>(items: readonly T[]): readonly T[] {
  if (items.length <= SAMPLE_RUNS * RUN_LENGTH) return items
  const starts = Array.from({ length: SAMPLE_RUNS }, (_, run) =>
    Math.floor((items.length * run) / SAMPLE_RUNS),
  )
  return starts.flatMap((start) => items.slice(start, start + RUN_LENGTH))
}

const CJK = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}]/u

export function hasCjk(text: string): boolean {
  return CJK.test(text)
}
