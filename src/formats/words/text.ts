import type { Piece, TextLine } from '../cells.ts'
import { looksLikeTitle } from './header.ts'
import { htmlToText, isDirective, readDirectives } from './markup.ts'
import {
  COMMA,
  DASH,
  dividesScripts,
  findSeparator,
  type ListSeparator,
  MARKER,
  maskQuoted,
  readLines,
  SEMICOLON,
  split,
  splitAlone,
} from './separators.ts'
import {
  commonest,
  filled,
  MAX_COLUMNS,
  MAX_SHEET_ROWS,
  type Row,
  type Sheet,
  tidyCell,
  tooManyColumns,
  tooManyRows,
} from './sheet.ts'

const SAMPLE_LINES = 200
/** How much of a line is searched for a separator: more than its two sides could hold. */
const SEARCHED_UNITS = 2000
/** Remarks, and the rules and fences that chats and Markdown draw. */
const COMMENT = /^\s*(?:#+ |##|\/\/|```)|^[-=*_|: ]{4,200}$/

function isComment(text: string): boolean {
  return COMMENT.test(text) || isDirective(text)
}

export function readTextSheet(text: string): Sheet {
  return readLineSheet(spreadCards(readLines(text)))
}

export function readLineSheet(all: readonly TextLine[]): Sheet {
  const { separator, isHtml, headings } = readDirectives(all.slice(0, SAMPLE_LINES).map(({ text }) => text))
  const lines = unwrapped(all)
  const content = lines.filter(({ text }) => text !== '' && !isComment(text))
  const sample = content.slice(0, SAMPLE_LINES).map(({ text }) => text.slice(0, SEARCHED_UNITS))
  const style = findStyle(sample, separator)
  // In a list of "Lesson 1" and "Lesson 2", those are the words.
  const titlesAreRare = sample.filter(looksLikeTitle).length * 2 < sample.length
  const cellOf = (piece: Piece): string =>
    tidyCell(isHtml ? htmlToText(piece.text) : withoutStrayQuote(piece))

  function isTitle({ line, text }: TextLine, at: number, isUsual: boolean): boolean {
    const isFirst = line === content[0]!.line && content.length > 2
    if (isUsual && (style.separator?.isExact || !isFirst)) return false
    if (titlesAreRare && looksLikeTitle(text)) return true
    if (isUsual || !isFirst) return false
    const standsApart = lines[at + 1]?.text === '' && lines[at + 3]?.text !== ''
    return standsApart || (!style.isMixed && !findSeparator([text.slice(0, SEARCHED_UNITS)]))
  }

  function rowOf({ line, text }: TextLine, at: number): Row {
    if (text === '') return { line, cells: [] }
    const usual = splitAsUsual(text, style)
    const isUsual = usual.length >= 2
    if (isComment(text) || (!isUsual && text.startsWith('#')))
      return { line, cells: [tidyCell(text)], kind: 'comment' }
    if (isUsual && usual.some((piece) => isLiteral(piece, style)))
      return { line, cells: usual.map(cellOf), kind: 'literal' }
    const pieces = splitOtherwise(text.slice(0, SEARCHED_UNITS), usual, style) ?? usual
    if (pieces[MAX_COLUMNS]?.text.trim()) throw tooManyColumns(line)
    const cells = pieces.map(cellOf)
    return isTitle({ line, text }, at, isUsual) ? { line, cells, kind: 'title' } : { line, cells }
  }

  return { name: '', rows: withoutNumbering(lines.map(rowOf)), ...(headings && { headings }) }
}

/** The two ways in which our own exports mark a word that could be taken for something else. */
function isLiteral({ text, isQuoted }: Piece, { separator }: Style): boolean {
  return isQuoted && (separator === DASH || text.startsWith('\t'))
}

/** A lone quote at either end is a slip, unless it stands for inches. */
function withoutStrayQuote({ text, isQuoted }: Piece): string {
  return isQuoted ? text : text.trim().replace(/^"([^"]+)$|^([^"]*[^"\d])"$/, '$1$2')
}

/** Typed lines that a spreadsheet kept in one column, and quoted whole when it saved them. */
function unwrapped(lines: readonly TextLine[]): readonly TextLine[] {
  const masks = lines.map(({ text }) => maskQuoted(text))
  const isOneCell = (mask: string): boolean => mask === '_' || !/[_,;\t]/.test(mask)
  if (!masks.every(isOneCell)) return lines
  return lines.map(({ line, text }, at) => ({
    line,
    text: masks[at] === '_' ? split(text, COMMA)[0]!.text : text,
  }))
}

/** Quizlet can put a whole set on one line, with semicolons between the cards. */
function spreadCards(lines: readonly TextLine[]): readonly TextLine[] {
  const [only, second] = lines
  if (!only || second || only.text.includes('"')) return lines
  const cards = only.text.split(/[;；]/, MAX_SHEET_ROWS + 1).filter((card) => card.trim() !== '')
  const holds = (sign: string): boolean => cards.every((card) => card.includes(sign))
  if (cards.length < (holds('\t') ? 2 : 3) || !['\t', ',', '，', '：', ' - '].some(holds)) return lines
  if (cards.length > MAX_SHEET_ROWS) throw tooManyRows()
  return cards.map((text, at) => ({ line: at + 1, text }))
}

