import animals from 'virtual:tiles/animals'
import type { Phrase } from '../i18n/phrase.ts'
import type { TileSet } from './face.ts'

export { type Face, KINDS_PER_SET, type TileSet } from './face.ts'

export const TILE_SET_IDS = ['animals'] as const
export type TileSetId = (typeof TILE_SET_IDS)[number]

export const TILE_SET_NAMES: Record<TileSetId, Phrase> = {
  animals: ['Animals and food', '动物与美食', '動物與美食'],
}

/** Comes with the page, so that the first board never waits for its art. */
export const DEFAULT_TILES: TileSet = animals

const LOADERS: Record<TileSetId, () => Promise<TileSet>> = {
  animals: async () => DEFAULT_TILES,
}

export function loadTileSet(id: TileSetId): Promise<TileSet> {
  return LOADERS[id]()
}
