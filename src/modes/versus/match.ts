import type { Run } from '../../game/run.ts'
import type { Entry } from '../../game/word-list.ts'
import type { Slide } from '../../rules/slide.ts'

export const ITEMS = ['mist', 'ice', 'shuffle', 'shield'] as const
export type Item = (typeof ITEMS)[number]

export const SIZES = ['6x4', '8x6', '10x8', 'shape'] as const
export const MOST_HEAD_START = 4
export const MOST_SEATS = 4

/** Each slide on offer, and its mirror image. Halves mirror exactly because every size has an even width. */
export const MIRRORED = {
  none: 'none',
  down: 'down',
  left: 'right',
  'apart-x': 'apart-x',
  inward: 'inward',
} as const satisfies Partial<Record<Slide, Slide>>

export const SLIDES = Object.keys(MIRRORED) as (keyof typeof MIRRORED)[]

export interface Seat {
  /** As typed or picked. Empty for a rival, and for a team that goes by its colour. */
  readonly name: string
  /** Its rung on the ladder, from 1, if the game plays this seat. */
  readonly rival: number | null
  /** So many fifths of the pairs are taken off before the start, and count as made. */
  readonly headStart: number
}

/** All that is settled before a match begins. */
export interface Setup {
  /** What was opened, so that opening it again takes up the match under way. */
  readonly key: string
  readonly seed: string
  /** The prefix of the store of the player whose ladder a win counts on. */
  readonly owner: string
  readonly seats: readonly Seat[]
  readonly bestOf: number
  readonly size: (typeof SIZES)[number]
  readonly slide: keyof typeof MIRRORED
  readonly items: boolean
  /** Some of a list's words, which take the place of pictures. */
  readonly words: { readonly id: string; readonly name: string; readonly entries: readonly Entry[] } | null
}

export function person(name = '', headStart = 0): Seat {
  return { name, rival: null, headStart }
}

export function rival(rung: number): Seat {
  return { name: '', rival: rung, headStart: 0 }
}

export const PLAIN = { bestOf: 1, size: '8x6', slide: 'none', items: false, words: null } as const

/** A setup that has no owner yet. */
export type Offer = Omit<Setup, 'owner'>

/** An item in its target's log. Chance is resolved when it lands: ice names its tiles, a shuffle enters the game. */
export interface Delivery {
  readonly item: Item
  /** The seat that earned it. */
  readonly from: number
  /** When it lands. */
  readonly at: number
  readonly state: 'coming' | 'landed' | 'parried' | 'spent'
  /** The numbers of the tiles that are still under its ice. */
  readonly tiles: readonly number[]
}

export interface Side {
  readonly run: Run
  readonly items: readonly Delivery[]
  /** When the board last changed. */
  readonly since: number
}

export interface Result {
  /** The seat that won, or `null` for a draw at the bell. */
  readonly winner: number | null
  /** For each seat, the words that it got wrong. */
  readonly missed: readonly (readonly Entry[])[]
}

/** Several games on one timeline, which stands still while the match is paused. */
export interface Match {
  readonly setup: Setup
  /** Of the rounds that are over, which includes the present one once it has ended. */
  readonly results: readonly Result[]
  /** The present round, from 0. */
  readonly round: number
  readonly sides: readonly Side[]
  /** Milliseconds since its countdown began. */
  readonly at: number
}

export const COUNTDOWN_MS = 3000

export function bellAt({ size }: Setup): number {
  return COUNTDOWN_MS + (size === '10x8' ? 300_000 : 180_000)
}

export function resultOf({ results, round }: Match): Result | undefined {
  return results[round]
}

export function roundsWon({ results }: Match, seat: number): number {
  return results.filter(({ winner }) => winner === seat).length
}

/** The seat that has won the match, or -1. */
export function champion(match: Match): number {
  return match.sides.findIndex((_, seat) => roundsWon(match, seat) > match.setup.bestOf / 2)
}

export function hasRivals({ seats }: Setup): boolean {
  return seats.some((seat) => seat.rival)
}

/** The rung of the rival, if this is a race on the ladder: one against one, and not on a random shape. */
export function rungOf({ seats, size }: Setup): number | null {
  return seats.length === 2 && size !== 'shape' ? seats[1]!.rival : null
}

/** The seconds of the countdown that are left. */
export function countdownOf({ at }: Match): number {
  return Math.max(0, Math.ceil((COUNTDOWN_MS - at) / 1000))
}

/** With the head start. */
export function pairsOf({ run }: Side): number {
  return run.game.state.position.score
}

/** Whether there is anything to come back for. */
export function isUnderWay(match: Match): boolean {
  const hasMoved = (side: Side, seat: number): boolean =>
    !match.setup.seats[seat]!.rival && side.run.game.log.length > 0
  return champion(match) < 0 && (match.results.length > 0 || match.sides.some(hasMoved))
}
