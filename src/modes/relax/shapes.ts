import { type Board, EMPTY, type Place, type STONE, tilePlaces } from '../../rules/board.ts'
import { beside, WAYS } from '../../rules/mechanics/mechanic.ts'
import { type Slide, settled } from '../../rules/slide.ts'
import { pick, type Random } from '../../solver/random.ts'
import type { Drawing } from './drawings.ts'

export const TILE = 1

/** A layout in the making. */
export interface Sketch extends Board {
  readonly cells: number[]
  readonly layers: Record<string, number[]>
}

export type Size = readonly [cols: number, rows: number]

export function sketchOf([cols, rows]: Size, cells: readonly number[]): Sketch {
  return { cols, rows, cells: [...cells], words: [], layers: {} }
}

export function mark({ cells, layers }: Sketch, name: string, place: Place, value = 1): void {
  layers[name] = layers[name] ?? cells.map(() => 0)
  layers[name][place] = value
}

export function drawn(drawing: Drawing): Sketch {
  const cells = [...drawing.join('')].map((cell) => (cell === '#' ? TILE : EMPTY))
  return sketchOf([drawing[0]!.length, drawing.length], cells)
}

/** The four places beside one, with -1 for any that is off the board. */
export function around(board: Board, place: Place): Place[] {
  return WAYS.map(([down, right]) => beside(board, place, down, right))
}

/** How many cells lie between a place and the nearer side, and between it and the nearer of top and bottom. */
export function insetOf({ rows, cols }: Board, place: Place): readonly [across: number, down: number] {
  const [row, col] = [Math.floor(place / cols), place % cols]
  return [Math.min(col, cols - 1 - col), Math.min(row, rows - 1 - row)]
}

/** The places that a test of their insets picks, which are the same in both mirrors. */
export function placesWhere(board: Board, test: (across: number, down: number) => boolean): Place[] {
  return [...board.cells.keys()].filter((place) => test(...insetOf(board, place)))
}

/** The insets of the middle. */
export function middleOf({ rows, cols }: Board): readonly [across: number, down: number] {
  return [(cols - 1) >> 1, (rows - 1) >> 1]
}

/** What is cut out of the paper, by a cell's insets `x` and `y` and its steps `u` and `v` from the middle. */
type Cut = (x: number, y: number, u: number, v: number) => boolean

const NOTHING: Cut = () => false

const CORNERS: readonly Cut[] = [
  NOTHING,
  (x, y) => x + y < 1,
  (x, y) => x + y < 2,
  (x, y) => x + y < 3,
  (x, y) => x < 2 && y < 1,
  (x, y) => x < 2 && y < 2,
  (x, y) => x + 2 * y < 3,
  (x, y) => 2 * x + y < 3,
]

const EDGES: readonly Cut[] = [
  NOTHING,
  (_, y, u) => y + u < 1,
  (_, y, u) => y + u < 2,
  (x, _, __, v) => x + v < 1,
  (x, _, __, v) => x + v < 2,
  (x, y, u, v) => y + u < 1 || x + v < 1,
  (_, y, u) => y === 0 && u % 2 === 1,
]

const WINDOWS: readonly Cut[] = [
  NOTHING,
  (_, __, u, v) => u + v < 1,
  (_, __, u, v) => u + v < 2,
  (_, __, u, v) => u < 2 && v < 1,
  (_, __, u, v) => u === 1 && v === 1,
  (_, __, u, v) => u === 2 && v === 0,
  (x, y) => x === 1 && y === 1,
]

/** Like a paper cut: folded twice, and snipped in the first few of corner, edges and middle. */
export function paperCut(size: Size, random: Random, snips: 1 | 2 | 3): Sketch {
  const [cols, rows] = size
  const paper = sketchOf(size, Array(cols * rows).fill(TILE))
  const [midX, midY] = middleOf(paper)
  for (let attempt = 0; attempt < 20; attempt++) {
    const cuts = [CORNERS, EDGES, WINDOWS].slice(0, snips).map((kinds) => pick(kinds, random))
    const kept = placesWhere(paper, (x, y) => !cuts.some((cut) => cut(x, y, midX - x, midY - y)))
    const share = kept.length / paper.cells.length
    const cells = paper.cells.map((_, place) => (kept.includes(place) ? TILE : EMPTY))
    const shape = sketchOf(size, cells)
    if (share > 0.66 && share < 0.92 && isWhole(shape)) return shape
  }
  return paper
}

/** It is one piece, and reaches every side. */
function isWhole(shape: Sketch): boolean {
  const tiles = tilePlaces(shape)
  const piece = new Set(tiles.slice(0, 1))
  for (const place of piece)
    for (const next of around(shape, place)) if (tiles.includes(next)) piece.add(next)
  const reaches = (axis: 0 | 1): boolean => tiles.some((place) => insetOf(shape, place)[axis] === 0)
  return piece.size === tiles.length && reaches(0) && reaches(1)
}

/** The shape that the slide leaves, so that it does not collapse at the first pair. */
export function atRest(shape: Sketch, slide: Slide): Sketch {
  const { cols, cells } = settled(shape, slide)
  const tiles = tilePlaces({ ...shape, cells })
  const span = (lines: number[]): number[] =>
    Array.from({ length: Math.max(...lines) - Math.min(...lines) + 1 }, (_, at) => Math.min(...lines) + at)
  const keptRows = span(tiles.map((place) => Math.floor(place / cols)))
  const keptCols = span(tiles.map((place) => place % cols))
  const kept = keptRows.flatMap((row) => keptCols.map((col) => cells[row * cols + col]!))
  return sketchOf([keptCols.length, keptRows.length], kept)
}

/** Only the very middle of a symmetric shape has no twin, so that is what goes or comes to make its tiles even. */
export function evenOut(shape: Sketch, odd: typeof EMPTY | typeof STONE = EMPTY): void {
  const middle = shape.cells.length >> 1
  if (tilePlaces(shape).length % 2) shape.cells[middle] = shape.cells[middle] === TILE ? odd : TILE
}
