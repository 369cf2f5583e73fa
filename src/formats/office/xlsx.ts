import { LianliankanError } from '../../rules/error.ts'
import { damaged } from '../versioned.ts'
import { MAX_UNZIPPED_BYTES, tooLargeUnzipped } from '../words/inflate.ts'
import {
  filled,
  MAX_COLUMNS,
  MAX_SHEET_ROWS,
  type Row,
  type Sheet,
  tidyCell,
  tooLargeSheet,
  tooManyColumns,
  tooManyRows,
} from '../words/sheet.ts'
import { readLineSheet, withoutNumbering } from '../words/text.ts'
import type { Archive } from './archive.ts'
import { BUILT_IN_FORMATS, type NumberFormat, parseFormat, showNumber } from './number-format.ts'
import type { Tags } from './xml.ts'

/** What all the sheets of a workbook share. */
interface Workbook {
  /** A shared string, tidied once however many cells name it. */
  stringAt(index: number): string
  /** The number format of a cell style. */
  formatOf(style: number): NumberFormat
  readonly epoch: number
  /** What the cells may still come to, since a few bytes can name a long string or a distant column. */
  room: number
}

/** Old Mac workbooks count days from 1904. */
const DAYS_TO_1904 = 1462
/** What a cell and a row cost of the room, beside their text: about the bytes that a spreadsheet writes for one. */
const [GAP_UNITS, CELL_UNITS, ROW_UNITS] = [4, 40, 250]
/** Showing a formatted number is slow, and the slower the longer its format. */
const UNITS_PER_TOKEN = 30
const LONGEST_CELL = 4000
const MOST_SHEETS = 200
/** Spreadsheets allow no more. */
const [MOST_STYLES, MOST_FORMATS] = [65_536, 1000]

export function readWorkbook(archive: Archive): Sheet[] {
  const paths = archive.targets('xl/', 'workbook.xml')
  const listed: { name: string; path: string; isHidden: boolean }[] = []
  let epoch = 0
  for (const tags = archive.take('xl/workbook.xml'); tags.next() && listed.length < MOST_SHEETS; ) {
    if (tags.name === 'workbookPr' && tags.has('date1904')) epoch = DAYS_TO_1904
    if (tags.name !== 'sheet' || !tags.opens) continue
    listed.push({
      name: tidyCell(tags.attribute('name') ?? ''),
      path: paths.get(tags.attribute('id')) ?? '',
      isHidden: /hidden/i.test(tags.attribute('state') ?? ''),
    })
  }
  if (listed.length === 0) throw damaged('the workbook has no sheet')
  const workbook: Workbook = {
    stringAt: readStrings(archive.take('xl/sharedstrings.xml')),
    formatOf: readFormats(archive.take('xl/styles.xml')),
    epoch,
    room: 0,
  }
  let spare = MAX_UNZIPPED_BYTES * 1.25
  return listed
    .sort((a, b) => Number(a.isHidden) - Number(b.isHidden))
    .map(({ name, path }) => {
      if (!archive.has(path)) throw damaged('a sheet is missing')
      // One sheet cannot take all the room from those after it.
      const room = Math.min(spare, MAX_UNZIPPED_BYTES)
      workbook.room = room
      try {
        return { ...readSheet(archive.take(path), workbook), name }
      } catch (error) {
        if (!(error instanceof LianliankanError) || error.code === 'damaged-data') throw error
        return tooLargeSheet(name, error)
      } finally {
        spare -= room - workbook.room
      }
    })
}

/** The runs of text in the element that the tag opens, without phonetic guides or a formula. */
function textIn(tags: Tags): string {
  const { name } = tags
  let text = ''
  while (!(tags.closes && tags.name === name) && tags.next()) {
    if (!tags.opens) continue
    if (tags.name === 'rPh') tags.skip()
    else if ((tags.name === 't' || tags.name === 'v') && text.length < LONGEST_CELL)
      text += tags.text(LONGEST_CELL)
  }
  return text
}

function tidy(text: string): string {
  const unescaped = (_: string, hex: string): string => String.fromCharCode(Number.parseInt(hex, 16))
  return tidyCell(text.includes('_x') ? text.replace(/_x([\da-f]{4})_/gi, unescaped) : text)
}

function readStrings(tags: Tags): Workbook['stringAt'] {
  const strings: string[] = []
  while (tags.next()) {
    // More than the cells that there is room for.
    if (strings.length > MAX_UNZIPPED_BYTES / CELL_UNITS) throw tooLargeUnzipped()
    if (tags.name === 'si' && tags.opens) strings.push(textIn(tags))
  }
  const isTidy = new Uint8Array(strings.length)
  return (index) => {
    if (strings[index] === undefined) throw damaged('the text of a cell is missing')
    if (!isTidy[index]) strings[index] = tidy(strings[index])
    isTidy[index] = 1
    return strings[index]
  }
}

