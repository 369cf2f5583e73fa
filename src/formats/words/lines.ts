import { linesOf, STRAIGHT_QUOTED, type TextLine, unquote } from '../cells.ts'
import { MAX_SHEET_ROWS, tooManyRows } from './sheet.ts'
import { filler } from './writing.ts'

const EDGE = '[\\t,;|]| - '
/** A quote that is never closed at a cell's edge is only a character, so it cannot swallow the rows below. */
const QUOTED_CELL = `((?:^|${EDGE}) {0,8})(${STRAIGHT_QUOTED})(?= {0,8}(?:${EDGE}|$))`
const QUOTED_CELLS = new RegExp(QUOTED_CELL, 'gm')
const QUOTED_CELL_OR_BREAK = new RegExp(`${QUOTED_CELL}|\\n`, 'gm')
const BLANK = /^[\s,;，；\u200b\ufeff]*$/

/** The text at its own length, with nothing to see in its quoted cells, whose signs then cannot mislead. */
export function maskQuoted(text: string): string {
  return text.replace(QUOTED_CELLS, (_, edge: string, cell: string) => `${edge}"${filler(cell.slice(2))}"`)
}

/** Each row's text, which a quoted cell can carry over several lines. A run of blank lines counts as one. */
export function readLines(input: string): readonly TextLine[] {
  const text = input.replace(/^\ufeff|\cZ/g, '').replace(/\r{1,2}\n|[\r\u0085\u2028\u2029]/g, '\n')
  const lines: TextLine[] = []
  let full = 0
  let wasBlank = false
  for (const { line, text: content } of linesOf(text, QUOTED_CELL_OR_BREAK)) {
    const blank = content === '' || BLANK.test(content)
    if (!blank && ++full > MAX_SHEET_ROWS) throw tooManyRows()
    if (!(blank && wasBlank)) lines.push({ line, text: blank ? '' : content })
    wasBlank = blank
  }
  if (wasBlank) lines.pop()
  return lines.length === 1 ? spreadCards(lines[0]!) : lines
}

/** Typed lines that a spreadsheet kept in one column, and quoted whole when it saved them. */
export function unwrapped(lines: readonly TextLine[]): readonly TextLine[] {
  const isWrapped = (text: string): boolean => /^"\0*"$/.test(maskQuoted(text))
  if (!lines.every(({ text }) => !/[,;\t]|^"| - "/.test(text) || isWrapped(text))) return lines
  return lines.map(({ line, text }) => ({ line, text: isWrapped(text) ? unquote(text) : text }))
}

const BETWEEN_CARDS = [';', '；', /[;；]/, /\|+|\/{2,}|#{2,}|\\n/]
const WITHIN_CARDS = ['\t', ',', '，', '：', ' - ']
const BETWEEN_WORDS = /[\s,;，；、。]+/

/** Quizlet can put a whole set on one line, and a teacher all of a lesson's characters. */
function spreadCards(only: TextLine): TextLine[] {
  const cardsBy = (sign: string | RegExp): string[] =>
    only.text.split(sign, MAX_SHEET_ROWS + 2).filter((card) => card.trim() !== '')
  const areCards = (cards: readonly string[]): boolean =>
    WITHIN_CARDS.some(
      (sign) => cards.length > (sign === '\t' ? 1 : 2) && cards.every((card) => card.includes(sign)),
    )
  const words = /[^\p{sc=Han}\s,;，；、。]/u.test(only.text) ? [] : cardsBy(BETWEEN_WORDS)
  const cards = BETWEEN_CARDS.map(cardsBy).find(areCards) ?? (words.length > 2 && words)
  if (!cards || only.text.includes('"')) return [only]
  if (cards.length > MAX_SHEET_ROWS) throw tooManyRows()
  return cards.map((text, at) => ({ line: at + 1, text }))
}
