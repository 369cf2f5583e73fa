import './button.css'
import { signal } from '@preact/signals'
import { type ComponentChildren, createContext, type JSX } from 'preact'
import { useContext } from 'preact/hooks'
import type { Phrase } from '../../formats/phrase.ts'
import { t } from '../i18n/translate.ts'
import { slowWaits } from './waiting.ts'

const ONE_MOMENT: Phrase = ['One moment…', '稍等片刻……', '稍等片刻……']

interface Message {
  readonly id: number
  readonly text: string
}

const spoken = signal<Message | null>(null)
const shown = signal<Message | null>(null)
let lastId = 0

/** Tells screen readers only. */
export function announce(text: string): void {
  spoken.value = { id: ++lastId, text }
}

/** Takes the last announcement off the page, where it would be read as part of the next screen. */
export function forgetAnnouncement(): void {
  spoken.value = null
}

/** Tells everyone, for a moment, without taking focus or presses. */
export function toast(text: string): void {
  shown.value = { id: ++lastId, text }
}

function clearToast(): void {
  shown.value = null
}

/** Their ids, the topmost last. */
export const openDialogs = signal<readonly string[]>([])

/** What stays in view on every screen until it is closed. */
export const WarningContext = createContext<ComponentChildren>(null)

/** Time to read a text, by its bytes, since a Chinese character says about as much as three letters. */
function secondsFor(text: string): number {
  return Math.max(2, new Blob([text]).size / 18)
}

/**
 * Nothing can lie above a modal dialog but what is inside it, so the page and each dialog have these,
 * and the topmost shows them. Each message is a new element, so that the same words twice are spoken twice.
 */
export function Notices({ within }: { readonly within?: string }): JSX.Element {
  const warning = useContext(WarningContext)
  const isTopmost = openDialogs.value.at(-1) === within
  const message = isTopmost && shown.value
  return (
    <>
      {isTopmost && warning}
      <div class="notices" role={within ? undefined : 'status'} aria-live="polite" aria-atomic="false">
        {!within && spoken.value && (
          <p key={spoken.value.id} class="unseen">
            {spoken.value.text}
          </p>
        )}
        {isTopmost && slowWaits.value > 0 && <p class="waiting-sign">{t(ONE_MOMENT)}</p>}
        {message && (
          <p
            key={message.id}
            class="toast"
            style={{ animationDelay: `${secondsFor(message.text)}s` }}
            onAnimationEnd={clearToast}
          >
            {message.text}
          </p>
        )}
      </div>
    </>
  )
}
