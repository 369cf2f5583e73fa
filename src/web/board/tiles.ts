import seasons from 'virtual:tiles/seasons'
import { signal } from '@preact/signals'
import type { Board } from '../../rules/board.ts'
import { seededRandom } from '../../solver/random.ts'
import { t } from '../i18n/translate.ts'
import type { BuiltFace, TileSet, TileSetId } from './face.ts'

/** Comes with the page, so that the first board never waits for its art. */
export const DEFAULT_TILES: TileSet = seasons

const LOADERS: Record<TileSetId, () => Promise<{ readonly default: readonly BuiltFace[] }>> = {
  seasons: async () => ({ default: seasons }),
  animals: () => import('virtual:tiles/animals'),
  festivals: () => import('virtual:tiles/festivals'),
  mahjong: () => import('virtual:tiles/mahjong'),
  characters: () => import('virtual:tiles/characters'),
}

/** `numerals` marks the corners of mahjong's suits and winds; the other sets have nothing to mark. */
export async function loadTileSet(id: TileSetId, { numerals }: { numerals: boolean }): Promise<TileSet> {
  const { default: faces } = await LOADERS[id]()
  return numerals && id === 'mahjong'
    ? faces.map(({ name, src, numbered = src }) => ({ name, src: numbered }))
    : faces
}

/** What a tile shows and is called: a picture if it has one, or else its name as text. */
export interface TileFace {
  readonly name: string
  readonly src?: string
  /** The picture's index among those of its board. */
  readonly picture?: number
  /** The second side of a word, which is tinted. */
  readonly reverse?: boolean
  /** Puts a picture that is not in the board's sheet in place of the text. */
  readonly draw?: ((face: HTMLElement) => void) | null
}

export interface FaceOf {
  (kind: number, tile: number): TileFace
  /** The board's pictures, as data URLs of SVG. */
  readonly pictures?: readonly string[]
}

/** A set may have its own way to choose a board's pictures. */
type Choosing = TileSet & { readonly facesOn?: (start: Board) => FaceOf }

/** Each board takes a different run of the set's pictures, so that levels do not all look alike. */
export function facesFor(start: Board, set: Choosing): FaceOf {
  if (set.facesOn) return set.facesOn(start)
  if (start.words.length > set.length) return (kind) => ({ name: start.words[kind - 1]! })
  const offset = seededRandom(start.cells.join())(set.length)
  const faces = start.words.map((_, picture) => {
    const { name, src } = set[(picture + 1 + offset) % set.length]!
    return { name: t(name), src, picture }
  })
  return Object.assign((kind: number) => faces[kind - 1]!, { pictures: faces.map(({ src }) => src) })
}

/** The set in use, which the app keeps in step with the settings. */
export const tileSet = signal(DEFAULT_TILES)

/** The default set's tiles for each season, once `season-tiles.ts` has come. */
export const seasonTiles = signal<readonly TileSet[]>([])

export const TERMS_PER_SEASON = 6

/** The set for a board in this solar term, if it has one. Only the default set follows the seasons. */
export function tilesIn(term: number | undefined): TileSet {
  const set = tileSet.value
  if (term === undefined || set !== DEFAULT_TILES) return set
  return seasonTiles.value[Math.floor(term / TERMS_PER_SEASON)] ?? set
}
