import type { Entry, WordList } from '../../game/word-list.ts'
import { labelOf, looksLikeTitle } from './header.ts'

const CSV_HEADER: Entry = ['Front', 'Back']
/** What a spreadsheet would run, or turn into a number, a date or a truth value. */
const NOT_PLAIN_TEXT = /^\P{L}|\p{N}|^(?:true|false)$/iu
/** Words and simple sums, which can be taken for no separator, quote, comment or row number. */
const PLAIN_SIDE = /^(?:\p{L}[\p{L}\p{M}\p{N} ,.'’()!?，。、！？-]*|\d+(?: ?[×÷+] ?\d+)*)$/u

function quoted(text: string): string {
  return `"${text.replaceAll('"', '""')}"`
}

/** A leading tab makes a spreadsheet keep the cell as text, and unlike an apostrophe it does not show. */
export function csvCell(side: string, mustGuard: boolean): string {
  if (mustGuard || NOT_PLAIN_TEXT.test(side)) return quoted(`\t${side}`)
  return /[^\p{L}\p{M} ]/u.test(side) ? quoted(side) : side
}

function looksLikeHeader(entry: Entry): boolean {
  return entry.some((side) => labelOf(side) !== undefined)
}

/** For Excel, which needs the byte-order mark to read UTF-8. */
export function listToCsv({ entries }: Pick<WordList, 'entries'>): string {
  const rows = entries.map((entry) => entry.map((side) => csvCell(side, entry.every(labelOf))))
  return `\ufeff${[CSV_HEADER, ...rows].map((cells) => `${cells.join(',')}\r\n`).join('')}`
}

/** `山 - mountain` lines to edit. A side that could be misread is in quotes. */
export function listToText(entries: readonly Entry[]): string {
  const lineOf = (entry: Entry, at: number): string => {
    const isDoubtful = at === 0 && (looksLikeHeader(entry) || looksLikeTitle(entry.join(' - ')))
    const isPlain = (side: string): boolean => !isDoubtful && PLAIN_SIDE.test(side) && !/ -/.test(side)
    return entry.map((side) => (isPlain(side) ? side : quoted(side))).join(' - ')
  }
  return entries.map(lineOf).join('\n')
}
