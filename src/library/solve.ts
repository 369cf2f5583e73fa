import type { Board, Move } from '../rules/board.ts'
import type { Slide } from '../rules/slide.ts'
import { solveBoard } from '../solver/search/solve.ts'
import { badArgument, requireBoard, requireObject, requireSlide } from './arguments.ts'
import { toMoves } from './play.ts'

export interface SolveOptions {
  readonly slide: Slide
  /** Polled at the start and then often. Without it, the search stops after a fixed amount of work. */
  readonly shouldStop?: () => boolean
}

export type SolveResult =
  { status: 'solved'; moves: Move[] } | { status: 'impossible' } | { status: 'unknown' }

/** Moves that clear the board, or `impossible` when that is proved, or `unknown` if stopped first. */
export function solve(board: Board, options: SolveOptions): SolveResult {
  requireBoard(board)
  requireObject(options, 'options')
  const { slide, shouldStop } = options
  requireSlide(slide)
  if (shouldStop !== undefined && typeof shouldStop !== 'function') {
    throw badArgument('shouldStop', 'a function', shouldStop)
  }
  const verdict = solveBoard(board, slide, shouldStop)
  return verdict.status === 'solved' ? { status: 'solved', moves: toMoves(board, verdict.moves) } : verdict
}
