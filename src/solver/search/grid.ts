import type { Board, Place } from '../../rules/board.ts'

/** A cell as the search names it: `row * 32 + col`, counted from the ring, so that a line fits one integer. */
export type Spot = number

export const ROW_STEP = 32

export function spotOf({ cols }: Board, place: Place): Spot {
  return (Math.floor(place / cols) + 1) * ROW_STEP + (place % cols) + 1
}

export function placeAt({ cols }: Board, spot: Spot): Place {
  return ((spot >> 5) - 1) * cols + (spot & 31) - 1
}

export function countSpots({ rows }: Board): number {
  return (rows + 2) * ROW_STEP
}

/** Which spots are blocked: a bit mask for each row, from index 0, and again for each column. */
export type Grid = Int32Array

export const FIRST_COLUMN = 32

export function emptyGrid(): Grid {
  return new Int32Array(2 * FIRST_COLUMN)
}

export function isBlocked(grid: Grid, spot: Spot): boolean {
  return (grid[spot >> 5]! & (1 << (spot & 31))) !== 0
}

export function toggle(grid: Grid, spot: Spot): void {
  grid[spot >> 5]! ^= 1 << (spot & 31)
  grid[FIRST_COLUMN + (spot & 31)]! ^= 1 << (spot >> 5)
}

/** Whether a path joins two different spots: two parallel legs and a bridge, as in rules/link.ts. */
export function joins(grid: Grid, a: Spot, b: Spot): boolean {
  const rowA = a >> 5
  const rowB = b >> 5
  const colA = a & 31
  const colB = b & 31
  const cols = legOf(grid[rowA]!, colA) & legOf(grid[rowB]!, colB)
  if (cols !== 0 && hasBridge(grid, FIRST_COLUMN, cols, between(rowA, rowB))) return true
  const rows = legOf(grid[FIRST_COLUMN + colA]!, rowA) & legOf(grid[FIRST_COLUMN + colB]!, rowB)
  return rows !== 0 && hasBridge(grid, 0, rows, between(colA, colB))
}

/** The bit `at` and the free bits that adjoin it on both sides. */
function legOf(line: number, at: number): number {
  const after = line & (-2 << at)
  const before = line & ~(-1 << at)
  return ~after & (after - 1) & (-1 << (32 - Math.clz32(before)))
}

function between(one: number, other: number): number {
  return ((-2 << one) & ~(-1 << other)) | ((-2 << other) & ~(-1 << one))
}

function hasBridge(grid: Grid, firstLine: number, lines: number, span: number): boolean {
  for (let left = lines; left !== 0; left &= left - 1) {
    if ((grid[firstLine + 31 - Math.clz32(left & -left)]! & span) === 0) return true
  }
  return false
}
