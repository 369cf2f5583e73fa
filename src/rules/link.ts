import { type Board, type Cell, cellAt, EMPTY, type Place } from './board.ts'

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

/** Whether a path joins two different occupied places, whatever their kinds. */
export function canJoin(board: Board, a: Place, b: Place): boolean {
  return bestRoute(board, a, b) < NO_ROUTE
}

/** `a`, each corner, `b`: the shortest of the paths with the fewest turns. Corners may lie on the ring. */
export function linkPath(board: Board, a: Place, b: Place): Cell[] | null {
  const route = areTwins(board, a, b) ? bestRoute(board, a, b) : NO_ROUTE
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
export function openFrom(cells: readonly number[], origin: Place, stride: number, index: number): number {
  let next = index - 1
  while (next >= 0 && cells[origin + next * stride] === EMPTY) next--
  return next < 0 ? -1 : next + 1
}

/** How far on from `index` that line is empty: `count` if nothing before `count` is in the way. */
export function openTo(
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
