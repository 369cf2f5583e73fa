import { labelOf } from './labels.ts'
import { filled, hasCjk, type Row, type Sheet } from './sheet.ts'

/** What stands above a sheet's words. */
export interface Head {
  readonly titles: readonly Row[]
  readonly header: Row | undefined
  readonly body: readonly Row[]
}

/** How far down a header is looked for, and how many rows below it are compared with it. */
const NEAR_ROWS = 12

export function contentOf({ rows }: Sheet): Row[] {
  return rows.filter((row) => row.kind !== 'comment' && row.cells.some(Boolean))
}

export function findHead(sheet: Sheet): Head {
  const rows = contentOf(sheet)
  const isTitle = (row: Row): boolean => row.kind === 'title' || filled(row).length < 2
  const first = Math.max(
    0,
    rows.findIndex((row) => !isTitle(row)),
  )
  const hasGapAbove = (at: number): boolean => (rows[at]?.line ?? 0) > rows[at - 1]!.line + 1
  // Further down, `front,back` is a pair of opposites, unless a gap or more columns set it apart.
  const mayBeHeader = (row: Row, at: number): boolean =>
    at === first ||
    (at > first && hasGapAbove(at) && !hasGapAbove(at + 1) && at * 2 <= rows.length) ||
    (at > first && rows.slice(0, at).every((above) => filled(above).length < filled(row).length))
  const at = rows
    .slice(0, first + NEAR_ROWS)
    .findIndex((row, at) => mayBeHeader(row, at) && isHeader(row, rows.slice(at + 1, at + NEAR_ROWS)))
  return at < 0 || sheet.headings
    ? { titles: rows.slice(0, first), header: undefined, body: rows.slice(first) }
    : { titles: rows.slice(0, at), header: rows[at], body: rows.slice(at + 1) }
}

/** Whole numbers that only rise, or start again from 1. */
export function isNumbering(values: readonly string[]): boolean {
  const numbers = values.map((value) =>
    Number(/^[(#]?(\d+)(?:\.0+|[.)、])?$/.exec(value.normalize('NFKC'))?.[1]),
  )
  const rising = numbers.filter((number, at) => number === 1 || number > (numbers[at - 1] || -1))
  return rising.length > numbers.length * 0.8
}

function isHeader(row: Row, below: readonly Row[]): boolean {
  if (row.kind === 'literal') return false
  const labels = filled(row).flatMap((cell) => labelOf(cell) ?? [])
  if (labels.length >= 2) return new Set(labels).size >= 2 || labels[0] === 'column'
  if (below.length < 2) return false
  const column = (at: number): string[] => below.map(({ cells }) => cells[at] ?? '').filter(Boolean)
  const headsNumbers = (cell: string, at: number): boolean =>
    !/\p{N}/u.test(cell) && column(at)[0] === '1' && isNumbering(column(at))
  const isOtherScript = (cell: string, at: number): boolean =>
    cell !== '' && column(at).length >= 2 && column(at).every((value) => hasCjk(value) !== hasCjk(cell))
  if (filled(below[0]!).length >= 3 && row.cells.some(headsNumbers)) return true
  return labels.length === 1 && row.cells.some(isOtherScript)
}
