import {
  type Board,
  countTiles,
  EMPTY,
  type Pair,
  type Place,
  tilePlaces,
  withCells,
} from '../rules/board.ts'
import { isAtRest, type Slide, settled } from '../rules/slide.ts'
import { areNeighbours, type Clearing, searchClearing } from './clearing.ts'
import { pick, type Random, shuffled } from './random.ts'
import type { Site } from './rearrange.ts'

/** Positions visited times cells in each: what all the searches of one relocation may cost. */
const TOTAL_WORK = 100_000_000
const MOST_SEARCHES = 4000
/** Changes of each sort that are tried before the next, more drastic, sort. */
const TRIES_PER_SORT = 24
/** With more tiles stranded than this, they move in batches: one at a time would take too long. */
const FEW_STRANDED = 6

interface Candidate extends Clearing {
  readonly board: Board
}

/** For a board whose cells cannot be cleared: moves a few tiles at a time, keeping what strands fewer. */
export function relocate(board: Board, slide: Slide, random: Random): Site | null {
  if (!board.cells.includes(EMPTY)) return null
  const steps = countTiles(board) + 48
  const urgency = board.cells.map(() => 0)
  let searchesLeft = Math.min(MOST_SEARCHES, TOTAL_WORK / (steps * board.cells.length))
  const judge = (changed: Board, effort: number = steps): Candidate => {
    searchesLeft--
    return { board: changed, ...searchClearing(changed, slide, random, effort, urgency) }
  }
  const improve = (current: Candidate): Candidate => {
    for (const changed of changesTo(current, slide, random)) {
      const next = judge(changed)
      if (next.stranded.length < current.stranded.length || searchesLeft <= 0) return next
    }
    // Nothing helps from here, so step anywhere and look again.
    const from = pick(tilePlaces(current.board), random)
    return judge(moved(current.board, [from], [pick(emptyPlaces(current.board), random)]))
  }
  let current = judge(board, 4 * steps)
  while (current.stranded.length > 0) {
    if (searchesLeft <= 0) return null
    current = improve(current)
  }
  return current
}

/** Boards at rest come before those that would collapse, unless the board was not at rest to begin with. */
function* changesTo(current: Candidate, slide: Slide, random: Random): Generator<Board> {
  const restless: Board[] = []
  const keepAtRest = isAtRest(current.board, slide)
  for (const changed of tileMoves(current, random)) {
    if (keepAtRest && !isAtRest(changed, slide)) restless.push(changed)
    yield keepAtRest ? settled(changed, slide) : changed
  }
  yield* restless
}

/** The gentlest first: a stranded tile, then any tile, then two that are put side by side. */
function* tileMoves({ board, stranded }: Candidate, random: Random): Generator<Board> {
  const empties = emptyPlaces(board)
  const sample = (places: readonly Place[], count: number): Place[] =>
    shuffled(places, random).slice(0, count)
  if (stranded.length > FEW_STRANDED) {
    for (let count = stranded.length >> 1; count > 1; count >>= 1) {
      yield moved(board, sample(stranded, count), sample(empties, count))
    }
  }
  for (const sources of [stranded, tilePlaces(board)]) {
    const ways = sample(sources, TRIES_PER_SORT).flatMap((from) =>
      sample(empties, TRIES_PER_SORT).map((to): Pair => [from, to]),
    )
    for (const [from, to] of shuffled(ways, random).slice(0, TRIES_PER_SORT)) yield moved(board, [from], [to])
  }
  for (const to of sample(empties, TRIES_PER_SORT)) {
    const beside = empties.find((other) => areNeighbours(board, to, other))
    if (beside !== undefined) yield moved(board, sample(stranded, 2), [to, beside])
  }
}

/** Fills each target from the source of the same index. */
function moved(board: Board, sources: readonly Place[], targets: readonly Place[]): Board {
  const cells = [...board.cells]
  for (const [index, to] of targets.entries()) {
    const from = sources[index]!
    cells[to] = cells[from]!
    cells[from] = EMPTY
  }
  return withCells(board, cells)
}

function emptyPlaces({ cells }: Board): Place[] {
  return [...cells.keys()].filter((place) => cells[place] === EMPTY)
}
