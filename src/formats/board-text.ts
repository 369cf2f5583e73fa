import { type Board, EMPTY, MAX_SIDE, STONE } from '../rules/board.ts'
import { LianliankanError } from '../rules/error.ts'
import { linesOf, type Row, type TextLine } from './cells.ts'
import { MARKS_HEADING, marksWord, withMarkRows } from './marks-text.ts'

export const EMPTY_WORD = '.'
export const STONE_WORD = '#'

/** Reads a row per line. Kinds are numbered as they first appear; their counts may be odd. */
export function parseBoard(text: string): Board {
  const all = readLines(text)
  const heading = all.findIndex((line, at) => isHeading(line) && all[at - 1]?.text.trim() === '')
  const hasCell = ({ text }: TextLine): boolean => text.trim() !== ''
  const lines = heading < 0 ? all : all.slice(0, all.slice(0, heading).findLastIndex(hasCell) + 1)
  requireHeight(lines)
  const board = boardOf(pastedRows(lines) ?? lines.map(spacedRow))
  if (heading < 0) return board
  return withMarkRows(
    board,
    all[heading]!.line,
    all
      .slice(heading + 1)
      .filter(hasCell)
      .map(spacedRow),
  )
}

export function formatBoard(board: Board): string {
  const { rows, cols, cells, words, layers } = board
  const grid = (written: readonly string[]): string =>
    Array.from({ length: rows }, (_, row) => written.slice(row * cols, (row + 1) * cols).join(' ')).join('\n')
  const plain = grid(
    cells.map((cell) => (cell === EMPTY ? EMPTY_WORD : cell === STONE ? STONE_WORD : words[cell - 1]!)),
  )
  return layers
    ? `${plain}\n\n${MARKS_HEADING}\n${grid(cells.map((_, place) => marksWord(board, place)))}`
    : plain
}

/** With a tab it could be a row of a spreadsheet, in which blank rows are allowed. */
function isHeading({ text }: TextLine): boolean {
  return !text.includes('\t') && text.trim().toLowerCase() === MARKS_HEADING
}

/** Whether board text would read this word back as a kind. */
export function isKindWord(word: string): boolean {
  return word !== EMPTY_WORD && word !== STONE_WORD && /^\S+$/.test(word)
}

/** From the first line with a cell to the last. Stops well past two grids, so a huge text is never split up. */
function readLines(text: string): TextLine[] {
  const last = text.trimEnd().length
  const end = last + text.slice(last).search(/[\r\n]|$/)
  const lines: TextLine[] = []
  for (const line of linesOf(text.slice(0, end))) {
    if (lines.length > 0 || line.text.trim() !== '') lines.push(line)
    if (lines.length > 5 * MAX_SIDE) break
  }
  return lines
}

/** The rows if tabs make a grid of single words and blanks, as a spreadsheet copies them. */
function pastedRows(lines: readonly TextLine[]): Row[] | undefined {
  if (!lines.every(({ text }) => text.includes('\t'))) return undefined
  const rows = sheetRows(
    lines.map(({ line, text }) => ({ line, words: text.split('\t').map((cell) => cell.trim()) })),
  )
  return isRectangle(rows) && !hasSpacedCell(rows) ? rows : undefined
}

/** Cells apart by white space, which includes full-width spaces. Reads no more than it takes to refuse. */
export function spacedRow({ line, text }: TextLine): Row {
  const words = text.trim().split(/\s+/, MAX_SIDE + 1)
  return { line, words: words[0] === '' ? [] : words }
}

/** Spreadsheet rows, without the blank columns on either side. Any other blank cell is an empty one. */
export function sheetRows(rows: readonly Row[]): Row[] {
  const filled = rows.filter(({ words }) => words.some(Boolean))
  const start = Math.min(...filled.map(({ words }) => words.findIndex(Boolean)))
  const end = Math.max(...filled.map(({ words }) => words.findLastIndex(Boolean))) + 1
  return rows.map(({ line, words }) => ({
    line,
    words: words.slice(start, Math.min(end, start + MAX_SIDE + 1)).map((word) => word || EMPTY_WORD),
  }))
}

export function isRectangle(rows: readonly Row[]): boolean {
  return rows.every(({ words }) => words.length === rows[0]!.words.length)
}

export function hasSpacedCell(rows: readonly Row[]): boolean {
  return rows.some(({ words }) => words.some((word) => /\s/.test(word)))
}

export function requireHeight(lines: readonly TextLine[]): void {
  if (lines.length === 0) throw new LianliankanError('empty-board', 'The board text has no cells.')
  if (lines.length > MAX_SIDE) throw tooLarge(lines[MAX_SIDE]!.line, 'rows')
}

/** Kinds are numbered as they first appear; their counts may be odd. */
export function boardOf(rows: readonly Row[]): Board {
  requireWidth(rows)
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

/** Rows are held to the commonest width, so that a slip in the first row is blamed on that row. */
function requireWidth(rows: readonly Row[]): void {
  const wide = rows.find(({ words }) => words.length > MAX_SIDE)
  if (wide) throw tooLarge(wide.line, 'columns')
  const peers = ({ words }: Row): number =>
    words.length && rows.filter((row) => row.words.length === words.length).length
  const usual = rows.reduce((best, row) => (peers(row) > peers(best) ? row : best))
  const expected = usual.words.length
  const ragged = rows.find(({ words }) => words.length !== expected)
  if (!ragged) return
  const found = ragged.words.length
  throw new LianliankanError(
    'ragged-row',
    `Line ${ragged.line} has ${found} ${found === 1 ? 'cell' : 'cells'}, but line ${usual.line} has ${expected}.`,
    { line: ragged.line, found, expected },
  )
}

function tooLarge(line: number, side: 'rows' | 'columns'): LianliankanError {
  return new LianliankanError(
    'board-too-large',
    `Line ${line} takes the board past ${MAX_SIDE} ${side}; the limit is ${MAX_SIDE}×${MAX_SIDE}.`,
    { line, side, limit: MAX_SIDE },
  )
}
