import type { Cell, Place } from '../../rules/board.ts'
import { listen } from '../listen.ts'
import { isPlainKey } from '../ui/shortcuts.ts'
import type { BoardIntents } from './pointers.ts'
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

export function listenToKeys(view: BoardView, intents: BoardIntents | null): () => void {
  function focus(place: Place): void {
    view.moveCursor(place)
    view.cell(place)?.focus()
  }

  /** Whether the key meant something on the board. */
  function handle({ key, target, repeat }: KeyboardEvent): boolean {
    const place = view.placeOf(target)
    const step = STEPS[key]
    if (place === null) {
      // From anywhere in a game, the first arrow brings the cursor into view.
      const entering = intents !== null && key.startsWith('Arrow')
      if (entering) focus(view.cursor)
      return entering
    }
    view.moveCursor(place)
    const destination = step
      ? view.placeFromCursor(step)
      : key.toLowerCase() === 'j'
        ? intents?.jumpFrom(place)
        : null
    if (typeof destination === 'number') focus(destination)
    else if (key.toLowerCase() === 'k') intents?.showKind(place)
    else if (key !== 'Enter' && key !== ' ') return false
    else if (!repeat) intents?.choose(place)
    return true
  }

  // Capturing, so that a cell's keys come before the buttons' shortcuts.
  return listen<KeyboardEvent>(
    document,
    'keydown',
    (event) => {
      if (isPlainKey(event) && !document.querySelector('dialog[open]') && handle(event))
        event.preventDefault()
    },
    { capture: true },
  )
}
