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
