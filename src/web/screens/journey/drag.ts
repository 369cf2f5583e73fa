import { listen, together } from '../../listen.ts'

/** A press that moves less than this is a click. */
const SLACK_PX = 6
const LINE_PX = 32

/** Lets a mouse drag `pane` sideways, and an upright wheel roll it. Fingers scroll it as they do anything. */
export function rollByMouse(pane: HTMLElement): () => void {
  let grip: { readonly x: number; readonly left: number } | null = null
  return together(
    listen<PointerEvent>(pane, 'pointerdown', ({ pointerType, button, clientX }) => {
      grip = pointerType === 'mouse' && button === 0 ? { x: clientX, left: pane.scrollLeft } : null
    }),
    listen<PointerEvent>(pane, 'pointermove', ({ buttons, clientX, pointerId }) => {
      if (buttons !== 1) grip = null
      if (!grip) return
      // The capture also keeps the release from clicking a station.
      if (Math.abs(clientX - grip.x) > SLACK_PX) pane.setPointerCapture(pointerId)
      if (pane.hasPointerCapture(pointerId)) pane.scrollLeft = grip.left + grip.x - clientX
    }),
    listen<WheelEvent>(pane, 'wheel', (event) => {
      if (event.ctrlKey || Math.abs(event.deltaX) >= Math.abs(event.deltaY)) return
      const before = pane.scrollLeft
      pane.scrollLeft += event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : LINE_PX)
      if (pane.scrollLeft !== before) event.preventDefault()
    }),
  )
}
