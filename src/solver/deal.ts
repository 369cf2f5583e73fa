import { type Board, countTiles, homeOf, type Pair, tilePlaces, tracked, withCells } from '../rules/board.ts'
import { LianliankanError } from '../rules/error.ts'
import { removePair, type Slide } from '../rules/slide.ts'
import { type Deal, playOut } from './play-out.ts'
import { type Random, seededRandom, shuffled } from './random.ts'

/**
 * The number of this way of dealing. Links and Daily dates rely on it for ever: a change, here or in `layouts.ts`
 * or what they import, that alters any deal needs a new number beside this one.
 */
export const GENERATOR = 1

const PLAY_OUT_ATTEMPTS = 16

export interface Recipe {
  /** With fewer pairs than this, each pair has a kind of its own. */
  readonly kinds: number
  readonly slide: Slide
  readonly seed: string
}

/** A full rectangle that can be cleared under its slide. */
export function dealBoard({ rows, cols, ...recipe }: Recipe & Pick<Board, 'rows' | 'cols'>): Deal {
  const cells = Array.from({ length: rows * cols }, () => 1)
  return dealOnto({ rows, cols, cells, words: ['1'] }, recipe, () => null)!
}

/** `findWay` is asked for moves that win the layout if its stones or marks defeat every shuffle. Null if it has none. */
export function dealOnto(
  layout: Board,
  { kinds, slide, seed }: Recipe,
  findWay: (board: Board, random: Random) => readonly Pair[] | null,
): Deal | null {
  const pairs = countPairs(layout)
  const words = Array.from({ length: Math.min(kinds, pairs) }, (_, index) => String(index + 1))
  const pairKinds = Array.from({ length: pairs }, (_, index) => (index % words.length) + 1)
  const board = { ...layout, words }
  const random = seededRandom(seed)
  const deal = arrangeFreely(board, pairKinds, slide, random)
  if (deal) return deal
  const moves = findWay(board, random)
  return moves && arrangeAlong(moves, board, pairKinds, slide, random)
}

function countPairs(layout: Board): number {
  const count = countTiles(layout)
  if (count === 0) throw new LianliankanError('empty-board', 'The layout has no place for a tile.')
  if (count % 2 === 0) return count / 2
  throw new LianliankanError('odd-places', `Tiles come in pairs, but the number of places is ${count}.`, {
    count,
  })
}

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

/** Gives a kind to each pair of `moves`, which are known to win the board whatever its kinds. */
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
  // A goal may be met with tiles to spare.
  for (const [index, place] of shuffled(tilePlaces(position), random).entries())
    cells[homeOf(position, place)] = kinds[moves.length + (index >> 1)]!
  return { board: withCells(board, cells), solution: [...moves] }
}
