import { type Board, cellAt, type Pair, type Place, tilePlaces } from '../rules/board.ts'
import { tilesInReach } from '../rules/link.ts'
import { isComplete, wantedTiles } from '../rules/marks.ts'
import { removePair, type Slide } from '../rules/slide.ts'
import { type Random, shuffled } from './random.ts'

/** For each place, the steps to the nearest tile that a goal wants gone. All 0 without a goal. */
export function distancesToGoal(board: Board): number[] {
  const wanted = wantedTiles(board).map((place) => cellAt(board, place))
  return board.cells.map((_, place) => {
    const { row, col } = cellAt(board, place)
    return (
      wanted.length && Math.min(...wanted.map((cell) => Math.abs(cell.row - row) + Math.abs(cell.col - col)))
    )
  })
}

/** Those that do most for the board's goals first. */
export function towardsGoal(board: Board, pairs: readonly Pair[]): Pair[] {
  const far = distancesToGoal(board)
  const cost = ([a, b]: Pair): number => 4 * Math.min(far[a]!, far[b]!) + Math.max(far[a]!, far[b]!)
  return pairs.toSorted((one, other) => cost(one) - cost(other))
}

/** Moves times cells: what the tries at one layout may cost. */
const WORK = 600_000
/** How far a tile's distance from the goal may be misjudged, from try to try. Straying makes a less obvious way. */
const STRAYING = [4, 3, 2, 1, 1, 2, 1, 8]

/** Moves that would win a board with marks given the right kinds, or null if none were found. That proves nothing. */
export function findWay(start: Board, slide: Slide, random: Random, work: number = WORK): Pair[] | null {
  for (let attempt = 0, left = work; left > 0; attempt++) {
    const moves: Pair[] = []
    for (let board = start; ; ) {
      if (isComplete(board)) return moves
      left -= board.cells.length
      const pair = somePair(board, STRAYING[attempt % STRAYING.length]!, random)
      if (!pair) break
      moves.push(pair)
      board = removePair(board, pair, slide)
    }
    if (moves.length === 0) break
  }
  return null
}

function somePair(board: Board, straying: number, random: Random): Pair | null {
  const far = distancesToGoal(board).map((steps) => steps + random(straying))
  const nearestFirst = (places: readonly Place[]): Place[] =>
    shuffled(places, random).sort((a, b) => far[a]! - far[b]!)
  for (const place of nearestFirst(tilePlaces(board))) {
    const [partner] = nearestFirst([...tilesInReach(board, place)])
    if (partner !== undefined) return [place, partner]
  }
  return null
}
