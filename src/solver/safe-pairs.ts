import { type Board, type Pair, tracked } from '../rules/board.ts'
import { canLink, linkPath, openPairs } from '../rules/link.ts'
import { goalsOf, isComplete } from '../rules/marks.ts'
import { removePair, type Slide } from '../rules/slide.ts'
import { towardsGoal } from './goals.ts'

/** Two tiles, each named by the place it had on the first board plus one, wherever it has slid since. */
type TilePair = readonly [number, number]

function asTilePairs(board: Board, slide: Slide, solution: readonly Pair[]): TilePair[] {
  let tiles = tracked(board)
  return solution.map((pair): TilePair => {
    const named: TilePair = [tiles.cells[pair[0]]!, tiles.cells[pair[1]]!]
    tiles = removePair(tiles, pair, slide)
    return named
  })
}

/** The plan with `first` in front. If that splits two planned pairs, their other halves now go together. */
function startingWith(plan: readonly TilePair[], first: Pair): TilePair[] {
  const taken: TilePair = [first[0] + 1, first[1] + 1]
  const changed = [taken]
  let waiting: number | undefined
  for (const pair of plan) {
    const left = pair.filter((tile) => !taken.includes(tile))
    if (left.length === 2) changed.push(pair)
    else if (waiting === undefined) waiting = left[0]
    else changed.push([waiting, left[0]!])
  }
  return changed
}

/** How many planned pairs may be tried for each move. It bounds the work, as this runs between presses. */
const PATIENCE = 12

/** Plays the plan under the real rules, putting off a pair that is blocked for now. `null` if it gets stuck. */
function rehearse(start: Board, slide: Slide, plan: readonly TilePair[]): Pair[] | null {
  const waiting = [...plan]
  const moves: Pair[] = []
  let board = start
  let tiles = tracked(start)
  const placesOf = ([a, b]: TilePair): Pair => [tiles.cells.indexOf(a), tiles.cells.indexOf(b)]
  while (!isComplete(board)) {
    const index = waiting.slice(0, PATIENCE).findIndex((pair) => canLink(board, ...placesOf(pair)))
    if (index < 0) return null
    const pair = placesOf(waiting.splice(index, 1)[0]!)
    moves.push(pair)
    board = removePair(board, pair, slide)
    tiles = removePair(tiles, pair, slide)
  }
  return moves
}

/** A solution for the board after the legal move `played`, adapted from `solution` without search, or `null`. */
export function followSolution(
  board: Board,
  slide: Slide,
  solution: readonly Pair[],
  played: Pair,
): Pair[] | null {
  if (solution[0]?.every((place) => played.includes(place))) return solution.slice(1)
  const plan = startingWith(asTilePairs(board, slide, solution), played)
  return rehearse(board, slide, plan)?.slice(1) ?? null
}

/** Open pairs, easiest to see first: the fewest turns, then the shortest path. */
function simplestFirst(board: Board): Pair[] {
  const measured = openPairs(board).map((pair) => {
    const path = linkPath(board, ...pair)!
    const steps = path
      .slice(1)
      .map((to, at) => Math.abs(to.row - path[at]!.row) + Math.abs(to.col - path[at]!.col))
    return { pair, segments: steps.length, length: steps.reduce((sum, step) => sum + step) }
  })
  return measured.sort((a, b) => a.segments - b.segments || a.length - b.length).map(({ pair }) => pair)
}

/** How many of the simplest pairs a hint tries to fit into the solution before it takes the solution's own. */
const MOST_CANDIDATES = 24

/** The pair to hint: the simplest that `solution` shows to be safe, or without one the simplest of all. */
export function pairToHint(board: Board, slide: Slide, solution: readonly Pair[] | null): Pair | null {
  const hasGoal = goalsOf(board).length > 0
  // A pair that merely does no harm would bring a goal no nearer.
  if (hasGoal && solution) return solution[0] ?? null
  const simplest = simplestFirst(board)
  const candidates = (hasGoal ? towardsGoal(board, simplest) : simplest).slice(0, MOST_CANDIDATES)
  if (!solution) return candidates[0] ?? null
  const plan = asTilePairs(board, slide, solution)
  const isSafe = (pair: Pair): boolean => rehearse(board, slide, startingWith(plan, pair)) !== null
  return candidates.find(isSafe) ?? solution[0] ?? null
}

/** Whether `moves` are legal in turn and win the board. */
export function clears(start: Board, slide: Slide, moves: readonly Pair[]): boolean {
  let board = start
  for (const pair of moves) {
    if (isComplete(board) || !canLink(board, ...pair)) return false
    board = removePair(board, pair, slide)
  }
  return isComplete(board)
}
