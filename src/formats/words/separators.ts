import { type Piece, STRAIGHT_QUOTED, separatorOf, splitCells, unquote } from '../cells.ts'
import { maskQuoted } from './lines.ts'
import { MAX_COLUMNS } from './sheet.ts'
import {
  FILLER,
  filler,
  hanLength,
  maskBrackets,
  pinyinLength,
  scriptEnd,
  scriptOf,
  wordEnd,
} from './writing.ts'

/* Every way in which a line might be cut into cells. `weigh-cuts.ts` chooses among them. */

/** `1.`, `1、`, `(1)`, `①` or a bullet, but not the start of `1.5`. */
export const MARKER = /^\s?(?:[(（]?[\d０-９]{1,5}[.．、)）](?![\d０-９])|[①-⑳•·●▪]|[-*+] )[^\S\t]*(?=\S)/
/** The dash of `5 - 2 = 3` divides nothing. */
const SUBTRACTION = /^\d{1,9} - \d{1,9}(?= ?[=,;，：])/
/** How far into a line a word's end is looked for. */
export const HEAD_UNITS = 160

/** A line, and copies of the same length in which whatever cannot be a separator is hidden. */
export interface Line {
  readonly text: string
  /** Without its number and the insides of its quoted cells. */
  readonly open: string
  /** Without its brackets too. */
  readonly mask: string
}

/** A separator that the quoted cells were written for finds them itself, so hiding them can be spared. */
export function lineOf(text: string, hidesQuoted: boolean = true): Line {
  const open = (hidesQuoted && text.includes('"') ? maskQuoted(text) : text)
    .replace(MARKER, filler)
    .replace(SUBTRACTION, filler)
  return { text, open, mask: maskBrackets(open) }
}

export interface ListSeparator {
  /** The sign itself, or a word for it. */
  readonly name: string
  /**
   * Programs write an `exact` sign, and quote any cell that holds it. People who type a `typed` one do not. A
   * `loose` separator is no sign at all.
   */
  readonly kind: 'exact' | 'typed' | 'loose'
  /** How often it is only a part of a word or a meaning. At 0 or less it divides even brackets. */
  readonly doubt: number
  /** The line's first `most` cells. */
  cut(line: Line, most: number): Piece[]
}

/** One cell past the limit, which is enough to refuse the line. */
export const ALL_CELLS = MAX_COLUMNS + 1
/** Besides a spreadsheet's quotes, those that people type. */
const QUOTED = `=?${STRAIGHT_QUOTED}|“[^“”]{0,200}”|'[^']{1,200}'`
const BLANK = '[ \\u00a0\\u3000]'

function bySign(
  name: string,
  doubt: number,
  pattern: string = name,
  kind: ListSeparator['kind'] = 'typed',
): ListSeparator {
  const by = separatorOf(pattern, QUOTED, BLANK)
  function cut({ text, open, mask }: Line, most: number): Piece[] {
    const seen = doubt > 0 ? mask : open
    const pieces = splitCells(seen, by, most)
    if (seen === text) return pieces
    return pieces.map(({ isQuoted, start, end }) => {
      const written = text.slice(start, end)
      const isWhole = isQuoted && seen.slice(start, end).trim().length === written.trim().length
      return { text: isWhole ? unquote(written.trim()) : written, isQuoted, start, end }
    })
  }
  return { name, kind, doubt, cut }
}

/** `find` gives the places at which a line's cells end. */
function byLook(name: string, doubt: number, find: (text: string, mask: string) => number[]): ListSeparator {
  function cut({ text, mask }: Line, most: number): Piece[] {
    const ends = find(text.slice(0, HEAD_UNITS), mask.slice(0, HEAD_UNITS)).filter(Boolean)
    return [...ends.slice(0, most - 1), text.length].map((end, at) => pieceOf(text, ends[at - 1] ?? 0, end))
  }
  return { name, kind: 'loose', doubt, cut }
}

export function pieceOf(text: string, start: number, end: number = text.length): Piece {
  return { text: text.slice(start, end), isQuoted: false, start, end }
}

/** `爸爸 bà ba father`, where a syllable follows for each character. */
function aroundPinyin(text: string, mask: string): number[] {
  const end = wordEnd(text, mask)
  let left = hanLength(text.slice(0, end))
  for (const { 0: word, index } of text
    .slice(end)
    .trimEnd()
    .matchAll(/(?:^|\s)\S+(?=\s)/g)) {
    left -= pinyinLength(word) || Number.POSITIVE_INFINITY
    if (left <= 0) return left === 0 ? [end, end + index + word.length] : [end, end]
  }
  return [end, end]
}

