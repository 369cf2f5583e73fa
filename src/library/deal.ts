import { parseBoard } from '../formats/board-text.ts'
import type { Board, Move } from '../rules/board.ts'
import type { Slide } from '../rules/slide.ts'
import { dealBoard, GENERATOR } from '../solver/deal.ts'
import { dealLayout } from '../solver/layouts.ts'
import type { Deal } from '../solver/play-out.ts'
import { reshuffleStably } from '../solver/reshuffle.ts'
import {
  afresh,
  badArgument,
  requireBoard,
  requireCount,
  requireObject,
  requireSide,
  requireSlide,
  requireString,
  requireWords,
} from './arguments.ts'
import { toMoves } from './play.ts'

export interface ShuffleOptions {
  readonly slide: Slide
  readonly seed: string
}

/** A full rectangle, or board text whose tiles mark the places. */
type Shape =
  | { readonly rows: number; readonly cols: number; readonly layout?: undefined }
  | { readonly layout: string; readonly rows?: undefined; readonly cols?: undefined }

export type DealOptions = Shape &
  ShuffleOptions & {
    readonly kinds: number
    /** The way of dealing. Only 1 exists, and it will always be the default. */
    readonly generator?: number
  }

export interface WinnableBoard {
  board: Board
  /** Moves that win the board under its slide, each in the coordinates of its own moment. */
  solution: Move[]
}

/** A board that can be won. The same options give the same board on every platform and in every release. */
export function deal(options: DealOptions): WinnableBoard {
  requireShuffleOptions(options)
  const { kinds, slide, seed, generator = GENERATOR } = options
  requireCount(kinds, 'kinds')
  if (generator !== GENERATOR) throw badArgument('generator', String(GENERATOR), generator)
  if (options.layout === undefined) {
    requireSide(options.rows, 'rows')
    requireSide(options.cols, 'cols')
    return withMoves(dealBoard({ rows: options.rows, cols: options.cols, kinds, slide, seed }))
  }
  requireString(options.layout, 'layout')
  for (const side of ['rows', 'cols'] as const) {
    if (options[side] !== undefined) throw badArgument(side, 'left out when a layout is given', options[side])
  }
  return withMoves(dealLayout({ layout: parseBoard(options.layout), kinds, slide, seed }))
}

/** The same tiles in an order that can be won, on the same cells unless stones make those unwinnable. */
export function reshuffle(board: Board, options: ShuffleOptions): WinnableBoard {
  requireBoard(board)
  requireWords(board)
  requireShuffleOptions(options)
  return withMoves(reshuffleStably(afresh(board), options.slide, options.seed))
}

function requireShuffleOptions(options: ShuffleOptions): void {
  requireObject(options, 'options')
  requireSlide(options.slide)
  requireString(options.seed, 'seed')
}

function withMoves({ board, solution }: Deal): WinnableBoard {
  return { board, solution: toMoves(board, solution) }
}
