import { CINNABAR, GAMBOGE, INK, OCHRE, PALE_OCHRE, SHELL, WASH } from '../../src/web/board/pigments.ts'
import { at, dots, each, form, leaf, line, mist, petal, stroke, thin, times, wash } from './brush.ts'
import { type Curves, chance } from './curves.ts'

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

export function shadow(x: number, y: number, across: number): string {
  return mist(thin(WASH, 0.45), x, y, across, 6)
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
