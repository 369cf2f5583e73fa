import { POINT_A_PAIR, REAL_TIME, type Rules } from '../../game/state.ts'
import { type Board, countTiles, STONE } from '../../rules/board.ts'
import { openPairs } from '../../rules/link.ts'
import { playPair } from '../../rules/move.ts'
import type { Slide } from '../../rules/slide.ts'
import { dealLayout } from '../../solver/layouts.ts'
import type { Deal } from '../../solver/play-out.ts'
import { pick, type Random, seededRandom } from '../../solver/random.ts'
import type { DailyStage } from './daily.ts'
import { weekdayOf } from './dates.ts'

export interface Weekday {
  readonly cols: number
  readonly rows: number
  readonly kinds: number
  /** Four stones, mirrored left to right and top to bottom. */
  readonly stones: boolean
  /** The date draws one. Those of a day are about equally hard. */
  readonly slides: readonly Slide[]
  readonly seconds: number
}

/** Monday to Sunday, under generator 1. Dates already played depend on every value. */
export const WEEK: readonly Weekday[] = [
  { cols: 8, rows: 6, kinds: 12, stones: false, slides: ['none'], seconds: 75 },
  { cols: 10, rows: 6, kinds: 14, stones: true, slides: ['none'], seconds: 95 },
  { cols: 10, rows: 7, kinds: 17, stones: false, slides: ['down', 'up', 'apart-x'], seconds: 110 },
  { cols: 12, rows: 7, kinds: 21, stones: false, slides: ['shear-x', 'shear-y', 'outward'], seconds: 135 },
  { cols: 12, rows: 8, kinds: 23, stones: true, slides: ['down', 'up', 'together-y'], seconds: 175 },
  { cols: 14, rows: 8, kinds: 28, stones: false, slides: ['left', 'right', 'together-y'], seconds: 235 },
  { cols: 14, rows: 8, kinds: 27, stones: true, slides: ['inward', 'together-x'], seconds: 210 },
]

/**
 * The number of this way of making a day's board. A date keeps its board for ever: a change that alters any
 * needs a new number beside this one, for dates after its release only.
 */
const DAILY_GENERATOR = 1
const CANDIDATES = 5
/** One position is much like the next, so effort is sampled at every so many moves. */
const SAMPLE_EVERY = 4

/** All that a player is told beforehand. It takes no dealing. */
export interface DailyConditions {
  readonly rules: Rules
  /** Its tiles only mark the places. */
  readonly layout: Board
  readonly kinds: number
}

function seedOf(date: string): string {
  return `daily/${DAILY_GENERATOR}/${date}`
}

export function dailyConditions(date: string): DailyConditions {
  const day = WEEK[weekdayOf(date)]!
  const random = seededRandom(seedOf(date))
  const rules: Rules = {
    slide: pick(day.slides, random),
    clock: { seconds: day.seconds, bonusSeconds: 2, drain: REAL_TIME },
    hints: 3,
    shuffles: 3,
    undo: false,
    scoring: POINT_A_PAIR,
    startScore: 0,
  }
  return { rules, layout: layoutOf(day, random), kinds: day.kinds }
}

/** Of a few deals it takes the middle one in effort, so that no day is a freak. */
export function dailyStage(date: string): DailyStage {
  const { rules, layout, kinds } = dailyConditions(date)
  const candidates = Array.from({ length: CANDIDATES }, (_, index) => {
    const deal = dealLayout({ layout, kinds, slide: rules.slide, seed: `${seedOf(date)}/${index}` })
    return { deal, effort: effortOf(deal, rules.slide) }
  })
  const { deal } = candidates.sort((one, other) => one.effort - other.effort)[CANDIDATES >> 1]!
  return { mode: 'daily', date, rules, ...deal }
}

/** Stones keep off the rim and off the middle lines, so they never touch and wall nothing in. */
function layoutOf({ rows, cols, stones }: Weekday, random: Random): Board {
  const cells = Array.from({ length: rows * cols }, () => 1)
  if (stones) {
    const top = 1 + random((rows >> 1) - 2)
    const left = 1 + random((cols >> 1) - 2)
    for (const row of [top, rows - 1 - top]) {
      for (const col of [left, cols - 1 - left]) cells[row * cols + col] = STONE
    }
  }
  return { rows, cols, cells, words: ['1'] }
}

/** Tiles to look through for each open pair, summed over the first half of the solution. */
function effortOf({ board, solution }: Deal, slide: Slide): number {
  let effort = 0
  let position = board
  for (const [move, pair] of solution.slice(0, solution.length >> 1).entries()) {
    if (move % SAMPLE_EVERY === 0) effort += Math.floor(countTiles(position) / openPairs(position).length)
    position = playPair(position, pair, slide)
  }
  return effort
}
