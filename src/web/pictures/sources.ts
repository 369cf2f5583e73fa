import { isPhoto } from '../../formats/photos.ts'
import { NAMED_ART } from '../../modes/words/pictures.ts'
import type { TileSetId } from '../board/face.ts'
import { loadTileSet } from '../board/tiles.ts'
import { photoStore } from '../storage/photos.ts'

const artFound = new Map<string, string>()

/** The picture's data URL, if it can be shown at once. */
export function peekPicture(source: string): string | undefined {
  return artFound.get(source) ?? photoStore.peek(source)
}

/** The picture's data URL, if this device has it. A source is only ever a name, never an address to fetch. */
export async function findPicture(source: string): Promise<string | undefined> {
  if (isPhoto(source)) return (await photoStore.find([source]))[source]
  const art = NAMED_ART.find((each) => each.source === source)
  const set = art && (await loadTileSet(art.set as TileSetId, { numerals: false }).catch(() => []))
  const url = set?.find(({ name }) => name[0] === art?.tile)?.src
  if (url) artFound.set(source, url)
  return url
}
