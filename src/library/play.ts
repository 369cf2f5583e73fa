import * as boardText from '../formats/board-text.ts'
import { type Board, type Cell, cellAt, type Move, type Pair } from '../rules/board.ts'
import { linkPath, openPairs } from '../rules/link.ts'
import { isComplete } from '../rules/marks.ts'
import { playPair } from '../rules/move.ts'
import type { Slide } from '../rules/slide.ts'
import { solveBoard } from '../solver/search/solve.ts'
import {
  afresh,
  badArgument,
  requireBoard,
  requireContent,
  requireFrame,
  requireLayers,
  requireObject,
  requireSlide,
  requireString,
  requireWords,
  toPair,
  toPlace,
} from './arguments.ts'

/** Reads board text: a row per line, cells apart by spaces; `.` is empty, `#` a stone, any other word a kind. */
export function parseBoard(text: string): Board {
  requireString(text, 'text')
  return boardText.parseBoard(text)
}

/** Writes board text, with the words that `parseBoard` read. */
export function formatBoard(board: Board): string {
  requireBoard(board)
  requireWords(board)
  return boardText.formatBoard(board)
}

/** `a`, each corner, `b`, by the fewest turns and then the shortest way. Null if the cells do not link. */
export function findLink(board: Board, a: Cell, b: Cell): Cell[] | null {
  // Checking every cell would cost more than the link test, to which any other content is just an obstacle.
  requireFrame(board)
  const from = toPlace(board, a, 'a')
  const to = toPlace(board, b, 'b')
  requireContent(board, from)
  requireContent(board, to)
  requireLayers(board)
  return linkPath(afresh(board), from, to)
}

/** Each linking pair once, in reading order. */
export function findMoves(board: Board): Move[] {
  requireBoard(board)
  return toMoves(board, openPairs(afresh(board)))
}

/** The board after the move and its slide. Throws `illegal-move` unless the cells link. */
export function applyMove(board: Board, move: Move, slide: Slide): Board {
  requireBoard(board)
  requireSlide(slide)
  return playPair(afresh(board), toPair(board, move), slide)
}

/** Whether the board has no tile left, or has goals and all are met. */
export function isWon(board: Board): boolean {
  requireBoard(board)
  return isComplete(board)
}

export function toMoves(board: Board, pairs: readonly Pair[]): Move[] {
  return pairs.map(([a, b]) => [cellAt(board, a), cellAt(board, b)])
}

export interface SolveOptions {
  readonly slide: Slide
  /** Polled at the start and then often. Without it, the search stops after a fixed amount of work. */
  readonly shouldStop?: () => boolean
}

export type SolveResult =
  { status: 'solved'; moves: Move[] } | { status: 'impossible' } | { status: 'unknown' }

/** Moves that win the board, or `impossible` when that is proved, or `unknown` if stopped first. */
export function solve(board: Board, options: SolveOptions): SolveResult {
  requireBoard(board)
  requireObject(options, 'options')
  const { slide, shouldStop } = options
  requireSlide(slide)
  if (shouldStop !== undefined && typeof shouldStop !== 'function') {
    throw badArgument('shouldStop', 'a function', shouldStop)
  }
  const verdict = solveBoard(afresh(board), slide, shouldStop)
  return verdict.status === 'solved' ? { status: 'solved', moves: toMoves(board, verdict.moves) } : verdict
}
