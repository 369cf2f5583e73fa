import { strFromU8 } from 'fflate'
import { LianliankanError } from '../../rules/error.ts'
import { damaged } from '../versioned.ts'
import { MAX_UNZIPPED_BYTES, tooLargeUnzipped, unzip } from './inflate.ts'
import { attribute, decodeEntities, type Tag, tagsOf } from './markup.ts'
import {
  filled,
  MAX_COLUMNS,
  MAX_SHEET_ROWS,
  type Row,
  type Sheet,
  tidyCell,
  tooManyColumns,
  tooManyRows,
} from './sheet.ts'
import { readLineSheet, withoutNumbering } from './text.ts'

/** What all the sheets of a workbook share. */
interface Workbook {
  readonly strings: readonly string[]
  /** The number format of each cell style. */
  readonly formats: readonly string[]
  readonly epoch: number
  /** Counts what the cells come to, since a few bytes can name a long string or a distant column. */
  spend(units: number): void
}

/** Old Mac workbooks count days from 1904. */
const DAYS_TO_1904 = 1462
const UNITS_PER_CELL = 4

export function readWorkbook(bytes: Uint8Array): Sheet[] {
  const files = unzip(bytes)
  const tagsIn = (path: string): Iterable<Tag> => tagsOf(strFromU8(files.get(path) ?? new Uint8Array()))
  if (!files.has('xl/workbook.xml')) {
    if ([...files.keys()].some((path) => path.startsWith('xl/'))) throw damaged('the workbook is incomplete')
    throw new LianliankanError(
      'unknown-file',
      'The game cannot open this kind of file. Save it as .xlsx or CSV.',
    )
  }
  const index = [...tagsIn('xl/workbook.xml')]
  const paths = new Map<string | undefined, string>()
  for (const tag of tagsIn('xl/_rels/workbook.xml.rels')) {
    const target = attribute(tag, 'Target')?.toLowerCase()
    if (target) paths.set(attribute(tag, 'Id'), target.startsWith('/') ? target.slice(1) : `xl/${target}`)
  }
  let spent = 0
  const workbook: Workbook = {
    strings: readStrings(tagsIn('xl/sharedstrings.xml')),
    formats: readFormats(tagsIn('xl/styles.xml')),
    epoch: index.some((tag) => /^(?:1|true)$/.test(attribute(tag, 'date1904') ?? '')) ? DAYS_TO_1904 : 0,
    spend(units: number): void {
      spent += units
      if (spent > MAX_UNZIPPED_BYTES) throw tooLargeUnzipped()
    },
  }
  const isHidden = (tag: Tag): number => Number(/hidden/i.test(attribute(tag, 'state') ?? ''))
  const sheets = index.filter(({ name }) => name === 'sheet').sort((a, b) => isHidden(a) - isHidden(b))
  if (sheets.length === 0) throw damaged('the workbook has no sheet')
  return sheets.map((tag) => {
    const path = paths.get(attribute(tag, 'id')) ?? ''
    if (!files.has(path)) throw damaged('a sheet is missing')
    const rows = readRows(tagsIn(path), workbook)
    // So that many sheets cannot all name one large part.
    files.delete(path)
    return { ...sheetOf(rows), name: tidyCell(attribute(tag, 'name') ?? '') }
  })
}

/** Whole lines such as `山：mountain` in a single column are read as if they had been typed. */
function sheetOf(rows: readonly Row[]): Omit<Sheet, 'name'> {
  if (rows.some((row) => filled(row).length > 1)) return { rows: withoutNumbering(rows) }
  return readLineSheet(rows.map((row) => ({ line: row.line, text: filled(row).join('') })))
}

function textOf(raw: string): string {
  const unescaped = (_: string, hex: string): string => String.fromCharCode(Number.parseInt(hex, 16))
  return tidyCell(decodeEntities(raw).replace(/_x([\da-f]{4})_/gi, unescaped))
}

/** Each such element with all its runs of text, but no phonetic guide or formula; and each row tag. */
function* withText(tags: Iterable<Tag>, element: string): Generator<readonly [Tag, string]> {
  let open: Tag | undefined
  let text = ''
  let isGuide = false
  for (const tag of tags) {
    if (tag.name === 'row') yield [tag, '']
    else if (tag.name === element) [open, text] = [tag, '']
    else if (tag.name === 'rPh' || tag.name === '/rPh') isGuide = tag.name === 'rPh'
    else if ((tag.name === 't' || tag.name === 'v') && !isGuide) text += tag.text
    if (open && (tag.name === `/${element}` || (tag === open && tag.attributes.endsWith('/')))) {
      yield [open, text && textOf(text)]
      open = undefined
    }
  }
}

function readStrings(tags: Iterable<Tag>): string[] {
  return Array.from(withText(tags, 'si'), ([, text]) => text)
}

