import { type Board, type Pair, type Place, tilePlaces } from '../rules/board.ts'
import { LianliankanError } from '../rules/error.ts'
import { tilesInReach } from '../rules/link.ts'
import { isComplete } from '../rules/marks.ts'
import { removePair, type Slide } from '../rules/slide.ts'
import { findClearing } from './clearing.ts'
import { dealOnto, type Recipe } from './deal.ts'
import { distancesToGoal } from './goals.ts'
import type { Deal } from './play-out.ts'
import { type Random, shuffled } from './random.ts'

/** Deals onto the places of the layout's tiles as they stand, keeping its stones and marks. */
export function dealLayout({ layout, ...recipe }: Recipe & { readonly layout: Board }): Deal {
  const { slide } = recipe
  const deal = dealOnto(layout, recipe, (board, random) =>
    board.layers ? findWay(board, slide, random) : findClearing(board, slide),
  )
  if (deal) return deal
  throw new LianliankanError(
    'undealable',
    `No way was found to clear this layout with slide "${slide}": its ${layout.layers ? 'marks or ' : ''}stones keep some tiles apart.`,
    { slide },
  )
}

/** Moves times cells: what the tries at one layout may cost. */
const WORK = 600_000
/** How far a tile's distance from the goal may be misjudged, from try to try. Straying makes a less obvious way. */
const STRAYING = [4, 3, 2, 1, 1, 2, 1, 8]

/** Moves that would win a board with marks given the right kinds, or null if none were found. That proves nothing. */
export function findWay(start: Board, slide: Slide, random: Random, work: number = WORK): Pair[] | null {
  for (let attempt = 0, left = work; left > 0; attempt++) {
    const moves: Pair[] = []
    for (let board = start; ; ) {
      if (isComplete(board)) return moves
      left -= board.cells.length
      const pair = somePair(board, STRAYING[attempt % STRAYING.length]!, random)
      if (!pair) break
      moves.push(pair)
      board = removePair(board, pair, slide)
    }
    if (moves.length === 0) break
  }
  return null
}

function somePair(board: Board, straying: number, random: Random): Pair | null {
  const far = distancesToGoal(board).map((steps) => steps + random(straying))
  const nearestFirst = (places: readonly Place[]): Place[] =>
    shuffled(places, random).sort((a, b) => far[a]! - far[b]!)
  for (const place of nearestFirst(tilePlaces(board))) {
    const [partner] = nearestFirst([...tilesInReach(board, place)])
    if (partner !== undefined) return [place, partner]
  }
  return null
}
