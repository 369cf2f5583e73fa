import { type Entry, sideText, type WordList } from '../../game/word-list.ts'
import { labelOf } from './header.ts'

const CSV_HEADER: Entry = ['Front', 'Back']
/** What a spreadsheet would run, or turn into a number, a date or a truth value. */
const NOT_PLAIN_TEXT = /^\P{L}|\p{N}|^(?:true|false)$/iu

function quoted(text: string): string {
  return `"${text.replaceAll('"', '""')}"`
}

/** A leading tab makes a spreadsheet keep the cell as text, and unlike an apostrophe it does not show. */
export function csvCell(side: string, mustGuard: boolean): string {
  if (mustGuard || NOT_PLAIN_TEXT.test(side)) return quoted(`\t${side}`)
  return /[^\p{L}\p{M} ]/u.test(side) ? quoted(side) : side
}

/** For Excel, which needs the byte-order mark to read UTF-8. */
export function listToCsv({ entries }: Pick<WordList, 'entries'>): string {
  const rows = entries.map((entry) => entry.map((side) => csvCell(sideText(side), entry.every(labelOf))))
  return `\ufeff${[CSV_HEADER, ...rows].map((cells) => `${cells.join(',')}\r\n`).join('')}`
}
