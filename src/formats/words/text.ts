import type { Piece, TextLine } from '../cells.ts'
import { isUnitHeading, looksLikeTitle } from './header.ts'
import { readLines, unwrapped } from './lines.ts'
import { htmlToText, isDirective, looksLikeHtml, readDirectives, withoutAnkiMarks } from './markup.ts'
import { COMMA, DASH, lineOf, MARKER, PIPE, separatorNamed, TAB } from './separators.ts'
import {
  hasTwoCells,
  MAX_COLUMNS,
  type Row,
  type Sheet,
  sampleOf,
  share,
  tidyCell,
  tooManyColumns,
} from './sheet.ts'
import { cutAsUsual, cutOtherwise, rankSeparators, type Style, styleOf } from './weigh-cuts.ts'

/** How much of a line is weighed: more than its two sides could hold. */
const WEIGHED_UNITS = 400
const DIRECTIVE_LINES = 200
const MOST_SEPARATORS = 4
/** Remarks, and the rules and fences that chats and Markdown draw. */
const COMMENT = /^\s*(?:#+ |##|\/\/|```)|^[-=*_|: ]{3,}$/
/** A whole line in bold, in heavy brackets or between rules. */
const MARKED_HEADING =
  /^\s*(?:\*\*([^*]{1,80})\*\*[:：]?|【([^【】]{1,80})】|[-=]{2,40}([^-=]{1,80})[-=]{2,40})\s*$/
const EMPHASIS = /(^|[\s|])(\*\*|`)([^*`]{1,200})\2/g

function isComment(text: string): boolean {
  return COMMENT.test(text) || isDirective(text)
}

export function readTextSheet(text: string): Sheet {
  return readLineSheet(readLines(text))
}

