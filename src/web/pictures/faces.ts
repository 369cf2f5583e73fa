import './pictures.css'
import { isPhoto, photosIn } from '../../formats/photos.ts'
import { verbatim } from '../../formats/phrase.ts'
import type { WordList } from '../../game/word-list.ts'
import type { Board } from '../../rules/board.ts'
import { seededRandom, shuffled } from '../../solver/random.ts'
import type { Face, TileSet } from '../board/face.ts'
import { DEFAULT_TILES, type FaceOf, facesFor, type TileFace } from '../board/tiles.ts'
import { t } from '../i18n/translate.ts'
import { photoStore } from '../storage/photos.ts'
import { findPicture } from './sources.ts'

/** Puts a picture in place of a tile's text, which comes back if the picture is damaged. */
function cover(face: HTMLElement, src: string, look: 'art' | 'whole' | 'filling'): void {
  const label = [...face.childNodes]
  const image = Object.assign(new Image(), { src, alt: '', draggable: false })
  image.onerror = (): void => face.replaceChildren(...label)
  face.dataset.picture = look
  face.replaceChildren(image)
}

/** Shows a word's picture on its tile, if the device has it. */
export async function drawPicture(face: HTMLElement, source: string): Promise<void> {
  const url = await findPicture(source)
  if (url) cover(face, url, isPhoto(source) ? 'whole' : 'art')
}

/** Two photos of one person are two kinds, which a screen reader must be able to tell apart. */
function withDistinctNames(photos: readonly (readonly [src: string, label: string])[]): Face[] {
  const counts = new Map<string, number>()
  return photos.map(([src, label]) => {
    const count = (counts.get(label) ?? 0) + 1
    counts.set(label, count)
    return { src, name: verbatim(count > 1 ? `${label} ${count}` : label) }
  })
}

function photoFace({ name, src }: Face): TileFace {
  // A cut-out is shown whole, and anything else is cropped to the tile.
  const look = src.startsWith('data:image/jpeg') ? 'filling' : 'whole'
  return { name: t(name), src, draw: (face) => cover(face, src, look) }
}

/** A list's photos as a tile set. A board uses them first, and default pictures for any more kinds. */
export async function photoTiles(list: WordList, most?: number): Promise<TileSet> {
  const labels = photosIn([list])
  const found = Object.entries(await photoStore.find([...labels.keys()].slice(0, most)))
  const photos = withDistinctNames(found.map(([source, url]) => [url, labels.get(source)!]))
  function facesOn(start: Board): FaceOf {
    const others = facesFor(start, DEFAULT_TILES)
    if (!others.pictures) return others
    const chosen = shuffled(photos, seededRandom(start.cells.join())).map(photoFace)
    const faceOf: FaceOf = (kind, tile) => chosen[kind - 1] ?? others(kind, tile)
    return Object.assign(faceOf, { pictures: others.pictures })
  }
  return Object.assign([...photos, ...DEFAULT_TILES], { facesOn })
}
