import './button.css'
import { signal } from '@preact/signals'
import type { JSX } from 'preact'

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

/** Tells everyone, for a moment, without taking focus or presses. */
export function toast(text: string): void {
  shown.value = { id: ++lastId, text }
}

function clearToast(): void {
  shown.value = null
}

/** Each message is a new element, so that the same words twice are spoken twice. */
export function Notices(): JSX.Element {
  return (
    <div class="notices" role="status" aria-atomic="false">
      {spoken.value && (
        <p key={spoken.value.id} class="unseen">
          {spoken.value.text}
        </p>
      )}
      {shown.value && (
        <p key={shown.value.id} class="toast" onAnimationEnd={clearToast}>
          {shown.value.text}
        </p>
      )}
    </div>
  )
}
