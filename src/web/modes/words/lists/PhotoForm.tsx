import './photo-form.css'
import type { JSX } from 'preact'
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks'
import { tidyWord } from '../../../../formats/words/photo-files.ts'
import { type Entry, MAX_SIDE_LENGTH, pictureSide, type WordList } from '../../../../game/word-list.ts'
import { go } from '../../../browser/router.ts'
import { randomId } from '../../../browser/system.ts'
import { t } from '../../../i18n/translate.ts'
import { keepPhotos } from '../../../pictures/carry.ts'
import { Intake, type LeftOut, type NewPhoto } from '../../../pictures/intake.ts'
import { PhotoButton } from '../../../pictures/PhotoButton.tsx'
import { shrink } from '../../../pictures/shrink.ts'
import { text } from '../../../pictures/text.ts'
import { useStore } from '../../../play/games.ts'
import { Button } from '../../../ui/Button.tsx'
import { Page } from '../../../ui/Page.tsx'
import { lettering } from '../names.ts'
import { saveList, wordsSettings } from '../rounds.ts'
import { NameField, tidyListName } from './controls.tsx'

const MOST_NAMED = 5

function LeftOutFiles({ files }: { readonly files: readonly LeftOut[] }): JSX.Element {
  return (
    <>
      {[...new Set(files.map(({ reason }) => reason))].map((reason) => {
        const names = files.filter((file) => file.reason === reason).map(({ fileName }) => fileName)
        return (
          <p key={reason} class="problem photos-left-out" role="alert" data-reason={reason}>
            <b>{t(text.leftOut(names.slice(0, MOST_NAMED), Math.max(0, names.length - MOST_NAMED)))}</b>
            {t(text.reasons[reason])}
          </p>
        )
      })}
    </>
  )
}

interface CardProps {
  readonly photo: NewPhoto
  readonly intake: Intake
  readonly needsWord: boolean
}

function PhotoCard({ photo: { source, url, fileName, word }, intake, needsWord }: CardProps): JSX.Element {
  return (
    <li>
      <img src={url} alt="" draggable={false} />
      <input
        type="text"
        dir="auto"
        autoComplete="off"
        autocapitalize="off"
        maxLength={MAX_SIDE_LENGTH}
        aria-label={t(text.wordFor(fileName))}
        aria-invalid={needsWord && !tidyWord(word)}
        placeholder={t(text.ask)}
        value={word}
        onInput={(event) => intake.reword(source, event.currentTarget.value)}
      />
      <button type="button" aria-label={t(text.remove(fileName))} onClick={() => intake.remove(source)}>
        ×
      </button>
    </li>
  )
}

interface PhotoFormProps {
  /** Each new array adds to those before. */
  readonly files: readonly File[]
  /** The list to add them to, if they are not to make a new one. */
  readonly list?: WordList | undefined
  /** They are wanted as tiles, which can do without words. */
  readonly forTiles?: boolean
  readonly onSaved: (listId: string) => void
}

/** Shows photos as they are read, takes their words, and saves them as a list. */
export function PhotoForm({ files, list, forTiles = false, onSaved }: PhotoFormProps): JSX.Element {
  const store = useStore()
  const { device } = store
  const intake = useMemo(() => {
    const restore = (source: string, url: string): void => void keepPhotos(device, { [source]: url })
    return new Intake({ list, allLists: device.lists.value, shrink, restore })
  }, [])
  const [name, setName] = useState(t(text.listName))
  const cards = useRef<HTMLUListElement>(null)
  useLayoutEffect(() => void intake.add(files), [files])
  useLayoutEffect(() => () => intake.stop(), [])

  const [photos, waiting] = [intake.photos.value, intake.waiting.value]
  const unnamed = forTiles ? 0 : photos.filter(({ word }) => !tidyWord(word)).length

  function save(): void {
    if (unnamed > 0) {
      cards.current!.querySelector<HTMLElement>('[aria-invalid=true]')!.focus()
      return
    }
    const entries = photos.map(({ source, word }, at): Entry => {
      const written = tidyWord(word) || t(text.numbered(at + 1))
      return [pictureSide(source, written), written]
    })
    const before = list && (device.lists.latest().find(({ id }) => id === list.id) ?? list)
    const saved = before
      ? { ...before, entries: [...before.entries, ...entries] }
      : { id: randomId(), name: tidyListName(name), entries }
    saveList(store, saved)
    void keepPhotos(device, Object.fromEntries(photos.map(({ source, url }) => [source, url])))
    onSaved(saved.id)
  }

  const status = waiting ? text.working(waiting) : unnamed ? text.unnamed(unnamed) : text.ready(photos.length)
  return (
    <>
      {list ? <h2 class="list-name centred">{list.name}</h2> : <NameField value={name} onInput={setName} />}
      <p class="note">{t(forTiles ? text.aboutTiles : text.about)}</p>
      <LeftOutFiles files={intake.leftOut.value} />
      <ul ref={cards} class="photo-cards">
        {photos.map((photo) => (
          <PhotoCard key={photo.source} photo={photo} intake={intake} needsWord={!forTiles} />
        ))}
      </ul>
      <p class="photo-status centred" role="status" aria-busy={waiting > 0 || undefined}>
        {t(status)}
      </p>
      <div class="photo-actions">
        <Button
          look="primary"
          label={forTiles ? text.useAsTiles : list ? text.addTo : text.save}
          action="save-photos"
          disabled={waiting > 0 || photos.length === 0}
          onClick={save}
        />
        <PhotoButton label={text.more} onFiles={(more) => intake.add(more)} />
      </div>
      <p class="note centred">{t(text.limits)}</p>
    </>
  )
}

interface PhotoPageProps extends Pick<PhotoFormProps, 'files' | 'list'> {
  readonly onBack: () => void
}

export function PhotoPage({ files, list, onBack }: PhotoPageProps): JSX.Element {
  const store = useStore()
  function show(id: string): void {
    store.settingsOf(wordsSettings).change({ wordList: id })
    if (list) onBack()
    else go(`list/${id}`)
  }
  return (
    <Page wide fromTop title={lettering.list} onBack={onBack}>
      <PhotoForm files={files} list={list} onSaved={show} />
    </Page>
  )
}
