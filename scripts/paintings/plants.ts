import {
  CINNABAR,
  GAMBOGE,
  INK,
  MALACHITE,
  OCHRE,
  ORPIMENT,
  PALE_GREEN,
  PALE_OCHRE,
  PINE,
  ROUGE,
} from '../../src/web/board/pigments.ts'
import { strew } from './arrange.ts'
import {
  at,
  dots,
  dry,
  each,
  leaf,
  line,
  mist,
  type Paint,
  petal,
  stroke,
  thin,
  times,
  wash,
} from './brush.ts'
import { type Curves, chance, trace } from './curves.ts'

/** A tuft at each point. */
export function grass(points: Curves, pigment: string = PINE, size = 1): string {
  const tuft = stroke(pigment, 0.8, '-1 0 -2 -3 -5 -5, 0 0 0 -5 -1 -9, 1 0 2 -4 5 -7')
  return each(points, (x, y) => at(x, y, chance(x) * 12, size * (0.85 + chance(y) * 0.25), tuft))
}

/** A flower of five petals at each point. */
export function blossoms(paint: Paint, radius: number, points: Curves, heart: string = ROUGE): string {
  const flower =
    times(5, (index) => at(0, 0, index * 72, 1 + chance(index) * 0.1, petal(paint, 8, '0 0 0 -5 0 -10'))) +
    times(7, (index) => at(0, 0, index * 51, 1, line(heart, 0.4, '0 -1 .5 -5'), dots(heart, 0.6, '.5 -5'))) +
    dots(GAMBOGE, 1.6, '0 0')
  return each(points, (x, y) => at(x, y, x * y, radius * (0.1 + chance(x) * 0.015), flower))
}

/** A broad leaf in two strokes, with veins. It grows from the point, upwards unless turned. */
export function veinedLeaf(
  x: number,
  y: number,
  turn: number,
  length: number,
  paint: Paint = [MALACHITE, PALE_GREEN],
): string {
  return at(
    x,
    y,
    turn,
    length / 20,
    leaf(paint, 7, '0 0 -2 -9 1 -20, 0 0 3 -8 1 -19'),
    stroke(thin(INK, 0.75), 0.6, '0 2 0 -8 1 -18'),
    times(3, (index) =>
      at(0, -3 - index * 4, 0, 1 - index / 5, stroke(thin(INK, 0.6), 0.4, '0 0 -2 -2 -4 -5, 0 0 3 -2 5 -4')),
    ),
  )
}

/** A wand of willow along each curve. */
export function willowWands(curves: Curves, pigment: string = MALACHITE): string {
  const leaves = curves
    .split(',')
    .flatMap((curve) => trace(curve, false).filter((_, index) => index % 3 === 2))
  const blade = leaf([thin(pigment, 0.85), PALE_GREEN], 1.3, '0 0 1 3 1 6')
  return (
    stroke(thin(PINE, 0.8), 0.5, curves) +
    leaves
      .map(([x, y], index) => at(x, y, (index % 2) * 50 - 15 + chance(y) * 15, 0.9 + chance(x) * 0.3, blade))
      .join('')
  )
}

/** A lotus leaf seen from above and aside. */
export function lotusLeaf(
  x: number,
  y: number,
  turn: number,
  radius: number,
  paint: Paint = [PINE, PALE_GREEN],
): string {
  return at(
    x,
    y,
    turn,
    radius / 20,
    wash(paint, '-20 0 -16 -6 -9 -7 -2 -10 7 -8 15 -7 20 -1 17 4 11 6 5 9 -4 8 -10 8 -15 4'),
    stroke(
      thin(INK, 0.6),
      0.5,
      '0 0 -9 -2 -18 0, 0 0 -4 -4 -11 -6, 0 0 1 -5 0 -9, 0 0 6 -4 13 -6, 0 0 9 -1 18 1, 0 0 5 2 9 6, 0 0 -1 4 -1 8, 0 0 -7 2 -12 6',
    ),
    dots(INK, 0.8, '0 0'),
  )
}

export function pines(points: Curves, size: number): string {
  const pine =
    stroke(INK, 0.8, '0 0 0 -11') +
    times(5, (tier) =>
      leaf(
        PINE,
        1.4,
        `${tier * 0.6 - 3.6} ${-2.5 - tier * 1.8} 0 ${-3.5 - tier * 1.8} ${3.6 - tier * 0.6} ${-2.5 - tier * 1.8}`,
      ),
    )
  return each(points, (x, y) => at(x, y, chance(x) * 6, size * (1 + chance(y) * 0.2), pine))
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
