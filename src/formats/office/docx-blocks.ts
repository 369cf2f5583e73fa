import { damaged } from '../versioned.ts'
import { tooLargeUnzipped } from '../words/inflate.ts'
import { MAX_COLUMNS, MAX_SHEET_ROWS, tooManyColumns, tooManyRows } from '../words/sheet.ts'
import type { Tags } from './xml.ts'

export interface Paragraph {
  readonly text: string
  readonly isHeading: boolean
}

export interface TableCell {
  /** Where it begins in the table's grid. */
  readonly start: number
  readonly lines: string[]
  /** It is merged with the cell above. */
  continues: boolean
}

export interface Table {
  readonly rows: TableCell[][]
}

export type Block = Paragraph | Table

const LONGEST_LINE = 4000
const DEEPEST_TABLE = 50
/** Word cannot write more within the limit of bytes. */
const MOST_CELLS = 140_000
/** Lines in cells count too. */
const MOST_LINES = 300_000

/** What a reader of the page does not see: deleted and moved text, ruby, former formatting, and second copies of drawings. */
const UNSEEN = new Set([
  'del',
  'moveFrom',
  'rt',
  'Fallback',
  'tabs',
  'pPrChange',
  'rPrChange',
  'tcPrChange',
  'trPrChange',
])

/** The ids of the styles for headings. A style's name is English in every language of Word, but its id is not. */
export function readHeadingStyles(tags: Tags): Set<string | undefined> {
  const ids = new Set<string | undefined>()
  let id: string | undefined
  while (tags.next()) {
    if (tags.name === 'style') id = tags.attribute('styleId')
    else if (tags.name === 'name' && id && isHeadingName(tags.attribute('val'))) ids.add(id)
  }
  return ids
}

function isHeadingName(name = ''): boolean {
  return /^(?:heading ?\d|title|subtitle)$/i.test(name)
}

/** A document's paragraphs and tables in order. A table inside another comes as a table of its own. */
export function readBlocks(tags: Tags, headingStyles: ReadonlySet<string | undefined>): Block[] {
  const blocks: Block[] = []
  const open: { table: Table; row: TableCell[]; cell: TableCell | undefined; column: number }[] = []
  let text = ''
  let [isHeading, isJoined, inProperties, isVanished] = [false, false, false, false]
  let [rows, cells, lines] = [0, 0, 0]

  function add(more: string): void {
    if (!isVanished && text.length < LONGEST_LINE) text += more
  }

  function endLine(): void {
    if (text === '') return
    const cell = open.at(-1)?.cell
    if (++lines > MOST_LINES) throw tooLargeUnzipped()
    if (cell) cell.lines.push(text)
    else if (text.trim() !== '') {
      blocks.push({ text, isHeading })
      countRow()
    }
    text = ''
  }

  function countRow(): void {
    if (++rows > MAX_SHEET_ROWS) throw tooManyRows()
  }

  function inTable(): void {
    const at = open.at(-1)
    if (!at) return
    const span = (): number => Math.max(0, Number.parseInt(tags.attribute('val') ?? '', 10) || 0)
    if (tags.name === 'tr' && !tags.opens) {
      if (at.row.some((cell) => cell.lines.length > 0)) {
        if (at.table.rows.push(at.row) === 1) blocks.push(at.table)
        countRow()
      }
      Object.assign(at, { row: [], cell: undefined, column: 0 })
    } else if (!tags.opens) return
    else if (tags.name === 'tc') {
      if (++cells > MOST_CELLS) throw tooLargeUnzipped()
      at.cell = { start: at.column++, lines: [], continues: false }
      if (at.row.push(at.cell) > MAX_COLUMNS) throw tooManyColumns(rows + 1)
    } else if (tags.name === 'gridBefore') at.column += span()
    else if (tags.name === 'gridSpan') at.column += Math.max(1, span()) - 1
    else if (tags.name === 'vMerge' && at.cell) at.cell.continues = tags.attribute('val') !== 'restart'
  }

  while (tags.next()) {
    const { name, opens, closes } = tags
    if (name === 't') add(tags.text(LONGEST_LINE))
    else if (name === 'r') isVanished = false
    else if (name === 'p') {
      // A paragraph whose end was deleted runs on into the next.
      if (!isJoined) endLine()
      if (opens) isHeading = false
      if (opens) isJoined = false
    } else if (name === 'pPr') inProperties = !closes
    else if (name === 'tbl') {
      endLine()
      if (opens) open.push({ table: { rows: [] }, row: [], cell: undefined, column: 0 })
      if (closes) open.pop()
      if (open.length > DEEPEST_TABLE) throw damaged('its tables lie too deep inside each other')
    } else if (name === 'tr' || name === 'tc' || name === 'vMerge' || name.startsWith('grid')) {
      endLine()
      inTable()
    } else if (!opens) continue
    else if (UNSEEN.has(name)) {
      isJoined ||= inProperties && name === 'del'
      tags.skip()
    } else if (name === 'tab' || name === 'ptab') add('\t')
    else if (name === 'br' || name === 'cr') endLine()
    else if (name === 'noBreakHyphen') add('-')
    else if (name === 'vanish')
      isVanished = !inProperties && !/^(?:0|false|off)$/.test(tags.attribute('val') ?? '')
    else if (name === 'outlineLvl') isHeading = tags.attribute('val') !== '9'
    else if (name === 'pStyle')
      isHeading = headingStyles.has(tags.attribute('val')) || isHeadingName(tags.attribute('val'))
  }
  endLine()
  return blocks
}
