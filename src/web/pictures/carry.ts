import { type Photos, photosFormat, photosIn } from '../../formats/photos.ts'
import { decode, encode } from '../../formats/versioned.ts'
import type { WordList } from '../../game/word-list.ts'
import { t } from '../i18n/translate.ts'
import { photoStore } from '../storage/photos.ts'
import type { Device } from '../storage/store.ts'
import { toast } from '../ui/Notices.tsx'
import { text } from './text.ts'

/** Stores photos as soon as a list shows them. False if that could not be done for those that one shows now. */
function takePhotos(device: Device, photos: Photos): Promise<boolean> {
  photoStore.hold(photos)
  photoStore.follow(device)
  return photoStore.settle(device)
}

/** Keeps the photos of a list that has just been saved, and says so if they cannot be stored. */
export async function keepPhotos(device: Device, photos: Photos): Promise<void> {
  if (!(await takePhotos(device, photos))) toast(t(text.notStored))
}

/** The name of the meta tag in which a handed-out page carries its photos. */
export const PHOTOS_META = 'lianliankan-photos'

/** The tag that carries a list's photos, or nothing if it has none. */
export async function packPhotos(list: Pick<WordList, 'entries'>): Promise<string> {
  const photos = await photoStore.find(photosIn([list]).keys())
  if (Object.keys(photos).length === 0) return ''
  const content = encode(photosFormat, photos)
  return Object.assign(document.createElement('meta'), { name: PHOTOS_META, content }).outerHTML
}

/** Takes the photos of a handed-out page. If they are damaged the list can still be played, by its labels. */
export function unpackPhotos(device: Device, packed: string | undefined): void {
  try {
    if (packed) void takePhotos(device, decode(photosFormat, packed))
  } catch {
    toast(t(text.damagedInPage))
  }
}

/** What this page carries. */
export function packedPhotos(): string | undefined {
  return document.querySelector<HTMLMetaElement>(`meta[name=${PHOTOS_META}]`)?.content
}

/** For a page that has been opened as a file. */
export async function unpackPhotosOfFile(device: Device, page: Blob): Promise<void> {
  const html = await page.text().catch(() => '')
  const [, content] = new RegExp(`<meta name="${PHOTOS_META}" content="({&quot;[^"]*)"`).exec(html) ?? []
  unpackPhotos(device, content?.replaceAll('&quot;', '"'))
}
