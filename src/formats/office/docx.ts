import { commonest, filled, type Row, type Sheet, tidyCell } from '../words/sheet.ts'
import { readLineSheet, withoutNumbering } from '../words/text.ts'
import type { Archive } from './archive.ts'
import {
  type Block,
  type Paragraph,
  readBlocks,
  readHeadingStyles,
  type Table,
  type TableCell,
} from './docx-blocks.ts'

/** Rows that belong together. A `width` of 0 is for text that stands between the words. */
interface Part {
  readonly width: number
  readonly rows: readonly Row[]
}

interface Line extends Paragraph {
  readonly line: number
}

/** Fewer lines in each cell of a row are one word, written over several lines. */
const FEWEST_STACKED = 3
const LONGEST_TITLE = 40
const SENTENCE_END = /[.!:。！：_]$|__/

/** Tables and typed lines of one shape make one sheet, and those of another shape another. Lines count from the top. */
export function readDocument(archive: Archive, path: string): Sheet[] {
  const headingStyles = readHeadingStyles(archive.take('word/styles.xml'))
  const blocks = readBlocks(archive.take(path), headingStyles).flatMap(withoutFrame)
  const paragraphs: Line[] = []
  const tables: Part[] = []
  let line = 0
  for (const block of blocks) {
    if ('text' in block) paragraphs.push({ ...block, text: typed(block.text), line: ++line })
    else {
      const rows = withoutNumbering(gridOf(block).map((cells) => ({ line: ++line, cells })))
      tables.push({ width: commonest(rows.map(({ cells }) => cells.length))!, rows })
    }
  }
  // Some people write a whole list in a heading's style, for its size.
  const hasHeadings = paragraphs.filter(({ isHeading }) => isHeading).length * 2 <= line + 1
  const lines = paragraphs.map((each) => ({ ...each, isHeading: each.isHeading && hasHeadings }))
  if (tables.length > 0) return sheetsOf([...tables, ...partsAmongTables(lines)])
  return [
    lines.some(({ isHeading }) => isHeading) ? { name: '', rows: readLines(lines) } : readLineSheet(lines),
  ]
}

/** Tabs that indent a line, line its words up or follow its number divide nothing. */
function typed(text: string): string {
  const tabbed = text
    .split('\t')
    .map((part) => part.trim())
    .filter(Boolean)
    .join('\t')
  return tabbed.replace(/^([(（]?\d{1,5}[.．、)）]|[•·●▪①-⑳])\t/, '$1 ')
}

/** A table of one column is only a frame around lines. */
function withoutFrame(block: Block): Block[] {
  if ('text' in block || block.rows.some((row) => row.length > 1)) return [block]
  return block.rows
    .flat()
    .flatMap(({ lines }) => lines.filter((text) => text.trim()).map((text) => ({ text, isHeading: false })))
}

/** Word's grid has a line wherever any row has a border, so the columns are those of the usual row. */
function gridOf({ rows }: Table): string[][] {
  const width = commonest(rows.map(({ length }) => length).filter((length) => length > 1))!
  const starts = rows.find(({ length }) => length === width)!.map(({ start }) => start)
  let above: (TableCell | undefined)[] = []
  return rows.flatMap((row) => {
    const cells: (TableCell | undefined)[] = Array.from(starts, () => undefined)
    let column = -1
    for (const cell of row) {
      column = Math.max(
        column + 1,
        row.length < width ? starts.findLastIndex((start) => start <= cell.start) : 0,
      )
      cells[column] = cell.continues && cell.lines.length === 0 ? above[column] : cell
    }
    above = cells
    const heights = cells.map((cell) => cell?.lines.length ?? 0).filter(Boolean)
    const [height = 0] = heights
    const isStacked =
      height >= FEWEST_STACKED && heights.length > 1 && heights.every((each) => each === height)
    if (!isStacked || cells.some((cell) => cell && !row.includes(cell))) return [cells.map(textOf)]
    return Array.from({ length: height }, (_, at) => cells.map((cell) => tidyCell(cell?.lines[at] ?? '')))
  })
}

/** A merged cell may stand in thousands of rows. */
const TEXTS = new WeakMap<TableCell, string>()

function textOf(cell: TableCell | undefined): string {
  if (!cell || cell.lines.length === 0) return ''
  const text = TEXTS.get(cell) ?? tidyCell(cell.lines.join(' '))
  TEXTS.set(cell, text)
  return text
}

function asText({ line, text }: Line, kind: 'title' | 'comment'): Row {
  return { line, cells: [tidyCell(text)], kind }
}

function inOrder(rows: readonly Row[]): Row[] {
  return rows.toSorted((a, b) => a.line - b.line)
}

function readLines(lines: readonly Line[]): Row[] {
  const titles = lines.filter(({ isHeading }) => isHeading).map((each) => asText(each, 'title'))
  return inOrder([...titles, ...readLineSheet(lines.filter(({ isHeading }) => !isHeading)).rows])
}

/** Beside tables most text is titles and instructions, so lines are words only where several pairs come together. */
function partsAmongTables(lines: readonly Line[]): Part[] {
  const isPair = (row: Row): boolean => !row.kind && filled(row).length > 1
  const plain = lines.filter(({ text, isHeading }) => !isHeading && !SENTENCE_END.test(text))
  const pairs = new Map(
    readLineSheet(plain)
      .rows.filter(isPair)
      .map((row) => [row.line, row]),
  )
  const isWords = ({ line }: Line): boolean => pairs.has(line) && (pairs.has(line - 1) || pairs.has(line + 1))
  const rows = lines.filter(isWords).map(({ line }) => pairs.get(line)!)
  const isTitle = ({ text, isHeading }: Line): boolean =>
    isHeading || (text.length <= LONGEST_TITLE && !SENTENCE_END.test(text))
  const others = lines
    .filter((each) => !isWords(each))
    .map((each) => asText(each, isTitle(each) ? 'title' : 'comment'))
  const width = commonest(rows.map(({ cells }) => cells.length))
  return [{ width: 0, rows: others }, ...(width ? [{ width, rows }] : [])]
}

/** The largest comes first, and reports the rows of the others. Each is named after its first row. */
function sheetsOf(parts: readonly Part[]): Sheet[] {
  const byWidth = new Map<number, Row[]>()
  for (const { width, rows } of parts) {
    if (!byWidth.has(width)) byWidth.set(width, [])
    for (const row of rows) byWidth.get(width)!.push(row)
  }
  const text = byWidth.get(0) ?? []
  byWidth.delete(0)
  const groups = [...byWidth.values()].sort((a, b) => b.length - a.length)
  const elsewhere = groups
    .slice(1)
    .flat()
    .map((row): Row => ({ line: row.line, cells: [filled(row).join(' | ')], kind: 'comment' }))
  return groups.map((rows, at) => ({
    name: groups.length > 1 ? filled(rows[0]!).join(' | ').slice(0, LONGEST_TITLE) : '',
    rows: inOrder(at === 0 ? [...rows, ...text, ...elsewhere] : rows),
  }))
}
