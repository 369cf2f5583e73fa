import { type Board, STONE } from '../../rules/board.ts'
import type { Slide } from '../../rules/slide.ts'
import { FIRST_COLUMN, type Grid, ROW_STEP, type Spot } from './grid.ts'

/** A stretch of a line that closes up alone. Tiles pile up from its base, whichever way that lies. */
export interface Run {
  readonly base: Spot
  /** From one spot to the next, away from the base. */
  readonly step: number
  readonly length: number
  /** The line's index in a `Grid`, and the run's bits in it. */
  readonly line: number
  readonly bits: number
}

/** Whether tiles move left or up, given which half of its line a cell is in, and which half of the board the line. */
type Pull = (earlyInLine: boolean, earlyLine: boolean) => boolean

const BACK: Pull = () => true
const FORTH: Pull = () => false
const APART: Pull = (earlyInLine) => earlyInLine
const TOGETHER: Pull = (earlyInLine) => !earlyInLine

const PULLS: Readonly<Record<Slide, { readonly x?: Pull; readonly y?: Pull }>> = {
  none: {},
  down: { y: FORTH },
  up: { y: BACK },
  left: { x: BACK },
  right: { x: FORTH },
  'apart-y': { y: APART },
  'apart-x': { x: APART },
  'together-y': { y: TOGETHER },
  'together-x': { x: TOGETHER },
  'shear-x': { x: (_, earlyLine) => earlyLine },
  'shear-y': { y: (_, earlyLine) => !earlyLine },
  outward: { x: APART, y: APART },
  inward: { x: TOGETHER, y: TOGETHER },
}

/** Whether tiles slide along both axes, and so can change their line and their order. */
export function slidesBothWays(slide: Slide): boolean {
  return PULLS[slide].x !== undefined && PULLS[slide].y !== undefined
}

/** Every run, in the order in which they close up. */
export function runsOf(board: Board, slide: Slide): Run[] {
  const { x, y } = PULLS[slide]
  return [...(x ? runsAlong(board, true, x) : []), ...(y ? runsAlong(board, false, y) : [])]
}

export function isClosedUp(grid: Grid, { line, bits, step }: Run): boolean {
  // Either its tiles or its gaps must be an unbroken block at the low end, which adding one there carries away.
  const block = (step > 0 ? grid[line]! : ~grid[line]!) & bits
  return ((block + (bits & -bits)) & block) === 0
}

function runsAlong({ rows, cols, cells }: Board, inRows: boolean, pull: Pull): Run[] {
  const [lines, size, step, lineStep] = inRows ? [rows, cols, 1, ROW_STEP] : [cols, rows, ROW_STEP, 1]
  const runs: Run[] = []
  for (let line = 0; line < lines; line++) {
    const isStone = (at: number): boolean => cells[inRows ? line * cols + at : at * cols + line] === STONE
    const goesBack = (at: number): boolean => pull(at < size >> 1, line < lines >> 1)
    for (let first = 0, last = 0; first < size; first = ++last) {
      if (isStone(first)) continue
      const back = goesBack(first)
      while (last + 1 < size && !isStone(last + 1) && goesBack(last + 1) === back) last++
      runs.push({
        base: (line + 1) * lineStep + ((back ? first : last) + 1) * step,
        step: back ? step : -step,
        length: last - first + 1,
        line: (inRows ? 0 : FIRST_COLUMN) + line + 1,
        bits: (-2 << first) & ~(-4 << last),
      })
    }
  }
  return runs
}