function readFormats(tags: Tags): Workbook['formatOf'] {
  const codes = new Map(BUILT_IN_FORMATS)
  const ids: number[] = []
  let inCellStyles = false
  while (tags.next() && ids.length < MOST_STYLES) {
    if (tags.name === 'cellXfs') inCellStyles = !tags.closes
    else if (!tags.opens) continue
    // These are the formats of conditional styles.
    else if (tags.name === 'dxfs') tags.skip()
    else if (tags.name === 'xf' && inCellStyles) ids.push(Number(tags.attribute('numFmtId')))
    else if (tags.name === 'numFmt' && codes.size < MOST_FORMATS)
      codes.set(Number(tags.attribute('numFmtId')), tags.attribute('formatCode') ?? '')
  }
  const formats = new Map([...codes].map(([id, code]) => [id, parseFormat(code)]))
  return (style) => formats.get(ids[style] ?? 0) ?? []
}

function columnOf(reference: string): number {
  let column = 0
  for (let at = 0; at < 7 && reference.charCodeAt(at) >= 65; at++)
    column = column * 26 + (reference.charCodeAt(at) & 31)
  return column - 1
}

/** The cell that the tag opens, as a spreadsheet shows it. */
function readCell(tags: Tags, workbook: Workbook): string {
  const type = tags.attribute('t') ?? 'n'
  const style = type === 'n' ? Number(tags.attribute('s') ?? 0) : 0
  const text = textIn(tags)
  // A formula's error, such as #N/A, is no word: its row is reported as having one side.
  if (text === '' || type === 'e') return ''
  workbook.room -= CELL_UNITS
  if (type === 'b') return text === '1' ? 'TRUE' : 'FALSE'
  const isNumber = type === 'n' && Number.isFinite(Number(text))
  const format = workbook.formatOf(style)
  if (isNumber) for (const { tokens } of format) workbook.room -= tokens.length * UNITS_PER_TOKEN
  const shown =
    type === 's'
      ? workbook.stringAt(Number(text))
      : tidy(isNumber ? showNumber(Number(text), format, workbook.epoch) : text)
  workbook.room -= shown.length
  return shown
}

function isHidden(tags: Tags, size: 'ht' | 'width'): boolean {
  return tags.has('hidden') || tags.attribute(size) === '0'
}

/** Only the rows that hold something: formatting often runs on to the sheet's last row. */
function readSheet(tags: Tags, workbook: Workbook): Omit<Sheet, 'name'> {
  const rows: { line: number; cells: string[]; hidden?: true }[] = []
  const hiddenColumns = Array<boolean>(MAX_COLUMNS).fill(false)
  let [line, column, hidden] = [0, -1, false]
  while (tags.next()) {
    if (!tags.opens) continue
    if (tags.name === 'row') {
      const number = tags.attribute('r')
      line = number ? Math.max(line + 1, Number.parseInt(number, 10) || 0) : line + 1
      column = -1
      hidden = !tags.closes && isHidden(tags, 'ht')
    } else if (tags.name === 'c') {
      const reference = tags.attribute('r')
      column = reference ? Math.max(0, columnOf(reference)) : column + 1
      const value = tags.closes ? '' : readCell(tags, workbook)
      if (workbook.room < 0) throw tooLargeUnzipped()
      if (value === '') continue
      if (line > MAX_SHEET_ROWS * 2 || rows.length > MAX_SHEET_ROWS) throw tooManyRows()
      if (column >= MAX_COLUMNS) throw tooManyColumns(line)
      if (rows.at(-1)?.line !== line) {
        rows.push(hidden ? { line, cells: [], hidden } : { line, cells: [] })
        workbook.room -= ROW_UNITS
      }
      const { cells } = rows.at(-1)!
      for (; cells.length < column; workbook.room -= GAP_UNITS) cells.push('')
      cells[column] = value
    } else if (tags.name === 'col' && isHidden(tags, 'width')) {
      hiddenColumns.fill(true, Math.max(0, Number(tags.attribute('min')) - 1), Number(tags.attribute('max')))
    }
  }
  return sheetOf(
    rows,
    hiddenColumns.flatMap((is, at) => (is && rows.some(({ cells }) => cells[at]) ? at : [])),
  )
}

/** Whole lines such as `山：mountain` in a single column are read as if they had been typed. */
function sheetOf(rows: readonly Row[], hiddenColumns: readonly number[]): Omit<Sheet, 'name'> {
  if (rows.some((row) => filled(row).length > 1))
    return { rows: withoutNumbering(rows), ...(hiddenColumns.length > 0 && { hiddenColumns }) }
  const sheet = readLineSheet(rows.map((row) => ({ line: row.line, text: filled(row).join('') })))
  const hidden = new Set(rows.filter((row) => row.hidden).map(({ line }) => line))
  if (hidden.size === 0) return sheet
  return { rows: sheet.rows.map((row) => (hidden.has(row.line) ? { ...row, hidden: true } : row)) }
}
