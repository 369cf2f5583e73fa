import { listen } from '../listen.ts'

const FIELDS = 'input:not([type=checkbox], [type=radio], [type=range]), select, textarea'

/** Keys with a modifier belong to the browser, and keys typed in a field to the field. */
export function isPlainKey(event: KeyboardEvent): boolean {
  const typing = event.target instanceof Element && event.target.matches(FIELDS)
  return !(event.ctrlKey || event.altKey || event.metaKey || event.isComposing || typing)
}

/** A shortcut is declared on its button, and pressing the key clicks it, so the two cannot disagree. */
export function listenForShortcuts(): () => void {
  return listen<KeyboardEvent>(document, 'keydown', (event) => {
    if (event.repeat || event.defaultPrevented || !(isPlainKey(event) || event.key === 'Escape')) return
    const scope = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document
    const button = [...scope.querySelectorAll<HTMLElement>('[aria-keyshortcuts]')].find((candidate) =>
      candidate.getAttribute('aria-keyshortcuts')!.toLowerCase().split(' ').includes(event.key.toLowerCase()),
    )
    if (!button || event.isComposing) return
    event.preventDefault()
    button.click()
  })
}
