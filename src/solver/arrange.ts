import { type Board, homeOf, type Pair, tilePlaces, tracked, withCells } from '../rules/board.ts'
import { removePair, type Slide } from '../rules/slide.ts'
import { type Deal, playOut } from './play-out.ts'
import { type Random, shuffled } from './random.ts'

const PLAY_OUT_ATTEMPTS = 16

/**
 * Spreads `pairKinds`, a kind for each pair, over the board's tile places so that it can be won.
 * Null if stones defeat every attempt; without stones the first succeeds.
 */
export function arrangeFreely(
  board: Board,
  pairKinds: readonly number[],
  slide: Slide,
  random: Random,
): Deal | null {
  const places = tilePlaces(board)
  for (let attempt = 0; attempt < PLAY_OUT_ATTEMPTS; attempt++) {
    const cells = [...board.cells]
    const kinds = shuffled([...pairKinds, ...pairKinds], random)
    for (const [index, place] of places.entries()) cells[place] = kinds[index]!
    const deal = playOut(withCells(board, cells), slide, random)
    if (deal) return deal
  }
  return null
}

/** Gives a kind to each pair of `moves`, which are known to clear the board's tile places. */
export function arrangeAlong(
  moves: readonly Pair[],
  board: Board,
  pairKinds: readonly number[],
  slide: Slide,
  random: Random,
): Deal {
  const cells = [...board.cells]
  const kinds = shuffled(pairKinds, random)
  let position = tracked(board)
  for (const [index, pair] of moves.entries()) {
    for (const place of pair) cells[homeOf(position, place)] = kinds[index]!
    position = removePair(position, pair, slide)
  }
  return { board: withCells(board, cells), solution: [...moves] }
}
