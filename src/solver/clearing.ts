import {
  type Board,
  countTiles,
  EMPTY,
  hasStones,
  homeOf,
  type Pair,
  type Place,
  STONE,
  tilePlaces,
  tracked,
} from '../rules/board.ts'
import { tilesInReach } from '../rules/link.ts'
import { removePair, type Slide } from '../rules/slide.ts'
import { type Random, seededRandom, shuffled } from './random.ts'

/** Positions that a thorough search visits at most, which is enough to exhaust an endgame. */
const THOROUGH_STEPS = 12_000
/** Positions times the cells in each, for a search on the page's own thread. */
const GLANCE_WORK = 150_000
/** Positions that one descent may spend on backtracking before the search starts again. */
const BACKTRACK_STEPS = 24

/** The best way found to take a board's tiles off two by two, whatever their kinds. */
export interface Clearing {
  readonly moves: readonly Pair[]
  /** The homes of the tiles that those moves leave behind. */
  readonly stranded: readonly Place[]
}

interface Search {
  readonly slide: Slide
  /** By home: how often a tile has been stranded. Such tiles get first choice of a partner. */
  readonly urgency: number[]
  /** Sets of occupied places that are proved to be unclearable. */
  readonly hopeless: Set<string>
  readonly moves: Pair[]
  /** By home: the tile's turn in this descent. */
  readonly rank: number[]
  stepsLeft: number
  best: Clearing
}

/** Moves that would clear these cells given the right kinds, or null. The same for the same cells and slide. */
export function findClearing(
  board: Board,
  slide: Slide,
  steps: number = THOROUGH_STEPS,
): readonly Pair[] | null {
  if (hasOddRegion(board)) return null
  const { moves, stranded } = searchClearing(board, slide, seededRandom('clearing'), steps)
  return stranded.length === 0 ? moves : null
}

/** Whether stones seem to make the occupied cells unwinnable. It looks only as long as a press can wait. */
export function needsOtherCells(board: Board, slide: Slide): boolean {
  const steps = Math.min(THOROUGH_STEPS, GLANCE_WORK / board.cells.length)
  return !board.layers && hasStones(board) && findClearing(board, slide, steps) === null
}

/**
 * Depth-first search with restarts, visiting about `steps` positions at most. It adds what it learns to
 * `urgency`, which a search of a similar board can take over.
 */
export function searchClearing(
  board: Board,
  slide: Slide,
  random: Random,
  steps: number,
  urgency: number[] = board.cells.map(() => 0),
): Clearing {
  const homes = tilePlaces(board)
  const search: Search = {
    slide,
    urgency,
    hopeless: new Set(),
    moves: [],
    rank: board.cells.map(() => 0),
    stepsLeft: 0,
    best: { moves: [], stranded: homes },
  }
  const descentSteps = Math.min(steps, countTiles(board) / 2 + BACKTRACK_STEPS)
  for (let spent = 0; spent < steps; spent += descentSteps) {
    const order = shuffled(homes, random).sort((a, b) => urgency[b]! - urgency[a]!)
    for (const [turn, home] of order.entries()) search.rank[home] = turn
    search.stepsLeft = descentSteps
    if (descend(search, tracked(board)) !== 'stopped') break
  }
  return search.best
}

function descend(search: Search, position: Board): 'cleared' | 'hopeless' | 'stopped' {
  const places = tilePlaces(position)
  if (places.length < search.best.stranded.length) {
    search.best = { moves: [...search.moves], stranded: places.map((place) => homeOf(position, place)) }
  }
  if (places.length === 0) return 'cleared'
  const key = String.fromCharCode(...places)
  if (search.hopeless.has(key)) return 'hopeless'
  if (search.stepsLeft-- <= 0) return 'stopped'
  for (const pair of joinablePairs(search, position, places)) {
    search.moves.push(pair)
    const outcome = descend(search, removePair(position, pair, search.slide))
    search.moves.pop()
    if (outcome !== 'hopeless') return outcome
  }
  search.hopeless.add(key)
  for (const place of places) search.urgency[homeOf(position, place)]!++
  return 'hopeless'
}

/** Each pair once, urgent tiles first. Tiles that began side by side come last unless one is urgent. */
function* joinablePairs({ rank, urgency }: Search, position: Board, places: Place[]): Generator<Pair> {
  const byRank = (a: Place, b: Place): number => rank[homeOf(position, a)]! - rank[homeOf(position, b)]!
  const postponed: Pair[] = []
  for (const a of places.toSorted(byRank)) {
    const home = homeOf(position, a)
    const partners = [...tilesInReach(position, a)].filter((b) => byRank(a, b) < 0).sort(byRank)
    for (const b of partners) {
      if (areNeighbours(position, home, homeOf(position, b))) postponed.push([a, b])
      else yield [a, b]
    }
    if (urgency[home]! > 0) yield* postponed.splice(0)
  }
  yield* postponed
}

/** Whether stones seal off an odd number of tiles. No path or slide leaves a region, so one would remain. */
export function hasOddRegion(board: Board): boolean {
  const unseen = board.cells.map((cell) => cell !== STONE)
  const countFrom = (starts: readonly Place[]): number => {
    const pending = [...starts]
    let tiles = 0
    while (pending.length > 0) {
      const place = pending.pop()!
      if (!unseen[place]) continue
      unseen[place] = false
      if (board.cells[place]! > EMPTY) tiles++
      pending.push(...neighboursOf(board, place))
    }
    return tiles
  }
  const places = [...board.cells.keys()]
  // The ring makes one region of all that touches the rim.
  const rim = places.filter((place) => isOnRim(board, place))
  return countFrom(rim) % 2 === 1 || places.some((place) => countFrom([place]) % 2 === 1)
}

export function isOnRim({ rows, cols }: Board, place: Place): boolean {
  const col = place % cols
  return place < cols || place >= (rows - 1) * cols || col === 0 || col === cols - 1
}

export function areNeighbours({ cols }: Board, a: Place, b: Place): boolean {
  const gap = Math.abs(a - b)
  return gap === cols || (gap === 1 && Math.max(a, b) % cols !== 0)
}

function neighboursOf(board: Board, place: Place): Place[] {
  return [place - board.cols, place - 1, place + 1, place + board.cols].filter(
    (other) => other >= 0 && other < board.cells.length && areNeighbours(board, place, other),
  )
}
