import * as v from 'valibot'
import { whole } from '../formats/versioned.ts'
import type { Mode } from '../game/mode.ts'
import { type ClockRules, REAL_TIME, type Scoring } from '../game/state.ts'
import type { Slide } from '../rules/slide.ts'
import { dealBoard } from '../solver/deal.ts'

const LEVEL_SLIDES: readonly Slide[] = [
  'none',
  'down',
  'left',
  'apart-y',
  'apart-x',
  'together-y',
  'together-x',
  'shear-x',
  'shear-y',
  'outward',
  'inward',
]

export const ARCADE_LEVELS = LEVEL_SLIDES.length

export const ARCADE_SIZES = ['12x7', '14x8', '16x9', '18x10'] as const
export type ArcadeSize = (typeof ARCADE_SIZES)[number]

interface ArcadeBoard {
  readonly cols: number
  readonly rows: number
  readonly kinds: number
  readonly hints: number
  readonly shuffles: number
}

export const ARCADE_BOARDS: Readonly<Record<ArcadeSize, ArcadeBoard>> = {
  '12x7': { cols: 12, rows: 7, kinds: 21, hints: 4, shuffles: 2 },
  '14x8': { cols: 14, rows: 8, kinds: 28, hints: 6, shuffles: 3 },
  '16x9': { cols: 16, rows: 9, kinds: 36, hints: 8, shuffles: 4 },
  '18x10': { cols: 18, rows: 10, kinds: 42, hints: 10, shuffles: 5 },
}

export const ARCADE_SCORING: Scoring = { pair: 10, streakStep: 2, streakCap: 10, streakMs: 3000 }

export interface ArcadeStage {
  readonly mode: 'arcade'
  readonly size: ArcadeSize
  readonly level: number
}

export function arcadeSlide(level: number): Slide {
  return LEVEL_SLIDES[level - 1]!
}

export function arcadeHeroBoard(size: ArcadeSize): string {
  return `arcade-${size}`
}

export const arcade: Mode<ArcadeStage> = {
  id: 'arcade',
  order: 2,
  saveVersion: 1,
  schema: v.object({
    mode: v.literal('arcade'),
    size: v.picklist(ARCADE_SIZES),
    level: whole(1, ARCADE_LEVELS),
  }),
  introduced: () => true,
  rules({ size, level }) {
    const { hints, shuffles } = ARCADE_BOARDS[size]
    const clock = arcadeClock(ARCADE_SIZES.indexOf(size), level)
    return {
      slide: arcadeSlide(level),
      clock,
      hints,
      shuffles,
      undo: false,
      scoring: ARCADE_SCORING,
      startScore: 0,
    }
  },
  deal: ({ size, level }, seed) => dealBoard({ ...ARCADE_BOARDS[size], slide: arcadeSlide(level), seed }),
  next: (stage) => (stage.level < ARCADE_LEVELS ? { ...stage, level: stage.level + 1 } : null),
  first: (stage) => ({ ...stage, level: 1 }),
  heroBoard: ({ size }) => arcadeHeroBoard(size),
}

/**
 * By size, then level, set by simulation (docs/balance.md). The slides do not come in order of difficulty,
 * so the seconds go up and down in order that the chance of winning may fall steadily.
 */
const STARTING_SECONDS = [
  [150, 160, 150, 80, 125, 135, 135, 110, 100, 90, 120],
  [330, 345, 335, 190, 315, 315, 300, 280, 270, 230, 270],
  [580, 620, 540, 460, 650, 620, 560, 540, 530, 480, 470],
  [900, 1040, 830, 690, 1000, 1000, 770, 880, 850, 810, 770],
]

/** `size` counts the four boards from 0, smallest first. */
export function arcadeClock(size: number, level: number): ClockRules {
  return { seconds: STARTING_SECONDS[size]![level - 1]!, bonusSeconds: 2, drain: REAL_TIME }
}
