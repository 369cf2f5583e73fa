import './editor.css'
import type { JSX } from 'preact'
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks'
import type { WordList } from '../../../../../game/word-list.ts'
import { listen } from '../../../../browser/listen.ts'
import { t } from '../../../../i18n/translate.ts'
import { Button } from '../../../../ui/Button.tsx'
import { toast } from '../../../../ui/Notices.tsx'
import { Page } from '../../../../ui/Page.tsx'
import { FileButton } from '../../../../ui/transfer.tsx'
import { lettering } from '../../names.ts'
import { NameField, tidyListName } from '../controls.tsx'
import { Preview } from '../Preview.tsx'
import { text as lists } from '../text.ts'
import { usePhotos } from '../use-photos.tsx'
import { type Arrival, useArrivals } from './arrivals.ts'
import { type Content, isBlank, isPair, newRows, replaced, type Spot, spliced, type Words } from './draft.ts'
import { Sides } from './Sides.tsx'
import { Table } from './Table.tsx'
import { text } from './text.ts'
import { Finder, PinyinTool, RowTools, UndoTools } from './tools.tsx'
import { type Editing, useEditing } from './use-editing.ts'

interface TakeProps {
  readonly editing: Editing
  readonly words: Words
  /** The cell that had the focus. If its row is blank, that is where the words are meant to go. */
  readonly current: Spot | null
  readonly onDone: () => void
}

function AddOrReplace({ editing, words, current, onDone }: TakeProps): JSX.Element {
  const { draft, change, show } = editing
  const rows = useMemo(() => newRows(draft, words), [draft, words.entries, words.lessons])
  const count = rows.filter(isPair).length
  const had = draft.rows.filter((row) => isPair(row) && !isBlank(row)).length

  function add(): void {
    const gap = current && draft.rows[current.row]
    const spot = { row: gap && isPair(gap) && isBlank(gap) ? current.row : draft.rows.length, column: 0 }
    const languages = had === 0 && words.languages && { languages: words.languages }
    change({ ...spliced(draft, spot.row, 1, rows), ...languages }, { spot })
    show({ ...spot, row: spot.row + rows.length - 1 })
    toast(t(text.added(count)))
    onDone()
  }

  function replace(): void {
    change(replaced(draft, words))
    show({ row: 0, column: 0 })
    toast(t(text.replaced))
    onDone()
  }

  return (
    <>
      {count < words.entries.length && <p class="note">{t(text.known(words.entries.length - count))}</p>}
      <Button
        look="primary"
        label={text.add(count)}
        action="add-words"
        disabled={count === 0}
        onClick={add}
      />
      {had > 0 && (
        <Button
          label={text.replace(had)}
          action="replace-words"
          disabled={words.entries.length === 0}
          onClick={replace}
        />
      )}
    </>
  )
}

interface SavingProps {
  readonly editing: Editing
  readonly current: Spot | null
  readonly onSave: () => void
}

/** No row is left out unless the player has been shown it and says so. */
function Saving({ editing, current, onSave }: SavingProps): JSX.Element {
  const { faults, words, isDraft, show } = editing
  const [wasStopped, setStopped] = useState(false)
  const isEmpty = words.entries.length === 0
  const fault = current && faults.get(current.row)
  const notice = useRef<HTMLDivElement>(null)
  useLayoutEffect(() => void notice.current?.scrollIntoView({ block: 'nearest' }), [wasStopped])
  useLayoutEffect(() => setStopped((was) => was && faults.size > 0), [faults.size])

  function showFault(after: number): void {
    const faulty = [...faults.keys()]
    const row = faulty.find((at) => at > after) ?? faulty[0]!
    setStopped(true)
    show({ row, column: Math.max(0, editing.draft.rows[row]!.indexOf('')), focus: true })
  }

  function discard(): void {
    editing.discard()
    toast(t(text.discarded))
  }

  return (
    <>
      <div class="editor-foot">
        <p class="note">
          {t(lists.pairs(words.entries.length))}
          {isDraft && <b class="caution">{t(text.draft)}</b>}
        </p>
        {isDraft && <Button label={text.discard} action="discard-draft" onClick={discard} />}
        <Button
          look="primary"
          label={lists.save}
          action="save-list"
          disabled={isEmpty && faults.size === 0}
          onClick={faults.size > 0 ? () => showFault(-1) : onSave}
        />
      </div>
      {/* It may scroll under the pointer, where the rest of a double click must not leave rows out. */}
      {wasStopped && faults.size > 0 && (
        <div ref={notice} class="problem list-notice">
          <p role="alert">
            {t(text.unready(faults.size))} <b>{fault && t(text.faults[fault])}</b>
          </p>
          <Button label={text.showNext} action="next-fault" onClick={() => showFault(current?.row ?? -1)} />
          {!isEmpty && (
            <Button label={text.saveWithout(faults.size)} action="save-anyway" costly onClick={onSave} />
          )}
        </div>
      )}
    </>
  )
}

