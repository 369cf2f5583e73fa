import { type Board, type Cell, cellAt, type Move, type Pair } from '../rules/board.ts'
import { linkPath } from '../rules/link.ts'
import { playPair } from '../rules/move.ts'
import { openPairs } from '../rules/moves.ts'
import type { Slide } from '../rules/slide.ts'
import { requireBoard, requireContent, requireFrame, requireSlide, toPair, toPlace } from './arguments.ts'

/** `a`, each corner, `b`, by the fewest turns and then the shortest way. Null if the cells do not link. */
export function findLink(board: Board, a: Cell, b: Cell): Cell[] | null {
  // Checking every cell would cost more than the link test, to which any other content is just an obstacle.
  requireFrame(board)
  const from = toPlace(board, a, 'a')
  const to = toPlace(board, b, 'b')
  requireContent(board, from)
  requireContent(board, to)
  return linkPath(board, from, to)
}

/** Each linking pair once, in reading order. */
export function findMoves(board: Board): Move[] {
  requireBoard(board)
  return toMoves(board, openPairs(board))
}

/** The board after the move and its slide. Throws `illegal-move` unless the cells link. */
export function applyMove(board: Board, move: Move, slide: Slide): Board {
  requireBoard(board)
  requireSlide(slide)
  return playPair(board, toPair(board, move), slide)
}

export function toMoves(board: Board, pairs: readonly Pair[]): Move[] {
  return pairs.map(([a, b]) => [cellAt(board, a), cellAt(board, b)])
}
