import { type Board, cellAt, type Pair } from '../rules/board.ts'
import { wantedTiles } from '../rules/marks.ts'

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
