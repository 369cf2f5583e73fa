import { type Photos, photosFormat, photosIn } from '../../formats/photos.ts'
import { decode, encode } from '../../formats/versioned.ts'
import type { WordList } from '../../game/word-list.ts'
import { t } from '../i18n/translate.ts'
import { album } from '../storage/photos.ts'
import type { Device } from '../storage/store.ts'
import { toast } from '../ui/Notices.tsx'
import { text } from './text.ts'

/** Keeps the photos of a list that has just been saved, and says so if they cannot be stored. */
export async function keepPhotos(device: Device, photos: Photos): Promise<void> {
  album.hold(photos)
  album.follow(device)
  if (!(await album.settle(device))) toast(t(text.notStored))
}

/** A list's photos as a handed-out page carries them, or `null` if it has none. */
export async function packPhotos(list: Pick<WordList, 'entries'>): Promise<string | null> {
  const photos = await album.find(photosIn([list]).keys())
  return Object.keys(photos).length > 0 ? encode(photosFormat, photos) : null
}

/** Throws a coded error if they are damaged. */
export function unpackPhotos(packed: string): Photos {
  return decode(photosFormat, packed)
}