/** Ctrl+Z goes back through the whole list's changes, where the browser would know only one field's. */
function listenForUndo({ undo, redo }: Editing): () => void {
  return listen<KeyboardEvent>(document, 'keydown', (event) => {
    const key = event.key?.toLowerCase()
    const target = event.target as Element
    if (!(event.ctrlKey || event.metaKey) || event.altKey || event.isComposing) return
    if ((key !== 'z' && key !== 'y') || target.closest('.finder, dialog')) return
    event.preventDefault()
    const travel = key === 'y' || event.shiftKey ? redo : undo
    travel(target.matches('.cell'))
  })
}

interface EditorProps {
  /** A new list's id is empty. */
  readonly list: WordList
  /** It is saved, and no built-in one. */
  readonly isOwn: boolean
  /** `base` is the stamp of the list on which the draft was begun. */
  readonly onSave: (content: Content, base: string) => void
  readonly onBack: () => void
}

/** A list as a table. Whatever is pasted or dropped is read by itself, and what is in a cell never again. */
export function Editor({ list, isOwn, onSave, onBack }: EditorProps): JSX.Element {
  const editing = useEditing(list)
  const { draft, words, change } = editing
  const [current, setCurrent] = useState<Spot | null>(null)
  const [arrival, setArrival] = useState<Arrival | null>(null)
  const foot = useRef<HTMLDivElement>(null)
  const photos = usePhotos(isOwn ? list : undefined)
  useArrivals(receive)
  useLayoutEffect(() => setCurrent((last) => editing.visit ?? last), [editing.visit])
  useLayoutEffect(() => (arrival === null && !photos.page ? listenForUndo(editing) : undefined))

  function receive(given: Arrival, files: readonly File[]): void {
    if (!photos.take(files) && !photos.page) setArrival(given)
  }

  function save(): void {
    onSave({ ...words, name: tidyListName(draft.name) }, draft.base)
    editing.forget()
  }

  if (photos.page) return photos.page
  if (arrival !== null) {
    const close = (): void => setArrival(null)
    const goBack = (): void => {
      if (current) editing.show({ ...current, focus: true })
      close()
    }
    return (
      <Preview input={arrival} key={arrival} onBack={goBack}>
        {(read) => <AddOrReplace editing={editing} words={read} current={current} onDone={close} />}
      </Preview>
    )
  }
  return (
    <Page wide fromTop title={lettering.list} onBack={onBack}>
      <div class="editor">
        <div class="editor-head">
          <NameField
            value={draft.name}
            onInput={(name) => change({ ...draft, name }, { typingIn: 'name' })}
          />
          <div class="editor-find">
            <Finder editing={editing} />
            <UndoTools editing={editing} />
          </div>
        </div>
        <div class="editor-tools">
          <RowTools editing={editing} current={current} />
          <PinyinTool editing={editing} />
          <FileButton multiple onFile={receive} />
        </div>
        <div class="editor-sheet">
          <Sides editing={editing} />
          <Table
            editing={editing}
            current={current}
            onEnter={setCurrent}
            onLeave={() => foot.current!.focus()}
          />
        </div>
        <div ref={foot} class="editor-saving" tabIndex={-1}>
          <Saving editing={editing} current={current} onSave={save} />
        </div>
        <p class="note">
          {t(text.bringMore)} <span class="editor-keys">{t(text.keys)}</span>
        </p>
      </div>
    </Page>
  )
}
