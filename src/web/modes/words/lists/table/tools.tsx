import type { JSX } from 'preact'
import { useMemo, useRef, useState } from 'preact/hooks'
import { t } from '../../../../i18n/translate.ts'
import { Button } from '../../../../ui/Button.tsx'
import { toast } from '../../../../ui/Notices.tsx'
import { wantsPinyin, withPinyin } from './add-pinyin.ts'
import { BLANK, find, isPair, type Row, type Spot, spliced, swapped } from './draft.ts'
import { text } from './text.ts'
import type { Editing } from './use-editing.ts'

interface ToolProps {
  readonly editing: Editing
}

/** A row goes below the current one and a heading above it, so that a lesson begins with the chosen word. */
export function RowTools({ editing, current }: ToolProps & { readonly current: Spot | null }): JSX.Element {
  const { draft, change, show } = editing
  const { rows } = draft

  function insert(wanted: number, added: Row): void {
    const spot = { row: Math.min(wanted, rows.length), column: 0 }
    if (spot.row < rows.length || added !== BLANK) change(spliced(draft, spot.row, 0, [added]), { spot })
    show({ ...spot, focus: true })
  }

  function addLesson(): void {
    const at = current?.row ?? rows.length
    const before = rows.slice(0, at)
    const hasNameless = before[0] !== undefined && isPair(before[0])
    insert(at, [t(text.lesson(before.filter((row) => !isPair(row)).length + (hasNameless ? 2 : 1)))])
  }

  return (
    <>
      <Button
        label={text.addRow}
        action="add-row"
        onClick={() => insert((current?.row ?? rows.length) + 1, BLANK)}
      />
      <Button label={text.addLesson} action="add-lesson" onClick={addLesson} />
      <Button label={text.swap} action="swap-sides" onClick={() => change(swapped(draft))} />
    </>
  )
}

export function PinyinTool({ editing }: ToolProps): JSX.Element | null {
  // Typing may go on while the dictionary is fetched.
  const latest = useRef(editing)
  latest.current = editing

  async function add(): Promise<void> {
    const dictionary = await import('../../../../../formats/words/pinyin-dictionary.ts').catch(() => null)
    const { draft, change } = latest.current
    const next = dictionary ? withPinyin(draft, dictionary.pinyinOf) : draft
    const count = next.rows.filter((row, at) => row !== draft.rows[at]).length
    if (count > 0) change(next)
    toast(t(!dictionary ? text.noDictionary : count > 0 ? text.pinyinAdded(count) : text.noPinyin))
  }

  if (!wantsPinyin(editing.draft) || editing.draft.languages?.includes('ja')) return null
  return <Button label={text.addPinyin} action="add-pinyin" onClick={() => void add()} />
}

export function UndoTools({ editing }: ToolProps): JSX.Element {
  const { canUndo, canRedo, undo, redo } = editing
  return (
    <>
      <Button look="round" icon="undo" label={text.undo} action="undo" disabled={!canUndo} onClick={undo} />
      <Button look="round" icon="redo" label={text.redo} action="redo" disabled={!canRedo} onClick={redo} />
    </>
  )
}

/** The browser's own search sees only the rows that are drawn. */
export function Finder({ editing: { draft, show } }: ToolProps): JSX.Element {
  const [sought, setSought] = useState('')
  const [turn, setTurn] = useState(0)
  const found = useMemo(() => find(draft, sought), [draft, sought])

  function seek(typed: string, next: number): void {
    const spots = typed === sought ? found : find(draft, typed)
    setSought(typed)
    setTurn(next)
    if (spots.length > 0) show({ ...spots[next % spots.length]! })
  }

  function submit(event: Event): void {
    event.preventDefault()
    seek(sought, turn + 1)
  }

  return (
    <form class="finder" onSubmit={submit}>
      <input
        type="text"
        autoComplete="off"
        enterKeyHint="search"
        aria-label={t(text.find)}
        placeholder={t(text.find)}
        value={sought}
        onInput={(event) => seek(event.currentTarget.value, 0)}
      />
      <span class="note" aria-live="polite">
        {sought.trim() && (found.length ? `${(turn % found.length) + 1}/${found.length}` : t(text.notFound))}
      </span>
      {found.length > 1 && <Button look="round" icon="next" label={text.findNext} />}
    </form>
  )
}
