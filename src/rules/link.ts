import { type Board, type Cell, cellAt, EMPTY, type Pair, type Place } from './board.ts'
import { limitsOf } from './marks.ts'
import type { Limits } from './mechanics/mechanic.ts'
import { cornersTo, windingPaths } from './winding.ts'

/*
 * Every link is two parallel legs, one from each tile, and a bridge between them. A leg may have no
 * length, which saves a turn. The code is written once for both directions of the legs: `u` runs along
 * them and `v` along the bridge.
 *
 * A route is one integer, so that the best is the least and nothing is allocated. From the highest bits
 * down it holds the turns, the length, whether the legs are horizontal, and the bridge's `u` plus one.
 */
const TURN = 1 << 16
const STEP = 1 << 8
const HORIZONTAL_LEGS = 1 << 7
const BRIDGE_MASK = HORIZONTAL_LEGS - 1
const NO_ROUTE = 3 * TURN

/** Whether `a` and `b` are two different tiles of one kind that link. */
export function canLink(board: Board, a: Place, b: Place): boolean {
  return areTwins(board, a, b) && canJoin(board, a, b)
}

/** Whether a path joins two different occupied places, whatever their kinds, and no mark forbids taking them. */
export function canJoin(board: Board, a: Place, b: Place): boolean {
  return board.layers ? pathAmongMarks(board, a, b) !== null : bestRoute(board, a, b) < NO_ROUTE
}

/** `a`, each corner, `b`: the shortest of the paths with the fewest turns. Corners may lie on the ring. */
export function linkPath(board: Board, a: Place, b: Place): Cell[] | null {
  if (!areTwins(board, a, b)) return null
  return board.layers ? pathAmongMarks(board, a, b) : plainPath(board, a, b)
}

export function mayTake({ closed, due }: Limits, a: Place, b: Place): boolean {
  return !closed.has(a) && !closed.has(b) && due.every((place) => place === a || place === b)
}

function pathAmongMarks(board: Board, a: Place, b: Place): Cell[] | null {
  const limits = limitsOf(board.layers!)
  if (!mayTake(limits, a, b)) return null
  const { thirdTurn, noTurn } = limits
  const turns = thirdTurn.has(a) || thirdTurn.has(b) ? 3 : 2
  const plain = plainPath(board, a, b)
  const isBarred = ({ row, col }: Cell): boolean =>
    col >= 0 && col < board.cols && noTurn.has(row * board.cols + col)
  if (plain ? !plain.slice(1, -1).some(isBarred) : turns === 2) return plain
  const end = windingPaths(board, a, turns, noTurn).get(b)
  return end ? cornersTo(end) : null
}

function plainPath(board: Board, a: Place, b: Place): Cell[] | null {
  const route = bestRoute(board, a, b)
  if (route >= NO_ROUTE) return null
  const from = cellAt(board, a)
  const to = cellAt(board, b)
  const bridge = (route & BRIDGE_MASK) - 1
  const path = [from]
  if (route & HORIZONTAL_LEGS) {
    if (bridge !== from.col) path.push({ row: from.row, col: bridge })
    if (bridge !== to.col) path.push({ row: to.row, col: bridge })
  } else {
    if (bridge !== from.row) path.push({ row: bridge, col: from.col })
    if (bridge !== to.row) path.push({ row: bridge, col: to.col })
  }
  path.push(to)
  return path
}

function areTwins({ cells }: Board, a: Place, b: Place): boolean {
  if (a === b || !Number.isInteger(a) || !Number.isInteger(b)) return false
  const kind = cells[a] ?? EMPTY
  return kind > EMPTY && kind === cells[b]
}

function bestRoute({ rows, cols, cells }: Board, a: Place, b: Place): number {
  const rowA = (a / cols) | 0
  const rowB = (b / cols) | 0
  const colA = a - rowA * cols
  const colB = b - rowB * cols
  return Math.min(
    bestBridge(cells, rowA, colA, rowB, colB, rows, cols, 1),
    bestBridge(cells, colA, rowA, colB, rowB, cols, 1, cols) | HORIZONTAL_LEGS,
  )
}

function bestBridge(
  cells: readonly number[],
  uA: number,
  vA: number,
  uB: number,
  vB: number,
  uCount: number,
  uStride: number,
  vStride: number,
): number {
  // Legs on one line could only make a straight link, which the other direction finds as a bare bridge.
  if (vA === vB) return NO_ROUTE
  const uNear = Math.min(uA, uB)
  const uFar = Math.max(uA, uB)
  const nearLine = (uA < uB ? vA : vB) * vStride
  const farLine = (uA < uB ? vB : vA) * vStride
  // Most pairs fail here: their legs, stretched towards each other, do not come level.
  const nearEnd = openTo(cells, nearLine, uStride, uNear, uCount)
  const farStart = openFrom(cells, farLine, uStride, uFar)
  if (nearEnd < farStart) return NO_ROUTE
  const first = farStart > uNear ? farStart : Math.max(farStart, openFrom(cells, nearLine, uStride, uNear))
  const last = nearEnd < uFar ? nearEnd : Math.min(nearEnd, openTo(cells, farLine, uStride, uFar, uCount))
  const vLow = Math.min(vA, vB)
  const vHigh = Math.max(vA, vB)
  let best = NO_ROUTE
  for (let u = first; u <= last; u++) {
    const turns = (u === uA ? 0 : 1) + (u === uB ? 0 : 1)
    const length = Math.abs(u - uA) + Math.abs(u - uB) + vHigh - vLow
    const route = turns * TURN + length * STEP + u + 1
    if (route >= best) continue
    const onRing = u < 0 || u === uCount
    if (onRing || openTo(cells, u * uStride, vStride, vLow, vHigh) === vHigh) best = route
  }
  return best
}

