import { type Board, countTiles, placesByKind } from '../../rules/board.ts'
import { goalsOf, isComplete } from '../../rules/marks.ts'
import type { Slide } from '../../rules/slide.ts'
import { type Budget, luby } from './budget.ts'
import { countsProveLost, isDeadlocked } from './marked-bounds.ts'
import { isStill, WORK_PER_CELL } from './marked-facts.ts'
import { headForGoal, trimmed } from './marked-goals.ts'
import { MarkedMoveSearch, type PlainSearch } from './marked-moves.ts'
import type { Verdict } from './solve.ts'

/** What the search for a short way to a goal may spend before the other takes its first turn. */
const HEAD_START = 4_000_000
/** The moves that the shortest attempt may try beyond one way through the board. */
const SPARE_MOVES = 40

/** `solveBoard` for a board with marks. It knows a mechanic only by what that declares. */
export function solveMarked(board: Board, slide: Slide, budget: Budget, solvePlain: PlainSearch): Verdict {
  if (isComplete(board)) return { status: 'solved', moves: [] }
  const hasGoal = goalsOf(board).length > 0
  const isLost =
    (!hasGoal && [...placesByKind(board).values()].some((places) => places.length % 2 === 1)) ||
    countsProveLost(board, slide) ||
    (isStill(board, slide) && isDeadlocked(board, new Set(), budget))
  if (isLost) return { status: 'impossible' }
  const search = new MarkedMoveSearch(slide, budget, solvePlain)
  const attemptWork = (countTiles(board) + 2 * SPARE_MOVES) * WORK_PER_CELL * board.cells.length
  let beam = hasGoal ? headForGoal(board, slide, budget) : null
  let spentOnMoves = 0
  for (let attempts = 0; !budget.stopped; ) {
    const before = budget.spent
    if (beam && before < HEAD_START + 2 * spentOnMoves) {
      const { done, value } = beam.next()
      if (done && value.status === 'solved') return { ...value, moves: trimmed(board, slide, value.moves) }
      if (done && value.status === 'impossible') return value
      if (done) beam = null
      continue
    }
    const outcome = search.attempt(board, attemptWork * luby(++attempts))
    if (outcome === 'lost') return { status: 'impossible' }
    if (outcome === 'won')
      return { status: 'solved', moves: hasGoal ? trimmed(board, slide, search.moves) : search.moves }
    spentOnMoves += budget.spent - before
  }
  return { status: 'unknown' }
}
