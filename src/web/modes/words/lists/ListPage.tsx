import './lists.css'
import type { JSX } from 'preact'
import { useLayoutEffect, useState } from 'preact/hooks'
import { listToCsv } from '../../../../formats/words/export.ts'
import type { WordList } from '../../../../game/word-list.ts'
import { isBuiltIn } from '../../../../modes/words/lists.ts'
import { listenForTransfers } from '../../../browser/listen.ts'
import { go, route } from '../../../browser/router.ts'
import { t } from '../../../i18n/translate.ts'
import { PhotoButton } from '../../../pictures/PhotoButton.tsx'
import { PhotoTrouble } from '../../../pictures/PhotoTrouble.tsx'
import { text as photoText } from '../../../pictures/text.ts'
import { useGames, useStore } from '../../../play/games.ts'
import { Button } from '../../../ui/Button.tsx'
import { ConfirmButton } from '../../../ui/Confirm.tsx'
import { Page } from '../../../ui/Page.tsx'
import { type FileToSave, SaveButton } from '../../../ui/transfer.tsx'
import { listById } from '../../word-lists.ts'
import { lettering } from '../names.ts'
import { deleteList, playList, saveList } from '../rounds.ts'
import { text as wordsText } from '../text.ts'
import { Composer } from './Composer.tsx'
import { NameField, PairsTable, tidyListName } from './controls.tsx'
import { fileNameOf, Share } from './Share.tsx'
import { DraftNotice, editList } from './table/DraftNotice.tsx'
import { EditPage } from './table/EditPage.tsx'
import { hasDraft, keepDraft } from './table/kept-drafts.ts'
import { text } from './text.ts'
import { usePhotos } from './use-photos.tsx'

interface ListProps {
  readonly list: WordList
}

function toWords(): void {
  go('words')
}

function Rename({ list }: ListProps): JSX.Element {
  const store = useStore()
  const [typed, setTyped] = useState(list.name)
  function rename(name: string): void {
    setTyped(name)
    if (name.trim()) saveList(store, { ...list, name: tidyListName(name) })
  }
  return <NameField value={typed} onInput={rename} />
}

function DeleteButton({ list }: ListProps): JSX.Element {
  const store = useStore()
  function remove(): void {
    toWords()
    deleteList(store, list.id)
    keepDraft(list.id, null)
  }
  return (
    <ConfirmButton
      label={text.delete}
      action="delete-list"
      question={text.confirmDelete(list.name)}
      onClick={remove}
    />
  )
}

function SavedList({ list }: ListProps): JSX.Element {
  const games = useGames()
  const isOwn = !isBuiltIn(list)
  const photos = usePhotos(list)
  useLayoutEffect(() =>
    listenForTransfers(
      () => isOwn,
      (_, files) => photos.take(files),
    ),
  )
  if (photos.page) return photos.page
  const csvFile = (): FileToSave => ({
    name: fileNameOf(list.name, 'csv'),
    text: listToCsv(list),
    type: 'text/csv',
  })
  return (
    <Page wide fromTop title={lettering.list} onBack={toWords}>
      <div class="list-halves">
        <div class="stack">
          {isOwn ? <Rename list={list} /> : <h2 class="list-name centred">{list.name}</h2>}
          <DraftNotice listId={list.id} />
          <Button look="primary" label={text.play} action="start" onClick={() => playList(games, list)} />
          <div class="button-pair">
            <Button
              label={isOwn ? text.edit : text.copyToEdit}
              action="edit-list"
              onClick={() => editList(list.id)}
            />
            {isOwn && <PhotoButton label={photoText.add} onFiles={photos.open} />}
          </div>
          <div class="button-pair">
            <SaveButton label={text.exportCsv} action="export-csv" makeFile={csvFile} />
            {isOwn && <DeleteButton list={list} />}
          </div>
          <PhotoTrouble list={list} />
          <Share list={list} />
          <Button label={wordsText.classResults} action="class" onClick={() => go('class')} />
        </div>
        <PairsTable {...list} />
      </div>
    </Page>
  )
}

/** `#/list/new` makes a list, and `#/list/<id>` manages one. With `?edit`, either is a table. */
export function ListPage(): JSX.Element {
  const store = useStore()
  const { part: id, query } = route.value
  const list = listById(store, id)
  if (query.has('edit') && (list || id === 'new' || hasDraft(id))) return <EditPage key={id} id={id} />
  if (id === 'new') return <Composer onBack={toWords} />
  if (list) return <SavedList key={id} list={list} />
  return (
    <Page title={lettering.list} onBack={toWords}>
      <p class="soft centred">{t(text.missing)}</p>
    </Page>
  )
}
