import type { Phrase } from '../i18n/phrase.ts'

export const KINDS_PER_SET = 42

export interface Face {
  readonly name: Phrase
  /** An SVG data URL for an `<img>`: square, with no padding. */
  readonly src: string
}

export type TileSet = readonly Face[]

/** What the build makes a tile set from. A board uses a run of kinds, so neighbours differ in colour. */
export interface TileRecipe {
  /** The Iconify collection that holds the icons. */
  readonly collection: string
  readonly kinds: readonly KindRecipe[]
}

export interface KindRecipe {
  readonly icon: string
  readonly name: Phrase
  /** Colours to replace, old to new. */
  readonly recolour?: Readonly<Record<string, string>>
}