/** `chosen` names a separator to use instead of the best. */
export function readLineSheet(all: readonly TextLine[], chosen?: string): Sheet {
  const declared = readDirectives(all.slice(0, DIRECTIVE_LINES).map(({ text }) => text))
  const lines = unwrapped(all)
  const content = lines.filter(({ text }) => text !== '' && !isComment(text))
  const texts = sampleOf(content).map(({ text }) => withoutEmphasis(text.slice(0, WEIGHED_UNITS)))
  // In a list of "Lesson 1" and "Lesson 2", those are the words.
  const titlesAreRare = share(texts, looksLikeTitle) <= 0.5
  const headingsAreRare = share(sampleOf(content), ({ text }) => MARKED_HEADING.test(text)) <= 0.5
  const sample = texts.filter((text) => !(titlesAreRare && looksLikeTitle(text))).map((text) => lineOf(text))
  const given = chosen ? separatorNamed(chosen) : declared.separator
  const ranked = given ? [given] : rankSeparators(sample)
  const separator = ranked[0]
  const style = styleOf(sample, separator, given !== undefined)
  const isHtml = declared.isHtml ?? ((separator === TAB || separator === PIPE) && texts.some(looksLikeHtml))
  const isAnki = declared.isHtml !== undefined || isHtml || texts.some((text) => /\{\{c\d+::/.test(text))

  function cellOf(piece: Piece): string {
    const text = piece.isQuoted || isHtml ? piece.text : withoutStrayQuote(piece.text)
    const shown = isHtml ? htmlToText(text) : text
    return tidyCell(isAnki && /[{[]/.test(shown) ? withoutAnkiMarks(shown) : shown)
  }

  function isTitle(at: number, cells: readonly string[], isUsual: boolean): boolean {
    const { line, text } = lines[at]!
    const isFirst = line === content[0]!.line && content.length > 2
    if (isUsual && separator?.kind === 'exact') return false
    if (titlesAreRare && looksLikeTitle(text.slice(0, WEIGHED_UNITS))) {
      // `glossary 词汇表` and `第一周 first week` are words.
      const isWord = cells.length > 1 && cells.some((cell) => /^[a-z]/.test(cell)) && !/\d/.test(text)
      // Written like any pair, `Week 2 - Rest` heads a part only after a gap or an earlier such heading.
      const isApart =
        separator?.kind === 'loose' || lines[at - 1]?.text === '' || isUnitHeading(content[0]!.text)
      if (!isWord && (isFirst || !isUsual || (isApart && isUnitHeading(text)))) return true
    }
    if (!isFirst || (isUsual && separator?.kind !== 'loose')) return false
    const standsApart = lines[at + 1]?.text === '' && lines[at + 3]?.text !== ''
    return standsApart || (!style.isMixed && separator?.kind !== 'loose' && !/[\t,;:|=，；：]| - /.test(text))
  }

  function rowOf({ line, text }: TextLine, at: number): Row {
    if (text === '') return { line, cells: [] }
    if (isComment(text)) return { line, cells: [tidyCell(text)], kind: 'comment' }
    const heading = MARKED_HEADING.exec(text)?.slice(1).find(Boolean)
    const plain = heading ?? withoutEmphasis(text)
    const written = lineOf(plain, separator?.kind !== 'exact' || style.isMixed)
    const usual = cutAsUsual(written, style)
    const isUsual = usual.length >= 2
    if (!isUsual && text.startsWith('#')) return { line, cells: [tidyCell(text)], kind: 'comment' }
    if (isUsual && usual.some((piece) => isLiteral(piece, style)))
      return { line, cells: usual.map(({ text }) => tidyCell(text)), kind: 'literal' }
    const pieces = cutOtherwise(isUsual ? written : lineOf(plain), usual, style) ?? usual
    if (pieces[MAX_COLUMNS]?.text.trim()) throw tooManyColumns(line)
    const cells = pieces.map(cellOf)
    const isHeading = heading !== undefined && headingsAreRare
    return isHeading || isTitle(at, cells, isUsual) ? { line, cells, kind: 'title' } : { line, cells }
  }

  return {
    name: '',
    rows: withoutNumbering(lines.map(rowOf)),
    text: { lines: all, separators: ranked.slice(0, MOST_SEPARATORS).map(({ name }) => name) },
    ...(declared.headings && { headings: declared.headings }),
  }
}

function withoutEmphasis(text: string): string {
  return text.includes('"') ? text : text.replace(EMPHASIS, '$1$3')
}

/** The two ways in which our own exports mark a word that could be taken for something else. */
function isLiteral({ text, isQuoted }: Piece, { separator }: Style): boolean {
  return isQuoted && (separator === DASH || (separator === COMMA && text.startsWith('\t')))
}

/** A lone quote at either end is a slip, unless it stands for inches. */
function withoutStrayQuote(text: string): string {
  return text.includes('"') ? text.trim().replace(/^"([^"]+)$|^([^"]*[^"\d])"$/, '$1$2') : text
}

const BARE_NUMBER = /^\d{1,5} (?=\p{L})/u
const FEWEST_BARE_NUMBERS = 4

/** Takes `1.`, `(2)` or a bullet off the words, unless the numbers are a part of them. */
export function withoutNumbering(rows: readonly Row[]): Row[] {
  const pairs = rows.filter((row) => !row.kind && hasTwoCells(row))
  const firsts = pairs.map(({ cells }) => cells[0]!)
  const marker = [MARKER, BARE_NUMBER].find((pattern) => share(firsts, (cell) => pattern.test(cell)) > 0.5)
  if (!marker) return [...rows]
  // Blocks that stand side by side share one count.
  const columns = pairs[0]!.cells.flatMap((cell, at) => (at === 0 || (at > 1 && marker.test(cell)) ? at : []))
  const marked = columns
    .flatMap((at) => pairs.map(({ cells }) => cells[at] ?? ''))
    .filter((cell) => marker.test(cell))
  if (!isRunningCount(marked, marker)) return [...rows]
  const bare = (cell: string, at: number): string => (columns.includes(at) ? cell.replace(marker, '') : cell)
  return rows.map((row) => (row.kind ? row : { ...row, cells: row.cells.map(bare) }))
}

/** `1. 山`, `2. 水` and so on, but not `3. Oktober`, `1. Mai`, nor `1 月`, `2 月`. */
function isRunningCount(cells: readonly string[], marker: RegExp): boolean {
  // Bullets, `(3)` and `3、` are a part of no word.
  if (marker === MARKER && share(cells, (cell) => /^\d+\./.test(cell)) < 0.5) return true
  const numbers = cells.map((cell) => Number.parseInt(cell, 10))
  const words = new Set(cells.map((cell) => cell.replace(marker, ''))).size
  if (marker === BARE_NUMBER)
    return (
      words === cells.length &&
      words >= FEWEST_BARE_NUMBERS &&
      numbers.every((number, at) => number === at + 1)
    )
  const all = new Set(numbers)
  const follows = (number: number): boolean => all.has(number - 1) || all.has(number + 1)
  // Markdown lets every item be number 1.
  return (
    (share(numbers, follows) > 0.6 || numbers.every((number) => number === 1)) &&
    words * 3 >= Math.min(cells.length, 30) * 2
  )
}
