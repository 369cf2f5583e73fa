import { type Lesson, MAX_LIST_NAME_LENGTH } from '../../game/word-list.ts'
import type { Column, ColumnPair } from './columns.ts'
import { headsBlocks, isUnitHeading } from './header.ts'
import { filled, hasTwoCells, type Row, share } from './sheet.ts'

/** The rows that head a part of a list: units if it names any, or else whatever is set apart like one. */
export function findHeadings(rows: readonly Row[]): Set<Row> {
  const isPair = (row: Row | undefined): boolean => !!row && !row.kind && hasTwoCells(row)
  const isBlank = (row: Row | undefined): boolean => !row?.cells.some(Boolean)
  const isUnit = (row: Row): boolean =>
    !isBlank(row) &&
    row.kind !== 'literal' &&
    (!isPair(row) || headsBlocks(row)) &&
    isUnitHeading(headingText(row))
  const units = rows.filter(isUnit)
  if (units.length > 0 && units.length * 2 <= rows.length) return new Set(units)
  const isSpacedOut = share(rows, isBlank) > 0.4
  const isHeading = (row: Row, at: number): boolean => {
    if (row.kind) return row.kind === 'title' || (row.kind === 'comment' && /^#+ /.test(row.cells[0]!))
    const hasGapAbove = isBlank(rows[at - 1]) || rows[at - 1]!.line + 1 < row.line
    const isAlone = row.cells.length === 1 && (/[:：]$/.test(row.cells[0]!) || (hasGapAbove && !isSpacedOut))
    return isAlone && isPair(rows[at + (isBlank(rows[at + 1]) ? 2 : 1)])
  }
  const headings = rows.filter(isHeading)
  return new Set(headings.length > 1 ? headings : [])
}

/** What a heading calls the block that starts at this column. */
export function headingText(row: Row, column: number = 0): string {
  const own = row.cells.length > 2 && headsBlocks(row) && row.cells.slice(0, column + 1).findLast(Boolean)
  return (own || filled(row).join(' ').slice(0, 200)).replace(/^[#*\s【]+|[#*\s】:：]+$/g, '')
}

/** A column that names the unit or topic of its rows, on each of them or only on the first. */
export function findUnitColumn(columns: readonly Column[], sides: ColumnPair): Column | undefined {
  const groupsOf = ({ values }: Column): number =>
    values.filter((value, at) => value !== values[at - 1]).length
  const isUnits = (column: Column): boolean => {
    const { index, label, cells, values } = column
    const groups = groupsOf(column)
    const isNamed = label === 'unit' || label === 'topic' || share(values, isUnitHeading) > 0.7
    const leads = !label && index < Math.min(...sides) && cells[0] !== '' && groups * 2 <= cells.length
    const isInOrder = groups === new Set(values).size || groups * 4 <= cells.length
    return !sides.includes(index) && groups > 0 && groups < cells.length && isInOrder && (isNamed || leads)
  }
  return columns.filter(isUnits).sort((a, b) => groupsOf(b) - groupsOf(a))[0]
}

/** A bare number takes its column's name: `Unit 3`. */
export function unitName({ heading }: Column, cell: string): string {
  return /^\d+$/.test(cell) ? `${heading} ${cell}`.trim() : cell
}

/** From the name of each entry's lesson. A list in one part has no lessons. */
export function lessonsOf(names: readonly string[]): Lesson[] {
  const lessons = names.flatMap((name, from) =>
    name !== '' && name !== names[from - 1]
      ? { name: name.slice(0, MAX_LIST_NAME_LENGTH).replace(/[\ud800-\udbff]$/, ''), from }
      : [],
  )
  return lessons.length > 1 || lessons[0]?.from ? lessons : []
}
