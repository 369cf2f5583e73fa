import { type Board, hasStones, type Pair, requireEvenKinds } from '../rules/board.ts'
import { LianliankanError } from '../rules/error.ts'
import { eased } from '../rules/marks.ts'
import type { Slide } from '../rules/slide.ts'
import { findClearing, needsOtherCells } from './clearing.ts'
import { gentlestSite, solvedSite } from './easing.ts'
import type { Deal } from './play-out.ts'
import { type Random, seededRandom } from './random.ts'
import { type ReshuffleQuestion, rearrangeOn, type Site } from './rearrange.ts'
import { relocate } from './relocate.ts'

/** What the solver may spend to keep tiles on their cells and marks as they are: about a second. */
const SOLVER_WORK = 25_000_000

/**
 * The same tiles in an order that can be won, or null if none was found. They keep their cells and marks unless no
 * way is found to win with those. Given the board's `solution`, nothing has to be searched for or changed.
 */
export function findReshuffle(...[board, slide, seed, solution]: ReshuffleQuestion): Deal | null {
  return reshuffled(board, slide, seed, (random) =>
    solution ? { board, moves: solution } : siteFor(board, slide, random),
  )
}

/** As `findReshuffle`, but throws `undealable`. */
export function reshuffleBoard(
  board: Board,
  slide: Slide,
  seed: string,
  solution: readonly Pair[] | null = null,
): Deal {
  return findReshuffle(board, slide, seed, solution) ?? refuse(slide)
}

/** For the library, where a seed keeps its result in every release. Among bare stones the solver must then come last. */
export function reshuffleStably(board: Board, slide: Slide, seed: string): Deal {
  if (board.layers) return reshuffleBoard(board, slide, seed)
  const find = (random: Random): Site | null =>
    clearableSite(board, slide) ?? relocate(board, slide, random) ?? solvedSite(board, slide)
  return reshuffled(board, slide, seed, find) ?? refuse(slide)
}

function reshuffled(
  board: Board,
  slide: Slide,
  seed: string,
  find: (random: Random) => Site | null,
): Deal | null {
  requireEvenKinds(board)
  const random = seededRandom(seed)
  const site = find(random)
  return site && rearrangeOn(site, board, slide, random)
}

function siteFor(board: Board, slide: Slide, random: Random): Site | null {
  if (!board.layers && !needsOtherCells(board, slide)) return clearableSite(board, slide)
  const site = board.layers
    ? (gentlestSite(board, slide, SOLVER_WORK) ?? siteFor(eased(board, {}), slide, random))
    : (solvedSite(board, slide, SOLVER_WORK) ?? clearableSite(board, slide) ?? relocate(board, slide, random))
  return site ?? solvedSite(board, slide)
}

function clearableSite(board: Board, slide: Slide): Site | null {
  const moves = hasStones(board) ? findClearing(board, slide) : []
  return moves && { board, moves }
}

function refuse(slide: Slide): never {
  throw new LianliankanError(
    'undealable',
    `No way was found to place these tiles among the stones so that they clear with slide "${slide}".`,
    { slide },
  )
}
