import {
  AZURITE,
  GAMBOGE,
  INK,
  MALACHITE,
  PALE_BLUE,
  PALE_GREEN,
  PINE,
  ROUGE,
} from '../tile-art/drawings/pigments.ts'
import { at, dots, each, leaf, line, mist, type Paint, petal, stroke, thin, times } from './brush.ts'
import { type Curves, chance } from './curves.ts'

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
