import { reducedMotion } from '../browser/system.ts'
import type { Point } from './layout.ts'

const EASE_OUT = 'cubic-bezier(0.2, 0.8, 0.3, 1)'
const PATH_MS = 420
const FADE_MS = 100

const glides = new WeakMap<HTMLElement, { readonly from: Point; readonly animation: Animation }>()

/** Lays a decoration on a layer, with its corner at a point. */
export function put(layer: Element, element: HTMLElement, { x, y }: Point): HTMLElement {
  Object.assign(element.style, { left: `${x}px`, top: `${y}px` })
  return layer.appendChild(element)
}

/** Plays an animation on a decoration and then removes it. */
export function playOnce(element: Element, frames: Keyframe[], timing: KeyframeAnimationOptions): void {
  const animation = element.animate(frames, { fill: 'both', ...timing })
  animation.onfinish = animation.oncancel = (): void => element.remove()
}

/** A path stays long enough to be read, with reduced motion too: it is information. */
export function linger(path: Element): void {
  playOnce(path, [{ opacity: 1 }, { opacity: 0 }], { delay: PATH_MS, duration: FADE_MS })
}

export function burst(tile: HTMLElement): void {
  glides.get(tile)?.animation.cancel()
  const frames = reducedMotion.peek()
    ? [{ opacity: 0.6 }, { opacity: 0 }]
    : [
        { transform: 'scale(1)', opacity: 1 },
        { transform: 'scale(1.14)', opacity: 1, offset: 0.3, easing: 'ease-in' },
        { transform: 'scale(0.4)', opacity: 0 },
      ]
  playOnce(tile, frames, { duration: 220 })
}

/** A ring of petals, drawn as one element so that a match adds few layers. */
export function scatterPetals(layer: HTMLElement, at: Point): void {
  if (reducedMotion.peek()) return
  const petals = put(layer, Object.assign(document.createElement('i'), { className: 'petals' }), at)
  // Turned once, inside the element: a layer that spins is far dearer to draw without a graphics card.
  petals.style.setProperty('--turn', `${Math.random()}turn`)
  const frames = [
    { transform: 'scale(0.3)', opacity: 1 },
    { opacity: 1, offset: 0.6 },
    { transform: 'scale(1)', opacity: 0 },
  ]
  playOnce(petals, frames, { duration: 360, easing: EASE_OUT })
}

export function shake(tile: HTMLElement): void {
  const frames = reducedMotion.peek()
    ? { opacity: [1, 0.5, 1] }
    : { transform: [0, -7, 6, -4, 2, 0].map((degrees) => `rotate(${degrees}deg)`) }
  tile.animate(frames, { duration: 340 })
}

/** Carries a tile that has just been moved from `offset` away to its new cell, taking over a glide under way. */
export function glide(tile: HTMLElement, offset: Point, far: boolean): void {
  if (reducedMotion.peek()) return
  const earlier = glides.get(tile)
  const left = 1 - (earlier?.animation.effect?.getComputedTiming().progress ?? 1)
  earlier?.animation.cancel()
  const from = { x: offset.x + (earlier?.from.x ?? 0) * left, y: offset.y + (earlier?.from.y ?? 0) * left }
  const animation = tile.animate(
    { transform: [`translate(${from.x}px, ${from.y}px)`, 'translate(0, 0)'] },
    { duration: far ? 380 : 170, delay: far || left > 0 ? 0 : 90, easing: EASE_OUT, fill: 'backwards' },
  )
  glides.set(tile, { from, animation })
}
