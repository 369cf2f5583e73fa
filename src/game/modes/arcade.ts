import { SLIDES, type Slide } from '../../rules/slide.ts'
import { dealBoard } from '../../solver/deal.ts'
import type { Scoring } from '../rules.ts'
import { arcadeClock } from './arcade-clocks.ts'
import type { Mode } from './mode.ts'

export const ARCADE_LEVELS = 11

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
  return SLIDES[level - 1]!
}

export function arcadeHeroBoard(size: ArcadeSize): string {
  return `arcade-${size}`
}

export const arcade: Mode<ArcadeStage> = {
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
