import { STRAIGHT_QUOTED } from './lines.ts'
import { MAX_COLUMNS } from './sheet.ts'

export interface Separator {
  /** What a group captures is the end of the cell before. */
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
    quotedCell: new RegExp(`[ \\u00a0\\u3000]{0,40}(${quoted})[ \\u00a0\\u3000]{0,40}?(?=${sign}|$)`, 'y'),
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
export const GAP = separator('[ \\u00a0]{2,}|\\u3000+')
/** Only where Chinese meets another script, since `ice-cream` is one word. */
export const HYPHEN: Separator = {
  ...separator('$'),
  sign: /([一-鿿]) ?-{1,9}(?=[^-一-鿿])|([a-zA-Z]{2}) ?-{1,9} ?(?=[一-鿿])/g,
}
/** These also stand between the senses of a word: `apple 苹果，苹果树`. */
export const PAUSES = ['，', '；', '、'].map((sign) => separator(sign))

/** From the surest sign to the one that is most often just a part of a word. */
export const SIGNS: readonly Separator[] = [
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

export function split(text: string, { sign, quotedCell }: Separator): Piece[] {
  const pieces: Piece[] = []
  for (let start = 0; pieces.length <= MAX_COLUMNS; start = sign.lastIndex) {
    quotedCell.lastIndex = start
    const quoted = quotedCell.exec(text)?.[1]
    sign.lastIndex = quoted ? quotedCell.lastIndex : start
    const next = sign.exec(text)
    const end = next ? next.index + (next[1] ?? next[2] ?? '').length : text.length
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
