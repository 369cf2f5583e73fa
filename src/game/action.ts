import type { Pair } from '../rules/board.ts'

/** Help that changes nothing on the board, but that a result must own up to. */
export const AIDS = ['light', 'solution', 'jump'] as const
export type Aid = (typeof AIDS)[number]

/** Something a player does. Chance is already resolved: a hint names its pair, a reshuffle its cells. */
export type Deed =
  | { readonly type: 'match'; readonly pair: Pair }
  | { readonly type: 'hint'; readonly pair: Pair }
  /** A wrong answer in a word game: the first tile's word was taken for the second's. */
  | { readonly type: 'miss'; readonly pair: Pair }
  | { readonly type: 'shuffle'; readonly cells: readonly number[] }
  | { readonly type: 'undo'; readonly steps: number }
  | { readonly type: 'redo' }
  | { readonly type: 'aid'; readonly aid: Aid }
  | { readonly type: 'pause' }
  | { readonly type: 'resume' }
  | { readonly type: 'give-up' }

/** `at` is whole milliseconds since the board began, on a timeline that never runs backwards. */
export type Action = Deed & { readonly at: number }
