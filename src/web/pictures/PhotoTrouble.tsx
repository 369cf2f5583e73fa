import type { JSX } from 'preact'
import { useLayoutEffect, useState } from 'preact/hooks'
import { photosIn } from '../../formats/photos.ts'
import type { WordList } from '../../game/word-list.ts'
import { t } from '../i18n/translate.ts'
import { useStore } from '../play/games.ts'
import { photoStore } from '../storage/photos.ts'
import { text } from './text.ts'

/** Says if a list's photos are missing or unstored. From here on, photos that lists give up are removed. */
export function PhotoTrouble({ list }: { readonly list: Pick<WordList, 'entries'> }): JSX.Element {
  const { device } = useStore()
  const [unstored, setUnstored] = useState<readonly string[]>([])
  useLayoutEffect(() => {
    photoStore.follow(device)
    void photoStore
      .settle(device)
      .then(() => photoStore.unstored(photosIn([list]).keys()))
      .then(setUnstored)
  }, [list.entries, photoStore.arrivals.value])
  const missing = unstored.filter((source) => !photoStore.peek(source)).length
  return (
    <>
      {missing > 0 && <p class="note caution">{t(text.missing(missing))}</p>}
      {missing < unstored.length && <p class="problem">{t(text.notStored)}</p>}
    </>
  )
}
