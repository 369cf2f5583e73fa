import {
  AZURITE,
  CINNABAR,
  GAMBOGE,
  INDIGO,
  INK,
  MALACHITE,
  OCHRE,
  ORPIMENT,
  PALE_BLUE,
  PALE_OCHRE,
  PINE,
  SHELL,
  WASH,
} from '../tile-art/drawings/pigments.ts'
import {
  at,
  dots,
  dry,
  each,
  form,
  leaf,
  line,
  mist,
  type Paint,
  petal,
  round,
  stroke,
  thin,
  times,
  wash,
} from './brush.ts'
import type { Curves } from './curves.ts'
import { strew } from './motifs.ts'

export const PALE_GOLD = '#f8dc86'

export function shadow(x: number, y: number, across: number): string {
  return mist(thin(WASH, 0.45), x, y, across, 6)
}

export function snow(curves: Curves): string {
  return form([SHELL, '#e4ebee'], curves, thin(INDIGO, 0.5), 0.55)
}

export function moon(x: number, y: number, radius: number): string {
  return mist(thin(AZURITE, 0.6), x, y, radius * 1.25 + 7) + wash([SHELL, '#fdf0bd'], round(x, y, radius))
}

/** A tiled roof, 50 wide, with its eaves at the point. */
export function roof(x: number, y: number, scale: number, paint: Paint = [INDIGO, WASH]): string {
  return at(
    x,
    y,
    0,
    scale,
    form(paint, '-25 -5! -17 -5 -10 -12! 10 -12! 17 -5 25 -5! 19 0 0 1 -19 0'),
    times(9, (index) =>
      line(thin(INK, 0.55), 0.5, `${index * 2.2 - 9} -11 ${index * 3 - 12} -5 ${index * 4.2 - 17} 0`),
    ),
    line(INK, 1.4, '-13 -15 -10 -12 10 -12 13 -15'),
  )
}

/** Facing left, with its feet at the point. */
export function sparrow(x: number, y: number, turn: number, scale: number): string {
  return at(
    x,
    y,
    turn,
    scale,
    line(INK, 0.5, '-1 -3 -2 0! -4 0, 2 -3 2 0! 0 0'),
    wash([SHELL, PALE_OCHRE], '-7 -10 0 -10 6 -5 1 -2 -5 -4'),
    petal([INK, OCHRE], 5, '8 -5 2 -8 -3 -10'),
    petal(OCHRE, 4, '-1 -10 -4 -12 -8 -11'),
    leaf(INK, 1.3, '-7 -10 -6 -8 -4 -7'),
    stroke(INK, 1.3, '-7 -11 -10 -10, 5 -6 13 -8, 1 -7 7 -5'),
    dots(INK, 0.7, '-5.5 -11.4'),
  )
}

export function plumedReeds(x: number, y: number, scale: number): string {
  return at(
    x,
    y,
    0,
    scale,
    stroke(OCHRE, 0.9, '0 0 1 -20 6 -40, 4 0 7 -14 14 -28'),
    leaf(
      [PINE, PALE_OCHRE],
      2,
      '1 -14 9 -22 19 -19, 1 -22 -3 -30 -7 -31, 0 -6 -4 -15 -8 -16, 6 -8 14 -12 23 -8',
    ),
    dry(OCHRE, 3.5, '5 -37 9 -45 18 -47, 13 -27 18 -33 25 -33'),
  )
}

export function tassel(x: number, y: number, length: number, pigment: string = CINNABAR): string {
  return at(
    x,
    y,
    0,
    length / 16,
    line(pigment, 0.7, '0 0 0 6'),
    times(6, (index) => stroke(pigment, 1, `0 5 ${index * 0.7 - 2} 10 ${index - 2} 17`)),
    dots(GAMBOGE, 1.4, '0 5'),
  )
}

/** The round eye of an animal. */
export function eye(x: number, y: number, radius: number, pigment: string = INK): string {
  return dots(pigment, radius, `${x} ${y}`) + dots(SHELL, radius / 3, `${x - radius / 3} ${y - radius / 3}`)
}

/** One part at each of `count` even turns about the origin. */
export function wheel(count: number, ...parts: string[]): string {
  return times(count, (index) => at(0, 0, (index * 360) / count, 1, ...parts))
}

/** Parts drawn to the right of the origin, with their reflection. */
export function mirrored(x: number, y: number, ...parts: string[]): string {
  return at(x, y, 0, 1, ...parts) + at(x, y, 0, -1, ...parts)
}

/** The sky of a snow scene, darkened so that white shows against it. */
export function snowfall(): string {
  return (
    mist(thin(AZURITE, 0.3), 50, 48, 50) +
    each('34 32 66 32 31 62 69 62', (x, y) => mist(thin(INDIGO, 0.22), x, y, 31)) +
    strew(70, 50, 45, 42, 40, dots(SHELL, 0.7, '0 0'))
  )
}

export function steam(x: number, y: number, scale: number): string {
  return at(
    x,
    y,
    0,
    scale,
    mist(thin(WASH, 0.2), 2, -13, 20, 14),
    leaf(
      [thin(WASH, 0.35), thin(WASH, 0.1)],
      2.6,
      '-6 0 -11 -7 -4 -14 -7 -22, 1 -2 -1 -9 7 -17 4 -23 11 -28',
    ),
  )
}

export function cloud(x: number, y: number, scale: number): string {
  return at(
    x,
    y,
    0,
    scale,
    wash(
      [SHELL, thin(PALE_BLUE, 0.6)],
      '22 2! 8 5 -6 6 -15 4 -16 -1 -11 -3! -7 -8 0 -7 2 -4! 7 -4 10 0! 16 2',
    ),
    line(
      thin(AZURITE, 0.7),
      0.5,
      '-12 5 -17 1 -12 -3 -7 -1 -10 2, -11 -3 -6 -8 2 -5 0 0 -3 -2, 2 -4 7 -4 10 0! 22 2',
    ),
  )
}

/** A tree in autumn leaf, standing on the point. */
export function maple(x: number, y: number, size: number): string {
  return at(
    x,
    y,
    0,
    size,
    mist(thin(ORPIMENT, 0.6), 0, -14, 13, 8),
    stroke(INK, 1.6, '1 0 -1 -6 1 -11 -3 -17, 0 -8 5 -12 8 -17, -1 -6 -8 -13'),
    strew(34, 0, -15, 10, 5, dots(thin(CINNABAR, 0.7), 0.9, '0 0')),
  )
}

export function bamboo(x: number, y: number, size: number): string {
  return at(
    x,
    y,
    0,
    size,
    stroke(PINE, 1, '0 0 -1 -22 -5 -48, 3 0 4 -18 3 -34'),
    strew(
      8,
      -2,
      -32,
      6,
      15,
      leaf([INK, thin(MALACHITE, 0.6)], 1.5, '0 0 -4 1 -8 3, 0 0 -2 4 -4 8, 1 0 3 3 4 7'),
    ),
  )
}
