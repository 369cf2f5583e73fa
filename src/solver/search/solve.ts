import { type Board, isCleared, type Pair } from '../../rules/board.ts'
import { placesByKind } from '../../rules/kinds.ts'
import { openPairs } from '../../rules/moves.ts'
import { removePair, type Slide } from '../../rules/slide.ts'

export type Verdict =
  { status: 'solved'; moves: readonly Pair[] } | { status: 'impossible' } | { status: 'unknown' }

const MOST_POSITIONS = 20_000

/** Moves that clear the board, a proof that none do, or `unknown` if stopped first. */
export function solveBoard(board: Board, slide: Slide, shouldStop?: () => boolean): Verdict {
  if ([...placesByKind(board).values()].some((places) => places.length % 2 === 1))
    return { status: 'impossible' }
  const lost = new Set<string>()
  const visit = (position: Board): Verdict => {
    if (isCleared(position)) return { status: 'solved', moves: [] }
    if (shouldStop ? shouldStop() : lost.size >= MOST_POSITIONS) return { status: 'unknown' }
    const key = position.cells.join()
    if (lost.has(key)) return { status: 'impossible' }
    for (const pair of openPairs(position)) {
      const verdict = visit({ ...position, cells: removePair(position.cells, position, pair, slide) })
      if (verdict.status === 'solved') return { status: 'solved', moves: [pair, ...verdict.moves] }
      if (verdict.status === 'unknown') return verdict
    }
    if (lost.size > MOST_POSITIONS) lost.clear()
    lost.add(key)
    return { status: 'impossible' }
  }
  return visit(board)
}
