import { strFromU8 } from 'fflate'
import { LianliankanError } from '../../rules/error.ts'
import { damaged } from '../versioned.ts'
import { MAX_UNZIPPED_BYTES, tooLargeUnzipped, unzip } from './inflate.ts'
import { attribute, decodeEntities, type Tag, tagsOf } from './markup.ts'
import { builtInFormat, showNumber } from './number-format.ts'
import { withoutNumbering } from './numbering.ts'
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
import { readLineSheet } from './text.ts'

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
