import './lists.css'
import type { JSX } from 'preact'
import { useState } from 'preact/hooks'
import { listToCsv } from '../../../../formats/words/export.ts'
import type { WordList } from '../../../../game/word-list.ts'
import { isBuiltIn } from '../../../../modes/words/lists.ts'
import { go, route } from '../../../browser/router.ts'
import { t } from '../../../i18n/translate.ts'
import { useGames, useStore } from '../../../play/games.ts'
import { Button } from '../../../ui/Button.tsx'
import { ConfirmButton } from '../../../ui/Confirm.tsx'
import { Page } from '../../../ui/cards.tsx'
import { toast } from '../../../ui/Notices.tsx'
import { type FileToSave, SaveButton } from '../../../ui/transfer.tsx'
import { listById } from '../../word-lists.ts'
import { lettering } from '../names.ts'
import { deleteList, playList, saveList } from '../rounds.ts'
import { addList, Composer } from './Composer.tsx'
import { NameField, PairsTable, tidyListName } from './controls.tsx'
import { fileNameOf, Share } from './Share.tsx'
import { text } from './text.ts'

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
  const { store } = games
  /** The list as it was when editing began. */
  const [editing, setEditing] = useState<WordList | null>(null)
  const isOwn = !isBuiltIn(list)

  function replace(content: Omit<WordList, 'id'>): void {
    const stored = store.device.lists.latest().find(({ id }) => id === list.id)
    if (JSON.stringify(stored?.entries) === JSON.stringify(editing?.entries)) {
      saveList(store, { ...content, id: list.id })
      toast(t(text.saved))
    } else {
      addList(store, { ...content, name: tidyListName(t(text.copyOf(content.name))) })
      toast(t(text.changedElsewhere))
    }
    setEditing(null)
  }

  if (editing) {
    return (
      <Composer
        list={isOwn ? list : { ...list, name: t(text.copyOf(list.name)) }}
        onSave={isOwn ? replace : (content) => addList(store, content)}
        onBack={() => setEditing(null)}
      />
    )
  }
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
          <Button look="primary" label={text.play} action="start" onClick={() => playList(games, list)} />
          <div class="button-pair">
            <Button
              label={isOwn ? text.edit : text.copyToEdit}
              action="edit-list"
              onClick={() => setEditing(list)}
            />
            <SaveButton label={text.exportCsv} action="export-csv" makeFile={csvFile} />
            {isOwn && <DeleteButton list={list} />}
          </div>
          <Share list={list} />
        </div>
        <PairsTable entries={list.entries} />
      </div>
    </Page>
  )
}

/** `#/list/new` makes a list, and `#/list/<id>` manages one. */
export function ListPage(): JSX.Element {
  const store = useStore()
  const id = route.value.part
  if (id === 'new') return <Composer onSave={(content) => addList(store, content)} onBack={toWords} />
  const list = listById(store, id)
  if (list) return <SavedList key={id} list={list} />
  return (
    <Page title={lettering.list} onBack={toWords}>
      <p class="soft centred">{t(text.missing)}</p>
    </Page>
  )
}
