import type { Line } from '../board-rows.ts'
import { MAX_SHEET_ROWS, tooManyRows } from './sheet.ts'

/** The longest cell that a spreadsheet can hold. */
const MOST_QUOTED = 32_767
const EDGE = '[\\t,;|]| - '
export const STRAIGHT_QUOTED = `"(?:[^"]|""){0,${MOST_QUOTED}}"`
/** A quote that is never closed at a cell's edge is only a character, so it cannot swallow the rows below. */
const QUOTED_CELL = `((?:^|${EDGE}) {0,8})(${STRAIGHT_QUOTED})(?= {0,8}(?:${EDGE}|$))`
const QUOTED_CELLS = new RegExp(QUOTED_CELL, 'gm')
const QUOTED_CELL_OR_BREAK = new RegExp(`${QUOTED_CELL}|\\n`, 'gm')

const BLANK = /^[\s,;，；\u200b\ufeff]*$/

function isBlank(text: string): boolean {
  return BLANK.test(text)
}

/** The text with a plain sign for each quoted cell, whose separators then cannot mislead. */
export function maskQuoted(text: string): string {
  return text.replace(QUOTED_CELLS, (_, edge: string, cell: string) => edge + (cell === '""' ? '' : '_'))
}

/** Each row's text, which a quoted cell can carry over several lines. A run of blank lines counts as one. */
export function readLines(input: string): Line[] {
  const text = `${input.replace(/^\ufeff|\cZ/g, '').replace(/\r{1,2}\n|[\r\u0085\u2028\u2029]/g, '\n')}\n`
  const lines: Line[] = []
  let [start, line, breaks, full] = [0, 1, 0, 0]
  let wasBlank = false
  for (const { 0: found, index } of text.matchAll(QUOTED_CELL_OR_BREAK)) {
    breaks += found === '\n' ? 1 : found.split('\n').length - 1
    if (found !== '\n') continue
    const content = text.slice(start, index)
    const blank = isBlank(content)
    if (!blank && ++full > MAX_SHEET_ROWS) throw tooManyRows()
    if (!(blank && wasBlank)) lines.push({ line, text: blank ? '' : content })
    wasBlank = blank
    start = index + 1
    line = breaks + 1
  }
  return wasBlank ? lines.slice(0, -1) : lines
}
