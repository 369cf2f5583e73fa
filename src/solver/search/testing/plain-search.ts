import { type Board, isCleared, type Pair } from '../../../rules/board.ts'
import { placesByKind } from '../../../rules/kinds.ts'
import { canLink } from '../../../rules/link.ts'
import { removePair, type Slide } from '../../../rules/slide.ts'
import type { Verdict } from '../solve.ts'

/** Depth-first search that remembers lost positions and prunes nothing. It shares no code with the solver. */
export function plainSearch(start: Board, slide: Slide, shouldStop: () => boolean): Verdict {
  const lost = new Set<string>()
  const visit = (board: Board): Verdict => {
    if (isCleared(board)) return { status: 'solved', moves: [] }
    const key = String.fromCharCode(...board.cells.map((cell) => cell + 1))
    if (lost.has(key)) return { status: 'impossible' }
    if (shouldStop()) return { status: 'unknown' }
    for (const pair of linkingPairs(board)) {
      const verdict = visit(removePair(board, pair, slide))
      if (verdict.status === 'solved') return { status: 'solved', moves: [pair, ...verdict.moves] }
      if (verdict.status === 'unknown') return verdict
    }
    lost.add(key)
    return { status: 'impossible' }
  }
  return visit(start)
}

function* linkingPairs(board: Board): Generator<Pair> {
  for (const places of placesByKind(board).values()) {
    for (const a of places) for (const b of places) if (a < b && canLink(board, a, b)) yield [a, b]
  }
}
