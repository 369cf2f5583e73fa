import {
  linesOf,
  type Piece,
  type Separator,
  STRAIGHT_QUOTED,
  separatorOf,
  splitCells,
  type TextLine,
} from '../cells.ts'
import { hasCjk, MAX_COLUMNS, MAX_SHEET_ROWS, tooManyRows } from './sheet.ts'

export interface ListSeparator extends Separator {
  /** Programs write it, and quote any cell that holds it. People who type the others do not. */
  readonly isExact: boolean
}

/** Besides a spreadsheet's quotes, those that people type. */
const QUOTED = `=?${STRAIGHT_QUOTED}|“[^“”]{0,200}”|'[^']{1,200}'`

function separator(sign: string, isExact: boolean = false): ListSeparator {
  return { ...separatorOf(sign, QUOTED, '[ \\u00a0\\u3000]'), isExact }
}

export const TAB = separator('\\t', true)
export const COMMA = separator(',', true)
export const SEMICOLON = separator(';', true)
export const PIPE = separator('\\|', true)
export const DASH = separator('[ \\u00a0\\u3000](?:--?|[–—－])[ \\u00a0\\u3000]')
export const COLON = separator(':')
export const SPACE = separator('[ \\u00a0\\u3000]+')
const GAP = separator('[ \\u00a0]{2,}|\\u3000+')
/** Only where Chinese meets another script, since `ice-cream` is one word. */
const HYPHEN: ListSeparator = {
  ...separator('$'),
  sign: /([一-鿿]) ?-{1,9}(?=[^-一-鿿])|([a-zA-Z]{2}) ?-{1,9} ?(?=[一-鿿])/g,
}
/** These also stand between the senses of a word: `apple 苹果，苹果树`. */
const PAUSES = ['，', '；', '、'].map((sign) => separator(sign))

/** From the surest sign to the one that is most often just a part of a word. */
const SIGNS: readonly ListSeparator[] = [
  TAB,
  DASH,
  separator('[-=]>|[→⇒]'),
  separator(' = '),
  separator('：'),
  PIPE,
  SEMICOLON,
  COMMA,
  ...PAUSES,
  COLON,
  separator('[=＝]'),
  separator('—+|[–－｜]|…{2,}'),
  separator(' / '),
  HYPHEN,
]

/** `1.`, `1、`, `(1)`, `①` or a bullet, but not the start of `1.5`. */
export const MARKER = /^\s?(?:[(（]?[\d０-９]{1,5}[.．、)）](?![\d０-９])|[①-⑳•·●▪]|[-*] )\s*(?=\S)/

/** Stops one cell past the limit, which is enough to refuse the line. */
export function split(text: string, by: ListSeparator): Piece[] {
  return splitCells(text, by, MAX_COLUMNS + 1)
}

const EDGE = '[\\t,;|]| - '
/** A quote that is never closed at a cell's edge is only a character, so it cannot swallow the rows below. */
const QUOTED_CELL = `((?:^|${EDGE}) {0,8})(${STRAIGHT_QUOTED})(?= {0,8}(?:${EDGE}|$))`
const QUOTED_CELLS = new RegExp(QUOTED_CELL, 'gm')
const QUOTED_CELL_OR_BREAK = new RegExp(`${QUOTED_CELL}|\\n`, 'gm')

const BLANK = /^[\s,;，；\u200b\ufeff]*$/

/** The text with a plain sign for each quoted cell, whose separators then cannot mislead. */
export function maskQuoted(text: string): string {
  return text.replace(QUOTED_CELLS, (_, edge: string, cell: string) => edge + (cell === '""' ? '' : '_'))
}

/** Each row's text, which a quoted cell can carry over several lines. A run of blank lines counts as one. */
export function readLines(input: string): TextLine[] {
  const text = input.replace(/^\ufeff|\cZ/g, '').replace(/\r{1,2}\n|[\r\u0085\u2028\u2029]/g, '\n')
  const lines: TextLine[] = []
  let full = 0
  let wasBlank = false
  for (const { line, text: content } of linesOf(text, QUOTED_CELL_OR_BREAK)) {
    const blank = BLANK.test(content)
    if (!blank && ++full > MAX_SHEET_ROWS) throw tooManyRows()
    if (!(blank && wasBlank)) lines.push({ line, text: blank ? '' : content })
    wasBlank = blank
  }
  return wasBlank ? lines.slice(0, -1) : lines
}

