import { type Board, type Cell, cellAt, EMPTY, type Place } from './board.ts'
import { WAYS } from './mechanics/mechanic.ts'

/** The end of a straight piece of a path. */
interface Corner extends Cell {
  readonly length: number
  /** The index in `WAYS` of the piece that ends here, or -1 at the start. */
  readonly way: number
  readonly before: Corner | null
}

/**
 * The general way to find paths, for marks that allow more turns or forbid some. It gives every tile that the one at
 * `from` can reach, with the end of the shortest of the paths with the fewest turns.
 */
export function windingPaths(
  board: Board,
  from: Place,
  turns: number,
  noTurn: ReadonlySet<Place>,
): Map<Place, Corner> {
  const { rows, cols, cells } = board
  const found = new Map<Place, Corner>()
  const turnedAt = new Set<number>()
  let corners: Corner[] = [{ ...cellAt(board, from), length: 0, way: -1, before: null }]
  for (let turn = 0; turn <= turns; turn++) {
    const ends = new Map<Place, Corner>()
    const next = new Map<number, Corner>()
    for (const before of corners) {
      for (const [way, [down, right]] of WAYS.entries()) {
        if (before.way >= 0 && before.way % 2 === way % 2) continue
        let { row, col, length } = before
        for (;;) {
          row += down
          col += right
          length++
          if (row < -1 || row > rows || col < -1 || col > cols) break
          const place = row >= 0 && row < rows && col >= 0 && col < cols ? row * cols + col : -1
          const cell = place < 0 ? EMPTY : cells[place]!
          if (cell > EMPTY && place !== from && !found.has(place))
            keepShorter(ends, place, { row, col, length, way, before })
          if (cell !== EMPTY) break
          const key = ((row + 1) * (cols + 2) + col + 1) * 2 + (way % 2)
          if (turn < turns && !noTurn.has(place) && !turnedAt.has(key))
            keepShorter(next, key, { row, col, length, way, before })
        }
      }
    }
    for (const [place, end] of ends) found.set(place, end)
    for (const key of next.keys()) turnedAt.add(key)
    corners = [...next.values()]
  }
  return found
}

function keepShorter(all: Map<number, Corner>, key: number, corner: Corner): void {
  const known = all.get(key)
  if (!known || corner.length < known.length) all.set(key, corner)
}

/** The start, each corner, and the end. */
export function cornersTo({ row, col, before }: Corner): Cell[] {
  return [...(before ? cornersTo(before) : []), { row, col }]
}
