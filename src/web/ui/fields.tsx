import './form.css'
import type { ComponentChildren, JSX } from 'preact'
import type { Phrase } from '../i18n/phrase.ts'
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
