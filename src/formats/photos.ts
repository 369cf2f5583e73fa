import * as v from 'valibot'
import { pictureOf, type WordList } from '../game/word-list.ts'
import { checked, damaged, type Format } from './versioned.ts'

/** Data URLs, by the `source` that a picture side names them with. */
export type Photos = Readonly<Record<string, string>>

export const MAX_PHOTO_FILE_MEGABYTES = 30
export const MAX_PHOTO_MEGAPIXELS = 120
export const MOST_PHOTOS_IN_LIST = 200
/** For all the photos of a device, once shrunk. */
export const MAX_PHOTOS_MEGABYTES = 50
/** In characters. */
export const LONGEST_PHOTO = 200_000

const PREFIX = 'photo:'

/** 64 bits. The browser's own hashes are not offered to a page served over plain HTTP, as in a classroom. */
function hashOf(url: string): string {
  let [first, second] = [0x811c9dc5, 0x9e3779b9]
  for (let at = 0; at < url.length; at++) {
    const code = url.charCodeAt(at)
    first = Math.imul(first ^ code, 0x01000193)
    second = Math.imul(second ^ (second >>> 15) ^ code, 0x85ebca6b)
  }
  return [first, second].map((half) => (half >>> 0).toString(36).padStart(7, '0')).join('')
}

/** Named by its content, so one photo is kept once. The name ends in its length, so lists tell the room they take. */
export function photoSource(url: string): string {
  return `${PREFIX}${hashOf(url)}-${url.length.toString(36)}`
}

export function isPhoto(source: string): boolean {
  return source.startsWith(PREFIX)
}

export function roomTakenBy(sources: Iterable<string>): number {
  const lengthOf = (source: string): number => Number.parseInt(source.split('-')[1] ?? '', 36) || 0
  return [...new Set(sources)].reduce((room, source) => room + Math.min(LONGEST_PHOTO, lengthOf(source)), 0)
}

/** The label of each photo that these lists show, by its source. */
export function photosIn(lists: readonly Pick<WordList, 'entries'>[]): Map<string, string> {
  const labels = new Map<string, string>()
  for (const { entries } of lists) {
    for (const side of entries.flat()) {
      const picture = pictureOf(side)
      if (picture && isPhoto(picture.source)) labels.set(picture.source, picture.label)
    }
  }
  return labels
}

/** Each type with the first bytes of its files. SVG is not among them, since it is a document. */
const RASTER =
  /^data:image\/(?:jpeg;base64,\/9j\/|png;base64,iVBORw0KGg|webp;base64,UklGR)[A-Za-z\d+/]+={0,2}$/

export function isPhotoUrl(url: unknown): url is string {
  return typeof url === 'string' && url.length <= LONGEST_PHOTO && RASTER.test(url)
}

const schema = v.object({ photos: v.record(v.string(), v.string()) })

export const photosFormat: Format<Photos> = {
  name: 'lianliankan-photos',
  version: 1,
  write: (photos) => ({ photos }),
  read(data) {
    const { photos } = checked(schema, data)
    for (const [source, url] of Object.entries(photos)) {
      if (!isPhotoUrl(url)) throw damaged('a photo is not a small JPEG, PNG or WebP picture')
      if (source !== photoSource(url)) throw damaged('a photo has been changed')
    }
    return photos
  },
}
