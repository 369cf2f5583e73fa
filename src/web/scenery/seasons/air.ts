import { type Chance, dab, fill, glow, type Point, place, repeat, stroke, trace } from '../brush.ts'
import { geese } from '../figures.ts'
import type { Palette } from '../palette.ts'
import { blade } from './trees.ts'

/** What falls or flies in the space that reaches `width` right of the origin and `height` below it. */
export type Air = (width: number, height: number, chance: Chance, palette: Palette) => string

/** One mark for each `room` square units. */
function scattered(room: number, mark: (at: Point, chance: Chance, palette: Palette) => string): Air {
  return (width, height, chance, palette) =>
    repeat((width * height) / room, () => mark([chance(0, width), chance(0, height)], chance, palette))
}

export const rain = scattered(1500, ([x, y], chance, { distance }) => {
  const streak = trace(2, (along) => [x - along * 9, y + along * 40])
  return fill(stroke(streak, chance(0.7, 1.3)), distance, 0.7)
})

export const snow = scattered(1700, (at, chance) => fill(dab(at, chance(1, 3)), '#ffffff', 0.85))

export const drift = scattered(8000, (at, chance, { blossom }) =>
  fill(blade(at, chance(0, 3), chance(7, 12), 4.6), blossom, 0.75),
)

export const fireflies = scattered(
  11_000,
  (at) => glow(at, 10, 10, 'blossomHeart', 0.7) + fill(dab(at, 1.7), '#f5d63d'),
)

export const skein: Air = (width, height, _, palette) =>
  place([width * 0.2, height * 0.2], 0.75, geese(palette)) +
  place([width * 0.6, height * 0.12], 0.5, geese(palette))

const SWALLOW = 'M-9-1Q-5-5 0-3Q4-14 19-17Q9-10 6-2L23-1L11 2L22 8L5 3Q4 11 11 19Q-1 13-2 3Q-6 2-9-1Z'

export const swallows: Air = (width, height, chance, { ink }) =>
  repeat(4, (bird) =>
    place(
      [width * (0.12 + bird * 0.24), height * chance(0.08, 0.3)],
      chance(0.5, 0.85),
      fill(SWALLOW, ink, 0.85),
    ),
  )

export const dragonflies: Air = (width, height, chance, { lantern, distance }) => {
  const wings = [-1.9, -1.2, 1.2, 1.9].map((angle) => blade([0, 0], angle - 0.4, 17, 5)).join('')
  const dragonfly =
    fill(wings, distance, 0.75) + fill(blade([6, -3], 2.75, 30, 3) + dab([6, -3], 2.4), lantern)
  return repeat(4, (one) =>
    place([width * (0.08 + one * 0.27), height * chance(0.1, 0.4)], one % 2 ? 0.9 : -0.7, dragonfly),
  )
}

export const kites: Air = (width, height, _, { lantern, blossomHeart, ink }) => {
  const tail = (sway: number): string =>
    stroke(
      trace(14, (along) => [along * sway + Math.sin(along * 9) * 5, 20 + along * 62]),
      2.6,
    )
  const string = trace(8, (along) => [-along * 110, Math.sqrt(along) * 190])
  const kite =
    fill(stroke(string, 0.9), ink, 0.5) +
    fill(`M4-20L20 0L0 22L-15-4Z${tail(22)}${tail(40)}`, lantern, 0.9) +
    fill('M4-20L20 0L2-2ZM0 22L-15-4L2-2Z', blossomHeart, 0.9)
  return place([width * 0.7, height * 0.1], 1, kite) + place([width * 0.3, height * 0.12], 0.6, kite)
}
