import type { Board, Pair } from '../../rules/board.ts'
import type { Rules } from '../rules.ts'
import type { GameState } from '../state.ts'

/** A mode is data for the one reducer. `S` is its stage: the plain values that name one of its boards. */
export interface Mode<S> {
  /** The rules of a game that begins at this stage. */
  rules(stage: S): Rules
  deal(stage: S, seed: string): { readonly board: Board; readonly solution: readonly Pair[] | null }
  /** The level that follows in the same game, with score and allowances carried over. */
  next?(stage: S): S | null
  /** Whether the board begins paused, behind a word about what is new in it. */
  introduced?(stage: S): boolean
  /** Under which key of the records a cleared board counts, and with how many stars. */
  credit?(stage: S, state: GameState): { readonly key: string; readonly stars: number } | null
  /** Where a restart begins, if not at this stage. */
  first?(stage: S): S
  /** The hero board on which a game that ends here is entered. */
  heroBoard?(stage: S): string
}
