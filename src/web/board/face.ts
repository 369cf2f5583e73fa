import type { Phrase } from '../../formats/phrase.ts'

export interface Face {
  readonly name: Phrase
  /** A data URL for an `<img>`. The game's own are SVG: square, or a little taller in mahjong. */
  readonly src: string
}

/** A board uses a run of kinds, so neighbours differ in colour and subject. */
export type TileSet = readonly Face[]

/** A face as the build delivers it. */
export interface BuiltFace extends Face {
  /** The same picture with a numeral or letter in its corner. */
  readonly numbered?: string
}

export const TILE_SET_IDS = ['seasons', 'animals', 'festivals', 'mahjong', 'characters'] as const
export type TileSetId = (typeof TILE_SET_IDS)[number]

/** A tile by day, for pictures on paper, which do not follow the theme. */
export const TILE_COLOURS = { face: '#fffdf6', edge: '#cdbb8f', back: '#2f8466' } as const
