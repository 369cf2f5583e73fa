import type { JSX } from 'preact'
import { MAX_LIST_NAME_LENGTH } from '../../../game/words/list.ts'
import { t } from '../../i18n/translate.ts'
import { Field } from '../../ui/fields.tsx'
import { text } from './text.ts'

export function tidyListName(typed: string): string {
  const name = [...typed.replace(/\s+/g, ' ').trim()].slice(0, MAX_LIST_NAME_LENGTH).join('')
  return name || t(text.untitled)
}

interface NameFieldProps {
  readonly value: string
  readonly onInput: (typed: string) => void
}

export function NameField({ value, onInput }: NameFieldProps): JSX.Element {
  return (
    <Field label={text.name}>
      <input
        type="text"
        class="list-name"
        autoComplete="off"
        maxLength={MAX_LIST_NAME_LENGTH}
        placeholder={t(text.untitled)}
        value={value}
        onInput={(event) => onInput(event.currentTarget.value)}
      />
    </Field>
  )
}
