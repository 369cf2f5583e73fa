import type { JSX } from 'preact'
import { useLayoutEffect, useState } from 'preact/hooks'
import { photosIn } from '../../formats/photos.ts'
import type { WordList } from '../../game/word-list.ts'
import { t } from '../i18n/translate.ts'
import { useStore } from '../play/games.ts'
import { album } from '../storage/photos.ts'
import { text } from './text.ts'

/** Says if a list's photos are missing or unstored. From here on, photos that lists give up are removed. */
export function PhotoTrouble({ list }: { readonly list: Pick<WordList, 'entries'> }): JSX.Element {
  const { device } = useStore()
  const [unstored, setUnstored] = useState<readonly string[]>([])
  useLayoutEffect(() => {
    album.follow(device)
    void album
      .settle(device)
      .then(() => album.unstored(photosIn([list]).keys()))
      .then(setUnstored)
  }, [list.entries, album.arrivals.value])
  const missing = unstored.filter((source) => !album.peek(source)).length
  return (
    <>
      {missing > 0 && <p class="note caution">{t(text.missing(missing))}</p>}
      {missing < unstored.length && <p class="problem">{t(text.notStored)}</p>}
    </>
  )
}
