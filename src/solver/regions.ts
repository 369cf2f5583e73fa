import { type Board, EMPTY, type Place, STONE } from '../rules/board.ts'

/** Whether stones seal off an odd number of tiles. No path or slide leaves a region, so one would remain. */
export function hasOddRegion(board: Board): boolean {
  const unseen = board.cells.map((cell) => cell !== STONE)
  const countFrom = (starts: readonly Place[]): number => {
    const pending = [...starts]
    let tiles = 0
    while (pending.length > 0) {
      const place = pending.pop()!
      if (!unseen[place]) continue
      unseen[place] = false
      if (board.cells[place]! > EMPTY) tiles++
      pending.push(...neighboursOf(board, place))
    }
    return tiles
  }
  const places = [...board.cells.keys()]
  // The ring makes one region of all that touches the rim.
  const rim = places.filter((place) => isOnRim(board, place))
  return countFrom(rim) % 2 === 1 || places.some((place) => countFrom([place]) % 2 === 1)
}

export function isOnRim({ rows, cols }: Board, place: Place): boolean {
  const col = place % cols
  return place < cols || place >= (rows - 1) * cols || col === 0 || col === cols - 1
}

export function areNeighbours({ cols }: Board, a: Place, b: Place): boolean {
  const gap = Math.abs(a - b)
  return gap === cols || (gap === 1 && Math.max(a, b) % cols !== 0)
}

function neighboursOf(board: Board, place: Place): Place[] {
  return [place - board.cols, place - 1, place + 1, place + board.cols].filter(
    (other) => other >= 0 && other < board.cells.length && areNeighbours(board, place, other),
  )
}
