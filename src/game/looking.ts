import { type Board, cellAt, countTiles, EMPTY, type Pair, type Place } from '../rules/board.ts'
import { linkPath } from '../rules/link.ts'
import { wantedTiles } from '../rules/marks.ts'
import type { Random } from '../solver/random.ts'
import type { GameState } from './state.ts'

/* A model of how a person finds a pair. The rivals play by it, and clocks are tuned by it. */

/** Assumed human times, in milliseconds. They are guesses, not measurements of people. */
export interface Pace {
  /** Pressing both tiles of a pair, once it is seen. */
  readonly pressMs: number
  /** Looking, per tile on the board, when the only open pair is two neighbours. */
  readonly lookMs: number
  /** Finding one's bearings again, per tile that the last move made slide. */
  readonly slideMs: number
}

/** How readily a link of no, one, two and three turns is seen. */
const SALIENCE_BY_TURNS = [1, 0.7, 0.5, 0.3]
/** Every so many cells between two tiles add the time that it takes to see two neighbours. */
const CELLS_PER_GLANCE = 8
/** A key, or a tile that a goal wants, draws the eye this many times as much. */
const GOAL_SALIENCE = 3
const FORM_SPREAD = 0.2
const DRAWS = 2 ** 30

export function fraction(random: Random): number {
  return random(DRAWS) / DRAWS
}

/** On each board all of a player's times are a little shorter or longer. */
export function formOf(random: Random): number {
  return 1 + FORM_SPREAD * (2 * fraction(random) - 1)
}

export function stepsBetween(board: Board, a: Place, b: Place): number {
  const [from, to] = [cellAt(board, a), cellAt(board, b)]
  return Math.abs(from.row - to.row) + Math.abs(from.col - to.col)
}

export function saliencesOf(board: Board, pairs: readonly Pair[]): number[] {
  const wanted = wantedTiles(board)
  return pairs.map((pair) => {
    const turns = linkPath(board, ...pair)!.length - 2
    const isWanted = pair.some((place) => wanted.includes(place) || board.layers?.key?.[place])
    const glances = 1 + (stepsBetween(board, ...pair) - 1) / CELLS_PER_GLANCE
    return (SALIENCE_BY_TURNS[turns]! * (isWanted ? GOAL_SALIENCE : 1)) / glances
  })
}

/** The open pairs race to be noticed, each at a rate in proportion to its salience. */
export function firstNoticed(pairs: readonly Pair[], saliences: readonly number[], random: Random): Pair {
  const point = saliences.reduce((sum, each) => sum + each) * fraction(random)
  let index = 0
  for (let sum = saliences[0]!; sum <= point && index < pairs.length - 1; sum += saliences[index]!) index++
  return pairs[index]!
}

export interface Sighting {
  readonly pair: Pair
  /** The time spent looking, before any press. */
  readonly ms: number
}

/** Which of the open `pairs` is seen first, and how soon. */
export function lookFor(state: GameState, pairs: readonly Pair[], pace: Pace, random: Random): Sighting {
  const { board } = state.position
  const saliences = saliencesOf(board, pairs)
  const total = saliences.reduce((sum, each) => sum + each)
  const pair = firstNoticed(pairs, saliences, random)
  const searchMs = ((pace.lookMs * countTiles(board)) / total) * -Math.log(1 - fraction(random))
  return { pair, ms: searchMs + pace.slideMs * tilesSlid(state) }
}

function tilesSlid({ position, past }: GameState): number {
  return past
    ? position.tiles.filter((tile, at) => tile > EMPTY && tile !== past.position.tiles[at]).length
    : 0
}
