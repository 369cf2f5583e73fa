import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks'
import type { WordList } from '../../../../../game/word-list.ts'
import { listen, together } from '../../../../browser/listen.ts'
import {
  appendedSince,
  type Checked,
  check,
  type Draft,
  draftOf,
  isSameDraft,
  newRows,
  type Spot,
  spliced,
  stampOf,
} from './draft.ts'
import { type Change, changed, historyOf, rebased, redone, undone } from './history.ts'
import { keepDraft, readDraft } from './kept-drafts.ts'

/** Asks the table to show a cell. Each request is a new object. */
export interface Visit extends Spot {
  /** Without it, the focus stays where it is. */
  readonly focus?: boolean
}

export interface Editing extends Checked {
  readonly draft: Draft
  /** It differs from what is saved. */
  readonly isDraft: boolean
  readonly visit: Visit | null
  readonly canUndo: boolean
  readonly canRedo: boolean
  change(draft: Draft, how?: Change): void
  show(visit: Visit): void
  undo(focus?: boolean): void
  redo(focus?: boolean): void
  discard(): void
  /** For once the list is saved. */
  forget(): void
}

/** Writing out a long list takes too long to do at every key. */
const KEEP_AFTER_MS = 400

/** Keeps the draft a moment after each change, and at once when the editor or the page goes. */
function useKeeping(listId: string, draft: Draft | null): () => void {
  const due = useRef<(() => boolean) | null>(null)
  const isSafe = useRef(true)
  function flush(): void {
    isSafe.current = due.current?.() ?? isSafe.current
    due.current = null
  }
  useLayoutEffect(() => {
    due.current = (): boolean => keepDraft(listId, draft)
    const timer = setTimeout(flush, KEEP_AFTER_MS)
    return () => clearTimeout(timer)
  }, [draft])
  useLayoutEffect(() => {
    function beforeLeaving(event: Event): void {
      flush()
      if (!isSafe.current) event.preventDefault()
    }
    return together(listen(window, 'pagehide', flush), listen(window, 'beforeunload', beforeLeaving), flush)
  }, [])
  return () => {
    due.current = null
    keepDraft(listId, null)
  }
}

/** The draft of a list: the one that this tab has kept, or else a fresh one. */
export function useEditing(list: WordList): Editing {
  const stamp = useMemo(() => stampOf(list), [list.entries, list.lessons])
  const saved = useMemo(() => draftOf(list), [stamp, list.name, String(list.languages)])
  const [history, setHistory] = useState(() => historyOf(readDraft(list.id) ?? saved))
  const [visit, show] = useState<Visit | null>(null)
  const { draft, past, future } = history
  const checked = useMemo(() => check(draft), [draft])
  const isDraft = useMemo(() => !isSameDraft(draft, saved), [draft, saved])
  const forget = useKeeping(list.id, isDraft ? draft : null)
  const savedBefore = useRef(saved)

  // The list itself may change meanwhile: photos are added to it directly, and other tabs can edit it.
  useLayoutEffect(() => {
    const entries = draft.base === saved.base ? [] : appendedSince(draft, list)
    if (entries.length > 0) {
      const spot = { row: draft.rows.length, column: 0 }
      const grown = spliced(draft, spot.row, 0, newRows(draft, { entries }))
      setHistory(rebased(changed(history, grown, { spot }), draft.base, saved.base))
      show({ row: grown.rows.length - 1, column: 0 })
    } else if (draft === savedBefore.current && draft !== saved) setHistory(historyOf(saved))
    savedBefore.current = saved
  }, [saved])

  function change(next: Draft, how?: Change): void {
    setHistory((latest) => changed(latest, next, how))
  }

  function travel(move: typeof undone, spot: Spot | null | undefined, focus: boolean): void {
    setHistory(move)
    if (spot) show({ ...spot, focus })
  }

  return {
    ...checked,
    draft,
    isDraft,
    visit,
    canUndo: past.length > 0,
    canRedo: future.length > 0,
    change,
    show,
    undo: (focus = false) => travel(undone, past.at(-1)?.spot, focus),
    redo: (focus = false) => travel(redone, future.at(-1)?.spot, focus),
    discard: () => change(saved),
    forget,
  }
}
