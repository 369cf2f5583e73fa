import * as v from 'valibot'
import { fixedBoardFields } from '../../formats/game-data.ts'
import { shortText, whole } from '../../formats/versioned.ts'
import { type FixedBoard, fixedBoard, type Mode } from '../../game/mode.ts'
import { MAX_SEED_LENGTH } from '../free.ts'

/** It carries its board, so that a saved game is taken up without the dealer. */
export interface RelaxStage extends FixedBoard {
  readonly mode: 'relax'
  readonly level: number
  readonly seed: string
  /** It came from a link, and is no step of the player's own way. */
  readonly linked: boolean
  /** It was dealt on one of the shapes that leave larger tiles. */
  readonly small: boolean
  /** It must not be turned to fit the window. */
  readonly upright: boolean
}

/** Levels come in threes: a new idea, the same in company, and a rest. */
export const ROUND = 3
/** The last level that brings something new. */
export const LAST_NEW = 51

export function bringsIdea(level: number): boolean {
  return level % ROUND === 0 && level <= LAST_NEW
}

/** The solar term that a level is played in. Each round has the next. */
export function termOf(level: number): number {
  return Math.floor(level / ROUND) % 24
}

export const relax: Mode<RelaxStage> = {
  id: 'relax',
  order: 7,
  saveVersion: 1,
  schema: v.object({
    mode: v.literal('relax'),
    ...fixedBoardFields,
    level: whole(1),
    seed: shortText(MAX_SEED_LENGTH),
    linked: v.boolean(),
    small: v.boolean(),
    upright: v.boolean(),
  }),
  ...fixedBoard,
  givesAdvice: true,
  hasLinks: true,
  keyOf: ({ level, seed, linked }) => (linked ? `${level}/${seed}` : String(level)),
  introduced: ({ level, linked }) => !linked && bringsIdea(level),
  leadsTo: ({ level, linked }) => (linked ? null : level + 1),
}
