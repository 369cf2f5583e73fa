import { maskQuoted, STRAIGHT_QUOTED } from './lines.ts'
import { hasCjk, MAX_COLUMNS } from './sheet.ts'

export interface Separator {
  readonly sign: RegExp
  readonly quotedCell: RegExp
  /** Programs write it, and quote any cell that holds it. People who type the others do not. */
  readonly isExact: boolean
}

/** A cell as it was written, and where. */
export interface Piece {
  readonly text: string
  readonly isQuoted: boolean
  readonly start: number
  readonly end: number
}

function separator(sign: string, isExact: boolean = false): Separator {
  const quoted = `=?${STRAIGHT_QUOTED}|“[^“”]{0,200}”|'[^']{1,200}'`
  return {
    sign: new RegExp(sign, 'g'),
    quotedCell: new RegExp(`[ \\u3000]{0,40}(${quoted})[ \\u3000]{0,40}?(?=${sign}|$)`, 'y'),
    isExact,
  }
}

export const TAB = separator('\\t', true)
export const COMMA = separator(',', true)
export const SEMICOLON = separator(';', true)
export const PIPE = separator('\\|', true)
export const DASH = separator('[ \\u00a0\\u3000](?:--?|[–—－])[ \\u00a0\\u3000]')
export const COLON = separator(':')
export const SPACE = separator('[ \\u00a0\\u3000]+')
const GAP = separator('[ \\u00a0]{2,}|\\u3000+')
const HYPHEN = separator('-+')

/** From the surest sign to the one that is most often just a part of a word. */
const SIGNS: readonly Separator[] = [
  TAB,
  DASH,
  separator('[-=]>|[→⇒]'),
  separator(' = '),
  separator('：'),
  PIPE,
  SEMICOLON,
  COMMA,
  separator('，'),
  separator('；'),
  COLON,
  separator('[=＝]'),
  separator('—+|[–－｜]|…{2,}'),
  separator(' / '),
  separator('、'),
]
/** The signs from here on also stand inside a meaning: `apple,苹果；苹果树`. */
const FIRST_DOUBTFUL = SIGNS.indexOf(PIPE) - 1

/** `1.`, `1、`, `(1)`, `①` or a bullet, but not the start of `1.5`. */
export const MARKER = /^\s?(?:[(（]?[\d０-９]{1,5}[.．、)）](?![\d０-９])|[①-⑳•·●▪]|[-*] )\s*(?=\S)/

export function split(text: string, { sign, quotedCell }: Separator): Piece[] {
  const pieces: Piece[] = []
  for (let start = 0; pieces.length <= MAX_COLUMNS; start = sign.lastIndex) {
    quotedCell.lastIndex = start
    const quoted = quotedCell.exec(text)?.[1]
    sign.lastIndex = quoted ? quotedCell.lastIndex : start
    const next = sign.exec(text)
    const end = next?.index ?? text.length
    pieces.push({ text: quoted ? unquote(quoted) : text.slice(start, end), isQuoted: !!quoted, start, end })
    if (!next) break
  }
  return pieces
}

/** Also reads `="007"`, which keeps a spreadsheet from taking text for a number. */
function unquote(cell: string): string {
  const inner = cell.replace(/^=/, '').slice(1, -1)
  return cell.endsWith('"') ? inner.replaceAll('""', '"') : inner
}

function sidesOf(text: string, by: Separator): Piece[] {
  return split(text, by).filter((piece) => piece.text.trim() !== '')
}

function dividesScripts([first, second]: readonly Piece[]): boolean {
  return !!first && !!second && hasCjk(first.text) !== hasCjk(second.text)
}

/** The separator that divides most of these lines, if it divides a fair share of them. */
export function findSeparator(lines: readonly string[]): Separator | undefined {
  const bare = lines.map((text) => maskQuoted(text).replace(MARKER, ''))
  const scores = [...SIGNS, GAP].map((by, rank) => {
    const divided = bare.map((text) => sidesOf(text, by)).filter((sides) => sides.length >= 2)
    const sum = (value: (sides: Piece[]) => number): number =>
      divided.reduce((all, each) => all + value(each), 0)
    return {
      by,
      lines: divided.length * (by === TAB ? 2 : 1),
      doubt: Math.min(rank, FIRST_DOUBTFUL),
      // A sign with a space after it is more likely punctuation, and so is one that comes late in its line.
      prose: sum((sides) => Number(/^\s/.test(sides[1]!.text) || by === GAP || by === COLON)),
      place: sum((sides) => sides[0]!.end),
    }
  })
  const { by, lines: count } = scores.sort(
    (a, b) => b.lines - a.lines || a.doubt - b.doubt || a.prose - b.prose || a.place - b.place,
  )[0]!
  const spaced = bare.filter((text) => scriptBoundary(text) !== undefined).length
  return count * 3 >= lines.length && count >= spaced && count > 0 ? by : undefined
}

/** The space between Chinese and the other language, in `ice cream 冰淇淋` or `谢谢 thanks, thank you`. */
function scriptBoundary(text: string): number | undefined {
  const words = split(text.trimEnd(), SPACE).filter((word) => /\p{L}/u.test(word.text))
  const at = words.findIndex((word) => hasCjk(word.text) !== hasCjk(words[0]!.text))
  if (at < 0) return undefined
  const isMixed = /[a-z].*[^\p{ASCII}]|[^\p{ASCII}].*[a-z]/iu
  const [before, after] = [words[at - 1]!, words[at]!]
  const chinese = hasCjk(before.text) ? before.text : after.text.split(/[^\p{L}]/u)[0]!
  const gap = text.slice(before.end - 1, after.start)
  if (isMixed.test(chinese) && /[^\p{L}]/u.test(chinese)) return undefined
  return /[-–—－,;:：，；=|→\t]/.test(gap) || words[0]!.text.includes('\t') ? undefined : before.end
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
  const boundary = scriptBoundary(text)
  if (boundary && !(earliest && earliest.sides[0]!.end <= boundary)) return halves(text, boundary, boundary)
  const signed = earliest ?? options[0]
  if (signed) return inTwo(signed.sides)
  const hyphened = sidesOf(text, HYPHEN)
  if (dividesScripts(hyphened) && hyphened[0]!.text.length + hyphened[1]!.text.length > 2)
    return inTwo(hyphened)
  const words = sidesOf(text, SPACE)
  return bySpace && words.length >= 2 ? words : undefined
}
