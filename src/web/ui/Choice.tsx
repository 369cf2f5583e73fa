import './form.css'
import type { ComponentChildren, JSX } from 'preact'
import { useId } from 'preact/hooks'
import type { Phrase } from '../i18n/phrase.ts'
import { t } from '../i18n/translate.ts'

interface ChoiceProps<T> {
  readonly label: Phrase
  readonly options: readonly T[]
  readonly value: T
  readonly show: (option: T) => ComponentChildren
  readonly onChange: (option: T) => void
  /** Keeps the label for screen readers only, where the options speak for themselves. */
  readonly bare?: boolean
}

/** Radio buttons that look like a row of name tablets. */
export function Choice<T>({ label, options, value, show, onChange, bare }: ChoiceProps<T>): JSX.Element {
  const name = useId()
  return (
    <fieldset class="choice">
      <legend class={bare ? 'unseen' : 'field-label'}>{t(label)}</legend>
      <div>
        {options.map((option) => (
          <label key={String(option)}>
            <input
              type="radio"
              name={name}
              value={String(option)}
              checked={option === value}
              onChange={() => onChange(option)}
            />
            <span>{show(option)}</span>
          </label>
        ))}
      </div>
    </fieldset>
  )
}
