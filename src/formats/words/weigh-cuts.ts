import type { Piece } from '../cells.ts'
import { labelOf } from './header.ts'
import {
  ALL_CELLS,
  COMMA,
  HEAD_UNITS,
  JOINED,
  type Line,
  type ListSeparator,
  ownSigns,
  pieceOf,
  SCRIPT,
  SEMICOLON,
  SEPARATORS,
  SIGNS,
  SPACE,
  TAB,
  WIDER,
} from './separators.ts'
import { commonest, hasCjk, share } from './sheet.ts'
import {
  GRAMMAR,
  hasTone,
  isBalanced,
  isGrammar,
  pinyinLength,
  scriptEnd,
  scriptOf,
  wordEnd,
} from './writing.ts'

/* Each separator reads a sample of the text, and the one whose cuts have the fewest faults reads all of it. */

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

const LEFT_ON_FRONT = /[-,;:|=~<>#@*_\\–—，；：、→＝｜－]$/
const LEFT_ON_BACK = new RegExp(`^(?:${GRAMMAR})? ?[-,;:|=~>#@*_\\\\–—，；：、→＝｜－]`)

/** How surely the front holds some of the meaning, as it does if `apple 苹果，苹果树` is cut at the comma. */
function overrun({ mask }: Line, front: Piece, back: string): number {
  const text = front.text.slice(0, HEAD_UNITS)
  const hidden = mask.slice(front.start, front.start + text.length)
  const end = front.isQuoted ? 0 : wordEnd(text, hidden) || scriptEnd(hidden)
  const rest = text.slice(end).trim()
  if (end === 0 || rest === '' || (hasTone(rest) && pinyinLength(rest) > 0)) return 0
  const isLikeBack = !isGrammar(rest) && scriptOf(rest) === scriptOf(back)
  return isLikeBack && !hasCjk(text.slice(0, end)) ? 0.4 : 0.08
}

/** `apple 苹果` beside `pear 梨`. */
function areTwoPairs(front: string, back: string): boolean {
  return [front, back].every((cell) => /^[\d. ]{0,6}[a-zA-Z][a-zA-Z' -]{1,20} [一-鿿，；]{1,12}$/.test(cell))
}

/** About 1 for a cut with no fault, and 0 for none at all. */
function merit(line: Line, pieces: readonly Piece[], by: ListSeparator): number {
  const cells = pieces.filter(({ text }) => text.trim() !== '')
  const [front, back] = cells.slice(cells.length > 2 && /^[\d\s]+$/.test(cells[0]!.text) ? 1 : 0)
  if (!front || !back) return 0
  if (by.doubt <= 0) return by === TAB && areTwoPairs(front.text, back.text) ? 0.5 : 1 - by.doubt
  const [before, after] = [front.text.trim().slice(-HEAD_UNITS), back.text.trim().slice(0, HEAD_UNITS)]
  const faults = [
    by.doubt,
    // The `to` of `跑 to run` could be pinyin too.
    WIDER.includes(by) && cells.length > 2 && (hasTone(after) || !pinyinLength(after)) ? -0.2 : 0,
    !front.isQuoted && !isBalanced(before) && !isBalanced(after) ? 0.5 : 0,
    by.kind !== 'exact' && (LEFT_ON_FRONT.test(before) || LEFT_ON_BACK.test(after)) ? 0.3 : 0,
    by.kind !== 'loose' || by === SPACE ? overrun(line, front, after) : 0,
    // A comma with a space after it is more likely punctuation, and so is a sign that comes late in its line.
    isPunctuation(by, back) ? 0.01 : 0,
    Math.min(front.end, HEAD_UNITS) / 10_000,
  ]
  return Math.max(
    0.01,
    faults.reduce((left, fault) => left - fault, 1),
  )
}

function isPunctuation(by: ListSeparator | undefined, back: Piece | undefined): boolean {
  return (by === COMMA || by === SEMICOLON) && back?.isQuoted === false && back.text.startsWith(' ')
}

/** A reading with less merit than this is worse than leaving the lines whole. */
const LEAST_MERIT = 0.3
/** What it costs if every line has another number of cells. */
const RAGGED = 0.03
const WEIGHED_CELLS = 24

/** The separators that read these lines well enough, the best first. */
export function rankSeparators(sample: readonly Line[]): ListSeparator[] {
  return [...SEPARATORS, ...ownSigns(sample)]
    .map((by) => {
      const rows = sample.map((line) => by.cut(line, WEIGHED_CELLS))
      const width = commonest(rows.map(({ length }) => length))
      const total = rows.reduce((sum, pieces, at) => sum + merit(sample[at]!, pieces, by), 0)
      return { by, merit: total / sample.length - RAGGED * share(rows, ({ length }) => length !== width) }
    })
    .filter(({ merit }) => merit >= LEAST_MERIT)
    .sort((a, b) => b.merit - a.merit)
    .map(({ by }) => by)
}

/** `isGiven` if the file or the player has named the separator. */
export function styleOf(
  sample: readonly Line[],
  separator: ListSeparator | undefined,
  isGiven: boolean,
): Style {
  const rows = sample.map((line) => separator?.cut(line, ALL_CELLS) ?? [])
  const widths = rows.map(({ length }) => length).filter((width) => width >= 2)
  // Typed meanings hold any number of signs, so only a width that nearly all lines share shows more columns.
  const isTwo = separator?.kind === 'typed' && share(widths, (width) => width === 2) > 0.2
  const width = isTwo ? 2 : (commonest(widths) ?? 2)
  const others = sample.filter((line, at) => rows[at]!.length < 2 && bestCut(line, [SCRIPT])).length
  return {
    separator,
    width,
    isMixed: !separator || (!isGiven && width === 2 && others * 5 > sample.length),
    isSpaced: share(rows, ([, back]) => isPunctuation(separator, back)) > 0.5,
    isOneSided: (widths.length + others) * 3 < sample.length,
  }
}

/** The line divided by the usual separator alone. */
export function cutAsUsual(line: Line, { separator, width }: Style): Piece[] {
  const pieces = separator?.cut(line, ALL_CELLS) ?? [pieceOf(line.text, 0)]
  const isPlain = ({ text, isQuoted }: Piece): boolean => !isQuoted && text.trim() !== ''
  if (width > 2 || pieces.length <= 2 || separator?.kind === 'loose' || !pieces.every(isPlain)) return pieces
  // The other signs may belong to the words, as in `谢谢,thanks, thank you`.
  const unspaced = pieces.flatMap((piece, at) => (at > 0 && !isPunctuation(separator, piece) ? at : []))
  if (separator?.kind === 'exact' && unspaced.length > 1) return pieces
  const back = unspaced[0] ?? 1
  return [pieceOf(line.text, 0, pieces[back - 1]!.end), pieceOf(line.text, pieces[back]!.start)]
}

/** No more of a line's signs than this are weighed, which bounds the work on a hostile text. */
const MOST_TRIED = 4

/** The best cut in two that the line's signs or one of `loose` can make. */
function bestCut(whole: Line, loose: readonly ListSeparator[], least: number = 0): Piece[] | undefined {
  const head = (text: string): string => text.slice(0, HEAD_UNITS)
  const line = { text: head(whole.text), open: head(whole.open), mask: head(whole.mask) }
  let best: Piece[] | undefined
  let tried = 0
  const hasSigns = /[^\w 一-鿿]| {2}/.test(line.open)
  for (const by of hasSigns ? [...SIGNS, ...loose] : loose) {
    if (1 - by.doubt <= least || (tried >= MOST_TRIED && by.kind !== 'loose')) continue
    const pieces = by.cut(line, 2)
    if (pieces.length < 2) continue
    tried++
    const worth = merit(line, pieces, by)
    if (worth > least) [best, least] = [pieces, worth]
  }
  if (!best) return undefined
  const [front, back] = [best[0]!, best[1]!]
  return [front, back.isQuoted ? back : pieceOf(whole.text, back.start)]
}

/** What a line's other cuts must gain over the one that the rest of its text has. */
const LOYALTY = 0.1

/** The sides of a line that is written in some other way than most, if it is. */
export function cutOtherwise(line: Line, usual: readonly Piece[], style: Style): Piece[] | undefined {
  const { separator, isMixed, isSpaced, isOneSided } = style
  const isLoose = !separator || separator.kind === 'loose'
  if (separator && usual.length >= 2) {
    const isOdd = isPunctuation(separator, usual[1]) && !isSpaced && /\t|：| - /.test(usual[0]!.text)
    if (!isMixed && !isLoose && !isOdd) return undefined
    const loyalty = separator === SPACE || !isLoose ? 0 : LOYALTY
    return bestCut(
      line,
      separator === SCRIPT ? [] : [SCRIPT],
      merit(line, usual, separator) + loyalty + 0.001,
    )
  }
  const sides = bestCut(line, [isLoose && !isOneSided ? JOINED : SCRIPT])
  if (sides) return !isOneSided || hasCjk(sides[0]!.text) !== hasCjk(sides[1]!.text) ? sides : undefined
  // Among pairs of two scripts, words of one are a header or a phrase with no meaning.
  const words = isLoose && !isOneSided ? SPACE.cut(line, ALL_CELLS).filter(({ text }) => text !== '') : []
  const isPair = words.length === 2 && scriptOf(words[0]!.text) !== scriptOf(words[1]!.text)
  return words.length >= 2 && (isPair || words.every(({ text }) => labelOf(text))) ? words : undefined
}