/** How far back from `index` the line of cells `origin + i * stride` is empty: -1 if out to the ring. */
function openFrom(cells: readonly number[], origin: Place, stride: number, index: number): number {
  let next = index - 1
  while (next >= 0 && cells[origin + next * stride] === EMPTY) next--
  return next < 0 ? -1 : next + 1
}

/** How far on from `index` that line is empty: `count` if nothing before `count` is in the way. */
function openTo(
  cells: readonly number[],
  origin: Place,
  stride: number,
  index: number,
  count: number,
): number {
  let next = index + 1
  while (next < count && cells[origin + next * stride] === EMPTY) next++
  return next === count ? count : next - 1
}

/** Every tile, of any kind, that a path joins to the tile at `from`. Costs what is open around that tile. */
export function tilesInReach(board: Board, from: Place): Set<Place> {
  if (!board.layers) return plainReach(board, from)
  const limits = limitsOf(board.layers)
  const { closed, thirdTurn, noTurn } = limits
  if (closed.has(from)) return new Set()
  const turns = thirdTurn.has(from) ? 3 : 2
  const isPlain = turns === 2 && noTurn.size === 0
  const reached = isPlain ? plainReach(board, from) : windingPaths(board, from, turns, noTurn).keys()
  const farther = [...thirdTurn].filter((place) => place !== from && canJoin(board, from, place))
  return new Set([...reached, ...farther].filter((place) => mayTake(limits, from, place)))
}

function plainReach(board: Board, from: Place): Set<Place> {
  const { rows, cols, cells } = board
  const { row, col } = cellAt(board, from)
  const found = new Set<Place>()
  sweep(cells, row, col, rows, cols, cols, 1, found)
  sweep(cells, col, row, cols, rows, 1, cols, found)
  return found
}

/** Follows each leg along `u`, each bridge off it along `v`, and each last leg off that, as a route does. */
function sweep(
  cells: readonly number[],
  uStart: number,
  vStart: number,
  uCount: number,
  vCount: number,
  uStride: number,
  vStride: number,
  found: Set<Place>,
): void {
  const meet = (u: number, v: number): void => {
    if (u < 0 || u >= uCount || v < 0 || v >= vCount) return
    const place = u * uStride + v * vStride
    if (cells[place]! > EMPTY) found.add(place)
  }
  const legEnd = openTo(cells, vStart * vStride, uStride, uStart, uCount)
  let previousFirst = vStart
  let previousLast = vStart
  for (let u = openFrom(cells, vStart * vStride, uStride, uStart); u <= legEnd; u++) {
    const onRing = u < 0 || u === uCount
    const first = onRing ? 0 : Math.max(0, openFrom(cells, u * uStride, vStride, vStart))
    const last = onRing
      ? vCount - 1
      : Math.min(vCount - 1, openTo(cells, u * uStride, vStride, vStart, vCount))
    meet(u, first - 1)
    meet(u, last + 1)
    for (let v = first; v <= last; v++) {
      // Beside the previous bridge, the last legs are the same ones.
      if (v >= previousFirst && v <= previousLast) continue
      if (u > 0) meet(openFrom(cells, v * vStride, uStride, u) - 1, v)
      if (u < uCount) meet(openTo(cells, v * vStride, uStride, u, uCount) + 1, v)
    }
    previousFirst = first
    previousLast = last
  }
}

/** Every pair that links, once each, with its lower place first, in reading order. */
export function openPairs(board: Board): Pair[] {
  return [...eachOpenPair(board)].sort((one, other) => one[0] - other[0] || one[1] - other[1])
}

export function hasOpenPair(board: Board): boolean {
  return !eachOpenPair(board).next().done
}

function* eachOpenPair(board: Board): Generator<Pair> {
  const { cells } = board
  for (let a = 0; a < cells.length; a++) {
    if (cells[a]! <= EMPTY) continue
    if (board.layers) {
      // Among marks a tile's whole reach is dear, and its twins are few.
      for (let b = cells.indexOf(cells[a]!, a + 1); b > a; b = cells.indexOf(cells[a]!, b + 1))
        if (canJoin(board, a, b)) yield [a, b]
    } else for (const b of plainReach(board, a)) if (a < b && cells[a] === cells[b]) yield [a, b]
  }
}
