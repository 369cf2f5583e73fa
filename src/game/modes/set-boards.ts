import type { Board, Pair } from '../../rules/board.ts'
import type { Rules } from '../rules.ts'
import type { GameState } from '../state.ts'
import type { Mode } from './mode.ts'

/** A stage that carries its own rules and board, so a save needs nothing from the catalogue it came from. */
export interface SetBoard {
  readonly rules: Rules
  readonly board: Board
  readonly solution: readonly Pair[] | null
}

export const asSet: Pick<Mode<SetBoard>, 'rules' | 'deal'> = {
  rules: ({ rules }) => rules,
  deal: (stage) => stage,
}

export const BOARDS_PER_TERM = 3
export const JOURNEY_LEVELS = 24 * BOARDS_PER_TERM

/** The solar term of a Journey level, from 0 for the Start of Spring. */
export function termOf(level: number): number {
  return Math.floor((level - 1) / BOARDS_PER_TERM)
}

export interface JourneyStage extends SetBoard {
  readonly mode: 'journey'
  /** From 1, through all the terms. */
  readonly level: number
  readonly parSeconds: number
}

export interface DailyStage extends SetBoard {
  readonly mode: 'daily'
  /** The local calendar date, as 2030-01-31. */
  readonly date: string
}

export interface EndgameStage extends SetBoard {
  readonly mode: 'endgame'
  /** The puzzle's number, from 1. */
  readonly level: number
}

export interface ChallengeStage extends SetBoard {
  readonly mode: 'challenge'
  readonly rival: string
  /** The play time, in milliseconds, at which the rival had made each pair. */
  readonly ghost: readonly number[]
}

export const journeyKey = (level: number): string => `journey/${level}`
export const dailyKey = (date: string): string => `daily/${date}`
export const endgameKey = (level: number): string => `endgame/${level}`

/** Which stars a cleared board earns: for clearing it, for beating par, and for using no hint or reshuffle. */
export function journeyStars({ parSeconds }: JourneyStage, { elapsed, used }: GameState): readonly boolean[] {
  return [true, Math.floor(elapsed / 1000) <= parSeconds, used.hints + used.shuffles === 0]
}

export const journey: Mode<JourneyStage> = {
  ...asSet,
  introduced: () => true,
  credit: (stage, state) => ({
    key: journeyKey(stage.level),
    stars: journeyStars(stage, state).filter(Boolean).length,
  }),
}

/** A day's star says that it took no hint or reshuffle. */
export const daily: Mode<DailyStage> = {
  ...asSet,
  credit: ({ date }, { used }) => ({ key: dailyKey(date), stars: used.hints + used.shuffles === 0 ? 1 : 0 }),
}

/** A puzzle's star says that it took no hint. */
export const endgame: Mode<EndgameStage> = {
  ...asSet,
  credit: ({ level }, { used }) => ({ key: endgameKey(level), stars: used.hints === 0 ? 1 : 0 }),
}

export const challenge: Mode<ChallengeStage> = asSet

export function ghostMs({ ghost }: ChallengeStage): number {
  return ghost.at(-1) ?? 0
}
