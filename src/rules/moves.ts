import { type Board, EMPTY, type Pair } from './board.ts'
import { tilesInReach } from './reach.ts'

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
    for (const b of tilesInReach(board, a)) {
      if (a < b && cells[a] === cells[b]) yield [a, b]
    }
  }
}
