import './lists.css'
import type { JSX } from 'preact'
import { useState } from 'preact/hooks'
import { isBuiltIn } from '../../../content/words/lists.ts'
import { listToCsv } from '../../../formats/words/export.ts'
import type { WordList } from '../../../game/words/list.ts'
import { titles } from '../../i18n/titles.ts'
import { t } from '../../i18n/translate.ts'
import { go, route } from '../../router.ts'
import { deleteList, saveList, wordLists } from '../../storage/words.ts'
import { Button } from '../../ui/Button.tsx'
import { Dialog } from '../../ui/Dialog.tsx'
import { toast } from '../../ui/Notices.tsx'
import { Page } from '../../ui/Page.tsx'
import { type FileToSave, SaveButton } from '../../ui/SaveButton.tsx'
import { listById } from '../words/lists.ts'
import { Composer } from './Composer.tsx'
import { fileNameOf } from './file-name.ts'
import { addList } from './keep.ts'
import { NameField, tidyListName } from './NameField.tsx'
import { PairsTable } from './PagedTable.tsx'
import { playList } from './play-list.ts'
import { Share } from './Share.tsx'
import { text } from './text.ts'

interface ListProps {
  readonly list: WordList
}

function toWords(): void {
  go('words')
}

function Rename({ list }: ListProps): JSX.Element {
  const [typed, setTyped] = useState(list.name)
  function rename(name: string): void {
    setTyped(name)
    if (name.trim()) saveList({ ...list, name: tidyListName(name) })
  }
  return <NameField value={typed} onInput={rename} />
}

function DeleteButton({ list }: ListProps): JSX.Element {
  const [asking, setAsking] = useState(false)
  function remove(): void {
    toWords()
    deleteList(list.id)
  }
  return (
    <>
      <Button label={text.delete} action="delete-list" onClick={() => setAsking(true)} />
      {asking && (
        <Dialog name="delete-list" title={titles.wordList}>
          <p class="list-question">{t(text.confirmDelete(list.name))}</p>
          <Button
            main
            look="primary"
            label={text.keep}
            keys="Escape"
            action="keep"
            onClick={() => setAsking(false)}
          />
          <Button costly label={text.delete} action="confirm-delete" onClick={remove} />
        </Dialog>
      )}
    </>
  )
}

function SavedList({ list }: ListProps): JSX.Element {
  /** The list as it was when editing began. */
  const [editing, setEditing] = useState<WordList | null>(null)
  const isOwn = !isBuiltIn(list)

  function replace(content: Omit<WordList, 'id'>): void {
    const stored = wordLists.latest()?.find(({ id }) => id === list.id)
    if (JSON.stringify(stored?.entries) === JSON.stringify(editing?.entries)) {
      saveList({ ...content, id: list.id })
      toast(t(text.saved))
    } else {
      addList({ ...content, name: tidyListName(t(text.copyOf(content.name))) })
      toast(t(text.changedElsewhere))
    }
    setEditing(null)
  }

  if (editing) {
    return (
      <Composer
        list={isOwn ? list : { ...list, name: t(text.copyOf(list.name)) }}
        onSave={isOwn ? replace : addList}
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
    <Page wide fromTop title={titles.wordList} onBack={toWords}>
      <div class="list-halves">
        <div class="stack">
          {isOwn ? <Rename list={list} /> : <h2 class="list-name centred">{list.name}</h2>}
          <Button look="primary" label={text.play} action="start" onClick={() => playList(list)} />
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
  const id = route.value.part
  if (id === 'new') return <Composer onSave={addList} onBack={toWords} />
  const list = listById(id)
  if (list) return <SavedList key={id} list={list} />
  return (
    <Page title={titles.wordList} onBack={toWords}>
      <p class="soft centred">{t(text.missing)}</p>
    </Page>
  )
}
