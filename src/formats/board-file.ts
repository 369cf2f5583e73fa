import { type Board, isCleared, MAX_SIDE, placesByKind, requireEvenKinds } from '../rules/board.ts'
import { LianliankanError } from '../rules/error.ts'
import {
  boardOf,
  EMPTY_WORD,
  hasSpacedCell,
  isRectangle,
  type Row,
  requireHeight,
  sheetRows,
  spacedRow,
} from './board-text.ts'
import {
  linesOf,
  type Piece,
  STRAIGHT_QUOTED,
  separatorOf,
  splitCells,
  type TextLine,
  unquote,
} from './cells.ts'

const SEPARATORS = [',', ';', '、', '|', '\t']
const QUOTED = new RegExp(STRAIGHT_QUOTED, 'g')
/** Excel's own first line, which names the separator. */
const SEPARATOR_LINE = /^"?sep=(.)"?[\s,;]*$/i
/** Blank cells only, or the fence that a chat puts round a block of text. */
const MARGIN = /^[\s,;"]*$|^\s*```\w*\s*$/
const FULL_WIDTH_OFFSET = 0xfee0

/** A board that can be played, from text that was typed, pasted from a spreadsheet or saved as CSV. */
export function readBoardFile(text: string): Board {
  const board = readLayoutFile(text)
  requireEvenKinds(board)
  return board
}

/** The same for a layout, whose tiles only mark places and so need not pair up. */
export function readLayoutFile(text: string): Board {
  const all = readLines(text)
  const named = SEPARATOR_LINE.exec(all[0]?.text ?? '')?.[1]
  const lines = withoutMargins(named ? all.slice(1) : all)
  requireHeight(lines)
  const board = boardOf(readRows(lines, named ?? findSeparator(lines)))
  if (isCleared(board)) throw new LianliankanError('empty-board', 'The board has no tiles.')
  return board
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

function readRows(lines: readonly TextLine[], separator: string | undefined): Row[] {
  const typed = lines
    .filter(({ text }) => text.trim() !== '')
    .map(({ line, text }) => spacedRow({ line, text: text.trim().replace(/^"([^"]*)"$/, '$1') }))
    .map(tidy)
  if (separator === undefined) return typed
  const by = separatorOf(`\\u${separator.charCodeAt(0).toString(16).padStart(4, '0')}`)
  const sheet = sheetRows(
    lines.map(({ line, text }) => ({ line, words: splitCells(text, by).map(contentOf) })),
  )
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
  if (!isRectangle(rows) || rows[0]!.words.length > MAX_SIDE) return false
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
