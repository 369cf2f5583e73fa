import type { Cell, Place } from '../../rules/board.ts'
import { listen, together } from '../listen.ts'
import { isPlainKey } from '../ui/shortcuts.ts'
import type { BoardView } from './view.ts'

const FAR = Number.POSITIVE_INFINITY

const STEPS: Readonly<Record<string, Cell>> = {
  ArrowUp: { row: -1, col: 0 },
  ArrowDown: { row: 1, col: 0 },
  ArrowLeft: { row: 0, col: -1 },
  ArrowRight: { row: 0, col: 1 },
  Home: { row: 0, col: -FAR },
  End: { row: 0, col: FAR },
  PageUp: { row: -FAR, col: 0 },
  PageDown: { row: FAR, col: 0 },
}

/** Turns mouse, touch, keys and screen readers' clicks into the one intent: choose this place. */
export function listenToBoard(
  element: HTMLElement,
  view: BoardView,
  onChoose: (place: Place) => void,
): () => void {
  let pointerJustChose = false

  function chooseAt(target: EventTarget | null): void {
    const place = view.placeOf(target)
    if (place === null) return
    view.moveCursor(place)
    onChoose(place)
  }

  function onKey(event: KeyboardEvent): void {
    if (!isPlainKey(event) || document.querySelector('dialog[open]')) return
    const inside = view.placeOf(event.target) !== null
    const step = STEPS[event.key]
    if (step && (inside || event.key.startsWith('Arrow'))) {
      // The first arrow only brings the cursor into view.
      if (inside) view.moveCursor(view.placeFromCursor(step))
      view.cell(view.cursor)?.focus()
    } else if (inside && (event.key === 'Enter' || event.key === ' ')) {
      if (!event.repeat) chooseAt(event.target)
    } else return
    event.preventDefault()
  }

  return together(
    listen<PointerEvent>(element, 'pointerdown', (event) => {
      if (event.button !== 0) return
      pointerJustChose = true
      chooseAt(event.target)
    }),
    // A screen reader may send a click with no press before it.
    listen<MouseEvent>(element, 'click', (event) => {
      if (!pointerJustChose && event.detail === 0) chooseAt(event.target)
      pointerJustChose = false
    }),
    // Without this a press would focus the cell, and the keyboard's cursor would follow the mouse about.
    listen(element, 'mousedown', (event) => event.preventDefault()),
    listen(element, 'contextmenu', (event) => event.preventDefault()),
    listen(document, 'keydown', onKey),
  )
}
