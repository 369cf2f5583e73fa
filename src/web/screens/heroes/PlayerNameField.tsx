import type { JSX } from 'preact'
import { MAX_NAME_LENGTH } from '../../../game/heroes.ts'
import { common } from '../../i18n/common.ts'
import type { Phrase } from '../../i18n/phrase.ts'
import { t } from '../../i18n/translate.ts'
import { Field } from '../../ui/fields.tsx'

interface PlayerNameFieldProps {
  readonly label: Phrase
  readonly value: string
  readonly onInput: (typed: string) => void
  /** The name is only a suggestion, so focusing selects it and typing replaces it. */
  readonly suggested?: boolean
}

export function PlayerNameField({ label, value, onInput, suggested }: PlayerNameFieldProps): JSX.Element {
  return (
    <Field label={label}>
      <input
        type="text"
        data-main
        autoComplete="off"
        maxLength={MAX_NAME_LENGTH}
        placeholder={t(common.anonymous)}
        value={value}
        onFocus={(event) => suggested && event.currentTarget.select()}
        onInput={(event) => onInput(event.currentTarget.value)}
      />
    </Field>
  )
}
