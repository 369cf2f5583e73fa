import type { JSX } from 'preact'
import { useLayoutEffect, useState } from 'preact/hooks'
import { withoutEdition } from '../../../../game/list-edition.ts'
import type { WordList } from '../../../../game/word-list.ts'
import { keep, readKept } from '../../../browser/kept-in-tab.ts'
import { listenForTransfers } from '../../../browser/listen.ts'
import { go } from '../../../browser/router.ts'
import { randomId } from '../../../browser/system.ts'
import { t } from '../../../i18n/translate.ts'
import { PhotoButton } from '../../../pictures/PhotoButton.tsx'
import { useStore } from '../../../play/games.ts'
import type { OpenedProps } from '../../../play/mode-view.ts'
import type { Store } from '../../../storage/store.ts'
import { Button } from '../../../ui/Button.tsx'
import { ConfirmButton } from '../../../ui/Confirm.tsx'
import { Field } from '../../../ui/fields.tsx'
import { toast } from '../../../ui/Notices.tsx'
import { Page } from '../../../ui/Page.tsx'
import { FileButton } from '../../../ui/transfer.tsx'
import { allLists } from '../../word-lists.ts'
import { lettering } from '../names.ts'
import { saveList, wordsSettings } from '../rounds.ts'
import { OpenedList } from './Arrival.tsx'
import { Preview } from './Preview.tsx'
import type { Arrival } from './table/arrivals.ts'
import { DiscardButton, DraftNotice, editList } from './table/DraftNotice.tsx'
import { type Content, draftOf } from './table/draft.ts'
import { hasDraft, keepDraft } from './table/kept-drafts.ts'
import { text } from './text.ts'
import { usePhotos } from './use-photos.tsx'

function isSame(a: WordList, b: WordList): boolean {
  return a.name === b.name && JSON.stringify(a.entries) === JSON.stringify(b.entries)
}

/** Saves and selects a list that has arrived, unless the player has it already. Returns the one to play. */
function keepOnce(store: Store, list: WordList): WordList {
  const known = allLists(store).find((other) => isSame(other, list))
  if (!known) saveList(store, list)
  const kept = known ?? list
  store.settingsOf(wordsSettings).change({ wordList: kept.id })
  return kept
}

/** Keeps a list that the player has previewed, and shows its page. */
export function addList(store: Store, content: Omit<WordList, 'id'>): void {
  const { id } = keepOnce(store, { ...withoutEdition(content), id: randomId() })
  toast(t(text.saved))
  go(`list/${id}`)
}

interface NewListProps {
  readonly content: Content
  /** The words have gone into a list or a table. */
  readonly onTaken?: () => void
}

function SaveOrEdit({ content, onTaken }: NewListProps): JSX.Element {
  const store = useStore()

  function save(): void {
    onTaken?.()
    addList(store, content)
  }

  function edit(): void {
    onTaken?.()
    keepDraft('', draftOf(content))
    editList('')
  }

  const isEmpty = content.entries.length === 0
  return (
    <>
      <Button look="primary" label={text.save} action="save-list" disabled={isEmpty} onClick={save} />
      {!isEmpty && (
        <ConfirmButton
          label={text.editFirst}
          action="edit-first"
          question={hasDraft('') ? text.replacesDraft : null}
          onClick={edit}
        />
      )}
    </>
  )
}

/** Takes the words of a new list as typed text or as a file, and shows their preview. */
export function Composer({ onBack }: { readonly onBack: () => void }): JSX.Element {
  const [typed, setTyped] = useState(() => readKept('') ?? '')
  const [isOld, setOld] = useState(typed.trim() !== '')
  const [name, setName] = useState<string>()
  const [input, setInput] = useState<Arrival | null>(null)
  const photos = usePhotos()

  function type(words: string): void {
    keep('', words || null)
    setTyped(words)
    if (words === '') setOld(false)
  }

  function receive(given: Arrival, files: readonly File[]): void {
    if (photos.take(files)) return
    if (typeof given === 'string' && input !== null) return
    if (typeof given === 'string' && typed.trim() === '') type(given)
    setInput(given)
  }

  useLayoutEffect(() => listenForTransfers(() => true, receive))

  if (photos.page) return photos.page
  if (input !== null) {
    return (
      <Preview
        input={input}
        key={input}
        name={name}
        onRename={setName}
        ifShared={(list) => <OpenedList list={list} input={input} onBack={() => setInput(null)} />}
        onBack={() => setInput(null)}
      >
        {(content) => <SaveOrEdit content={content} onTaken={() => input === typed && keep('', null)} />}
      </Preview>
    )
  }
  return (
    <Page title={lettering.list} onBack={onBack}>
      <DraftNotice listId="" />
      {isOld ? (
        <div class="list-notice" data-draft>
          <p>{t(text.typedBefore)}</p>
          <DiscardButton onDiscard={() => type('')} />
        </div>
      ) : (
        <p class="soft centred">{t(text.bring)}</p>
      )}
      <Field label={text.type}>
        <textarea
          class="list-text"
          rows={9}
          wrap="off"
          spellcheck={false}
          autocapitalize="off"
          placeholder={t(text.example)}
          value={typed}
          onInput={(event) => type(event.currentTarget.value)}
        />
      </Field>
      <Button
        look="primary"
        label={text.preview}
        action="preview"
        disabled={typed.trim() === ''}
        onClick={() => setInput(typed)}
      />
      <div class="button-pair">
        <FileButton multiple onFile={receive} />
        <PhotoButton onFiles={photos.open} />
        <Button icon="brush" label={text.useTable} action="new-table" onClick={() => editList('')} />
      </div>
      <p class="note centred">{t(text.kinds)}</p>
    </Page>
  )
}

export function OpenedWords({ opened, input, onBack }: OpenedProps<'words'>): JSX.Element {
  const [name, setName] = useState<string>()
  if (opened.source.shared) return <OpenedList list={opened.source.shared} input={input} onBack={onBack} />
  return (
    <Preview name={name} onRename={setName} input={input} onBack={onBack}>
      {(content) => <SaveOrEdit content={content} />}
    </Preview>
  )
}
