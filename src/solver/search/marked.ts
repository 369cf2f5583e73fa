import { type Board, keyOf, type Pair } from '../../rules/board.ts'
import { openPairs } from '../../rules/link.ts'
import { isComplete } from '../../rules/marks.ts'
import { removePair, type Slide } from '../../rules/slide.ts'
import { towardsGoal } from '../goals.ts'
import type { Budget } from './budget.ts'
import type { Verdict } from './solve.ts'

/** Tries every move by the rules themselves, so it needs to know no mechanic. */
export function solveMarked(start: Board, slide: Slide, budget: Budget): Verdict {
  const lost = new Set<string>()
  const moves: Pair[] = []
  function wins(board: Board): boolean {
    if (isComplete(board)) return true
    const key = keyOf(board)
    if (lost.has(key)) return false
    budget.spend(4 * board.cells.length)
    for (const pair of towardsGoal(board, openPairs(board))) {
      if (budget.stopped) return false
      moves.push(pair)
      if (wins(removePair(board, pair, slide))) return true
      moves.pop()
    }
    lost.add(key)
    return false
  }
  if (wins(start)) return { status: 'solved', moves }
  return { status: budget.stopped ? 'unknown' : 'impossible' }
}
