export { type DealOptions, deal, reshuffle, type ShuffleOptions, type WinnableBoard } from './library/deal.ts'
export {
  applyMove,
  findLink,
  findMoves,
  formatBoard,
  isWon,
  parseBoard,
  type SolveOptions,
  type SolveResult,
  solve,
} from './library/play.ts'
export type { Board, Cell, Layers, Move } from './rules/board.ts'
export { type ErrorCode, type ErrorDetails, LianliankanError } from './rules/error.ts'
export { SLIDES, type Slide } from './rules/slide.ts'
