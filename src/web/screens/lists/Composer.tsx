import type { JSX } from 'preact'
import { useLayoutEffect, useMemo, useState } from 'preact/hooks'
import { listToText } from '../../../formats/words/export.ts'
import type { WordList } from '../../../game/words/list.ts'
import { titles } from '../../i18n/titles.ts'
import { t } from '../../i18n/translate.ts'
import { Button } from '../../ui/Button.tsx'
import { FileButton } from '../../ui/FileButton.tsx'
import { Field } from '../../ui/fields.tsx'
import { Page } from '../../ui/Page.tsx'
import { listenForTransfers } from '../open/incoming.ts'
import { readDraft, writeDraft } from './drafts.ts'
import { Preview } from './Preview.tsx'
import { text } from './text.ts'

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
    <Page title={titles.wordList} onBack={onBack}>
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
