import { type Board, EMPTY, MAX_SIDE, STONE } from '../rules/board.ts'
import {
  boardOf,
  EMPTY_WORD,
  hasSpacedCell,
  isRectangle,
  type Line,
  type Row,
  requireHeight,
  STONE_WORD,
  sheetRows,
  spacedRow,
} from './board-rows.ts'

/** Reads a row per line. Kinds are numbered as they first appear; their counts may be odd. */
export function parseBoard(text: string): Board {
  const lines = readLines(text)
  requireHeight(lines)
  return boardOf(pastedRows(lines) ?? lines.map(spacedRow))
}

export function formatBoard({ rows, cols, cells, words }: Board): string {
  const written = cells.map((cell) =>
    cell === EMPTY ? EMPTY_WORD : cell === STONE ? STONE_WORD : words[cell - 1],
  )
  return Array.from({ length: rows }, (_, row) => written.slice(row * cols, (row + 1) * cols).join(' ')).join(
    '\n',
  )
}

/** Whether board text would read this word back as a kind. */
export function isKindWord(word: string): boolean {
  return word !== EMPTY_WORD && word !== STONE_WORD && /^\S+$/.test(word)
}

/** From the first line with a cell to the last. Stops one past the limit, so a huge text is never split up. */
function readLines(text: string): Line[] {
  const first = text.search(/\S/)
  if (first < 0) return []
  const start = Math.max(text.lastIndexOf('\n', first), text.lastIndexOf('\r', first)) + 1
  const last = text.trimEnd().length
  const end = last + text.slice(last).search(/[\r\n]|$/)
  const firstLine = 1 + countLineEnds(text, start)
  return text
    .slice(start, end)
    .split(/\r\n?|\n/, MAX_SIDE + 1)
    .map((content, index) => ({ line: firstLine + index, text: content }))
}

function countLineEnds(text: string, end: number): number {
  let count = 0
  for (let at = 0; at < end; at++) {
    if (text[at] === '\n' || (text[at] === '\r' && text[at + 1] !== '\n')) count++
  }
  return count
}

/** The rows if tabs make a grid of single words and blanks, as a spreadsheet copies them. */
function pastedRows(lines: readonly Line[]): Row[] | undefined {
  if (!lines.every(({ text }) => text.includes('\t'))) return undefined
  const rows = sheetRows(
    lines.map(({ line, text }) => ({ line, words: text.split('\t').map((cell) => cell.trim()) })),
  )
  return isRectangle(rows) && !hasSpacedCell(rows) ? rows : undefined
}
