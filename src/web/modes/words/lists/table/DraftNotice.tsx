import type { JSX } from 'preact'
import { useState } from 'preact/hooks'
import { go } from '../../../../browser/router.ts'
import { t } from '../../../../i18n/translate.ts'
import { Button } from '../../../../ui/Button.tsx'
import { ConfirmButton } from '../../../../ui/Confirm.tsx'
import { hasDraft, keepDraft } from './kept-drafts.ts'
import { text } from './text.ts'

/** The table has an address of its own, so that a reload comes back to it. A new list's id is empty. */
export function editList(listId: string): void {
  go(`list/${listId || 'new'}?edit`)
}

export function DiscardButton({ onDiscard }: { readonly onDiscard: () => void }): JSX.Element {
  return (
    <ConfirmButton
      label={text.discard}
      action="discard-draft"
      question={text.confirmDiscard}
      onClick={onDiscard}
    />
  )
}

/** Tells of a table that was left without saving. */
export function DraftNotice({ listId }: { readonly listId: string }): JSX.Element | null {
  const [isDiscarded, setDiscarded] = useState(false)
  if (isDiscarded || !hasDraft(listId)) return null
  return (
    <div class="list-notice" data-draft>
      <p>{t(text.draftWaits)}</p>
      <Button label={text.goOn} action="resume-draft" onClick={() => editList(listId)} />
      <DiscardButton onDiscard={() => setDiscarded(keepDraft(listId, null))} />
    </div>
  )
}
