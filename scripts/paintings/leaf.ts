import type { Phrase } from '../../src/formats/phrase.ts'

/** A leaf of the album, before it is painted. */
export interface Leaf {
  /** Only for a subject that the Journey has no board for. */
  readonly name?: Phrase
  readonly line: Phrase
  /** Its brush marks, from the back to the front. */
  readonly paint: () => readonly string[]
}

/** By the name of the board's file, without its number and extension. */
export type Leaves = Readonly<Record<string, Leaf>>
