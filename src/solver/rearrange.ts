import { type Board, hasStones, type Pair, placesByKind, requireEvenKinds } from '../rules/board.ts'
import type { Slide } from '../rules/slide.ts'
import { arrangeAlong, arrangeFreely } from './deal.ts'
import type { Deal } from './play-out.ts'
import { type Random, seededRandom } from './random.ts'

/** Occupied cells and their marks, whose kinds do not matter, and moves that win them. */
export interface Site {
  readonly board: Board
  readonly moves: readonly Pair[]
}

export type ReshuffleQuestion = readonly [
  board: Board,
  slide: Slide,
  seed: string,
  solution: readonly Pair[] | null,
]

/** Among stones or marks a deal may need many attempts, which on a larger board would be felt. */
const MOST_CELLS_AT_ONCE = 200

/** The reshuffle that `reshuffleBoard` gives, or null if that may take a search or a while. */
export function reshuffleAtOnce(...[board, slide, seed, solution]: ReshuffleQuestion): Deal | null {
  const isPlain = !board.layers && !hasStones(board)
  if (!isPlain && (!solution || board.cells.length > MOST_CELLS_AT_ONCE)) return null
  requireEvenKinds(board)
  return rearrangeOn({ board, moves: solution ?? [] }, board, slide, seededRandom(seed))
}

/** The board's tiles on the site, in an order that can be won, which is a new one if there are two kinds or more. */
export function rearrangeOn(site: Site, board: Board, slide: Slide, random: Random): Deal {
  const groups = [...placesByKind(board)]
  const pairKinds = groups.flatMap(([kind, places]) => places.slice(places.length / 2).map(() => kind))
  // Exchanging the kinds of two pairs keeps a deal winnable, so a different one exists and soon comes up.
  for (;;) {
    const deal =
      arrangeFreely(site.board, pairKinds, slide, random) ??
      arrangeAlong(site.moves, site.board, pairKinds, slide, random)
    if (groups.length < 2 || deal.board.cells.some((cell, place) => cell !== board.cells[place])) return deal
  }
}
