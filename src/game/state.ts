import { type Board, numberTiles, type Pair } from '../rules/board.ts'
import { type Changes, type NumberedBoard, step } from '../rules/move.ts'
import type { Slide } from '../rules/slide.ts'
import type { Aid } from './action.ts'
import type { Rules } from './rules.ts'

/** What undo steps through. */
export interface Position extends NumberedBoard {
  readonly pairs: number
  readonly score: number
  /** What the match that led here changed: `null` at the start and after a reshuffle. */
  readonly changes: Changes | null
}

/** A stack that states share, so that a move copies no history. */
export interface Trail {
  readonly position: Position
  readonly rest: Trail | null
}

/** `stuck` is a dead board that can still be rescued; the three after `cleared` are causes of game over. */
export type Phase = 'playing' | 'stuck' | 'cleared' | 'out-of-time' | 'dead-board' | 'gave-up'

export interface GameState {
  readonly rules: Rules
  readonly position: Position
  readonly past: Trail | null
  readonly future: Trail | null
  readonly phase: Phase
  readonly paused: boolean
  /** How far the log's timeline has run. */
  readonly at: number
  /** Real milliseconds of play, without pauses and dead boards. */
  readonly elapsed: number
  /** The clock's highest reading so far, in milliseconds. */
  readonly peak: number
  readonly hints: number | null
  readonly shuffles: number | null
  readonly hinted: Pair | null
  /** The kinds that were mismatched or hinted. */
  readonly missed: readonly number[]
  /** Matches in a row, and the `elapsed` of the last one. */
  readonly streak: number
  readonly lastMatch: number
  readonly used: {
    readonly hints: number
    readonly shuffles: number
    readonly undos: number
    readonly aids: readonly Aid[]
  }
}

export function firstPosition(board: Board, score: number): Position {
  return { board, tiles: numberTiles(board), pairs: 0, score, changes: null }
}

/** The position after a match that earns `points`. Throws `illegal-move` unless the pair links. */
export function afterMatch(before: Position, pair: Pair, slide: Slide, points: number): Position {
  const { position, changes } = step(before, pair, slide)
  return { ...position, pairs: before.pairs + 1, score: before.score + points, changes }
}

/** Nothing more can happen on this board: it is cleared, or the game is over. */
export function isFinished(state: GameState): boolean {
  return state.phase !== 'playing' && state.phase !== 'stuck'
}

export function isOver(state: GameState): boolean {
  return isFinished(state) && state.phase !== 'cleared'
}

/** The clock runs, and the tiles may be seen and chosen. */
export function isRunning(state: GameState): boolean {
  return state.phase === 'playing' && !state.paused
}

/** The jump key only makes up for not seeing the board, so it is no assistance. */
export function isUnassisted({ used }: GameState): boolean {
  return used.hints + used.shuffles + used.undos === 0 && used.aids.every((aid) => aid === 'jump')
}
