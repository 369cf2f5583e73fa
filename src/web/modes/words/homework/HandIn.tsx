import './hand-in.css'
import type { JSX } from 'preact'
import { useMemo, useState } from 'preact/hooks'
import * as v from 'valibot'
import { LONGEST_NAME, pupilKey, tidyName } from '../../../../formats/homework/result.ts'
import type { ListPart } from '../../../../game/lessons.ts'
import { tallyOf } from '../../../../game/practice.ts'
import type { WordList } from '../../../../game/word-list.ts'
import { t } from '../../../i18n/translate.ts'
import { useSettings, useStore } from '../../../play/games.ts'
import { practiceIn } from '../../../storage/homework.ts'
import { Button } from '../../../ui/Button.tsx'
import { Field } from '../../../ui/fields.tsx'
import { CopyButton } from '../../../ui/transfer.tsx'
import { text } from './hand-in-text.ts'
import { messageOf, tallyParts } from './message.ts'
import { withUnfinished } from './tries.ts'

const nameSettings = v.object({ pupilName: v.fallback(v.string(), '') })

interface HandInProps {
  readonly list: WordList
  /** The part of it that is being learned, if not all. */
  readonly lesson: ListPart | undefined
}

/** Copies the player's result for a list, once there is one. It asks for a name only when that is wanted. */
export function HandIn({ list, lesson }: HandInProps): JSX.Element | null {
  const store = useStore()
  const settings = useSettings(nameSettings)
  const [typed, setTyped] = useState<string | null>(null)
  const name = tidyName(typed ?? (settings.value.pupilName || (store.player?.name ?? '')))
  const practice = practiceIn(store).value[list.id]
  const progress = store.learning.value[list.id]
  const tally = useMemo(
    () => tallyOf((lesson ?? list).entries, withUnfinished(store, list.id, practice ?? {}), progress ?? {}),
    [list, lesson?.id, practice, progress],
  )
  if (!tally) return null

  function type(value: string): void {
    setTyped(value)
    settings.change({ pupilName: tidyName(value) })
  }

  const hasName = pupilKey(name) !== ''
  return (
    <div class="hand-in">
      {typed !== null && (
        <Field label={text.name}>
          <input
            ref={focusOnce}
            type="text"
            autocomplete="off"
            maxLength={LONGEST_NAME}
            value={typed}
            onInput={(event) => type(event.currentTarget.value)}
          />
        </Field>
      )}
      {hasName ? (
        <CopyButton label={text.copy} text={messageOf(name, list, lesson, tally)} />
      ) : (
        <Button
          icon="copy"
          label={text.copy}
          action="copy"
          disabled={typed !== null}
          onClick={() => setTyped('')}
        />
      )}
      {(hasName || typed !== null) && (
        <p class="note">
          {typed === null && (
            <button
              type="button"
              title={t(text.changeName)}
              data-action="change-name"
              onClick={() => setTyped(name)}
            >
              <bdi>{name}</bdi>
              <span class="unseen">{t(text.changeName)}</span>
            </button>
          )}{' '}
          {tallyParts(tally).map((part, at, all) => (
            <span key={part}>{at < all.length - 1 ? `${part} · ` : part}</span>
          ))}
        </p>
      )}
    </div>
  )
}

function focusOnce(input: HTMLInputElement | null): void {
  input?.focus()
}
