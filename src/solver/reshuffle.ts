import { type Board, hasStones } from '../rules/board.ts'
import { LianliankanError } from '../rules/error.ts'
import { placesByKind, requireEvenKinds } from '../rules/kinds.ts'
import type { Slide } from '../rules/slide.ts'
import { arrangeAlong, arrangeFreely } from './arrange.ts'
import { findClearing } from './clearing.ts'
import type { Deal } from './play-out.ts'
import { type Random, seededRandom } from './random.ts'
import { relocate, type Site } from './relocate.ts'

/**
 * The same tiles in an order that can be won, which is a new one if there are two kinds or more.
 * They keep to the same cells unless `needsOtherCells`.
 */
export function reshuffleBoard(board: Board, slide: Slide, seed: string): Deal {
  requireEvenKinds(board)
  const random = seededRandom(seed)
  const groups = [...placesByKind(board)]
  const pairKinds = groups.flatMap(([kind, places]) => places.slice(places.length / 2).map(() => kind))
  const site = hasStones(board) ? clearableSite(board, slide, random) : { board, moves: [] }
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
  return hasStones(board) && findClearing(board, slide) === null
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
