import { AZURITE, INDIGO, INK, PALE_BLUE, SHELL, WASH } from '../../src/web/board/pigments.ts'
import { strew } from './arrange.ts'
import { at, dots, each, form, leaf, line, mist, type Paint, round, thin, times, wash } from './brush.ts'
import type { Curves } from './curves.ts'

export const PALE_GOLD = '#f8dc86'

/** Hills that fade into mist at their feet. */
export function hills(pigment: string, curves: Curves): string {
  return wash([pigment, thin(pigment, 0)], curves)
}

/** A patch of water with ripples on it. */
export function water(x: number, y: number, across: number, down = 8): string {
  return (
    mist(thin(PALE_BLUE, 0.55), x, y, across, down * 1.4) +
    strew(9, x, y, across * 0.7, down, leaf(thin(AZURITE, 0.55), 0.6, '-8 0 -3 -.6 3 .5 8 0'), 3)
  )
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

export function moon(x: number, y: number, radius: number): string {
  return mist(thin(AZURITE, 0.6), x, y, radius * 1.25 + 7) + wash([SHELL, '#fdf0bd'], round(x, y, radius))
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

export function rain(count: number, x: number, y: number, across: number, down: number): string {
  return strew(count, x, y, across, down, leaf(thin(AZURITE, 0.35), 0.45, '1 -5 -1 5'), 2)
}

export function snow(curves: Curves): string {
  return form([SHELL, '#e4ebee'], curves, thin(INDIGO, 0.5), 0.55)
}

/** The sky of a snow scene, darkened so that white shows against it. */
export function snowfall(): string {
  return (
    mist(thin(AZURITE, 0.3), 50, 48, 50) +
    each('34 32 66 32 31 62 69 62', (x, y) => mist(thin(INDIGO, 0.22), x, y, 31)) +
    strew(70, 50, 45, 42, 40, dots(SHELL, 0.7, '0 0'))
  )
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
