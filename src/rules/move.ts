import {
  type Board,
  type Cell,
  cellAt,
  EMPTY,
  hasTile,
  type Pair,
  type Place,
  tracked,
  withCells,
} from './board.ts'
import { LianliankanError } from './error.ts'
import { canLink, linkPath, mayTake } from './link.ts'
import { limitsOf } from './marks.ts'
import { removePair, type Slide } from './slide.ts'

/** A board whose tiles can be told apart. */
export interface NumberedBoard {
  readonly board: Board
  /** Like `board.cells`, but each tile has a number of its own, which goes wherever the tile goes. */
  readonly tiles: readonly number[]
}

/** What one move did. */
export interface Changes {
  /** The places of the two tiles, in the order in which they were chosen. */
  readonly pair: Pair
  /** The link: the first tile, each corner, the second tile. Corners may lie on the ring. */
  readonly path: readonly Cell[]
  /** The tiles that then slid, or were carried. */
  readonly moved: readonly (readonly [from: Place, to: Place])[]
}

const FAULTS = {
  'no-tile': 'both cells must hold a tile',
  'same-tile': 'they are the same tile',
  'different-kinds': 'the tiles are of different kinds',
  closed: 'a mark forbids taking them now',
  blocked: 'no path with at most two turns joins them',
} as const

/** Makes a move and its slide, and tells what changed. Throws `illegal-move` unless the pair links. */
export function step(
  { board, tiles }: NumberedBoard,
  pair: Pair,
  slide: Slide,
): { position: NumberedBoard; changes: Changes } {
  const path = linkPath(board, pair[0], pair[1])
  if (!path) throw illegalMove(board, pair)
  // The places themselves slide, once, and whatever a tile carries follows them.
  const after = removePair(tracked(board), pair, slide)
  const origins = after.cells
  const follow = (layer: readonly number[]): number[] =>
    origins.map((origin) => (origin > EMPTY ? layer[origin - 1]! : origin))
  const moved: [Place, Place][] = []
  origins.forEach((origin, to) => {
    if (origin > EMPTY && origin - 1 !== to) moved.push([origin - 1, to])
  })
  return {
    position: { board: withCells(after, follow(board.cells)), tiles: follow(tiles) },
    changes: { pair, path, moved },
  }
}

/** The board that `step` would give, for callers that follow no tiles. */
export function playPair(board: Board, pair: Pair, slide: Slide): Board {
  if (!canLink(board, pair[0], pair[1])) throw illegalMove(board, pair)
  return removePair(board, pair, slide)
}

function illegalMove(board: Board, pair: Pair): LianliankanError {
  const a = cellAt(board, pair[0])
  const b = cellAt(board, pair[1])
  const reason = faultOf(board, pair)
  return new LianliankanError(
    'illegal-move',
    `Cannot remove { row: ${a.row}, col: ${a.col} } and { row: ${b.row}, col: ${b.col} }: ${FAULTS[reason]}.`,
    { reason, rowA: a.row, colA: a.col, rowB: b.row, colB: b.col },
  )
}

function faultOf(board: Board, [a, b]: Pair): keyof typeof FAULTS {
  if (!hasTile(board, a) || !hasTile(board, b)) return 'no-tile'
  if (a === b) return 'same-tile'
  if (board.cells[a] !== board.cells[b]) return 'different-kinds'
  return board.layers && !mayTake(limitsOf(board.layers), a, b) ? 'closed' : 'blocked'
}
