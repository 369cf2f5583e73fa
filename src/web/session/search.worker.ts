import '../browser/polyfills.ts'
import { expose } from 'comlink'
import type { Board } from '../../rules/board.ts'
import type { Slide } from '../../rules/slide.ts'
import { findReshuffle } from '../../solver/reshuffle.ts'
import { solveBoard, type Verdict } from '../../solver/search/solve.ts'

function solveWithin(board: Board, slide: Slide, ms: number): Verdict {
  const deadline = performance.now() + ms
  return solveBoard(board, slide, () => performance.now() >= deadline)
}

const searches = { solveWithin, findReshuffle, greet(): void {} }

export type Searches = typeof searches

expose(searches)
