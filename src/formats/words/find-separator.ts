import { maskQuoted } from './lines.ts'
import {
  COLON,
  DASH,
  GAP,
  HYPHEN,
  MARKER,
  PAUSES,
  PIPE,
  type Piece,
  type Separator,
  SIGNS,
  SPACE,
  split,
  TAB,
} from './separators.ts'
import { hasCjk } from './sheet.ts'

/** The signs from here on also stand inside a meaning: `apple,苹果；苹果树`. */
const FIRST_DOUBTFUL = SIGNS.indexOf(PIPE) - 1
/** The dash of `5 - 2 = 3` divides nothing. */
const SUBTRACTION = /^\d{1,9} - \d{1,9}(?= ?[=,;，：])/

function sidesOf(text: string, by: Separator): Piece[] {
  return split(text, by).filter((piece) => piece.text.trim() !== '')
}

export function dividesScripts([first, second]: readonly Piece[]): boolean {
  return !!first && !!second && hasCjk(first.text) !== hasCjk(second.text)
}

/** The separator that divides most of these lines, if it divides a fair share of them. */
export function findSeparator(lines: readonly string[]): Separator | undefined {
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
