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

/** For Excel, which needs the byte-order mark to read UTF-8. Lessons are a column, so they survive sorting. */
export function listToCsv({ entries, lessons = [] }: Pick<WordList, 'entries' | 'lessons'>): string {
  const rows = entries.map((entry) => entry.map((side) => csvCell(sideText(side), entry.every(labelOf))))
  for (const row of lessons.length > 0 ? rows : []) row.push('')
  for (const [at, { name, from }] of lessons.entries())
    for (const row of rows.slice(from, lessons[at + 1]?.from)) row[2] = csvCell(name, false)
  const header = lessons.length > 0 ? [...CSV_HEADER, 'Lesson'] : CSV_HEADER
  return `\ufeff${[header, ...rows].map((cells) => `${cells.join(',')}\r\n`).join('')}`
}
