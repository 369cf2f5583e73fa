import { type Board, EMPTY, type Place, STONE } from '../../rules/board.ts'
import type { Slide } from '../../rules/slide.ts'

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
export type Bitboard = Int32Array

const FIRST_COLUMN = 32

export function emptyBitboard(): Bitboard {
  return new Int32Array(2 * FIRST_COLUMN)
}

export function bitboardOf(board: Board): Bitboard {
  const bitboard = emptyBitboard()
  board.cells.forEach((cell, place) => {
    if (cell !== EMPTY) toggle(bitboard, spotOf(board, place))
  })
  return bitboard
}

/** The blocked spots of a row that have a free neighbour, as a mask. */
export function exposedIn(bitboard: Bitboard, row: number): number {
  const line = bitboard[row]!
  return line & ~((line << 1) & (line >> 1) & bitboard[row - 1]! & bitboard[row + 1]!)
}

export function isBlocked(bitboard: Bitboard, spot: Spot): boolean {
  return (bitboard[spot >> 5]! & (1 << (spot & 31))) !== 0
}

export function toggle(bitboard: Bitboard, spot: Spot): void {
  bitboard[spot >> 5]! ^= 1 << (spot & 31)
  bitboard[FIRST_COLUMN + (spot & 31)]! ^= 1 << (spot >> 5)
}

/** Whether a path joins two different spots: two parallel legs and a bridge, as in rules/link.ts. */
export function joins(bitboard: Bitboard, a: Spot, b: Spot): boolean {
  const rowA = a >> 5
  const rowB = b >> 5
  const colA = a & 31
  const colB = b & 31
  const cols = legOf(bitboard[rowA]!, colA) & legOf(bitboard[rowB]!, colB)
  if (cols !== 0 && hasBridge(bitboard, FIRST_COLUMN, cols, between(rowA, rowB))) return true
  const rows = legOf(bitboard[FIRST_COLUMN + colA]!, rowA) & legOf(bitboard[FIRST_COLUMN + colB]!, rowB)
  return rows !== 0 && hasBridge(bitboard, 0, rows, between(colA, colB))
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

function hasBridge(bitboard: Bitboard, firstLine: number, lines: number, span: number): boolean {
  for (let left = lines; left !== 0; left &= left - 1) {
    if ((bitboard[firstLine + 31 - Math.clz32(left & -left)]! & span) === 0) return true
  }
  return false
}

/** A stretch of a line that closes up alone. Tiles pile up from its base, whichever way that lies. */
export interface Lane {
  readonly base: Spot
  /** From one spot to the next, away from the base. */
  readonly step: number
  readonly length: number
  /** The line's index in a `Bitboard`, and the lane's bits in it. */
  readonly line: number
  readonly bits: number
}

/** Whether tiles move left or up, given which half of its line a cell is in, and which half of the board the line. */
type Pull = (earlyInLine: boolean, earlyLine: boolean) => boolean

const BACK: Pull = () => true
const FORTH: Pull = () => false
const APART: Pull = (earlyInLine) => earlyInLine
const TOGETHER: Pull = (earlyInLine) => !earlyInLine

const PULLS: Readonly<Record<Slide, { readonly x?: Pull; readonly y?: Pull }>> = {
  none: {},
  down: { y: FORTH },
  up: { y: BACK },
  left: { x: BACK },
  right: { x: FORTH },
  'apart-y': { y: APART },
  'apart-x': { x: APART },
  'together-y': { y: TOGETHER },
  'together-x': { x: TOGETHER },
  'shear-x': { x: (_, earlyLine) => earlyLine },
  'shear-y': { y: (_, earlyLine) => !earlyLine },
  outward: { x: APART, y: APART },
  inward: { x: TOGETHER, y: TOGETHER },
}

/** Whether tiles slide along both axes, and so can change their line and their order. */
export function slidesBothWays(slide: Slide): boolean {
  return PULLS[slide].x !== undefined && PULLS[slide].y !== undefined
}

/** Every lane, in the order in which they close up. */
export function lanesOf(board: Board, slide: Slide): Lane[] {
  const { x, y } = PULLS[slide]
  return [...(x ? lanesAlong(board, true, x) : []), ...(y ? lanesAlong(board, false, y) : [])]
}

export function isClosedUp(bitboard: Bitboard, { line, bits, step }: Lane): boolean {
  // Either its tiles or its gaps must be an unbroken block at the low end, which adding one there carries away.
  const block = (step > 0 ? bitboard[line]! : ~bitboard[line]!) & bits
  return ((block + (bits & -bits)) & block) === 0
}

function lanesAlong({ rows, cols, cells }: Board, inRows: boolean, pull: Pull): Lane[] {
  const [lines, size, step, lineStep] = inRows ? [rows, cols, 1, ROW_STEP] : [cols, rows, ROW_STEP, 1]
  const lanes: Lane[] = []
  for (let line = 0; line < lines; line++) {
    const isStone = (at: number): boolean => cells[inRows ? line * cols + at : at * cols + line] === STONE
    const goesBack = (at: number): boolean => pull(at < size >> 1, line < lines >> 1)
    for (let first = 0, last = 0; first < size; first = ++last) {
      if (isStone(first)) continue
      const back = goesBack(first)
      while (last + 1 < size && !isStone(last + 1) && goesBack(last + 1) === back) last++
      lanes.push({
        base: (line + 1) * lineStep + ((back ? first : last) + 1) * step,
        step: back ? step : -step,
        length: last - first + 1,
        line: (inRows ? 0 : FIRST_COLUMN) + line + 1,
        bits: (-2 << first) & ~(-4 << last),
      })
    }
  }
  return lanes
}
