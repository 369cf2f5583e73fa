import { type Board, cellAt, hasTile, type Pair } from './board.ts'
import { LianliankanError } from './error.ts'
import { canLink } from './link.ts'
import { removePair, type Slide } from './slide.ts'

const FAULTS = {
  'no-tile': 'both cells must hold a tile',
  'same-tile': 'they are the same tile',
  'different-kinds': 'the tiles are of different kinds',
  blocked: 'no path with at most two turns joins them',
} as const

/** The board after a move and its slide. Throws `illegal-move` unless the pair links. */
export function playPair(board: Board, pair: Pair, slide: Slide): Board {
  if (!canLink(board, pair[0], pair[1])) throw illegalMove(board, pair)
  const { rows, cols, words } = board
  return { rows, cols, cells: removePair(board.cells, board, pair, slide), words }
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
  return board.cells[a] === board.cells[b] ? 'blocked' : 'different-kinds'
}
