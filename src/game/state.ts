import { type Board, type Layers, numberTiles, type Pair } from '../rules/board.ts'
import { type Changes, type NumberedBoard, step } from '../rules/move.ts'
import type { Slide } from '../rules/slide.ts'

/** The `drain` of a clock that loses one second per real second. Whole numbers keep replays exact. */
export const REAL_TIME = 10_000

export interface ClockRules {
  readonly seconds: number
  readonly bonusSeconds: number
  /** Clock time lost per real time, where `REAL_TIME` is one to one. */
  readonly drain: number
}

export interface Scoring {
  /** Points for any pair. */
  readonly pair: number
  /** More points for each earlier pair of the streak, counting at most `streakCap` of them. */
  readonly streakStep: number
  readonly streakCap: number
  /** A match continues the streak when it comes within this much play time of the last. */
  readonly streakMs: number
}

/** All that governs one board. A game stores these values, so retuning a mode changes no saved game. */
export interface Rules {
  readonly slide: Slide
  /** `null` is no countdown. */
  readonly clock: ClockRules | null
  /** `null` is unlimited. */
  readonly hints: number | null
  /** `null` is unlimited. A board that starts with none never gets one, not even a free one. */
  readonly shuffles: number | null
  readonly undo: boolean
  readonly scoring: Scoring
  readonly startScore: number
}

export const POINT_A_PAIR: Scoring = { pair: 1, streakStep: 0, streakCap: 0, streakMs: 3000 }

/** Help that changes nothing on the board, but that a result must own up to. */
export const AIDS = ['light', 'solution', 'jump'] as const
export type Aid = (typeof AIDS)[number]

/** Something a player does. Chance is already resolved: a hint names its pair, a reshuffle its cells. */
export type UntimedAction =
  | { readonly type: 'match'; readonly pair: Pair }
  | { readonly type: 'hint'; readonly pair: Pair }
  /** A wrong answer in a word game: the first tile's word was taken for the second's. */
  | { readonly type: 'miss'; readonly pair: Pair }
  /** It has `layers` only if it had to ease the board's marks, and they are then all that remain. */
  | { readonly type: 'shuffle'; readonly cells: readonly number[]; readonly layers?: Layers }
  | { readonly type: 'undo'; readonly steps: number }
  | { readonly type: 'redo' }
  | { readonly type: 'aid'; readonly aid: Aid }
  | { readonly type: 'pause' }
  | { readonly type: 'resume' }
  | { readonly type: 'give-up' }

/** `at` is whole milliseconds since the board began, on a timeline that never runs backwards. */
export type Action = UntimedAction & { readonly at: number }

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

function grantedMs(clock: ClockRules, state: GameState): number {
  return (clock.seconds + clock.bonusSeconds * state.position.pairs) * 1000
}

/** The clock's reading in milliseconds, or `null` without a countdown. */
export function clockMs(state: GameState): number | null {
  const { clock } = state.rules
  if (!clock) return null
  return Math.max(0, grantedMs(clock, state) - Math.floor((state.elapsed * clock.drain) / REAL_TIME))
}

/** What the player reads: seconds left, rounded up so that 0 means over, or else seconds played. */
export function shownSeconds(state: GameState): number {
  const left = clockMs(state)
  return left === null ? Math.floor(state.elapsed / 1000) : Math.ceil(left / 1000)
}

function elapsedAtReading(clock: ClockRules, state: GameState, readingMs: number): number {
  return Math.ceil(((grantedMs(clock, state) - readingMs) * REAL_TIME) / clock.drain)
}

/** Real milliseconds until `shownSeconds` changes, if the game keeps running. */
export function msToNextSecond(state: GameState): number {
  const { clock } = state.rules
  if (!clock) return 1000 - (state.elapsed % 1000)
  return elapsedAtReading(clock, state, (shownSeconds(state) - 1) * 1000) - state.elapsed
}

/** Lets time pass. Every action starts here, so a game is over before any move of its last instant. */
export function advance(state: GameState, at: number): GameState {
  if (!isRunning(state)) return { ...state, at }
  const elapsed = state.elapsed + at - state.at
  const { clock } = state.rules
  const expiry = clock ? elapsedAtReading(clock, state, 0) : Number.POSITIVE_INFINITY
  return elapsed < expiry
    ? { ...state, at, elapsed }
    : { ...state, at, elapsed: expiry, phase: 'out-of-time' }
}