const BARE_NUMBER = /^(\d{1,5}) (?=\p{L})/u
const FEWEST_BARE_NUMBERS = 4

/** Takes `1.`, `(2)` or a bullet off the first cells, if most of the pairs have one. */
export function withoutNumbering(rows: readonly Row[]): Row[] {
  const firsts = rows.filter((row) => !row.kind && filled(row).length >= 2).map(({ cells }) => cells[0]!)
  const marker = [MARKER, BARE_NUMBER].find((pattern) => {
    const marked = firsts.filter((cell) => pattern.test(cell))
    return marked.length * 2 > firsts.length && (pattern === MARKER || countsRows(marked))
  })
  return rows.map((row) =>
    marker && !row.kind
      ? { ...row, cells: row.cells.map((cell, at) => (at ? cell : cell.replace(marker, ''))) }
      : row,
  )
}

/** `1 山`, `2 水` and so on, but not `1 月`, `2 月`, where the number is part of the word. */
function countsRows(cells: readonly string[]): boolean {
  return (
    cells.length >= FEWEST_BARE_NUMBERS &&
    cells.every((cell, at) => Number.parseInt(cell, 10) === at + 1) &&
    new Set(cells.map((cell) => cell.replace(BARE_NUMBER, ''))).size === cells.length
  )
}

/** How most lines of a text are written. */
export interface Style {
  readonly separator: ListSeparator | undefined
  readonly width: number
  /** So many lines have other separators that each line must be judged alone. */
  readonly isMixed: boolean
  /** A space follows the separator. */
  readonly isSpaced: boolean
  /** Few lines have two sides, so a comma in one of them is probably just a comma. */
  readonly isOneSided: boolean
}

function findStyle(sample: readonly string[], declared: ListSeparator | undefined): Style {
  const separator = declared ?? findSeparator(sample)
  const rows = sample.map((text) => (separator ? split(text, separator) : []))
  const widths = rows.map(({ length }) => length).filter((width) => width >= 2)
  // Typed meanings hold any number of signs, so only a width that nearly all lines share shows more columns.
  const isTyped = !separator?.isExact && widths.filter((width) => width === 2).length * 5 > widths.length
  const width = isTyped ? 2 : (commonest(widths) ?? 2)
  const others = sample.filter(
    (text, at) => rows[at]!.length < 2 && !looksLikeTitle(text) && splitAlone(text, !separator),
  )
  return {
    separator,
    width,
    isMixed: !separator || (!declared && width === 2 && others.length * 5 > sample.length),
    isSpaced: rows.filter(hasSpacedBack).length * 2 > sample.length,
    isOneSided: (widths.length + others.length) * 3 < sample.length,
  }
}

/** The line divided by the usual separator alone. */
function splitAsUsual(text: string, { separator, width }: Style): Piece[] {
  if (!separator) return [{ text, isQuoted: false, start: 0, end: text.length }]
  const pieces = split(text, separator)
  const isPlain = ({ text, isQuoted }: Piece): boolean => !isQuoted && text.trim() !== ''
  const back =
    width === 2 && pieces.length > 2 && pieces.every(isPlain) ? findBack(text, pieces, separator) : 0
  if (back === 0) return pieces
  return [
    { ...pieces[0]!, text: text.slice(0, pieces[back - 1]!.end) },
    { ...pieces[back]!, text: text.slice(pieces[back]!.start) },
  ]
}

/** Where the back begins if the other signs belong to the words, as in `谢谢,thanks, thank you`; or else 0. */
function findBack(text: string, pieces: readonly Piece[], separator: ListSeparator): number {
  if (!separator.isExact) return MARKER.test(text) && /^\d+$/.test(pieces[0]!.text) ? 2 : 1
  if (separator !== COMMA && separator !== SEMICOLON) return 0
  const unspaced = pieces.flatMap((piece, at) => (at > 0 && !piece.text.startsWith(' ') ? at : []))
  return unspaced.length > 1 ? 0 : (unspaced[0] ?? 1)
}

/** The sides of a line that is written in some other way than most, if it is. */
function splitOtherwise(text: string, usual: readonly Piece[], style: Style): Piece[] | undefined {
  if (usual.length >= 2 && !style.isMixed && !isPunctuated(usual, style)) return undefined
  const sides = splitAlone(text, !style.separator)
  return sides && (!style.isOneSided || dividesScripts(sides)) ? sides : undefined
}

function hasSpacedBack([, back]: readonly Piece[]): boolean {
  return back?.isQuoted === false && back.text.startsWith(' ')
}

/** Whether the usual separator is mere punctuation here, as the comma is in `谢谢：thanks, thank you`. */
function isPunctuated(pieces: readonly Piece[], { separator, isSpaced }: Style): boolean {
  const { text, isQuoted } = pieces[0]!
  return separator === COMMA && !isSpaced && hasSpacedBack(pieces) && !isQuoted && /\t|：| - /.test(text)
}
