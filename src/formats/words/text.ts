import type { Line } from '../board-rows.ts'
import { htmlToText, isDirective, readDirectives } from './anki.ts'
import { looksLikeTitle } from './labels.ts'
import { maskQuoted, readLines } from './lines.ts'
import { withoutNumbering } from './numbering.ts'
import {
  COMMA,
  DASH,
  findSeparator,
  MARKER,
  type Piece,
  SEMICOLON,
  type Separator,
  split,
  splitAlone,
} from './separators.ts'
import {
  commonest,
  MAX_COLUMNS,
  MAX_SHEET_ROWS,
  type Row,
  type Sheet,
  tidyCell,
  tooManyColumns,
  tooManyRows,
} from './sheet.ts'

/** How most lines of a text are written. */
interface Style {
  readonly separator: Separator | undefined
  readonly width: number
  /** So many lines have other separators that each line must be judged alone. */
  readonly isMixed: boolean
}

const SAMPLE_LINES = 200
const SAMPLE_UNITS = 1000
/** Remarks, and the rules and fences that chats and Markdown draw. */
const COMMENT = /^\s*(?:#+ |##|\/\/|```|[-=*_|: ]{4,200}$)/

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
  const sample = content.slice(0, SAMPLE_LINES).map(({ text }) => text.slice(0, SAMPLE_UNITS))
  const style = findStyle(sample, separator)
  const titled = sample.filter(looksLikeTitle).length * 2 < sample.length
  const cellOf = (piece: Piece): string =>
    tidyCell(isHtml ? htmlToText(piece.text) : withoutStrayQuote(piece))

  const rows = lines.map(({ line, text }, at): Row => {
    if (text === '') return { line, cells: [] }
    if (isComment(text)) return { line, cells: [tidyCell(text)], kind: 'comment' }
    const pieces = style.separator ? splitBy(text, style.separator, style.width) : []
    if (pieces.length > MAX_COLUMNS && pieces.at(-1)!.text.trim()) throw tooManyColumns(line)
    if (pieces.length >= 2 && pieces.some((piece) => isLiteral(piece, style))) {
      return { line, cells: pieces.map(cellOf), kind: 'literal' }
    }
    const fits = pieces.length >= 2 && !style.isMixed
    const loose = fits ? undefined : splitAlone(text.slice(0, SAMPLE_UNITS * 2), !style.separator)
    const cells = (loose ?? (pieces.length > 0 ? pieces : [{ text, isQuoted: false, start: 0, end: 0 }])).map(
      cellOf,
    )
    if (pieces.length >= 2 && style.separator?.isExact) return { line, cells }
    if (pieces.length < 2 && text.startsWith('#')) return { line, cells: [tidyCell(text)], kind: 'comment' }
    const isFirst = line === content[0]!.line && content.length > 2
    const standsApart =
      isFirst && pieces.length === 1 && lines[at + 1]?.text === '' && lines[at + 3]?.text !== ''
    const isTitle = standsApart || (titled && (isFirst || pieces.length < 2) && looksLikeTitle(text))
    return isTitle ? { line, cells, kind: 'title' } : { line, cells }
  })
  return { name: '', rows: withoutNumbering(rows), ...(headings && { headings }) }
}

function findStyle(sample: readonly string[], declared: Separator | undefined): Style {
  const separator = declared ?? findSeparator(sample)
  if (!separator) return { separator, width: 2, isMixed: true }
  const widthOf = (text: string): number => split(text, separator).length
  const widths = sample.map(widthOf).filter((width) => width >= 2)
  // Typed meanings hold any number of signs, so only a width that nearly all lines share shows more columns.
  const isTyped = !separator.isExact && widths.filter((width) => width === 2).length * 5 > widths.length
  const width = isTyped ? 2 : (commonest(widths) ?? 2)
  const others = sample.filter(
    (text) => widthOf(text) < 2 && !looksLikeTitle(text) && splitAlone(text, false),
  )
  return { separator, width, isMixed: !declared && width === 2 && others.length * 5 > sample.length }
}

/** In a list of two columns, a further separator that was typed belongs to a side: `谢谢,thanks, thank you`. */
function splitBy(text: string, separator: Separator, width: number): Piece[] {
  const pieces = split(text, separator)
  if (width > 2 || pieces.length <= 2 || pieces.some(({ isQuoted }) => isQuoted)) return pieces
  const rest = pieces.slice(1)
  const bare = rest.filter((piece) => !/^ \S/.test(piece.text))
  if (separator.isExact && (bare.length > 1 || ![COMMA, SEMICOLON].includes(separator))) return pieces
  if (rest.some((piece) => piece.text.trim() === '')) return pieces
  const skipsNumber = !separator.isExact && MARKER.test(text) && /^\d+$/.test(pieces[0]!.text)
  const at = skipsNumber ? 2 : separator.isExact && bare[0] ? pieces.indexOf(bare[0]) : 1
  return [
    { ...pieces[0]!, text: text.slice(0, pieces[at - 1]!.end) },
    { ...pieces[at]!, text: text.slice(pieces[at]!.start) },
  ]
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
