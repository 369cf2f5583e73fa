import { listen, together } from '../browser/listen.ts'
import { topmostLayer } from './Button.tsx'

/** The second tap of a double tap comes within this time. */
const DOUBLE_TAP_MS = 400
/** A player notices a dialog within this time, and each key pressed unawares allows the second. */
const NOTICING_MS = 750
const BETWEEN_KEYS_MS = 400
const MOST_NOTICING_MS = 2500

/** Waits by the clock of the animations, so that it ends in step with what is seen. */
function after(ms: number, work: () => void): Animation {
  return Object.assign(document.documentElement.animate(null, ms), { onfinish: work })
}

/** Once the button has made way for something else, a patch lies for a moment where it was pressed. */
function patchWhenGone(button: HTMLElement, { clientX, clientY }: MouseEvent): void {
  const { action } = button.dataset
  const patch = Object.assign(document.createElement('div'), { className: 'patch' })
  Object.assign(patch.style, { left: `${clientX}px`, top: `${clientY}px` })
  // The new screen has put the focus where it wants it.
  patch.onmousedown = (event): void => event.preventDefault()
  let layer: Element | null = null
  const changes = new MutationObserver(() => {
    const top = topmostLayer()
    const isGone = !top.contains(button) || button.dataset.action !== action
    if (!isGone || top === layer) return
    layer = top
    top.append(patch)
  })
  changes.observe(document.body, { childList: true, subtree: true, attributeFilter: ['data-action', 'open'] })
  const lift = (): void => {
    changes.disconnect()
    patch.remove()
  }
  after(DOUBLE_TAP_MS, lift).oncancel = lift
}

/** Keeps the rest of a double tap, a slow double click or a held key from reaching the screen that it brought up. */
export function ignoreStrayInput(): () => void {
  let clicked: Element | null = null
  let keyed: EventTarget | null = null
  function onClick(event: MouseEvent): void {
    if (event.detail === 0) return
    const control = (event.target as Element).closest<HTMLElement>('button, label, summary')
    if (event.detail > 1 && control && clicked && !topmostLayer().contains(clicked)) {
      event.preventDefault()
      event.stopPropagation()
      return
    }
    if (event.detail === 1) clicked = control
    if (control) patchWhenGone(control, event)
  }
  function onKey(event: KeyboardEvent): void {
    if (!event.repeat) keyed = event.target
    else if (event.target !== keyed && !/^(Arrow|Page|Tab|Home|End)/.test(event.key)) event.preventDefault()
  }
  return together(
    listen(window, 'click', onClick, { capture: true }),
    listen(window, 'keydown', onKey, { capture: true }),
  )
}

/**
 * Calls `ready` once keys that were meant for the game have stopped coming to a dialog which has opened by itself.
 * Until then no shortcut works. Tab or a press shows that the dialog has been seen.
 */
export function awaitAttention(dialog: HTMLElement, ready: () => void): () => void {
  const stop = together(
    listen<KeyboardEvent>(dialog, 'keydown', onKey),
    listen(dialog, 'focusin', ({ target }) => (target as Element).matches('button, input') && stop()),
    () => timer.cancel(),
  )
  let due = NOTICING_MS
  const timer = after(due, () => {
    stop()
    ready()
  })
  function onKey(event: KeyboardEvent): void {
    if (event.key === 'Tab' || event.ctrlKey || event.metaKey || /^F\d/.test(event.key)) return
    event.preventDefault()
    due = Math.min(MOST_NOTICING_MS, Math.max(due, Number(timer.currentTime) + BETWEEN_KEYS_MS))
    timer.effect!.updateTiming({ duration: due })
  }
  return stop
}
