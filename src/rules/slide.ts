import { type Board, EMPTY, type Pair, type Place, withCells } from './board.ts'
import { removeAmongMarks } from './marks.ts'

/** The eleven Arcade levels in order, then the two that Arcade leaves out. */
export const SLIDES = [
  'none',
  'down',
  'left',
  'apart-y',
  'apart-x',
  'together-y',
  'together-x',
  'shear-x',
  'shear-y',
  'outward',
  'inward',
  'up',
  'right',
] as const

export type Slide = (typeof SLIDES)[number]

type Size = Pick<Board, 'rows' | 'cols'>

/** Back is left or up; forth is right or down. */
type Way = 'back' | 'forth'

/** One closing-up of all rows (`x`) or all columns (`y`). */
interface Pass {
  readonly axis: 'x' | 'y'
  /** What the two ways apply to: the halves of each line, or whole lines in each half of the board. */
  readonly halves: 'of-line' | 'of-board'
  readonly ways: readonly [first: Way, second: Way]
}

const APART_X: Pass = { axis: 'x', halves: 'of-line', ways: ['back', 'forth'] }
const APART_Y: Pass = { ...APART_X, axis: 'y' }
const TOGETHER_X: Pass = { axis: 'x', halves: 'of-line', ways: ['forth', 'back'] }
const TOGETHER_Y: Pass = { ...TOGETHER_X, axis: 'y' }

const PASSES: Readonly<Record<Slide, readonly Pass[]>> = {
  none: [],
  down: [{ axis: 'y', halves: 'of-board', ways: ['forth', 'forth'] }],
  left: [{ axis: 'x', halves: 'of-board', ways: ['back', 'back'] }],
  'apart-y': [APART_Y],
  'apart-x': [APART_X],
  'together-y': [TOGETHER_Y],
  'together-x': [TOGETHER_X],
  'shear-x': [{ axis: 'x', halves: 'of-board', ways: ['back', 'forth'] }],
  'shear-y': [{ axis: 'y', halves: 'of-board', ways: ['forth', 'back'] }],
  outward: [APART_X, APART_Y],
  inward: [TOGETHER_X, TOGETHER_Y],
  up: [{ axis: 'y', halves: 'of-board', ways: ['back', 'back'] }],
  right: [{ axis: 'x', halves: 'of-board', ways: ['forth', 'forth'] }],
}

/**
 * The core of every move: empties both places and slides, unchecked. Any positive number is a tile, so
 * tile numbers do as well as kinds.
 */
export function removePair(board: Board, pair: Pair, slide: Slide): Board {
  if (board.layers) return removeAmongMarks(board, pair, (cells) => slideInPlace(cells, board, slide))
  const cells = [...board.cells]
  cells[pair[0]] = EMPTY
  cells[pair[1]] = EMPTY
  slideInPlace(cells, board, slide)
  return withCells(board, cells)
}

/** Whether the slide would move nothing. */
export function isAtRest(board: Board, slide: Slide): boolean {
  return !slideInPlace([...board.cells], board, slide)
}

/** The board once nothing more can move. Around stones, a slide of two passes may need several goes. */
export function settled(board: Board, slide: Slide): Board {
  const cells = [...board.cells]
  let moving = true
  while (moving) moving = slideInPlace(cells, board, slide)
  return { ...board, cells }
}

/** Returns whether any tile moved. */
function slideInPlace(cells: number[], { rows, cols }: Size, slide: Slide): boolean {
  let moved = 0
  for (const { axis, halves, ways } of PASSES[slide]) {
    const lines = axis === 'x' ? rows : cols
    const length = axis === 'x' ? cols : rows
    const stride = axis === 'x' ? 1 : cols
    const half = length >> 1
    for (let line = 0; line < lines; line++) {
      const start = axis === 'x' ? line * cols : line
      if (halves === 'of-board') {
        moved += closeUp(cells, start, stride, length, ways[line < lines >> 1 ? 0 : 1])
      } else {
        moved += closeUp(cells, start, stride, half, ways[0])
        moved += closeUp(cells, start + half * stride, stride, length - half, ways[1])
      }
    }
  }
  return moved > 0
}

/** Packs each run between stones towards one end, and returns how many tiles moved. */
function closeUp(cells: number[], start: Place, stride: number, length: number, way: Way): number {
  const step = way === 'back' ? stride : -stride
  let from = way === 'back' ? start : start + (length - 1) * stride
  let to = from
  let moved = 0
  for (let left = length; left > 0; left--, from += step) {
    const cell = cells[from]!
    if (cell === EMPTY) continue
    if (cell < EMPTY) to = from
    if (to !== from) {
      cells[to] = cell
      cells[from] = EMPTY
      moved++
    }
    to += step
  }
  return moved
}
