import { formOf, fraction, lookFor, type Pace, saliencesOf } from '../../game/looking.ts'
import type { Records } from '../../game/records.ts'
import { countTiles, type Pair, type Place, tilePlaces } from '../../rules/board.ts'
import { openPairs } from '../../rules/link.ts'
import { pick, seededRandom } from '../../solver/random.ts'
import { pairToHint } from '../../solver/safe-pairs.ts'
import { endOf, icedPlaces, working } from './items.ts'
import type { Item, Side } from './match.ts'

/** How a rival plays. It sees only its own board, so it cannot suit its pace to the score. */
export interface Habit extends Pace {
  /** It takes only pairs that keep the board winnable, or the hardest to see. Otherwise, the first that it sees. */
  readonly takes?: 'safe' | 'far'
  /** How often it first presses a wrong tile. */
  readonly slips?: number
  /** It dozes for this long when half its board is cleared. */
  readonly napMs?: number
  /** By this share it is slower at the start and quicker at the end, or if negative the other way round. */
  readonly warms?: number
  /** It does the looking for so many pairs at once, and then strikes them all. */
  readonly burst?: number
  readonly favourite?: Item
  /** It earns items at this streak, which is shorter than the usual. */
  readonly streakForItem?: number
}

/** From the pace of the simulated average player, who takes 1. */
export function paceOf(slowness: number): Pace {
  return { pressMs: 1000 * slowness, lookMs: 105 * slowness, slideMs: 30 * slowness }
}

/** The ladder, from the animal that came last in the Great Race to the one that won it. */
export const RIVALS = {
  pig: { ...paceOf(4), napMs: 12_000 },
  dog: { ...paceOf(3.5), takes: 'far' },
  rooster: { ...paceOf(2.55), warms: -0.5 },
  monkey: { ...paceOf(1.9), slips: 0.1, favourite: 'shuffle', streakForItem: 2 },
  goat: { ...paceOf(1.55), takes: 'safe' },
  horse: { ...paceOf(1.3), warms: 0.5 },
  snake: { ...paceOf(1.14), burst: 3, favourite: 'ice' },
  dragon: { ...paceOf(1.11), favourite: 'mist', streakForItem: 4 },
  rabbit: { ...paceOf(0.74), slips: 0.35 },
  tiger: { ...paceOf(0.74), warms: -0.3, burst: 2 },
  ox: { ...paceOf(0.61), takes: 'safe', favourite: 'shield' },
  rat: { ...paceOf(0.52), streakForItem: 4 },
} as const satisfies Record<string, Habit>

export type Animal = keyof typeof RIVALS
export const LADDER = Object.keys(RIVALS) as readonly Animal[]

export function habitOf(rung: number): Habit {
  return RIVALS[LADDER[rung - 1]!]
}

export const rivalKey = (rung: number): string => `versus/${rung}`

/** The lowest rung not yet beaten, or the top one. */
export function nextRung({ clears }: Records): number {
  return LADDER.findIndex((_, index) => !clears[rivalKey(index + 1)]) + 1 || LADDER.length
}

/** A rival's next pair, with the tiles that it chooses on the way. */
export interface Plan {
  readonly picks: readonly (readonly [at: number, place: Place])[]
  readonly pair: Pair
  readonly at: number
}

/** Nobody stares for ever: this many times the time of a press. */
const LONGEST_LOOK = 7
/** Words have to be read as well as seen. */
const READING = 1.6

/** It follows from the side alone, so a reload changes nothing. The board must have an open pair. */
export function planOf(side: Side, habit: Habit): Plan {
  const { id, mode, game, solution } = side.run
  const { board, pairs } = game.state.position
  const random = seededRandom(`${id}/${game.log.length}/${side.since}`)
  const iced = icedPlaces(side, side.since)
  const open = openPairs(board)
  const free = open.filter((pair) => !pair.some((place) => iced.includes(place)))
  const seen = lookFor(game.state, free.length > 0 ? free : open, habit, random)
  const hardest = (): Pair => {
    const saliences = saliencesOf(board, free)
    return free[saliences.indexOf(Math.min(...saliences))] ?? seen.pair
  }
  const pair =
    habit.takes === 'safe'
      ? pairToHint(board, game.state.rules.slide, solution)!
      : habit.takes === 'far'
        ? hardest()
        : seen.pair

  const all = pairs + countTiles(board) / 2
  const form = formOf(seededRandom(`${id}/form`)) * (1 + (habit.warms ?? 0) * (1 - (2 * pairs) / all))
  const { burst = 1, pressMs } = habit
  const looking = Math.min(seen.ms, LONGEST_LOOK * pressMs) + (mode.hidesKinds ? READING * pressMs : 0)
  const nap = pairs === all >> 1 ? (habit.napMs ?? 0) : 0
  const hindrance =
    working(side, 'mist', side.since) ??
    (pair.some((place) => iced.includes(place)) && working(side, 'ice', side.since))
  let at =
    (hindrance ? endOf(hindrance) : side.since) + nap + form * looking * (pairs % burst === 0 ? burst : 0)
  const slip = fraction(random) < (habit.slips ?? 0) ? [pick(tilePlaces(board), random)] : []
  const picks = [...slip, pair[0]].map((place, index) => {
    at += form * pressMs * (index === 0 ? 0.5 : 1.2)
    return [Math.round(at), place] as const
  })
  return { picks, pair, at: Math.round(at + form * pressMs * (0.35 + 0.3 * fraction(random))) }
}
