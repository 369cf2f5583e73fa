import type { JSX } from 'preact'
import { useState } from 'preact/hooks'
import { MOST_PUPILS, readRoster } from '../../../../../formats/homework/class-book.ts'
import { t } from '../../../../i18n/translate.ts'
import { useStore } from '../../../../play/games.ts'
import { classBookOn } from '../../../../storage/homework.ts'
import { Button } from '../../../../ui/Button.tsx'
import { Field } from '../../../../ui/fields.tsx'
import { CopyButton } from '../../../../ui/transfer.tsx'
import { text as handIn } from '../../homework/hand-in-text.ts'
import { text } from './text.ts'

function RosterForm({ onDone }: { readonly onDone: () => void }): JSX.Element {
  const book = classBookOn(useStore().device)
  const [typed, setTyped] = useState(book.value.roster.join('\n'))
  const roster = readRoster(typed)
  const isTooLong = roster.length > MOST_PUPILS
  function save(): void {
    book.update((old) => ({ ...old, roster }))
    onDone()
  }
  return (
    <>
      <Field label={text.roster}>
        <textarea
          rows={6}
          spellcheck={false}
          value={typed}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
      </Field>
      <p class={isTooLong ? 'problem' : 'note'} role="status">
        {t(isTooLong ? text.tooManyNames : text.names(roster.length))}
      </p>
      <div class="button-pair">
        <Button label={text.saveRoster} action="save-roster" disabled={isTooLong} onClick={save} />
        <Button look="quiet" label={text.cancel} action="cancel-roster" onClick={onDone} />
      </div>
    </>
  )
}

/** Who has not handed in, and the roster that says so. `absent` is `null` before any results have come. */
export function Roster({ absent }: { readonly absent: readonly string[] | null }): JSX.Element {
  const { roster } = classBookOn(useStore().device).value
  const [isEditing, setEditing] = useState(false)
  const names = absent?.join(t(handIn.comma))
  const note = roster.length === 0 ? text.noRoster : absent ? text.allIn : text.names(roster.length)
  return (
    <section class="class-part" data-part="absent">
      <h2>
        {t(absent ? text.absent : text.rosterTitle)}
        {names && ` · ${absent!.length} / ${roster.length}`}
      </h2>
      {isEditing ? (
        <RosterForm onDone={() => setEditing(false)} />
      ) : (
        <>
          {names ? <p>{names}</p> : <p class="note">{t(note)}</p>}
          {names && <CopyButton label={text.copyNames} text={names} action="copy-absent" />}
          <Button
            look={roster.length > 0 ? 'quiet' : 'plain'}
            label={roster.length > 0 ? text.editRoster : text.addRoster}
            action="edit-roster"
            onClick={() => setEditing(true)}
          />
        </>
      )}
    </section>
  )
}
