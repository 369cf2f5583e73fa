import { type Board, isCleared, MAX_SIDE, placesByKind, requireEvenKinds } from '../rules/board.ts'
import { LianliankanError } from '../rules/error.ts'
import { badMark, goalsOf, isComplete } from '../rules/marks.ts'
import {
  boardOf,
  EMPTY_WORD,
  hasSpacedCell,
  isRectangle,
  requireHeight,
  sheetRows,
  spacedRow,
} from './board-text.ts'
import {
  linesOf,
  type Piece,
  type Row,
  STRAIGHT_QUOTED,
  separatorOf,
  splitCells,
  type TextLine,
  unquote,
} from './cells.ts'
import { MARKS_HEADING, namesMark, withMarkRows } from './marks-text.ts'

const SEPARATORS = [',', ';', '、', '|', '\t']
const QUOTED = new RegExp(STRAIGHT_QUOTED, 'g')
/** Excel's own first line, which names the separator. */
const SEPARATOR_LINE = /^"?sep=(.)"?[\s,;]*$/i
/** Blank cells only, or the fence that a chat puts round a block of text. */
const MARGIN = /^[\s,;"]*$|^\s*```\w*\s*$/
const HEADING = new RegExp(`^[\\s,;、|"]*${MARKS_HEADING}[\\s,;、|":]*$`, 'i')
const FULL_WIDTH_OFFSET = 0xfee0

/** A board that can be played, from text that was typed, pasted from a spreadsheet or saved as CSV. */
export function readBoardFile(text: string): Board {
  return readFile(text, requireEvenKinds)
}

/** The same for a layout, whose tiles only mark places and so need not pair up. */
export function readLayoutFile(text: string): Board {
  return readFile(text)
}

/** The tiles are checked first, since a stray row among them puts every mark out of place. */
function readFile(text: string, checkTiles?: (board: Board) => void): Board {
  const { grid, heading, marks, named } = partsOf(text)
  const plain = readGrid(grid, named)
  if (isCleared(plain)) throw new LianliankanError('empty-board', 'The board has no tiles.')
  checkTiles?.(plain)
  if (!heading) return plain
  const rows = readMarkRows(plain, grid, marks, named ?? findSeparator(grid))
  const board = withMarkRows(plain, heading.line, rows)
  if (!isComplete(board)) return board
  const { name } = goalsOf(board)[0]!
  throw badMark(board, name, 'already-met', board.layers![name]!.findIndex(Boolean))
}

/** Whether the text is meant as a board with marks, sound or not. A word list may hold the word "marks" too. */
export function isMarkedBoard(text: string): boolean {
  if (!text.normalize('NFKC').toLowerCase().includes(MARKS_HEADING)) return false
  const { grid, heading, marks, named } = partsOf(text)
  if (!heading) return false
  const cells = marks.slice(0, MAX_SIDE).flatMap((line) =>
    line.text
      .replaceAll('"', '')
      .trim()
      .split(/ *[,;、|\t] *| +/, MAX_SIDE),
  )
  const others = cells.filter((cell) => cell !== '' && cell !== EMPTY_WORD && !namesMark(cell))
  return (cells.some(namesMark) && others.length * 2 < cells.length) || isBoard(grid, named)
}

function isBoard(lines: readonly TextLine[], named: string | undefined): boolean {
  return lines.length <= MAX_SIDE && pairsUp(readRows(lines, named ?? findSeparator(lines)))
}

interface Parts {
  readonly grid: readonly TextLine[]
  readonly heading?: TextLine
  readonly marks: readonly TextLine[]
  /** The separator that the first line names. */
  readonly named: string | undefined
}

function partsOf(text: string): Parts {
  const all = readLines(text)
  const named = SEPARATOR_LINE.exec(all[0]?.text ?? '')?.[1]
  const lines = withoutMargins(named ? all.slice(1) : all)
  const at = lines.findLastIndex((line) => HEADING.test(named ? line.text.replaceAll(named, ',') : line.text))
  // "marks" may be a kind like any other word, so a text that is a board as it stands has no heading.
  if (at < 1 || isBoard(lines, named)) return { grid: lines, marks: [], named }
  return { grid: withoutMargins(lines.slice(0, at)), heading: lines[at]!, marks: lines.slice(at + 1), named }
}

function readGrid(lines: readonly TextLine[], named: string | undefined): Board {
  requireHeight(lines)
  return boardOf(readRows(lines, named ?? findSeparator(lines)))
}

/** In a spreadsheet the marks stand in the board's own columns, and cells without one may be left blank. */
function readMarkRows(
  { rows, cols }: Board,
  grid: readonly TextLine[],
  written: readonly TextLine[],
  separator: string | undefined,
): Row[] {
  const lines = written
    .slice(0, 2 * MAX_SIDE)
    .map(({ line, text }) => ({ line, text: text.replace(/ ?([:+]) ?/g, '$1') }))
  const typed = typedRows(lines.filter(({ text }) => !MARGIN.test(text)))
  if (separator === undefined || !lines.some(({ text }) => text.includes(separator))) return typed
  const [above, below] = [cellRows(grid, separator), cellRows(lines, separator)]
  const isFilled = ({ words }: Row): boolean => words.some(Boolean)
  if (hasSpacedCell(above) && hasSpacedCell(below))
    return typedRows(below.map(({ line, words }) => ({ line, text: words.join(' ') })))
  const start = Math.min(...above.filter(isFilled).map(({ words }) => words.findIndex(Boolean)))
  const hasDots = below.some(({ words }) => words.includes(EMPTY_WORD))
  // A blank row under the heading is the first row of marks, unless all the rows follow it.
  const fromFirst = below.slice(Math.max(0, below.findIndex(isFilled)))
  const sheet = fromFirst.length >= rows ? fromFirst : below
  const blankRows = Array<Row>(hasDots ? 0 : Math.max(0, rows - sheet.length)).fill({ line: 0, words: [] })
  return [...sheet, ...blankRows].map(({ line, words }) => {
    const isStray = words.some((word, at) => word && (at < start || at >= start + cols))
    const isShort = hasDots && words.length < start + cols
    return tidy({
      line,
      words: Array.from({ length: isStray || isShort ? 0 : cols }, (_, at) => words[start + at] ?? ''),
    })
  })
}

/** A line of tabs is a spreadsheet's empty row; other blank lines are only spacing. */
function readLines(text: string): TextLine[] {
  const plain = text
    .replace(/[\uff01-\uff5e]/g, (wide) => String.fromCharCode(wide.charCodeAt(0) - FULL_WIDTH_OFFSET))
    .replace(/[\u200b\u200e\u200f\u2060\ufeff\cZ]/g, '')
    .normalize()
  const lines: TextLine[] = []
  for (const line of linesOf(plain, /\r\n?|[\n\u2028\u2029]/g)) if (/[\S\t]/.test(line.text)) lines.push(line)
  return lines
}

function withoutMargins(lines: readonly TextLine[]): TextLine[] {
  const hasCell = ({ text }: TextLine): boolean => !MARGIN.test(text)
  return lines.slice(lines.findIndex(hasCell), lines.findLastIndex(hasCell) + 1)
}

/** Tabs if they stand between cells; otherwise the commonest of the separators that most lines hold. */
function findSeparator(lines: readonly TextLine[]): string | undefined {
  const bare = lines.map(({ text }) => text.replace(QUOTED, '_'))
  const isUsual = (sign: string): boolean =>
    bare.filter((text) => text.includes(sign)).length * 2 >= bare.length
  if (isUsual('\t') && bare.some((text) => text.trim().includes('\t'))) return '\t'
  const uses = (sign: string): number => bare.join('').split(sign).length
  return SEPARATORS.filter(isUsual).sort((a, b) => uses(b) - uses(a))[0]
}

function typedRows(lines: readonly TextLine[]): Row[] {
  return lines
    .filter(({ text }) => text.trim() !== '')
    .map(({ line, text }) => spacedRow({ line, text: text.trim().replace(/^"([^"]*)"$/, '$1') }))
    .map(tidy)
}

function cellRows(lines: readonly TextLine[], separator: string): Row[] {
  const by = separatorOf(`\\u${separator.charCodeAt(0).toString(16).padStart(4, '0')}`)
  return lines.map(({ line, text }) => ({ line, words: splitCells(text, by).map(contentOf) }))
}

function readRows(lines: readonly TextLine[], separator: string | undefined): Row[] {
  const typed = typedRows(lines)
  if (separator === undefined) return typed
  const sheet = sheetRows(cellRows(lines, separator))
  if (!hasSpacedCell(sheet)) return sheet.map(tidy)
  // Typed rows that were pasted into one column of a spreadsheet.
  if (sheet.every(({ words }) => words.length <= 1)) {
    return sheet.map(({ line, words }) => tidy(spacedRow({ line, text: words.join('') })))
  }
  // Either cells hold several words, or this is typed text with stray tabs or with commas in its words.
  if (separator === '\t' && pairsUp(sheet)) return sheet.map(tidy)
  return pairsUp(typed) ? typed : sheet.map(tidy)
}

function pairsUp(rows: readonly Row[]): boolean {
  if (rows.length === 0 || !isRectangle(rows) || rows[0]!.words.length > MAX_SIDE) return false
  return [...placesByKind(boardOf(rows)).values()].every((places) => places.length % 2 === 0)
}

function contentOf({ text, isQuoted }: Piece): string {
  return (isQuoted ? text : withoutQuotes(text.trim())).trim()
}

function withoutQuotes(cell: string): string {
  return /^=?".*"$/.test(cell) ? unquote(cell) : cell
}

/** Makes each cell one word of board text. A Chinese keyboard types "。" for ".". */
function tidy({ line, words }: Row): Row {
  const toWord = (cell: string): string =>
    cell === '' || cell === '。' ? EMPTY_WORD : cell.replace(/\s+/g, '_')
  return { line, words: words.map(withoutQuotes).map(toWord) }
}
