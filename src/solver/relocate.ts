import { type Board, countTiles, EMPTY, type Pair, type Place } from '../rules/board.ts'
import { type Slide, settled } from '../rules/slide.ts'
import { type Clearing, searchClearing } from './clearing.ts'
import { pick, type Random, shuffled } from './random.ts'
import { areNeighbours, tilePlaces, withCells } from './tracked.ts'

/** Positions that the searches of one relocation may visit between them. */
const TOTAL_STEPS = 400_000
/** Changes of each sort that are tried before the next, more drastic, sort. */
const TRIES_PER_SORT = 48

interface Candidate {
  readonly board: Board
  readonly clearing: Clearing
}

/**
 * Finds cells that can be cleared, for a board whose own cannot: it moves one or two tiles at a time, and
 * keeps a change that strands fewer. Only the occupied places of the result matter, not its kinds.
 */
export function relocate(
  board: Board,
  slide: Slide,
  random: Random,
): { board: Board; moves: readonly Pair[] } | null {
  if (!board.cells.includes(EMPTY)) return null
  const steps = 2 * countTiles(board) + 100
  let judgementsLeft = TOTAL_STEPS / steps
  const judge = (changed: Board): Candidate => {
    judgementsLeft--
    return { board: changed, clearing: searchClearing(changed, slide, random, steps) }
  }
  const improve = (current: Candidate): Candidate => {
    const tried = new Set<string>()
    for (const changed of changesTo(current, slide, random)) {
      const key = String.fromCharCode(...tilePlaces(changed))
      if (tried.has(key)) continue
      tried.add(key)
      const next = judge(changed)
      if (next.clearing.stranded.length < current.clearing.stranded.length || judgementsLeft <= 0) return next
    }
    // Nothing helps from here, so step anywhere and look again.
    const from = pick(tilePlaces(current.board), random)
    return judge(moved(current.board, [from], [pick(emptyPlaces(current.board), random)]))
  }
  let current: Candidate = { board, clearing: searchClearing(board, slide, random, 8 * steps) }
  while (current.clearing.stranded.length > 0) {
    if (judgementsLeft <= 0) return null
    current = improve(current)
  }
  return { board: current.board, moves: current.clearing.moves }
}

/** The gentlest first: one tile before two, and boards at rest before those that would collapse. */
function* changesTo({ board, clearing }: Candidate, slide: Slide, random: Random): Generator<Board> {
  const empties = shuffled(emptyPlaces(board), random)
  const stranded = shuffled(clearing.stranded, random)
  const single = (sources: readonly Place[]): Board[] =>
    shuffled(
      sources
        .slice(0, TRIES_PER_SORT)
        .flatMap((from) => empties.slice(0, TRIES_PER_SORT).map((to): Pair => [from, to])),
      random,
    )
      .slice(0, TRIES_PER_SORT)
      .map(([from, to]) => moved(board, [from], [to]))
  const double = empties.slice(0, TRIES_PER_SORT).map((to) => {
    const beside = empties.find((other) => areNeighbours(board, to, other)) ?? pick(empties, random)
    return moved(board, shuffled(stranded, random), to === beside ? [to] : [to, beside])
  })
  const changes = [...single(stranded), ...single(shuffled(tilePlaces(board), random)), ...double]
  for (const changed of changes) yield settled(changed, slide)
  yield* changes
}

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
