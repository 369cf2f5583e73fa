import type { Board, Cell, Pair } from '../board.ts'
import type { Slide } from '../slide.ts'

/* The rules written as plainly as possible. This shares no code with the engine, which is checked against it. */

type Rows = number[][]
type LineChange = (line: number[], index: number, count: number) => number[]

const DIRECTIONS = [
  [0, 1],
  [1, 0],
  [0, -1],
  [-1, 0],
] as const

/** Tries every path of one segment, then of two, then of three, and returns the shortest of the first found. */
export function referenceLink(board: Board, a: Cell, b: Cell): Cell[] | null {
  const kind = contentOf(board, a)
  if (kind <= 0 || kind !== contentOf(board, b) || (a.row === b.row && a.col === b.col)) return null
  let paths: Cell[][] = [[a]]
  for (let segments = 1; segments <= 3; segments++) {
    const longer: Cell[][] = []
    const arrived: Cell[][] = []
    for (const path of paths) {
      const end = path.at(-1)!
      const before = path.at(-2)
      for (const [down, right] of DIRECTIONS) {
        if (before && (before.row === end.row) === (down === 0)) continue
        let cell = { row: end.row + down, col: end.col + right }
        while (contentOf(board, cell) === 0) {
          if (segments < 3) longer.push([...path, cell])
          cell = { row: cell.row + down, col: cell.col + right }
        }
        if (cell.row === b.row && cell.col === b.col) arrived.push([...path, cell])
      }
    }
    if (arrived.length > 0) return arrived.sort((one, other) => lengthOf(one) - lengthOf(other))[0]!
    paths = longer
  }
  return null
}

/** Every two tiles of one kind. */
export function twinsOf({ cells }: Board): Pair[] {
  const twins: Pair[] = []
  for (let a = 0; a < cells.length; a++)
    for (let b = a + 1; b < cells.length; b++) if (cells[a]! > 0 && cells[a] === cells[b]) twins.push([a, b])
  return twins
}

export function referencePairs(board: Board): Pair[] {
  return twinsOf(board).filter(([a, b]) => referenceLink(board, cellOf(board, a), cellOf(board, b)))
}

/** Whether the moves are all legal and leave no tile. */
export function referenceClears(board: Board, moves: readonly Pair[], slide: Slide): boolean {
  let position = board
  for (const pair of moves) {
    if (!referenceLink(position, cellOf(board, pair[0]), cellOf(board, pair[1]))) return false
    position = referenceRemove(position, pair, slide)
  }
  return position.cells.every((cell) => cell <= 0)
}

/** Exhaustive, so only for a handful of tiles. */
export function referenceWinnable(board: Board, slide: Slide, lost: Set<string> = new Set()): boolean {
  if (board.cells.every((cell) => cell <= 0)) return true
  if (lost.size === lost.add(board.cells.join()).size) return false
  return referencePairs(board).some((pair) =>
    referenceWinnable(referenceRemove(board, pair, slide), slide, lost),
  )
}

export function referenceRemove(board: Board, pair: Pair, slide: Slide): Board {
  const cells = board.cells.map((cell, place) => (pair.includes(place) ? 0 : cell))
  const grid = Array.from({ length: board.rows }, (_, row) =>
    cells.slice(row * board.cols, (row + 1) * board.cols),
  )
  // `flat` would take longer than all the rest.
  return { ...board, cells: ([] as number[]).concat(...SLIDE_RULES[slide](grid)) }
}

export function lengthOf(path: readonly Cell[]): number {
  return path
    .slice(1)
    .reduce((sum, to, i) => sum + Math.abs(to.row - path[i]!.row) + Math.abs(to.col - path[i]!.col), 0)
}

/** The ring is empty, and beyond it is as good as stone. */
export function contentOf({ rows, cols, cells }: Board, { row, col }: Cell): number {
  if (row < -1 || row > rows || col < -1 || col > cols) return -1
  if (row === -1 || row === rows || col === -1 || col === cols) return 0
  return cells[row * cols + col]!
}

function cellOf({ cols }: Board, place: number): Cell {
  return { row: Math.floor(place / cols), col: place % cols }
}

const SLIDE_RULES: Record<Slide, (grid: Rows) => Rows> = {
  none: (grid) => grid,
  down: (grid) => eachColumn(grid, toEnd),
  up: (grid) => eachColumn(grid, toStart),
  left: (grid) => grid.map(toStart),
  right: (grid) => grid.map(toEnd),
  'apart-y': (grid) => eachColumn(grid, apart),
  'apart-x': (grid) => grid.map(apart),
  'together-y': (grid) => eachColumn(grid, together),
  'together-x': (grid) => grid.map(together),
  'shear-x': (grid) =>
    grid.map((row, index) => (index < Math.floor(grid.length / 2) ? toStart(row) : toEnd(row))),
  'shear-y': (grid) =>
    eachColumn(grid, (col, index, count) => (index < Math.floor(count / 2) ? toEnd(col) : toStart(col))),
  outward: (grid) => eachColumn(grid.map(apart), apart),
  inward: (grid) => eachColumn(grid.map(together), together),
}

function eachColumn(grid: Rows, change: LineChange): Rows {
  return transposed(transposed(grid).map((column, index, all) => change(column, index, all.length)))
}

function transposed(grid: Rows): Rows {
  return grid[0]!.map((_, col) => grid.map((row) => row[col]!))
}

function toStart(line: number[]): number[] {
  const stone = line.indexOf(-1)
  if (stone >= 0) return [...toStart(line.slice(0, stone)), -1, ...toStart(line.slice(stone + 1))]
  return [...line.filter((cell) => cell > 0), ...line.filter((cell) => cell === 0)]
}

function toEnd(line: number[]): number[] {
  return toStart(line.toReversed()).toReversed()
}

function apart(line: number[]): number[] {
  const half = Math.floor(line.length / 2)
  return [...toStart(line.slice(0, half)), ...toEnd(line.slice(half))]
}

function together(line: number[]): number[] {
  const half = Math.floor(line.length / 2)
  return [...toEnd(line.slice(0, half)), ...toStart(line.slice(half))]
}
