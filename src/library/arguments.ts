import { isKindWord } from '../formats/board-text.ts'
import { type Board, type Cell, MAX_SIDE, type Pair, type Place, placeOf, STONE } from '../rules/board.ts'
import { LianliankanError } from '../rules/error.ts'
import { requireSoundMarks } from '../rules/marks.ts'
import { SLIDES, type Slide } from '../rules/slide.ts'

const LONGEST_QUOTE = 40

export function badArgument(argument: string, expected: string, value: unknown): LianliankanError {
  const found = describe(value)
  return new LianliankanError('bad-argument', `${argument} must be ${expected}, but is ${found}.`, {
    argument,
    found,
  })
}

export function requireObject(value: unknown, name: string): void {
  if (typeof value !== 'object' || value === null) throw badArgument(name, 'an object', value)
}

export function requireString(value: unknown, name: string): void {
  if (typeof value !== 'string') throw badArgument(name, 'a string', value)
}

export function requireCount(value: number, name: string): void {
  if (!Number.isInteger(value) || value < 1) throw badArgument(name, 'a whole number from 1', value)
}

export function requireSide(value: number, name: string): void {
  requireCount(value, name)
  if (value <= MAX_SIDE) return
  throw new LianliankanError(
    'board-too-large',
    `${name} is ${value}; the limit is ${MAX_SIDE}×${MAX_SIDE}.`,
    {
      argument: name,
      limit: MAX_SIDE,
    },
  )
}

export function requireSlide(slide: Slide): void {
  if (!SLIDES.includes(slide)) throw badArgument('slide', `one of ${SLIDES.join(', ')}`, slide)
}

/** Checks all that the rules read. The words themselves are left to `requireWords`. */
export function requireBoard(board: Board): void {
  requireFrame(board)
  for (let place = 0; place < board.cells.length; place++) requireContent(board, place)
  requireLayers(board)
}

export function requireLayers(board: Board): void {
  const { layers, cells } = board
  if (layers === undefined) return
  requireObject(layers, 'board.layers')
  if (Array.isArray(layers) || Object.keys(layers).length === 0)
    throw badArgument('board.layers', 'left out, or hold at least one layer by its name', layers)
  for (const [name, layer] of Object.entries(layers)) {
    if (!Array.isArray(layer) || layer.length !== cells.length)
      throw badArgument(`board.layers.${name.slice(0, LONGEST_QUOTE)}`, `an array of ${cells.length}`, layer)
  }
  requireSoundMarks(board)
}

/** The rules remember what they have worked out from a board's layers, but a caller may change its own between calls. */
export function afresh(board: Board): Board {
  return board.layers ? { ...board, layers: { ...board.layers } } : board
}

/** Checks a board in constant time, all but what its cells hold. */
export function requireFrame(board: Board): void {
  requireObject(board, 'board')
  const { rows, cols, cells, words } = board
  requireSide(rows, 'board.rows')
  requireSide(cols, 'board.cols')
  if (!Array.isArray(words)) throw badArgument('board.words', 'an array', words)
  if (!Array.isArray(cells) || cells.length !== rows * cols) {
    throw badArgument('board.cells', `an array of ${rows * cols}`, cells)
  }
}

export function requireContent({ cells, words }: Board, place: Place): void {
  const cell = cells[place]!
  if (Number.isInteger(cell) && cell >= STONE && cell <= words.length) return
  throw badArgument(`board.cells[${place}]`, `a whole number from ${STONE} to ${words.length}`, cell)
}

/** For callers that write the words out: each must read back as a kind of its own. */
export function requireWords({ words }: Board): void {
  const seen = new Set<string>()
  for (const [index, word] of words.entries()) {
    if (typeof word !== 'string' || !isKindWord(word) || seen.has(word)) {
      throw badArgument(`board.words[${index}]`, 'a unique word without spaces, other than "." and "#"', word)
    }
    seen.add(word)
  }
}

export function toPlace(board: Board, cell: Cell, name: string): Place {
  requireObject(cell, name)
  if (!isIndex(cell.row, board.rows)) throw badIndex(`${name}.row`, board.rows, cell.row)
  if (!isIndex(cell.col, board.cols)) throw badIndex(`${name}.col`, board.cols, cell.col)
  return placeOf(board, cell)
}

export function toPair(board: Board, move: readonly Cell[]): Pair {
  if (!Array.isArray(move) || move.length !== 2) throw badArgument('move', 'an array of two cells', move)
  return [toPlace(board, move[0], 'move[0]'), toPlace(board, move[1], 'move[1]')]
}

function isIndex(value: number, count: number): boolean {
  return Number.isInteger(value) && value >= 0 && value < count
}

function badIndex(name: string, count: number, value: unknown): LianliankanError {
  return badArgument(name, `a whole number from 0 to ${count - 1}`, value)
}

function describe(value: unknown): string {
  if (typeof value === 'string') return JSON.stringify(value.slice(0, LONGEST_QUOTE))
  if (typeof value === 'function') return 'a function'
  if (typeof value === 'bigint') return `${value}n`
  if (Array.isArray(value)) return `an array of ${value.length}`
  return typeof value === 'object' && value !== null ? 'an object' : String(value)
}
