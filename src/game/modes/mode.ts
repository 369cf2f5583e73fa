import type { Deal } from '../../solver/deal.ts'
import type { Rules } from '../rules.ts'

/** A mode is data for the one reducer. `S` is its stage: the plain values that name one of its boards. */
export interface Mode<S> {
  /** The rules of a game that begins at this stage. */
  rules(stage: S): Rules
  deal(stage: S, seed: string): Deal
  /** The level that follows in the same game, with score and allowances carried over. */
  next?(stage: S): S | null
  /** Where a restart begins, if not at this stage. */
  first?(stage: S): S
  /** The hero board on which a game that ends here is entered. */
  heroBoard?(stage: S): string
}
