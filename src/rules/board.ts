import { LianliankanError } from './error.ts'

export const MAX_SIDE = 30
export const EMPTY = 0
export const STONE = -1

/** Plain immutable data. The ring of empty cells around the grid is implied, not stored. */
export interface Board {
  readonly rows: number
  readonly cols: number
  /** Row by row: `EMPTY`, `STONE`, or a tile's kind, counted from 1. */
  readonly cells: readonly number[]
  /** `words[kind - 1]` is the kind's name in board text. */
  readonly words: readonly string[]
  /** Only on a board with mechanics, and never empty. */
  readonly layers?: Layers
}

/** Like `Board.cells`: the value of one mechanic's mark on each cell, or 0 for none. */
export type Layer = readonly number[]

/** By the names of their marks. */
export type Layers = Readonly<Record<string, Layer>>

export type Cell = { row: number; col: number }

/** Two cells, as the library's callers name them. */
export type Move = readonly [Cell, Cell]

/** An index into `Board.cells`. */
export type Place = number

/** Two places: a move as the engine names it. */
export type Pair = readonly [Place, Place]

export function cellAt(board: Board, place: Place): Cell {
  return { row: Math.floor(place / board.cols), col: place % board.cols }
}

export function placeOf(board: Board, cell: Cell): Place {
  return cell.row * board.cols + cell.col
}

export function hasTile(board: Board, place: Place): boolean {
  return (board.cells[place] ?? EMPTY) > EMPTY
}

export function countTiles(board: Board): number {
  return board.cells.reduce((count, cell) => (cell > EMPTY ? count + 1 : count), 0)
}

export function isCleared(board: Board): boolean {
  return board.cells.every((cell) => cell <= EMPTY)
}

/** The cells with each tile numbered apart, as its place plus one, so that it can be followed as it slides. */
export function numberTiles(board: Pick<Board, 'cells'>): number[] {
  return board.cells.map((cell, place) => (cell > EMPTY ? place + 1 : cell))
}

export function withCells({ rows, cols, words, layers }: Board, cells: readonly number[]): Board {
  return layers ? { rows, cols, cells, words, layers } : { rows, cols, cells, words }
}

export function withLayers({ rows, cols, cells, words }: Board, layers: Layers): Board {
  return { rows, cols, cells, words, ...(Object.keys(layers).length > 0 && { layers }) }
}

export function tilePlaces({ cells }: Board): Place[] {
  const places: Place[] = []
  for (let place = 0; place < cells.length; place++) {
    if (cells[place]! > EMPTY) places.push(place)
  }
  return places
}

export function hasStones(board: Board): boolean {
  return board.cells.includes(STONE)
}

/*
 * A tracked board holds, in place of each tile's kind, its home (the place where it began) plus one.
 * Paths and slides ignore kinds, so a dealer can play on it first and settle the kinds as it goes.
 */

export function tracked(board: Board): Board {
  return withCells(board, numberTiles(board))
}

export function homeOf(board: Board, place: Place): Place {
  return board.cells[place]! - 1
}

/** The places of each kind's tiles, in reading order. */
export function placesByKind({ cells }: Board): Map<number, Place[]> {
  const groups = new Map<number, Place[]>()
  cells.forEach((kind, place) => {
    if (kind <= EMPTY) return
    const group = groups.get(kind)
    if (group) group.push(place)
    else groups.set(kind, [place])
  })
  return groups
}

/** Throws `odd-kind` if some tile could never have a partner. */
export function requireEvenKinds(board: Board): void {
  for (const [kind, places] of placesByKind(board)) {
    const count = places.length
    if (count % 2 === 0) continue
    const word = board.words[kind - 1]!.slice(0, 40)
    const { row, col } = cellAt(board, places[0]!)
    throw new LianliankanError(
      'odd-kind',
      `"${word}" has an odd number of tiles (${count}); the first is in row ${row + 1}, column ${col + 1}.`,
      { word, count, row, col },
    )
  }
}

/** Equal for two boards of one game exactly when they are the same position. */
export function keyOf({ cells, layers = {} }: Board): string {
  const marks = Object.entries(layers).map(([name, layer]) => name + String.fromCharCode(...layer))
  return String.fromCharCode(...cells) + marks.join('')
}
