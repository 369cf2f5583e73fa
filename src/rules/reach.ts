import { type Board, cellAt, EMPTY, type Place } from './board.ts'
import { openFrom, openTo } from './link.ts'

/** Every tile, of any kind, that a path joins to the tile at `from`. Costs what is open around that tile. */
export function tilesInReach(board: Board, from: Place): Set<Place> {
  const { rows, cols, cells } = board
  const { row, col } = cellAt(board, from)
  const found = new Set<Place>()
  sweep(cells, row, col, rows, cols, cols, 1, found)
  sweep(cells, col, row, cols, rows, 1, cols, found)
  return found
}

/** Follows each leg along `u`, each bridge off it along `v`, and each last leg off that, as in link.ts. */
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
