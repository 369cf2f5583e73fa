import animals from 'virtual:tiles/animals'
import type { Phrase } from '../i18n/phrase.ts'
import type { BuiltFace, TileSet } from './face.ts'

export type { Face, TileSet } from './face.ts'

export const TILE_SET_IDS = ['animals', 'festivals', 'mahjong', 'characters'] as const
export type TileSetId = (typeof TILE_SET_IDS)[number]

export const TILE_SET_NAMES: Record<TileSetId, Phrase> = {
  animals: ['Animals and food', '动物与美食', '動物與美食'],
  festivals: ['Zodiac and festivals', '生肖与佳节', '生肖與佳節'],
  mahjong: ['Mahjong', '麻将', '麻將'],
  characters: ['Brush characters', '书法汉字', '書法漢字'],
}

/** Comes with the page, so that the first board never waits for its art. */
export const DEFAULT_TILES: TileSet = animals

const LOADERS: Record<TileSetId, () => Promise<{ readonly default: readonly BuiltFace[] }>> = {
  animals: async () => ({ default: animals }),
  festivals: () => import('virtual:tiles/festivals'),
  mahjong: () => import('virtual:tiles/mahjong'),
  characters: () => import('virtual:tiles/characters'),
}

/** `numerals` marks the corners of mahjong's suits and winds; the other sets have nothing to mark. */
export async function loadTileSet(id: TileSetId, { numerals }: { numerals: boolean }): Promise<TileSet> {
  const { default: faces } = await LOADERS[id]()
  return numerals ? faces.map(({ name, src, numbered = src }) => ({ name, src: numbered })) : faces
}
