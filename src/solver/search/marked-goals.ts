import { type Board, EMPTY, keyOf, type Pair, type Place, STONE } from '../../rules/board.ts'
import { openPairs } from '../../rules/link.ts'
import { isComplete, limitsOf } from '../../rules/marks.ts'
import { removePair, type Slide } from '../../rules/slide.ts'
import { clears } from '../safe-pairs.ts'
import type { Budget } from './budget.ts'
import { countsProveLost, lightestPath } from './marked-bounds.ts'
import { countsOn, neededTiles, WORK_PER_CELL } from './marked-facts.ts'
import type { Verdict } from './solve.ts'

const FIRST_WIDTH = 2
/** Positions times their cells: what a beam may hold. */
const MOST_CELLS = 400_000

/** Weights for `effortLeft`, in tiles that are in the way. */
const TAKING = 2
const STONE_WEIGHT = 6
const CLOSED_WEIGHT = 2
const BURIED_SHARE = 0.4
const URGENCY = 8

interface Step {
  readonly board: Board
  readonly moves: readonly Pair[]
  readonly effort: number
}

/**
 * Follows the positions that look nearest to the goal, move by move, so its solutions are short. It starts again with
 * twice as many until it wins or has left none out. It yields after each position, so that others can take turns.
 */
export function* headForGoal(start: Board, slide: Slide, budget: Budget): Generator<void, Verdict> {
  for (let width = FIRST_WIDTH; width * start.cells.length <= MOST_CELLS; width *= 2) {
    let isWhole = true
    for (let beam: Step[] = [{ board: start, moves: [], effort: 0 }]; beam.length > 0; ) {
      const seen = new Set<string>()
      let next: Step[] = []
      const narrow = (): void => {
        isWhole &&= next.length <= width
        next = next.sort((one, other) => one.effort - other.effort).slice(0, width)
      }
      for (const step of beam) {
        for (const pair of openPairs(step.board)) {
          const board = removePair(step.board, pair, slide)
          const moves = [...step.moves, pair]
          if (isComplete(board)) return { status: 'solved', moves }
          budget.spend(WORK_PER_CELL * board.cells.length)
          const isNew = seen.size < seen.add(keyOf(board)).size
          if (isNew && !countsProveLost(board, slide))
            next.push({ board, moves, effort: effortLeft(board, budget) })
          if (next.length > 2 * width) narrow()
          yield
        }
      }
      narrow()
      beam = next
    }
    if (isWhole) return { status: 'impossible' }
  }
  return { status: 'unknown' }
}

/** A guess: what lies between each needed tile and a twin, and in part what lies in the way of that in turn. */
function effortLeft(board: Board, budget: Budget): number {
  const { cells } = board
  const { closed } = limitsOf(board.layers!)
  const bare = cells.map((cell, place) =>
    cell === EMPTY ? 0 : cell === STONE ? STONE_WEIGHT : closed.has(place) ? CLOSED_WEIGHT : 1,
  )
  const weighBare = (place: Place): number => bare[place]!
  const dig = (place: Place, weigh: typeof weighBare): number => {
    budget.spend(2 * cells.length)
    return Math.min(cells.length, lightestPath(board, place, weigh))
  }
  const deep: number[] = []
  const weighDeep = (place: Place): number =>
    (deep[place] ??= bare[place]! + (cells[place]! > EMPTY ? BURIED_SHARE * dig(place, weighBare) : 0))
  const deadlines = new Map(countsOn(board, 'deadline'))
  return neededTiles(board).reduce(
    (sum, place) =>
      sum +
      (TAKING + bare[place]! + dig(place, weighDeep)) *
        (1 + URGENCY / (deadlines.get(place) ?? Number.POSITIVE_INFINITY)),
    0,
  )
}

/** Moves times cells: what shortening one solution may cost. */
const TRIM_WORK = 60_000

/** The solution without those moves, from the last back, that the rest can do without. */
export function trimmed(start: Board, slide: Slide, solution: readonly Pair[]): readonly Pair[] {
  const boards = [start]
  for (const pair of solution) boards.push(removePair(boards.at(-1)!, pair, slide))
  const moves = [...solution]
  for (let at = moves.length - 2, work = 0; at >= 0 && work < TRIM_WORK; at--) {
    work += (moves.length - at) * start.cells.length
    if (clears(boards[at]!, slide, moves.slice(at + 1))) moves.splice(at, 1)
  }
  return moves
}
