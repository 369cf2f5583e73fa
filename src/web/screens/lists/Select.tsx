import type { JSX } from 'preact'
import type { Phrase } from '../../i18n/phrase.ts'
import { t } from '../../i18n/translate.ts'
import { Field } from '../../ui/fields.tsx'
import { text } from './text.ts'

interface SelectProps {
  readonly label: Phrase
  readonly options: readonly string[]
  /** The chosen option's index, or -1 while there is none. */
  readonly value: number
  readonly onChange: (index: number) => void
}

export function Select({ label, options, value, onChange }: SelectProps): JSX.Element {
  return (
    <Field label={label}>
      <select value={value} onChange={(event) => onChange(Number(event.currentTarget.value))}>
        {value < 0 && (
          <option key="none" value={-1} disabled>
            {t(text.choose)}
          </option>
        )}
        {options.map((option, index) => (
          <option key={index} value={index}>
            {option}
          </option>
        ))}
      </select>
    </Field>
  )
}