/** `apple 苹果 pear 梨`, where the first word's script comes back. */
function betweenPairs(text: string, mask: string): number[] {
  const isChinese = scriptOf(text.slice(0, wordEnd(text, mask))) === 'cjk'
  const nextWord = isChinese
    ? /\s(?:\d+[.、] ?)?[一-鿿]/
    : /[一-鿿][^a-zA-Z]*?(?=\s(?:\d+[.、] ?)?[a-zA-Z]{2,}(?![a-z.]))/
  const ends: number[] = []
  for (let start = 0; ; ) {
    const end = start + wordEnd(text.slice(start), mask.slice(start))
    if (end === start) return ends.slice(0, -1)
    const next = nextWord.exec(mask.slice(end))
    if (!next) return [...ends, end]
    start = end + next.index + (isChinese ? 0 : next[0].length)
    ends.push(end, start)
  }
}

export const TAB = bySign('tab', -1, '\\t', 'exact')
export const DASH = bySign(' - ', 0, `${BLANK}(?:--?|[–—－])${BLANK}`)
export const PIPE = bySign('|', 0.05, '\\|', 'exact')
export const SEMICOLON = bySign(';', 0.05, ';', 'exact')
export const COMMA = bySign(',', 0.05, ',', 'exact')
export const COLON = bySign(':', 0.06)
export const SCRIPT = byLook('script', 0.135, (text, mask) => [wordEnd(text, mask)])
export const JOINED = byLook('joined', 0.25, (text, mask) => [wordEnd(text, mask) || scriptEnd(mask)])
export const SPACE = bySign('space', 0.4, `${BLANK}+`, 'loose')
/** These find more than two cells, and are believed only for the lines in which they do. */
export const WIDER: readonly ListSeparator[] = [
  byLook('pinyin', 0.235, aroundPinyin),
  byLook('pairs', 0.235, betweenPairs),
]

/** From the surest sign to the one that is most often just a part of a word. */
export const SIGNS: readonly ListSeparator[] = [
  TAB,
  DASH,
  bySign('→', 0.01, '[-=]>|[→⇒]'),
  bySign(' = ', 0.02),
  bySign('：', 0.03),
  PIPE,
  SEMICOLON,
  COMMA,
  COLON,
  bySign('=', 0.06, '[=＝]'),
  bySign('—', 0.06, '—+|[–－｜]|…{2,}'),
  bySign(' / ', 0.06),
  // Only where Chinese meets another script, since `ice-cream` is one word.
  bySign('hyphen', 0.06, '([一-鿿]) ?-{1,9}(?=[^-一-鿿])|([a-zA-Z]{2}) ?-{1,9} ?(?=[一-鿿])'),
  bySign('gap', 0.065, '[ \\u00a0]{2,}|\\u3000+'),
  ...['，', '；', '、'].map((sign) => bySign(sign, 0.08)),
]

export const SEPARATORS: readonly ListSeparator[] = [...SIGNS, SCRIPT, ...WIDER, JOINED, SPACE]

/** The separator of this name. Any other text is a sign of the writer's own choosing. */
export function separatorNamed(name: string): ListSeparator {
  const isRepeatedExact = /^[,;|]/.test(name)
  const doubt = name.length === 1 ? 0.24 : name.trim().length === 1 ? 0.1 : isRepeatedExact ? 0.055 : 0.02
  const pattern = name.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')
  return SEPARATORS.find((known) => known.name === name) ?? bySign(name, doubt, pattern)
}

const SYMBOL = `[^\\p{L}\\p{M}\\p{N}\\s${FILLER}.,;?!'"’”“()[\\]（）。，；、？！…]`
/** A run of symbols with text on both sides. One alone is a part of a sum or a word unless it stands evenly. */
const OWN_SIGN = new RegExp(
  `<[a-zA-Z]{1,8}>|${SYMBOL}{2,12}|;{2,12}|,{2,12}|\\.{4,12}|[^\\d\\s](?=( ${SYMBOL} )|(${SYMBOL})\\p{L})`,
  'gu',
)

/** The signs that most of these lines hold, and that their writer may have chosen to divide them. */
export function ownSigns(lines: readonly Line[]): ListSeparator[] {
  const counts = new Map<string, number>()
  for (const { mask } of lines) {
    const signs = Array.from(
      mask.slice(0, HEAD_UNITS).matchAll(OWN_SIGN),
      (found) => found[1] ?? found[2] ?? found[0],
    )
    for (const sign of new Set(signs)) counts.set(sign, (counts.get(sign) ?? 0) + 1)
  }
  return [...counts]
    .filter(([, count]) => count > 1 && count * 2 > lines.length)
    .slice(0, 4)
    .map(([sign]) => separatorNamed(sign))
    .filter((sign) => !SEPARATORS.includes(sign))
}