function readFormats(tags: Iterable<Tag>): string[] {
  const custom = new Map<number, string | undefined>()
  const formats: string[] = []
  let inCellStyles = false
  for (const tag of tags) {
    const id = Number(attribute(tag, 'numFmtId'))
    if (tag.name === 'numFmt') custom.set(id, attribute(tag, 'formatCode'))
    else if (tag.name.endsWith('cellXfs')) inCellStyles = tag.name === 'cellXfs'
    else if (tag.name === 'xf' && inCellStyles) formats.push(custom.get(id) ?? builtInFormat(id))
  }
  return formats
}

function columnOf(cell: Tag): number | undefined {
  const letters = /^[A-Z]{1,7}/.exec(attribute(cell, 'r') ?? '')?.[0]
  return letters
    ? [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0) - 1
    : undefined
}

function shown(cell: Tag, text: string, { strings, formats, epoch }: Workbook): string {
  const type = attribute(cell, 't') ?? 'n'
  if (type === 'b') return text === '1' ? 'TRUE' : 'FALSE'
  // A formula's error, such as #N/A, is no word: its row is reported as having one side.
  if (type === 'e') return ''
  if (type === 's') {
    const shared = strings[Number(text)]
    if (shared === undefined) throw damaged('the text of a cell is missing')
    return shared
  }
  if (type !== 'n' || !Number.isFinite(Number(text))) return text
  return showNumber(Number(text), formats[Number(attribute(cell, 's') ?? 0)] ?? '', epoch)
}

/** Only the rows that hold something: formatting often runs on to the sheet's last row. */
function readRows(tags: Iterable<Tag>, workbook: Workbook): Row[] {
  const rows: { line: number; cells: string[] }[] = []
  let [line, column] = [0, -1]
  for (const [tag, text] of withText(tags, 'c')) {
    if (tag.name === 'row') {
      line = Math.max(line + 1, Number.parseInt(attribute(tag, 'r') ?? '', 10) || 0)
      column = -1
      continue
    }
    column = columnOf(tag) ?? column + 1
    const value = text && shown(tag, text, workbook)
    if (value === '') continue
    if (line > MAX_SHEET_ROWS * 2 || rows.length > MAX_SHEET_ROWS) throw tooManyRows()
    if (column >= MAX_COLUMNS) throw tooManyColumns(line)
    if (rows.at(-1)?.line !== line) rows.push({ line, cells: [] })
    const { cells } = rows.at(-1)!
    workbook.spend(value.length + Math.max(1, column - cells.length) * UNITS_PER_CELL)
    while (cells.length < column) cells.push('')
    cells[column] = value
  }
  return rows
}

/** The formats that a workbook names only by number. Those from 27 to 58 are East Asian dates. */
function builtInFormat(id: number): string {
  if ((id >= 18 && id <= 21) || id === 32 || id === 33) return 'h:mm'
  if ((id >= 14 && id <= 22) || (id >= 27 && id <= 36) || (id >= 50 && id <= 58)) return 'y-m-d'
  return { 2: '0.00', 9: '0%', 10: '0.00%', 12: '?/?', 13: '??/??' }[id] ?? ''
}

const DAY_MS = 86_400_000
const MINUTES_A_DAY = 1440
/** The serial numbers of 1 January 1970 and of the last day that Excel knows. */
const UNIX_EPOCH = 25_569
const LAST_DAY = 2_958_465
const SIGNIFICANT_DIGITS = 15
const LARGEST_DENOMINATOR = 99
/** Swedish writes dates as 2030-01-31. */
const dates = new Intl.DateTimeFormat('sv', { timeZone: 'UTC' })

/** A number much as its cell shows it. `epoch` is the serial number of the workbook's day 0. */
function showNumber(value: number, format: string, epoch: number): string {
  const code = format.slice(0, 100).replace(/"[^"]*"|\[[^\]]*\]|\\.|general/gi, '')
  if (value >= 0 && value <= LAST_DAY) {
    if (/[dy]/i.test(code)) return showDate(value + epoch)
    if (/h/i.test(code)) return showTime(value)
  }
  if (code.includes('?/')) return showFraction(value)
  const [, whole = '', decimals = '', percent] = /^(0+)(?:\.(0{1,20}))?(%)?$/.exec(code) ?? []
  if (whole === '') return String(Number(value.toPrecision(SIGNIFICANT_DIGITS)))
  const digits = (percent ? value * 100 : value).toFixed(decimals.length)
  return (value < 0 || decimals ? digits : digits.padStart(whole.length, '0')) + (percent ?? '')
}

function showDate(serial: number): string {
  return dates.format((Math.floor(serial) - UNIX_EPOCH) * DAY_MS)
}

function showTime(days: number): string {
  const minutes = Math.round(days * MINUTES_A_DAY)
  return `${Math.floor(minutes / 60)}:${String(minutes % 60).padStart(2, '0')}`
}

function showFraction(value: number): string {
  for (let below = 1; below <= LARGEST_DENOMINATOR; below++) {
    const above = Math.round(value * below)
    if (Math.abs(above / below - value) < 1e-9) return below === 1 ? String(above) : `${above}/${below}`
  }
  return String(value)
}
