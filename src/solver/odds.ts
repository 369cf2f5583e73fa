import { type Board, isCleared } from '../rules/board.ts'
import { openPairs } from '../rules/moves.ts'
import { removePair, type Slide } from '../rules/slide.ts'

/**
 * The exact chance of clearing a board by choosing evenly among the open pairs at each move.
 * It visits every position, so it suits small boards; past `mostPositions` it gives up with `null`.
 */
export function chanceOfRandomWin(start: Board, slide: Slide, mostPositions: number): number | null {
  const chances = new Map<string, number>()
  function chance(board: Board): number {
    if (chances.size > mostPositions) return 0
    const key = String.fromCharCode(...board.cells)
    let known = chances.get(key)
    if (known === undefined) {
      const pairs = openPairs(board)
      const sum = pairs.reduce((total, pair) => total + chance(removePair(board, pair, slide)), 0)
      known = pairs.length > 0 ? sum / pairs.length : Number(isCleared(board))
      chances.set(key, known)
    }
    return known
  }
  const result = chance(start)
  return chances.size > mostPositions ? null : result
}
