import {
  type Board,
  homeOf,
  type Pair,
  type Place,
  tilePlaces,
  tracked,
  withLayers,
} from '../../rules/board.ts'
import { tilesInReach } from '../../rules/link.ts'
import { isComplete } from '../../rules/marks.ts'
import { DARK, LIT } from '../../rules/mechanics/firefly.ts'
import { removePair, type Slide } from '../../rules/slide.ts'
import { areNeighbours } from '../../solver/clearing.ts'
import { arrangeAlong } from '../../solver/deal.ts'
import { pick, type Random, seededRandom, shuffled } from '../../solver/random.ts'
import { isMarked, type Layout, layOutLevel } from './layout.ts'
import { type Plan, planOf } from './plan.ts'
import { mark, type Sketch } from './shapes.ts'

/*
 * Links rely on these deals for ever. So a level finds its own way through its layout, by the rules alone, and
 * owes nothing to a search that may yet be improved.
 */

export interface Level {
  readonly slide: Slide
  readonly board: Board
  readonly solution: readonly Pair[]
  readonly upright: boolean
}

/** Layouts tried before a level does without what stands in the way. */
const ATTEMPTS = 12
/** By effort. More tiles of a kind give more pairs to see. */
const PAIRS_OF_A_KIND = [2.4, 2.2, 2]
/** The pairs that a sheaf allows beyond those of the dealer's own way. */
export const HARVEST_SLACK = 4

interface Way {
  readonly moves: readonly Pair[]
  /** The same moves, by where their tiles began. */
  readonly homes: readonly Pair[]
}

/** Takes tiles off at random until the board is won, or null if it comes to a stop. */
function wander({ sketch, guarded }: Layout, slide: Slide, random: Random): Way | null {
  const [moves, homes]: [Pair[], Pair[]] = [[], []]
  let board = tracked(withLayers(sketch, sketch.layers))
  while (!isComplete(board)) {
    const pair = somePair(board, guarded, random)
    if (!pair) return null
    moves.push(pair)
    homes.push([homeOf(board, pair[0]), homeOf(board, pair[1])])
    board = removePair(board, pair, slide)
  }
  return { moves, homes }
}

/** Seldom two neighbours, or the board would look sorted. */
function somePair(board: Board, guarded: readonly Place[], random: Random): Pair | null {
  let neighbours: Pair | null = null
  for (const place of shuffled(tilePlaces(board), random)) {
    const partners = [...tilesInReach(board, place)]
      .filter((other) => !guarded.includes(place) || !guarded.includes(other))
      .sort((a, b) => a - b)
    if (partners.length === 0) continue
    const pair: Pair = [place, pick(partners, random)]
    if (!areNeighbours(board, ...pair) || random(6) === 0) return pair
    neighbours = pair
  }
  return neighbours
}

/** Some bare tiles, spread evenly between two percentages of the way, each with the number of pairs made before it. */
function along(
  sketch: Sketch,
  { homes }: Pick<Way, 'homes'>,
  count: number,
  from: number,
  to: number,
): [Place, number][] {
  const found: [Place, number][] = []
  let turn = 0
  for (let index = 0; index < count; index++) {
    const percent = from + Math.floor(((to - from) * index) / (count - 1))
    turn = Math.max(turn, Math.floor(((homes.length - 1) * percent) / 100))
    for (; turn < homes.length && found.length === index; turn++) {
      const place = homes[turn]!.find((home) => !isMarked(sketch, home))
      if (place !== undefined) found.push([place, turn])
    }
  }
  return found
}

/** Marks that only count pairs are fitted to the way, so they cannot spoil it. Gives the pairs needed to win. */
function addCounts(sketch: Sketch, { marks, goal, effort }: Plan, way: Way, random: Random): number {
  let length = way.moves.length
  if (goal === 'lantern' || goal === 'harvest') {
    const tiles = goal === 'lantern' ? along(sketch, way, 2 + effort, 20, 90) : along(sketch, way, 3, 20, 60)
    for (const [index, [place, turn]] of tiles.entries()) {
      mark(sketch, goal, place, goal === 'lantern' ? index + 1 : turn + 1 + HARVEST_SLACK)
      length = turn + 1
    }
  }
  if (marks.includes('bud')) {
    for (const [place, turn] of along(sketch, way, 2 + effort + random(2), 25, 75))
      if (turn > 0) mark(sketch, 'bud', place, Math.min(9, Math.ceil((turn * 2) / 3)))
  }
  if (marks.includes('firefly')) {
    for (const [first, value] of [LIT, DARK].entries()) {
      const homes = way.homes.slice(0, length).filter((_, turn) => turn % 2 === first)
      for (const [place] of along(sketch, { homes }, 2, 15, 70)) mark(sketch, 'firefly', place, value)
    }
  }
  return length
}

function tryDealing(plan: Plan, level: number, small: boolean, random: Random): Level | null {
  const layout = layOutLevel(plan, level, small, random)
  const { sketch, upright } = layout
  const { slide, effort } = plan
  const way = wander(layout, slide, random)
  if (!way) return null
  const length = addCounts(sketch, plan, way, random)
  const pairs = tilePlaces(sketch).length / 2
  const kinds = Math.ceil(pairs / PAIRS_OF_A_KIND[effort]!)
  const words = Array.from({ length: kinds }, (_, index) => String(index + 1))
  const pairKinds = Array.from({ length: pairs }, (_, index) => (index % kinds) + 1)
  const blank = withLayers({ ...sketch, words }, sketch.layers)
  const { board, solution } = arrangeAlong(way.moves, blank, pairKinds, slide, random)
  return { slide, board, solution: solution.slice(0, length), upright }
}

/** The same board for the same three values, on any device. `small` keeps to shapes that leave larger tiles. */
export function dealLevel(level: number, seed: string, small = false): Level {
  const random = seededRandom(`relax/${level}/${seed}`)
  const plan = planOf(level)
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    const dealt = tryDealing(plan, level, small, random)
    if (dealt) return dealt
  }
  // With nothing but tiles on a board, some two can always be joined.
  return tryDealing({ ...plan, terrain: null, marks: [], goal: null }, level, small, random)!
}
