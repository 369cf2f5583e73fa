import {
  type Board,
  countTiles,
  EMPTY,
  hasStones,
  type Layers,
  type Pair,
  type Place,
  placesByKind,
  requireEvenKinds,
  tilePlaces,
  withCells,
} from '../rules/board.ts'
import { LianliankanError } from '../rules/error.ts'
import { eased, mechanicsOf } from '../rules/marks.ts'
import { isAtRest, type Slide, settled } from '../rules/slide.ts'
import { areNeighbours, type Clearing, findClearing, searchClearing } from './clearing.ts'
import { arrangeAlong, arrangeFreely } from './deal.ts'
import { findWay } from './goals.ts'
import type { Deal } from './play-out.ts'
import { pick, type Random, seededRandom, shuffled } from './random.ts'

/**
 * The same tiles in an order that can be won, which is a new one if there are two kinds or more.
 * They keep to the same cells unless `needsOtherCells`, and marks stay unless no order is found that wins with them.
 * Given the board's `solution`, nothing has to be searched for or changed.
 */
export function reshuffleBoard(
  board: Board,
  slide: Slide,
  seed: string,
  solution: readonly Pair[] | null = null,
): Deal {
  requireEvenKinds(board)
  const random = seededRandom(seed)
  const groups = [...placesByKind(board)]
  const pairKinds = groups.flatMap(([kind, places]) => places.slice(places.length / 2).map(() => kind))
  const site = solution ? { board, moves: solution } : siteFor(board, slide, random)
  // Exchanging the kinds of two pairs keeps a deal winnable, so a different one exists and soon comes up.
  for (;;) {
    const deal =
      arrangeFreely(site.board, pairKinds, slide, random) ??
      arrangeAlong(site.moves, site.board, pairKinds, slide, random)
    if (groups.length < 2 || deal.board.cells.some((cell, place) => cell !== board.cells[place])) return deal
  }
}

/** Whether stones make the occupied cells unwinnable, so that a reshuffle will move tiles to others. */
export function needsOtherCells(board: Board, slide: Slide): boolean {
  return !board.layers && hasStones(board) && findClearing(board, slide) === null
}

function siteFor(board: Board, slide: Slide, random: Random): Site {
  if (!board.layers) return hasStones(board) ? clearableSite(board, slide, random) : { board, moves: [] }
  for (const layers of gentlerLayers(board)) {
    const site = eased(board, layers)
    const moves = findWay(site, slide, random)
    if (moves) return { board: site, moves }
  }
  return siteFor(eased(board, {}), slide, random)
}

/** How often a mechanic is eased before it is taken off. */
const MOST_EASINGS = 6

/** The board's own layers, then with one mechanic eased, then with one left out. */
function* gentlerLayers(board: Board): Generator<Layers> {
  const own = board.layers!
  yield own
  for (const { name, ease } of mechanicsOf(board)) {
    let layer = own[name]!
    for (let times = 0; ease && times < MOST_EASINGS; times++) {
      layer = ease(layer)
      yield { ...own, [name]: layer }
    }
  }
  for (const { name } of mechanicsOf(board))
    yield Object.fromEntries(Object.entries(own).filter(([each]) => each !== name))
}

function clearableSite(board: Board, slide: Slide, random: Random): Site {
  const moves = findClearing(board, slide)
  const site = moves ? { board, moves } : relocate(board, slide, random)
  if (site) return site
  throw new LianliankanError(
    'undealable',
    `No way was found to place these tiles among the stones so that they clear with slide "${slide}".`,
    { slide },
  )
}

/** Positions visited times cells in each: what all the searches of one relocation may cost. */
const TOTAL_WORK = 100_000_000
const MOST_SEARCHES = 4000
/** Changes of each sort that are tried before the next, more drastic, sort. */
const TRIES_PER_SORT = 24
/** With more tiles stranded than this, they move in batches: one at a time would take too long. */
const FEW_STRANDED = 6

/** Occupied cells, whose kinds do not matter, and moves that clear them. */
interface Site {
  readonly board: Board
  readonly moves: readonly Pair[]
}

interface Candidate extends Clearing {
  readonly board: Board
}

/** For a board whose cells cannot be cleared: moves a few tiles at a time, keeping what strands fewer. */
function relocate(board: Board, slide: Slide, random: Random): Site | null {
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