/** The signs from here on also stand inside a meaning: `apple,苹果；苹果树`. */
const FIRST_DOUBTFUL = SIGNS.indexOf(PIPE) - 1
/** The dash of `5 - 2 = 3` divides nothing. */
const SUBTRACTION = /^\d{1,9} - \d{1,9}(?= ?[=,;，：])/

function sidesOf(text: string, by: ListSeparator): Piece[] {
  return split(text, by).filter((piece) => piece.text.trim() !== '')
}

export function dividesScripts([first, second]: readonly Piece[]): boolean {
  return !!first && !!second && hasCjk(first.text) !== hasCjk(second.text)
}

/** The separator that divides most of these lines, if it divides a fair share of them. */
export function findSeparator(lines: readonly string[]): ListSeparator | undefined {
  const bare = lines.map((text) => maskQuoted(text).replace(MARKER, '').replace(SUBTRACTION, '_'))
  const scores = [...SIGNS, GAP].map((by, rank) => {
    const divided = bare.map((text) => sidesOf(text, by)).filter((sides) => sides.length >= 2)
    const sum = (value: (sides: Piece[]) => number): number =>
      divided.reduce((all, each) => all + value(each), 0)
    return {
      by,
      lines: divided.length * (by === TAB ? 2 : 1),
      doubt: Math.min(rank, FIRST_DOUBTFUL),
      // A sign with a space after it is more likely punctuation, and so is one that comes late in its line.
      prose: sum((sides) => Number(/^\s/.test(sides[1]!.text) || [GAP, COLON, HYPHEN].includes(by))),
      place: sum((sides) => sides[0]!.end),
    }
  })
  const { by, lines: count } = scores.sort(
    (a, b) => b.lines - a.lines || a.doubt - b.doubt || a.prose - b.prose || a.place - b.place,
  )[0]!
  const spaced = bare.filter((text) => scriptBoundary(split(text, by)[0]!.text) !== undefined).length
  const beatsSpaces = count > spaced || (count > 0 && count === spaced && !PAUSES.includes(by))
  return beatsSpaces && count * 3 >= lines.length ? by : undefined
}

/** The space between Chinese and the other language, in `ice cream 冰淇淋` or `谢谢 thanks, thank you`. */
function scriptBoundary(text: string): number | undefined {
  const words = split(text.trimEnd(), SPACE).filter((word) => /\p{L}/u.test(word.text))
  const at = words.findIndex((word) => hasCjk(word.text) !== hasCjk(words[0]!.text))
  return words[at - 1]?.end
}

function halves(text: string, end: number, start: number): Piece[] {
  return [
    { text: text.slice(0, end), isQuoted: false, start: 0, end },
    { text: text.slice(start), isQuoted: false, start, end: text.length },
  ]
}

/** The two sides of a line that follows no rule of its file. Plain spaces divide it only if `bySpace`. */
export function splitAlone(line: string, bySpace: boolean): Piece[] | undefined {
  const text = line.trim().replace(MARKER, '')
  const options = [...SIGNS, GAP]
    .map((by) => ({ by, sides: sidesOf(text, by) }))
    .filter(({ sides }) => sides.length >= 2)
  const inTwo = ([first, second, third]: readonly Piece[]): Piece[] =>
    third ? [first!, halves(text, 0, second!.start)[1]!] : [first!, second!]
  if (options[0]?.by === TAB || options[0]?.by === DASH) return inTwo(options[0].sides)
  const [earliest] = options
    .filter(({ sides }) => dividesScripts(sides))
    .sort((a, b) => a.sides[0]!.end - b.sides[0]!.end)
  const boundary = scriptBoundary(text) ?? 0
  const gapEnd = boundary + text.slice(boundary).search(/\p{L}/u)
  if (boundary > 0 && !(earliest && earliest.sides[0]!.end < gapEnd)) return halves(text, boundary, boundary)
  const signed = earliest ?? options[0]
  if (signed) return inTwo(signed.sides)
  const words = sidesOf(text, SPACE)
  return bySpace && words.length >= 2 ? words : undefined
}
