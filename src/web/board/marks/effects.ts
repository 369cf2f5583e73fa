import type { Place } from '../../../rules/board.ts'
import type { MarkName } from '../../../rules/mechanics/all.ts'
import { reducedMotion } from '../../browser/system.ts'
import type { Point } from '../layout.ts'
import { playOnce, put } from '../motion.ts'
import * as emblems from './emblems.ts'
import { line, shape } from './emblems.ts'
import type { Spot } from './happenings.ts'

/** The board on which a move's effects play. */
export interface Setting {
  readonly layer: HTMLElement
  /** The link's ends and corners. */
  readonly path: readonly Point[]
  centre(place: Place): Point
  artAt(place: Place): Element | undefined
}

export function drawing(className: string, art = ''): SVGSVGElement {
  const svg = document.createElementNS('http://www.w3.org/2000/svg', 'svg')
  svg.setAttribute('class', `mark-art ${className}`)
  svg.setAttribute('aria-hidden', 'true')
  svg.innerHTML = art
  return svg
}

/** Shows `art`, `ems` across, for a moment. With reduced motion it only fades. */
function flash(
  layer: HTMLElement,
  at: Point,
  art: string,
  ems: number,
  frames: Keyframe[],
  duration: number,
): void {
  const box = Object.assign(document.createElement('i'), { className: 'mark-effect' })
  box.style.fontSize = `${ems}em`
  box.appendChild(drawing('', art)).setAttribute('viewBox', '0 0 100 100')
  const still = [{ opacity: 0.7 }, { opacity: 0 }]
  playOnce(put(layer, box, at), reducedMotion.peek() ? still : frames, { duration })
}

function around(count: number, art: string): string {
  return Array.from(
    { length: count },
    (_, at) => `<g transform="rotate(${(360 * at) / count} 50 50)">${art}</g>`,
  ).join('')
}

const SHARDS = around(7, shape('M50 2 58 16 49 29 44 13ZM66 22l4 8-8 1Z', '#dff5ff', '#3b8fc4', 1.3))
const BLOSSOM =
  around(5, shape('M50 30C34 24 38 6 46 3L50 7 54 3C62 6 66 24 50 30Z', '#f9b7cf', '#c2366b', 1.3)) +
  around(10, line('M50 32v3', '#e0a21c', 2.5))
const BLAST =
  around(12, shape('M50 0 52 22 50 34 48 22Z', '#f0801c') + line('M61 8h0', '#c8321e', 3.5)) +
  around(8, shape('M58 26 55 46 47 46Z', '#ffd23e') + shape('M50 36 54 50H46Z', '#fff8ea'))
const GLIMMER = around(7, line('M50 6h0', '#8aa300', 7) + line('M50 6h0', '#f6ff7a', 5))
const SPARKS = around(8, shape('M50 2 53 11 50 20 47 11Z', '#ffd23e', '#b87400', 1))

const SPREAD: Keyframe[] = [
  { transform: 'scale(0.45)', opacity: 1, easing: 'ease-out' },
  { transform: 'scale(0.92)', opacity: 1, offset: 0.55 },
  { transform: 'scale(1)', opacity: 0 },
]
const RISE: Keyframe[] = [
  { transform: 'scale(0.5)', opacity: 1, easing: 'ease-out' },
  { transform: 'translateY(-0.1em)', opacity: 1, offset: 0.3, easing: 'ease-in' },
  { opacity: 1, offset: 0.7 },
  { transform: 'translateY(-1.3em) scale(0.8)', opacity: 0 },
]
const SWING_OPEN: Keyframe[] = [
  { transform: 'none', opacity: 1 },
  { transform: 'none', opacity: 1, offset: 0.2, easing: 'ease-in' },
  { transform: 'scale(0, 1.1)', opacity: 0.4 },
]

type Effect = (setting: Setting, spot: Spot) => void

function showing(
  ...parts: readonly (readonly [art: string, ems: number, frames: Keyframe[], ms: number])[]
): Effect {
  return ({ layer, centre }, [from]) => {
    for (const part of parts) flash(layer, centre(from), ...part)
  }
}

const fly: Effect = ({ layer, path }) => {
  const start = path[0]!
  const frames = path.map(({ x, y }) => ({
    transform: `translate(${x - start.x}px, ${y - start.y}px)`,
    opacity: 1,
  }))
  flash(layer, start, emblems.swallow(), 0.7, [...frames, { ...frames.at(-1), opacity: 0 }], 700)
}

/** A crouch, a leap, the drop, and a squash on landing. */
const hop: Effect = ({ centre, artAt }, [from, to]) => {
  if (reducedMotion.peek()) return
  const above = centre(from).y - centre(to).y
  const frames = [
    { transform: `translateY(${above}px) scale(1)` },
    { transform: `translateY(${above}px) scale(1.08, 0.86)`, offset: 0.18, easing: 'ease-out' },
    { transform: `translateY(calc(${above}px - 0.32em)) scale(0.95, 1.06)`, offset: 0.42, easing: 'ease-in' },
    { transform: 'translateY(0) scale(0.95, 1.06)', offset: 0.76 },
    { transform: 'translateY(0) scale(1.12, 0.84)', offset: 0.86 },
    { transform: 'translateY(0) scale(1)' },
  ]
  artAt(to)?.animate(frames, { duration: 560 })
}

export const MARK_EFFECTS: Readonly<Record<MarkName, Effect | null>> = {
  bud: showing([BLOSSOM, 1.7, SPREAD, 620]),
  swallow: fly,
  stream: null,
  current: null,
  firefly: showing([GLIMMER, 1.4, SPREAD, 480]),
  ice: showing([SHARDS, 1.7, SPREAD, 460]),
  firecracker: showing([BLAST, 2.9, SPREAD, 480]),
  gate: showing([emblems.gate(), 1, SWING_OPEN, 520], [SPARKS, 1.7, SPREAD, 680]),
  key: showing([emblems.key(), 0.8, RISE, 640]),
  rabbit: hop,
  harvest: showing([emblems.harvest(0), 0.95, RISE, 720]),
  lantern: showing([emblems.lantern(0, true), 0.95, RISE, 900]),
}
