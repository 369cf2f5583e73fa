import type { JSX } from 'preact'
import { useState } from 'preact/hooks'
import { isMeantAsPicture } from '../../../../formats/words/photo-files.ts'
import type { WordList } from '../../../../game/word-list.ts'
import { lazyFrom } from '../../../ui/lazy.tsx'

const PhotoPage = lazyFrom(() => import('./PhotoForm.tsx'))('PhotoPage')

interface PhotoWay {
  /** The preview of the photos, to show in place of the page while there is one. */
  readonly page: JSX.Element | null
  /** False if these files are no business of the preview's. */
  take(files: readonly File[]): boolean
  /** For files that were chosen as photos, whatever they turn out to be. */
  open(files: readonly File[]): void
}

/** Lets a page take photos, for a new list or for this one. */
export function usePhotos(list?: WordList): PhotoWay {
  const [files, setFiles] = useState<readonly File[] | null>(null)
  return {
    page: files && <PhotoPage files={files} list={list} onBack={() => setFiles(null)} />,
    take(given) {
      const isTaken = given.some((file) => files !== null || isMeantAsPicture(file))
      if (isTaken) setFiles(given)
      return isTaken
    },
    open: setFiles,
  }
}
