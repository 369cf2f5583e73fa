import * as v from 'valibot'
import { whole } from '../formats/versioned.ts'
import type { Mode } from '../game/mode.ts'
import { POINT_A_PAIR, REAL_TIME } from '../game/state.ts'
import { dealBoard } from '../solver/deal.ts'

export const DIFFICULTIES = ['easy', 'normal', 'hard'] as const
export type Difficulty = (typeof DIFFICULTIES)[number]

interface DifficultyRules {
  /** Clock seconds lost per real second at level 1. */
  readonly drain: number
  readonly bonusSeconds: number
  readonly hints: number
  readonly shuffles: number
}

export const CLASSIC_DIFFICULTY: Readonly<Record<Difficulty, DifficultyRules>> = {
  easy: { drain: 0.6, bonusSeconds: 5, hints: 5, shuffles: 5 },
  normal: { drain: 1, bonusSeconds: 3, hints: 3, shuffles: 3 },
  hard: { drain: 1.25, bonusSeconds: 2, hints: 2, shuffles: 2 },
}

export interface ClassicStage {
  readonly mode: 'classic'
  readonly difficulty: Difficulty
  readonly level: number
  readonly startLevel: number
}

export function classicStage(difficulty: Difficulty, level: number): ClassicStage {
  return { mode: 'classic', difficulty, level, startLevel: level }
}

export function classicHeroBoard(difficulty: Difficulty): string {
  return `classic-${difficulty}`
}

export const classic: Mode<ClassicStage> = {
  id: 'classic',
  order: 1,
  saveVersion: 1,
  schema: v.object({
    mode: v.literal('classic'),
    difficulty: v.picklist(DIFFICULTIES),
    level: whole(1),
    startLevel: whole(1),
  }),
  rules({ difficulty, level }) {
    const { drain, bonusSeconds, hints, shuffles } = CLASSIC_DIFFICULTY[difficulty]
    const clock = {
      seconds: Math.max(15, 65 - 5 * level),
      bonusSeconds,
      drain: Math.round(REAL_TIME * drain * (1 + 0.05 * (level - 1))),
    }
    return { slide: 'none', clock, hints, shuffles, undo: false, scoring: POINT_A_PAIR, startScore: 0 }
  },
  deal: (_stage, seed) => dealBoard({ rows: 7, cols: 12, kinds: 21, slide: 'none', seed }),
  next: (stage) => ({ ...stage, level: stage.level + 1 }),
  first: (stage) => classicStage(stage.difficulty, stage.startLevel),
  heroBoard: (stage) => classicHeroBoard(stage.difficulty),
}
