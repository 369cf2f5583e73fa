import { dividesScripts, findSeparator, splitAlone } from './find-separator.ts'
import { looksLikeTitle } from './labels.ts'
import { COMMA, MARKER, type Piece, SEMICOLON, type Separator, split } from './separators.ts'
import { commonest } from './sheet.ts'

/** How most lines of a text are written. */
export interface Style {
  readonly separator: Separator | undefined
  readonly width: number
  /** So many lines have other separators that each line must be judged alone. */
  readonly isMixed: boolean
  /** A space follows the separator. */
  readonly isSpaced: boolean
  /** Few lines have two sides, so a comma in one of them is probably just a comma. */
  readonly isOneSided: boolean
}

export function findStyle(sample: readonly string[], declared: Separator | undefined): Style {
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
export function splitAsUsual(text: string, { separator, width }: Style): Piece[] {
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
function findBack(text: string, pieces: readonly Piece[], separator: Separator): number {
  if (!separator.isExact) return MARKER.test(text) && /^\d+$/.test(pieces[0]!.text) ? 2 : 1
  if (separator !== COMMA && separator !== SEMICOLON) return 0
  const unspaced = pieces.flatMap((piece, at) => (at > 0 && !piece.text.startsWith(' ') ? at : []))
  return unspaced.length > 1 ? 0 : (unspaced[0] ?? 1)
}

/** The sides of a line that is written in some other way than most, if it is. */
export function splitOtherwise(text: string, usual: readonly Piece[], style: Style): Piece[] | undefined {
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
