import type { JSX } from 'preact'
import { useLayoutEffect, useMemo, useState } from 'preact/hooks'
import { listToText } from '../../../../formats/words/export.ts'
import { withoutEdition } from '../../../../game/list-edition.ts'
import type { WordList } from '../../../../game/word-list.ts'
import { listenForTransfers } from '../../../browser/listen.ts'
import { go } from '../../../browser/router.ts'
import { randomId } from '../../../browser/system.ts'
import { t } from '../../../i18n/translate.ts'
import { useStore } from '../../../play/games.ts'
import type { OpenedProps } from '../../../play/mode-view.ts'
import type { Store } from '../../../storage/store.ts'
import { Button } from '../../../ui/Button.tsx'
import { Page } from '../../../ui/cards.tsx'
import { Field } from '../../../ui/fields.tsx'
import { toast } from '../../../ui/Notices.tsx'
import { FileButton } from '../../../ui/transfer.tsx'
import { allLists } from '../../word-lists.ts'
import { lettering } from '../names.ts'
import { saveList, wordsSettings } from '../rounds.ts'
import { OpenedList } from './Arrival.tsx'
import { Preview } from './Preview.tsx'
import { text } from './text.ts'

const PREFIX = 'lianliankan.draft.'

/** For where the tab's own storage is blocked or too small. */
const inMemory = new Map<string, string>()

/** What has been typed for a list and not saved, so that Escape, Back or a reload loses nothing. */
function readDraft(id: string): string | null {
  try {
    return inMemory.get(id) ?? sessionStorage.getItem(PREFIX + id)
  } catch {
    return null
  }
}

function writeDraft(id: string, text: string | null): void {
  if (text === null) inMemory.delete(id)
  else inMemory.set(id, text)
  try {
    sessionStorage.removeItem(PREFIX + id)
    if (text !== null) sessionStorage.setItem(PREFIX + id, text)
  } catch {
    // It is still in memory.
  }
}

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

interface ComposerProps {
  /** The list being edited, if it is not a new one. */
  readonly list?: WordList
  readonly onSave: (content: Omit<WordList, 'id'>) => void
  readonly onBack: () => void
}

/** Takes words as typed text or as a file, and shows their preview. */
export function Composer({ list, onSave, onBack }: ComposerProps): JSX.Element {
  const draftId = list?.id ?? ''
  const original = useMemo(() => (list ? listToText(list.entries) : ''), [list])
  const [typed, setTyped] = useState(readDraft(draftId) ?? original)
  const [name, setName] = useState(list?.name)
  const [input, setInput] = useState<File | string | null>(null)

  function type(words: string): void {
    writeDraft(draftId, words)
    setTyped(words)
  }

  function receive(given: File | string): void {
    if (typeof given === 'string' && input !== null) return
    const words = typeof given === 'string' && typed.trim() ? `${typed.trimEnd()}\n${given}` : given
    if (typeof words === 'string') type(words)
    setInput(words)
  }

  function save(content: Omit<WordList, 'id'>): void {
    if (typeof input === 'string') writeDraft(draftId, null)
    onSave(content)
  }

  useLayoutEffect(() => listenForTransfers(() => true, receive))

  if (input !== null) {
    return (
      <Preview
        input={input}
        key={input}
        name={name}
        onRename={setName}
        onSave={save}
        onBack={() => setInput(null)}
      />
    )
  }
  return (
    <Page title={lettering.list} onBack={onBack}>
      <p class="soft centred">{t(text.bring)}</p>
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
      <FileButton onFile={receive} />
      <p class="note centred">{t(text.kinds)}</p>
    </Page>
  )
}

export function OpenedWords({ opened, input, onBack }: OpenedProps<'words'>): JSX.Element {
  const store = useStore()
  const [name, setName] = useState<string>()
  if (opened.source.shared) return <OpenedList list={opened.source.shared} onBack={onBack} />
  return (
    <Preview
      name={name}
      onRename={setName}
      input={input}
      source={opened.source}
      onSave={(content) => addList(store, content)}
      onBack={onBack}
    />
  )
}
