import type { Line } from '../board-rows.ts'
import { htmlToText, isDirective, readDirectives } from './anki.ts'
import { findSeparator } from './find-separator.ts'
import { looksLikeTitle } from './labels.ts'
import { maskQuoted, readLines } from './lines.ts'
import { withoutNumbering } from './numbering.ts'
import { COMMA, DASH, type Piece, split } from './separators.ts'
import {
  MAX_COLUMNS,
  MAX_SHEET_ROWS,
  type Row,
  type Sheet,
  tidyCell,
  tooManyColumns,
  tooManyRows,
} from './sheet.ts'
import { findStyle, type Style, splitAsUsual, splitOtherwise } from './style.ts'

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

export function readLineSheet(all: readonly Line[]): Sheet {
  const { separator, isHtml, headings } = readDirectives(all.slice(0, SAMPLE_LINES).map(({ text }) => text))
  const lines = unwrapped(all)
  const content = lines.filter(({ text }) => text !== '' && !isComment(text))
  const sample = content.slice(0, SAMPLE_LINES).map(({ text }) => text.slice(0, SEARCHED_UNITS))
  const style = findStyle(sample, separator)
  // In a list of "Lesson 1" and "Lesson 2", those are the words.
  const titlesAreRare = sample.filter(looksLikeTitle).length * 2 < sample.length
  const cellOf = (piece: Piece): string =>
    tidyCell(isHtml ? htmlToText(piece.text) : withoutStrayQuote(piece))

  function isTitle({ line, text }: Line, at: number, isUsual: boolean): boolean {
    const isFirst = line === content[0]!.line && content.length > 2
    if (isUsual && (style.separator?.isExact || !isFirst)) return false
    if (titlesAreRare && looksLikeTitle(text)) return true
    if (isUsual || !isFirst) return false
    const standsApart = lines[at + 1]?.text === '' && lines[at + 3]?.text !== ''
    return standsApart || (!style.isMixed && !findSeparator([text.slice(0, SEARCHED_UNITS)]))
  }

  function rowOf({ line, text }: Line, at: number): Row {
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
function unwrapped(lines: readonly Line[]): readonly Line[] {
  const masks = lines.map(({ text }) => maskQuoted(text))
  const isOneCell = (mask: string): boolean => mask === '_' || !/[_,;\t]/.test(mask)
  if (!masks.every(isOneCell)) return lines
  return lines.map(({ line, text }, at) => ({
    line,
    text: masks[at] === '_' ? split(text, COMMA)[0]!.text : text,
  }))
}

/** Quizlet can put a whole set on one line, with semicolons between the cards. */
function spreadCards(lines: readonly Line[]): readonly Line[] {
  const [only, second] = lines
  if (!only || second || only.text.includes('"')) return lines
  const cards = only.text.split(/[;；]/, MAX_SHEET_ROWS + 1).filter((card) => card.trim() !== '')
  const holds = (sign: string): boolean => cards.every((card) => card.includes(sign))
  if (cards.length < (holds('\t') ? 2 : 3) || !['\t', ',', '，', '：', ' - '].some(holds)) return lines
  if (cards.length > MAX_SHEET_ROWS) throw tooManyRows()
  return cards.map((text, at) => ({ line: at + 1, text }))
}
