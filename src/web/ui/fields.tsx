import './form.css'
import type { ComponentChildren, JSX } from 'preact'
import { useId } from 'preact/hooks'
import type { Phrase } from '../../formats/phrase.ts'
import { t } from '../i18n/translate.ts'

/** A label above the one input, select or text area that it holds. */
export function Field({
  label,
  children,
}: {
  readonly label: Phrase
  readonly children: ComponentChildren
}): JSX.Element {
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: the control is the child
    <label class="field">
      <span class="field-label">{t(label)}</span>
      {children}
    </label>
  )
}

interface ValueProps<T> {
  readonly label: Phrase
  readonly value: T
  readonly onChange: (value: T) => void
}

/** A share from 0 to 1. */
export function Slider({ label, value, onChange }: ValueProps<number>): JSX.Element {
  return (
    <Field label={label}>
      <input
        type="range"
        step={5}
        value={value * 100}
        onInput={(event) => onChange(event.currentTarget.valueAsNumber / 100)}
      />
    </Field>
  )
}

export function Toggle({
  label,
  note,
  value,
  onChange,
}: ValueProps<boolean> & { readonly note?: Phrase }): JSX.Element {
  return (
    <label class="toggle">
      <span>
        {t(label)}
        {note && <span class="note">{t(note)}</span>}
      </span>
      <input type="checkbox" checked={value} onChange={(event) => onChange(event.currentTarget.checked)} />
    </label>
  )
}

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

/** One of many options, in a list that drops down. */
export function Menu<T>({
  label,
  options,
  value,
  show,
  onChange,
}: Omit<ChoiceProps<T>, 'bare'>): JSX.Element {
  return (
    <Field label={label}>
      <select
        value={String(value)}
        onChange={(event) => onChange(options[event.currentTarget.selectedIndex]!)}
      >
        {options.map((option) => (
          <option key={String(option)} value={String(option)}>
            {show(option)}
          </option>
        ))}
      </select>
    </Field>
  )
}
