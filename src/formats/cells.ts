/* Cuts text into lines, and a line into cells. Boards and word lists are both read with these. */

export interface TextLine {
  /** Its number in the text, from 1. */
  readonly line: number
  readonly text: string
}

/** A line of a board, cut into its cells. */
export interface Row {
  readonly line: number
  readonly words: readonly string[]
}

export interface Separator {
  /** What a group captures is the end of the cell before. */
  readonly sign: RegExp
  readonly quotedCell: RegExp
}

/** A cell as it was written, and where. */
export interface Piece {
  readonly text: string
  readonly isQuoted: boolean
  readonly start: number
  readonly end: number
}

/** The longest cell that a spreadsheet can hold. */
const MOST_QUOTED = 32_767
/** The pattern of a cell in CSV's own quotes. */
export const STRAIGHT_QUOTED = `"(?:[^"]|""){0,${MOST_QUOTED}}"`

/**
 * Each line in turn, so that a caller can stop early in a huge text. A match of `ends` that captures a group
 * ends no line, and hides the line feeds within it: that is how a quoted cell spans lines.
 */
export function* linesOf(text: string, ends: RegExp = /\r\n?|\n/g): Generator<TextLine> {
  let [start, line, hidden] = [0, 1, 0]
  for (const { 0: found, 1: group, index } of text.matchAll(ends)) {
    if (group !== undefined) {
      if (found.includes('\n')) hidden += found.split('\n').length - 1
      continue
    }
    yield { line, text: text.slice(start, index) }
    start = index + found.length
    line += hidden + 1
    hidden = 0
  }
  yield { line, text: text.slice(start) }
}

/** From the patterns of the sign, of a quoted cell that may hold it, and of a space that may pad such a cell. */
export function separatorOf(sign: string, quoted: string = STRAIGHT_QUOTED, space: string = ' '): Separator {
  return {
    sign: new RegExp(sign, 'g'),
    quotedCell: new RegExp(`${space}{0,40}(${quoted})${space}{0,40}?(?=${sign}|$)`, 'y'),
  }
}

/** The first `most` cells of a line. A quote that is not closed at its cell's end is only a character. */
export function splitCells(
  text: string,
  { sign, quotedCell }: Separator,
  most: number = Number.POSITIVE_INFINITY,
): Piece[] {
  const pieces: Piece[] = []
  const hasQuotes = /["“']/.test(text)
  for (let start = 0; pieces.length < most; start = sign.lastIndex) {
    quotedCell.lastIndex = start
    const quoted = hasQuotes ? quotedCell.exec(text)?.[1] : undefined
    sign.lastIndex = quoted ? quotedCell.lastIndex : start
    const next = sign.exec(text)
    const end = next ? next.index + (next[1] ?? next[2] ?? '').length : text.length
    pieces.push({ text: quoted ? unquote(quoted) : text.slice(start, end), isQuoted: !!quoted, start, end })
    if (!next) break
  }
  return pieces
}

/** What a quoted cell holds. Also reads `="007"`, which keeps a spreadsheet from taking text for a number. */
export function unquote(cell: string): string {
  const inner = cell.replace(/^=/, '').slice(1, -1)
  return cell.endsWith('"') ? inner.replaceAll('""', '"') : inner
}
