import type { Place } from '../../rules/board.ts'
import { listen, together } from '../listen.ts'
import type { Point } from './layout.ts'
import type { BoardView } from './view.ts'
import { canZoom, fittedWidth, isZoomed, wantedWidth, zoomTo } from './zoom.ts'

/** A finger may wander this far, in pixels, and still be pressing rather than dragging. */
const SLOP = 10
const LONG_PRESS_MS = 450

export interface BoardIntents {
  choose(place: Place): void
  /** Show all tiles of this one's kind. */
  showKind(place: Place): void
  /** The place that the jump key leads to from this one, or `null` if it is switched off. */
  jumpFrom(place: Place): Place | null
}

interface Press {
  readonly start: Point
  readonly target: EventTarget | null
  last: Point
  /** On a zoomed board a press chooses when it ends, unless it has become a drag, a pinch or a long press. */
  choosesOnRelease: boolean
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
  const presses = new Map<number, Press>()
  let pinch: { readonly span: number; readonly width: number } | null = null
  let longPress: number | undefined
  let pointerWasUsed = false

  function act(intent: 'choose' | 'showKind', target: EventTarget | null): void {
    const place = view.placeOf(target)
    if (place === null) return
    view.moveCursor(place)
    intents?.[intent](place)
  }

  function onDown(event: PointerEvent): void {
    pointerWasUsed = true
    if (event.button === 2) act('showKind', event.target)
    if (event.button !== 0) return
    if (event.isPrimary) presses.clear()
    const at = { x: event.clientX, y: event.clientY }
    const [other] = presses.values()
    const press: Press = { start: at, last: at, target: event.target, choosesOnRelease: isZoomed.peek() }
    presses.set(event.pointerId, press)
    clearTimeout(longPress)
    if (other && canZoom.peek()) {
      press.choosesOnRelease = other.choosesOnRelease = false
      pinch = { span: apart(other.last, at), width: Math.max(fittedWidth.peek(), wantedWidth.peek()) }
      return
    }
    if (!press.choosesOnRelease) act('choose', press.target)
    longPress = window.setTimeout(() => {
      press.choosesOnRelease = false
      act('showKind', press.target)
    }, LONG_PRESS_MS)
  }

  function onMove(event: PointerEvent): void {
    const press = presses.get(event.pointerId)
    if (!press) return
    const at = { x: event.clientX, y: event.clientY }
    if (press.last === press.start && apart(at, press.start) < SLOP) return
    clearTimeout(longPress)
    press.choosesOnRelease = false
    room.scrollBy((press.last.x - at.x) / presses.size, (press.last.y - at.y) / presses.size)
    press.last = at
    const [a, b] = presses.values()
    if (pinch && a && b) zoomTo((pinch.width * apart(a.last, b.last)) / Math.max(1, pinch.span))
  }

  function onEnd(event: PointerEvent): void {
    const press = presses.get(event.pointerId)
    presses.delete(event.pointerId)
    clearTimeout(longPress)
    pinch = null
    if (press?.choosesOnRelease && event.type === 'pointerup') act('choose', press.target)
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
