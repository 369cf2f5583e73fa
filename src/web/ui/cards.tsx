import './card.css'
import { useSignal } from '@preact/signals'
import type { ComponentChildren, JSX, RefObject } from 'preact'
import { useId, useLayoutEffect, useRef } from 'preact/hooks'
import type { Phrase } from '../../formats/phrase.ts'
import { closeOnBack } from '../browser/router.ts'
import { titles } from '../i18n/titles.ts'
import { t } from '../i18n/translate.ts'
import { Notices, openDialogs } from './Notices.tsx'
import { awaitAttention } from './stray-input.ts'
import { LackingContext } from './waiting.ts'

/** A cinnabar stamp of one character from `titles`. It is ornament, so it is not read out. */
export function Seal({ character }: { readonly character: Phrase }): JSX.Element {
  return <span class="seal brush" aria-hidden="true" data-character={t(character)} />
}

interface DialogProps {
  /** The page hook, `data-dialog`. */
  readonly name: string
  /** From `titles`, as it is set in brush lettering. */
  readonly title: Phrase
  readonly seal?: Phrase
  readonly wide?: boolean
  /** It opens by itself in the midst of play, so it lets the last path be seen and stray presses and keys pass. */
  readonly sudden?: boolean
  /** For one that the player has opened to look, send or answer. The browser's Back then closes it, not the screen. */
  readonly onClose?: () => void
  readonly children: ComponentChildren
}

/** Open for as long as it is rendered. Escape is a shortcut like any other: it belongs to one of the buttons. */
export function Dialog({ name, title, seal, wide, sudden, onClose, children }: DialogProps): JSX.Element {
  const ref = useRef<HTMLDialogElement>(null)
  const titleId = useId()
  const lacking = useSignal(0)
  const close = useRef<(() => void) | null>(null)

  useLayoutEffect(() => onClose && closeOnBack(onClose), [])

  function open(): () => void {
    const dialog = ref.current!
    const focusMain = (): boolean => {
      const main = dialog.querySelector<HTMLElement>(wide ? 'h2' : '[data-main]')
      main?.focus()
      return main !== null
    }
    // The main button may come later, as a picture's does.
    const arrivals = new MutationObserver(() => focusMain() && arrivals.disconnect())
    const focus = (): void => {
      if (!focusMain()) arrivals.observe(dialog, { childList: true, subtree: true })
    }
    const reopen = (): void => {
      dialog.showModal()
      focus()
    }
    dialog.setAttribute('closedby', 'none')
    // Browsers without `closedby` close a dialog on Escape or a phone's Back, whatever the page says.
    dialog.onclose = onClose ?? reopen
    dialog.showModal()
    dialog.querySelector('h2')!.focus()
    const stopWaiting = sudden ? awaitAttention(dialog, focus) : void focus()
    openDialogs.value = [...openDialogs.peek(), titleId]
    return () => {
      openDialogs.value = openDialogs.peek().filter((id) => id !== titleId)
      stopWaiting?.()
      arrivals.disconnect()
      dialog.onclose = null
      dialog.close()
    }
  }

  // It opens when it is whole, so that no button moves under a finger. A wide one is for reading, and need not wait.
  useLayoutEffect(() => {
    if (wide || lacking.peek() === 0) close.current ??= open()
  }, [lacking.value])
  useLayoutEffect(() => () => close.current?.(), [])

  return (
    <dialog
      ref={ref}
      class={`card dialog${wide ? ' wide' : ''}${sudden ? ' sudden' : ''}`}
      data-dialog={name}
      data-won={seal === titles.seals.win || undefined}
      aria-labelledby={titleId}
    >
      <div class="dialog-body stack">
        <h2 id={titleId} class="card-title brush" tabIndex={-1}>
          {t(title)}
          {seal && <Seal character={seal} />}
        </h2>
        <LackingContext.Provider value={lacking}>{children}</LackingContext.Provider>
      </div>
      <Notices within={titleId} />
    </dialog>
  )
}

/**
 * Stands in for `:has()`, which older browsers lack. While the element given the ref is shown, the nearest
 * `ancestor` has the attribute `mark`, so that it can make room for a part of which it knows nothing.
 */
export function useMark<Part extends Element>(
  ancestor: string,
  mark: `data-${string}` | false,
): RefObject<Part | null> {
  const ref = useRef<Part>(null)
  useLayoutEffect(() => {
    if (!mark) return undefined
    const marked = ref.current?.parentElement?.closest(ancestor)
    marked?.setAttribute(mark, '')
    return () => marked?.removeAttribute(mark)
  }, [ancestor, mark])
  return ref
}
