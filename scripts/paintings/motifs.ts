import {
  AZURITE,
  GAMBOGE,
  INDIGO,
  INK,
  MALACHITE,
  PALE_BLUE,
  PALE_GREEN,
  PALE_OCHRE,
  PINE,
  ROUGE,
  SHELL,
  WASH,
} from '../tile-art/drawings/pigments.ts'
import {
  at,
  dots,
  each,
  form,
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

/** Copies of a part drawn about the origin, strewn over an oval: rain, snow, foliage, fallen petals. */
export function strew(
  count: number,
  x: number,
  y: number,
  across: number,
  down: number,
  part: string,
  tilt = 25,
): string {
  return times(count, (index) => {
    const angle = index * 2.4 + chance(x + index) * 0.6
    const reach = Math.sqrt((index + 0.5) / count)
    const size = 1 + chance(y + index) * 0.3
    return at(
      x + Math.cos(angle) * reach * across,
      y + Math.sin(angle) * reach * down,
      chance(index) * tilt,
      size,
      part,
    )
  })
}

/** A patch of water with ripples on it. */
export function water(x: number, y: number, across: number, down = 8): string {
  return (
    mist(thin(PALE_BLUE, 0.55), x, y, across, down * 1.4) +
    strew(9, x, y, across * 0.7, down, leaf(thin(AZURITE, 0.55), 0.6, '-8 0 -3 -.6 3 .5 8 0'), 3)
  )
}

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

/** Hills that fade into mist at their feet. */
export function hills(pigment: string, curves: Curves): string {
  return wash([pigment, thin(pigment, 0)], curves)
}

export function farBirds(points: Curves): string {
  return each(points, (x, y) =>
    at(x, y, chance(x) * 20, 1, leaf(INK, 0.6, '0 0 -1 -1 -3 -1, 0 0 1 -1.3 3 -2')),
  )
}

/** Someone in a straw hat, standing on the point. */
export function walker(x: number, y: number, robe: string, size = 1): string {
  return at(
    x,
    y,
    0,
    size,
    stroke(INK, 0.7, '-.6 -2 -1.4 0, .8 -2 1.2 0'),
    stroke(robe, 2.6, '0 -8 -.6 -5 -2.4 -1, .2 -8 .6 -4 1 -.6'),
    stroke(robe, 1.5, '0 -7.4 1.6 -5.4 3.6 -5.4'),
    stroke(INK, 0.3, '-.8 -8 -1.8 -5 -2.4 -1.4, -1.6 -4.6 1.6 -4.4'),
    dots(PALE_OCHRE, 1, '.4 -8.4'),
    form(PALE_OCHRE, '-2.6 -8.4! 0 -10.6! 3 -9.4!', INK, 0.35),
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

export function cottage(x: number, y: number, size: number): string {
  return at(
    x,
    y,
    0,
    size,
    form(SHELL, '-6 0! -6 -6! 6 -6! 6 0!', WASH, 0.5),
    wash(INDIGO, '-9 -5! -5 -10! 5 -10! 9 -5!'),
    line(INK, 2, '2 -3 2 0'),
  )
}

export function rain(count: number, x: number, y: number, across: number, down: number): string {
  return strew(count, x, y, across, down, leaf(thin(AZURITE, 0.35), 0.45, '1 -5 -1 5'), 2)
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

export function wave(x: number, y: number, size: number): string {
  return at(
    x,
    y,
    0,
    size,
    hills(AZURITE, '-16 12! -8 0 1 -7 9 -5! 4 -2 7 4 17 12!'),
    line(SHELL, 0.6, '-11 8 -4 -1 3 -4, -6 9 -1 2 3 0'),
    dots(PALE_BLUE, 0.7, '11 -7 13 -3 7 -9'),
  )
}
