import { type Drawing, dab, fill, glow, line, type Point, place, stroke, times, trace } from '../brush.ts'
import {
  box,
  brushed,
  GOLD,
  GREEN,
  halo,
  LAMPLIGHT,
  type Light,
  lamplit,
  oval,
  painted,
  RED,
  WHITE,
  WOOD,
} from './ink.ts'

/** A tiled roof whose eaves reach `half` either side of the origin and turn up, as its ridge reaches `ridge`. */
export function roof(half: number, ridge: number, height: number, colour: string, light: Light): Drawing {
  const at = (across: number, down: number): Point => [
    across * (ridge + (half - ridge) * down ** 1.7),
    height * (down - 1 - Math.abs(across) ** 5 * down ** 3 * 0.5 - across ** 4 * (1 - down) * 0.08),
  ]
  const eaves = trace(24, (along) => at(1 - along * 2, 1))
  const top = trace(10, (along) => at(along * 2 - 1, 0))
  const rib = (across: number): Point[] => trace(8, (down) => at(across, down))
  const ribs = times(Math.round(half / 3.6), (index) => rib(((index + 0.5) / Math.round(half / 3.6)) * 2 - 1))
  const finial = brushed(
    `M${ridge - 5} ${-height}Q${ridge + 8} ${-height - 4} ${ridge + 1} ${-height - 13}`,
    light.ink,
    4.5,
  )
  return [
    painted([...eaves, at(-0.72, 1.26), at(0.72, 1.26)], '#4a3428', light, 0),
    painted([...top, ...rib(1), ...eaves, ...rib(-1).reverse()], colour, light),
    fill(
      ribs.map((each) => stroke(each, 1.7)),
      light.ink,
      0.45,
    ),
    [top, rib(1), rib(-1), eaves].map((edge) => brushed(edge, light.ink, 3.6)),
    fill(
      ribs.map((each) => dab(each[8]!, 1.5)),
      light.tint(WHITE),
      0.7,
    ),
    [1, -1].map((side) => place([0, 0], side, finial)),
  ]
}

/** A paper window behind a lattice, bright by night. */
export function lattice(left: number, top: number, right: number, bottom: number, light: Light): Drawing {
  const uprights = times((right - left) / 6, (bar) => `M${left + bar * 6} ${top}V${bottom}`)
  const rails = times(3, (bar) => `M${left} ${top + ((bottom - top) * (bar + 0.6)) / 3.2}H${right}`)
  const frame = box(left, top, right, bottom)
  return [
    fill(frame, light.night ? LAMPLIGHT : '#eedcb0'),
    line([...uprights, ...rails].join(''), '#5a3422', 0.8, 0.6),
    brushed(frame, light.ink, 1.6),
  ]
}

export function post(x: number, height: number, width: number, colour: string, light: Light): Drawing {
  return painted(box(x - width / 2, -height, x + width / 2, 0), colour, light, 1.1)
}

/** A balustrade standing on the origin. */
export function railing(half: number, colour: string, { tint, ink }: Light): Drawing {
  const count = Math.round(half / 6)
  const bars = times(count + 1, (bar) => `M${(bar / count) * half * 2 - half} 0V${bar % 3 ? -9 : -17}`)
  const rails = `M${-half} -13H${half}M${-half} -8H${half}${bars.join('')}`
  return [brushed(rails, ink, 3, 0.6), brushed(rails, tint(colour), 2, 1)]
}

/** One floor of a timber hall, standing on the origin. */
export function storey(half: number, height: number, bays: number, timber: string, light: Light): Drawing {
  const bay = (half * 2) / bays
  const lit = lamplit(light)
  return [
    halo([0, -height / 2], half * 2, light, height * 1.4),
    painted(box(-half, -height, half, 0), WOOD, lit),
    times(bays, (index) =>
      lattice(index * bay - half + 5, -height * 0.74, (index + 1) * bay - half - 5, -height * 0.2, light),
    ),
    painted(box(-half, -height, half, -height * 0.78), GREEN, light),
    times(bays + 1, (index) => post(index * bay - half, height, 5, timber, lit)),
  ]
}

/** A red lantern, hung from the origin. */
export function lantern(light: Light): Drawing {
  return [
    halo([0, 22], 62, light),
    brushed('M0 0V10', light.ink, 1.3),
    brushed('M0 32V48M-2 36L-3 47M2 36L3 47', RED, 1.5),
    painted(oval([0, 22], 13, 11), RED, { ...light, tint: (colour) => colour }, 1, [
      light.night ? [glow([0, 23], 17, 16, GOLD, 1), fill(dab([0, 23], 5, 7), LAMPLIGHT)] : [],
      brushed('M-3 11Q-14 22-3 33M3 11Q14 22 3 33M0 11V33', '#7a2418', 0.9, 0.6),
    ]),
    fill(box(-5, 9, 5, 12) + box(-5, 32, 5, 35), GOLD),
  ]
}
