import type { Cell, Place } from '../../rules/board.ts'
import { listen, together } from '../browser/listen.ts'
import { isPlainKey, topmostLayer } from '../ui/Button.tsx'
import type { Point } from './layout.ts'
import type { BoardView } from './view.ts'

/** A finger may wander this far, in pixels, and still be pressing rather than dragging. */
const SLOP = 10
const LONG_PRESS_MS = 450

export interface BoardIntents {
  /** Its keys are heard elsewhere, since the focus can be on one board only. */
  readonly hasOwnKeys?: boolean
  choose(place: Place): void
  /** Shows all tiles of this one's kind, where that is allowed, and says whether it was. */
  showKind(place: Place): boolean
  /** The place that the jump key leads to from this one, or `null` if it is switched off. */
  jumpFrom(place: Place): Place | null
}

interface Press {
  readonly start: Point
  readonly target: EventTarget | null
  last: Point
  /** A press that may yet become a drag or a pinch chooses only when it ends. */
  waiting: boolean
}

function apart(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y)
}

/** Mouse, pen and touch: choosing, the long press, and panning and pinching a large board. */
export function listenToPointers(
  room: HTMLElement,
  view: BoardView,
  intents: BoardIntents | null,
): () => void {
  /** In the order in which they landed. */
  const presses = new Map<number, Press>()
  let pinch: { readonly span: number; readonly width: number } | null = null
  let longPress: number | undefined
  let pointerWasUsed = false

  function act(intent: 'choose' | 'showKind', target: EventTarget | null): boolean {
    const place = view.placeOf(target)
    if (place === null) return false
    view.moveCursor(place)
    return intents?.[intent](place) === true
  }

  function onDown(event: PointerEvent): void {
    pointerWasUsed = true
    if (event.button === 2) act('showKind', event.target)
    if (event.button !== 0) return
    if (event.isPrimary) presses.clear()
    const at = { x: event.clientX, y: event.clientY }
    const [other] = presses.values()
    const waiting = view.isZoomed.peek() || (view.canZoom.peek() && event.pointerType === 'touch')
    const press: Press = { start: at, last: at, target: event.target, waiting }
    presses.set(event.pointerId, press)
    clearTimeout(longPress)
    if (!waiting) act('choose', press.target)
    if (other && view.canZoom.peek()) pinch = { span: apart(other.last, at), width: view.tileWidth }
    if (other) return
    longPress = window.setTimeout(() => {
      if (act('showKind', press.target)) press.waiting = false
    }, LONG_PRESS_MS)
  }

  function onMove(event: PointerEvent): void {
    const press = presses.get(event.pointerId)
    if (!press) return
    const at = { x: event.clientX, y: event.clientY }
    if (press.last === press.start && apart(at, press.start) < SLOP) return
    clearTimeout(longPress)
    // With nothing to pan or pinch, a finger that moves has only slipped.
    if (!pinch && !view.isZoomed.peek()) return
    for (const each of presses.values()) each.waiting = false
    room.scrollBy((press.last.x - at.x) / presses.size, (press.last.y - at.y) / presses.size)
    press.last = at
    const [a, b] = presses.values()
    if (pinch && a && b) view.zoomTo((pinch.width * apart(a.last, b.last)) / Math.max(1, pinch.span))
  }

  function onEnd(event: PointerEvent): void {
    if (!presses.has(event.pointerId)) return
    // Fingers that landed earlier choose first, even if they are still down.
    for (const [id, press] of event.type === 'pointerup' ? presses : []) {
      if (press.waiting) act('choose', press.target)
      press.waiting = false
      if (id === event.pointerId) break
    }
    presses.delete(event.pointerId)
    clearTimeout(longPress)
    pinch = null
  }

  return together(
    listen(room, 'pointerdown', onDown),
    listen(window, 'pointermove', onMove),
    listen(window, 'pointerup', onEnd),
    listen(window, 'pointercancel', onEnd),
    // A screen reader may send a click with no press before it.
    listen<MouseEvent>(room, 'click', (event) => {
      if (!pointerWasUsed && event.detail === 0) act('choose', event.target)
      pointerWasUsed = false
    }),
    // Without this a press would focus the cell, and the keyboard's ring would follow the mouse about.
    listen(room, 'mousedown', (event) => event.preventDefault()),
    listen(room, 'contextmenu', (event) => event.preventDefault()),
    () => clearTimeout(longPress),
  )
}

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
      const isOnAnother = target instanceof Element && target.matches('.cell')
      const entering = intents !== null && key.startsWith('Arrow') && !isOnAnother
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
      if (isPlainKey(event) && topmostLayer().contains(view.element) && handle(event)) event.preventDefault()
    },
    { capture: true },
  )
}
