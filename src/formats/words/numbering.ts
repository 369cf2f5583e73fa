import { MARKER } from './separators.ts'
import { filled, type Row } from './sheet.ts'

const BARE_NUMBER = /^(\d{1,5}) (?=\p{L})/u
const FEWEST_BARE_NUMBERS = 4

/** Takes `1.`, `(2)` or a bullet off the first cells, if most of the pairs have one. */
export function withoutNumbering(rows: readonly Row[]): Row[] {
  const firsts = rows.filter((row) => !row.kind && filled(row).length >= 2).map(({ cells }) => cells[0]!)
  const marker = [MARKER, BARE_NUMBER].find((pattern) => {
    const marked = firsts.filter((cell) => pattern.test(cell))
    return marked.length * 2 > firsts.length && (pattern === MARKER || countsRows(marked))
  })
  return rows.map((row) =>
    marker && !row.kind
      ? { ...row, cells: row.cells.map((cell, at) => (at ? cell : cell.replace(marker, ''))) }
      : row,
  )
}

/** `1 山`, `2 水` and so on, but not `1 月`, `2 月`, where the number is part of the word. */
function countsRows(cells: readonly string[]): boolean {
  return (
    cells.length >= FEWEST_BARE_NUMBERS &&
    cells.every((cell, at) => Number.parseInt(cell, 10) === at + 1) &&
    new Set(cells.map((cell) => cell.replace(BARE_NUMBER, ''))).size === cells.length
  )
}
