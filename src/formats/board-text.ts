import { type Board, EMPTY, MAX_SIDE, STONE } from '../rules/board.ts'
import { LianliankanError } from '../rules/error.ts'

const EMPTY_WORD = '.'
const STONE_WORD = '#'

interface Row {
  /** The line of the text, from 1. */
  readonly line: number
  readonly words: readonly string[]
}

/** Reads a row per line. Kinds are numbered as they first appear; their counts may be odd. */
export function parseBoard(text: string): Board {
  const rows = readRows(text)
  const kinds = new Map<string, number>()
  const cellOf = (word: string): number => {
    if (word === EMPTY_WORD) return EMPTY
    if (word === STONE_WORD) return STONE
    if (!kinds.has(word)) kinds.set(word, kinds.size + 1)
    return kinds.get(word)!
  }
  const cells = rows.flatMap((row) => row.words).map(cellOf)
  return { rows: rows.length, cols: cells.length / rows.length, cells, words: [...kinds.keys()] }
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

/** Stops at the first fault, so a huge text is never split up. `\s` covers the BOM and full-width spaces. */
function readRows(text: string): Row[] {
  const body = text.trim()
  if (body === '') throw new LianliankanError('empty-board', 'The board text has no cells.')
  const firstLine = 1 + countLineEnds(text, text.length - text.trimStart().length)
  const rows: Row[] = []
  for (const [, content] of body.matchAll(/(?!$)([^\r\n]*)(?:\r\n?|\n|$)/g)) {
    const line = firstLine + rows.length
    if (rows.length === MAX_SIDE) throw tooLarge(line, 'rows')
    const row = { line, words: readWords(content!, line) }
    requireSameWidth(row, rows[0] ?? row)
    rows.push(row)
  }
  return rows
}

function countLineEnds(text: string, end: number): number {
  let count = 0
  for (let at = 0; at < end; at++) {
    if (text[at] === '\n' || (text[at] === '\r' && text[at + 1] !== '\n')) count++
  }
  return count
}

function readWords(content: string, line: number): string[] {
  const words: string[] = []
  for (const [word] of content.matchAll(/\S+/g)) {
    if (words.length === MAX_SIDE) throw tooLarge(line, 'columns')
    words.push(word)
  }
  return words
}

function requireSameWidth({ line, words }: Row, first: Row): void {
  const found = words.length
  const expected = first.words.length
  if (found === expected) return
  throw new LianliankanError(
    'ragged-row',
    `Line ${line} has ${found} ${found === 1 ? 'cell' : 'cells'}, but line ${first.line} has ${expected}.`,
    { line, found, expected },
  )
}

function tooLarge(line: number, side: 'rows' | 'columns'): LianliankanError {
  return new LianliankanError(
    'board-too-large',
    `Line ${line} takes the board past ${MAX_SIDE} ${side}; the limit is ${MAX_SIDE}×${MAX_SIDE}.`,
    { line, side, limit: MAX_SIDE },
  )
}
