import { type Board, type Pair, placesByKind, STONE } from '../../rules/board.ts'
import type { Slide } from '../../rules/slide.ts'
import { hasOddRegion } from '../clearing.ts'
import { placeAt } from './bitboard.ts'
import { Budget, luby } from './budget.ts'
import { Bans, DeadlockTest } from './deadlock.ts'
import { solveMarked } from './marked.ts'
import { MoveSearch, type Outcome } from './move-search.ts'
import { CornerOutlook, PileOutlook } from './outlooks.ts'
import { PairingSearch } from './pairing-search.ts'
import { SearchPosition } from './position.ts'

export type Verdict =
  { status: 'solved'; moves: readonly Pair[] } | { status: 'impossible' } | { status: 'unknown' }

/** The shortest attempt of each search: in lost positions for moves, and in work for pairings. */
const MOVE_PATIENCE = 8
const PAIRING_WORK = 100_000

/**
 * Moves that clear the board, or `impossible` if none can, or `unknown` if stopped first. It searches until
 * `shouldStop` says so, or without one up to a fixed amount of work. The same input gives the same moves.
 */
export function solveBoard(board: Board, slide: Slide, shouldStop?: () => boolean): Verdict {
  const budget = new Budget(shouldStop)
  if (board.layers) return solveMarked(board, slide, budget, solveBoard)
  const kinds = [...placesByKind(board).values()]
  if (kinds.length === 0) return { status: 'solved', moves: [] }
  if (kinds.some((places) => places.length % 2 === 1)) return { status: 'impossible' }
  if (budget.stopped) return { status: 'unknown' }
  const position = new SearchPosition(board, slide, kinds)
  const outcome = search(board, position, budget)
  if (outcome !== 'won') return { status: outcome === 'lost' ? 'impossible' : 'unknown' }
  const moves = position.history().map(([a, b]): Pair => [placeAt(board, a), placeAt(board, b)])
  return { status: 'solved', moves }
}

/** Short attempts find most solutions. Some are ever longer, so the search is complete even if it forgets. */
function search(board: Board, position: SearchPosition, budget: Budget): Outcome {
  const bans = new Bans(position)
  const outlook = new (position.slidesBothWays ? CornerOutlook : PileOutlook)(position, budget)
  const deadlock = new DeadlockTest(position, outlook, bans, budget)
  const moves = new MoveSearch(position, bans, deadlock, budget)
  const pairings = position.lanes.length === 0 ? new PairingSearch(position, bans, deadlock, budget) : null
  let outcome = moves.attempt(MOVE_PATIENCE)
  if (outcome !== 'open' || budget.stopped) return outcome
  if (deadlock.provesLost() || (board.cells.includes(STONE) && hasOddRegion(board))) return 'lost'
  let moveAttempts = 1
  let pairingAttempts = 0
  let spentOnPairings = 0
  while (outcome === 'open' && !budget.stopped) {
    const before = budget.spent
    if (pairings && 2 * spentOnPairings < before) {
      outcome = pairings.attempt(PAIRING_WORK * luby(++pairingAttempts))
      spentOnPairings += budget.spent - before
    } else outcome = moves.attempt(MOVE_PATIENCE * luby(++moveAttempts))
  }
  return outcome
}
