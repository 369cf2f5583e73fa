import * as v from 'valibot'
import { fixedBoardFields } from '../../formats/game-data.ts'
import { whole } from '../../formats/versioned.ts'
import { type FixedBoard, fixedBoard, type Mode } from '../../game/mode.ts'
import type { GameState } from '../../game/state.ts'

export const BOARDS_PER_TERM = 3
export const JOURNEY_LEVELS = 24 * BOARDS_PER_TERM

/** The solar term of a Journey level, from 0 for the Start of Spring. */
export function termOf(level: number): number {
  return Math.floor((level - 1) / BOARDS_PER_TERM)
}

const BOARDS_PER_SEASON = JOURNEY_LEVELS / 4

/** From 0 for spring. */
export function seasonOf(level: number): number {
  return Math.floor((level - 1) / BOARDS_PER_SEASON)
}

/** A season's last board brings its ideas together. */
export function isFinale(level: number): boolean {
  return level % BOARDS_PER_SEASON === 0
}

export interface JourneyStage extends FixedBoard {
  readonly mode: 'journey'
  /** From 1, through all the terms. */
  readonly level: number
  readonly parSeconds: number
}

export const journeyKey = (level: number): string => `journey/${level}`

/**
 * Which stars a cleared board earns: for clearing it, for beating par, and for using no hint or reshuffle. With the
 * clock off, the last two are for no reshuffle and for no hint.
 */
export function journeyStars(
  { parSeconds }: JourneyStage,
  { elapsed, used, rules }: GameState,
): readonly boolean[] {
  if (!rules.clock) return [true, used.shuffles === 0, used.hints === 0]
  return [true, Math.floor(elapsed / 1000) <= parSeconds, used.hints + used.shuffles === 0]
}

export const journey: Mode<JourneyStage> = {
  id: 'journey',
  order: 3,
  saveVersion: 2,
  // The first release gives stars by the clock.
  plainSaveVersion: ({ rules }) => (rules.clock ? 1 : 2),
  schema: v.object({
    mode: v.literal('journey'),
    ...fixedBoardFields,
    level: whole(1, JOURNEY_LEVELS),
    parSeconds: whole(1),
  }),
  ...fixedBoard,
  keyOf: ({ level }) => String(level),
  introduced: () => true,
  clockIsOptional: true,
  credit: (stage, state) => ({
    key: journeyKey(stage.level),
    stars: journeyStars(stage, state).filter(Boolean).length,
  }),
  clearsReported: ['journey', 'Journey board'],
}
