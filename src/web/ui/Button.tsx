import './button.css'
import type { ComponentChildren, JSX } from 'preact'
import type { Phrase } from '../../formats/phrase.ts'
import { listen } from '../browser/listen.ts'
import { t } from '../i18n/translate.ts'
import { Icon, type IconName } from './Icon.tsx'

export interface ButtonProps {
  readonly label: Phrase
  /** Without it, the button submits its form. */
  readonly onClick?: () => void
  /** `round` shows the icon alone; `tool` is for the bar beside a board. */
  readonly look?: 'primary' | 'plain' | 'quiet' | 'round' | 'tool'
  readonly icon?: IconName
  /** The page hook, `data-action`. */
  readonly action?: string | undefined
  /** Shortcut keys, separated by spaces. A letter is shown on the button. */
  readonly keys?: string
  /** Takes the focus when its dialog opens. */
  readonly main?: boolean
  /** It spends something, so the second click of a double click is not a second wish. */
  readonly costly?: boolean
  readonly disabled?: boolean
  readonly children?: ComponentChildren
}

export function Button({ label, look = 'plain', icon, keys, children, ...props }: ButtonProps): JSX.Element {
  const letter = keys?.split(' ').find((key) => key.length === 1)
  const named = look === 'round' || look === 'tool'
  return (
    <button
      type={props.onClick ? 'button' : 'submit'}
      class={`button ${look}`}
      title={named ? t(label) + (letter ? ` (${letter})` : '') : undefined}
      data-action={props.action}
      data-main={props.main || undefined}
      aria-keyshortcuts={keys}
      disabled={props.disabled}
      // A tool that took the focus from a mouse would be used again by the next Space.
      onMouseDown={(event) => look === 'tool' && event.preventDefault()}
      onClick={(event) => (props.costly && event.detail > 1) || props.onClick?.()}
    >
      {icon && <Icon name={icon} />}
      <span class={look === 'round' ? 'unseen' : 'button-label'}>{t(label)}</span>
      {children}
      {letter && look !== 'round' && <span class="key" aria-hidden="true" data-key={letter} />}
    </button>
  )
}

const FIELDS = 'input:not([type=checkbox]):not([type=radio]):not([type=range]), select, textarea'

/** Keys with a modifier belong to the browser, and keys typed in a field to the field. */
export function isPlainKey(event: KeyboardEvent): boolean {
  const typing = event.target instanceof Element && event.target.matches(FIELDS)
  return !(event.ctrlKey || event.altKey || event.metaKey || event.isComposing || typing)
}

/** The part of the page that input can reach. */
export function topmostLayer(): Element {
  return [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body
}

/** A shortcut is declared on its button, and pressing the key clicks it, so the two cannot disagree. */
export function listenForShortcuts(): () => void {
  return listen<KeyboardEvent>(document, 'keydown', (event) => {
    if (event.repeat || event.defaultPrevented || !(isPlainKey(event) || event.key === 'Escape')) return
    const button = [...topmostLayer().querySelectorAll<HTMLElement>('[aria-keyshortcuts]')].find(
      (candidate) =>
        candidate
          .getAttribute('aria-keyshortcuts')!
          .toLowerCase()
          .split(' ')
          .includes(event.key.toLowerCase()),
    )
    if (!button || event.isComposing) return
    event.preventDefault()
    button.click()
  })
}
