import {
  type Chance,
  type Drawing,
  dab,
  fill,
  glow,
  line,
  type Outline,
  type Palette,
  type Point,
  place,
  stroke,
  times,
  trace,
} from '../brush.ts'
import { geese } from '../figures.ts'
import { blade } from './plants.ts'

const TILED_ROOF = 'M-37-27Q-27-28-22-41H22Q27-28 37-27Q33-22 26-23H-26Q-33-22-37-27ZM-15 0V-16H-6V0Z'
const FLYING_ROOF =
  'M-42-48Q-16-42-2-68L0-76L2-68Q16-42 42-48Q34-36 22-38H-22Q-34-36-42-48ZM-29-7H29L33 0H-33Z'
const CRANE_MARKINGS =
  'M-14-35L-29-23L-13-26ZM-3-26h1.2v27H-3ZM2-27h1.2l3 14-2 14H3l2-14ZM8-41Q15-45 11-55Q8-66 16-66L29-61L16-62Q12-62 15-54Q18-42 12-35Z'

/** Something built or alive that stands in the water at the origin. */
export type Sight = (palette: Palette) => Drawing

function islet({ slope, ink, distance }: Palette): Drawing {
  return [
    glow([0, 10], 105, 12, distance, 0.6),
    fill('M-92 5Q-60-9-10-7T94 5Q10 12-92 5Z', slope, 0.85),
    fill('M-98 5Q0 14 100 4Q0 10-98 5Z', ink, 0.6),
  ]
}

/** Whitewashed houses under dark tiles, with their lamps lit. */
export const village: Sight = (palette) => {
  const house = [
    fill('M-26 0V-25H26V0Z', '#f6f0e2', 0.9),
    glow([0, -12], 44, 30, palette.lantern, 0.16),
    fill(TILED_ROOF, palette.ink, 0.85),
    fill(['M5-17H16V-9H5Z', dab([-31, -17], 3, 4), dab([31, -17], 3, 4)], palette.lantern),
  ]
  return [islet(palette), place([34, -8], 0.8, house), place([-22, 0], 1, house)]
}

export const pavilion: Sight = (palette) => [
  islet(palette),
  glow([0, -24], 40, 30, palette.lantern, 0.18),
  fill([times(4, (post) => `M${post * 14 - 22}-6v-34h2.5v34z`), 'M-25-16h50v2h-50z'], palette.lantern, 0.9),
  fill(FLYING_ROOF, palette.ink, 0.85),
]

/** A moon bridge, whose arch and reflection make a circle. */
export const bridge: Sight = (palette) => {
  const arch = 'M-96 0Q-52-8-30-36Q0-58 30-36Q52-8 96 0H29A29 31 0 0 0-29 0Z'
  const rail = trace(30, (along) => [along * 160 - 80, -10 - 46 * Math.exp(-(((along - 0.5) * 3.5) ** 2))])
  const posts = times(11, (post) => `M${rail[post * 3]}m0-2h1.6v12h-1.6z`)
  return [
    place([-112, 0], 0.5, islet(palette)),
    place([112, 0], 0.5, islet(palette)),
    place([0, 0], 1, fill(arch, palette.distance, 0.3), -0.8),
    fill(arch, '#e4dcc8', 0.85),
    line(arch, palette.ink, 1, 0.7),
    fill([stroke(rail, 2.4), posts], palette.lantern, 0.9),
  ]
}

export const cranes: Sight = ({ ink, distance }) => {
  const body = 'M-22-27Q-8-48 9-41Q16-35 8-29Q-4-22-22-27Z'
  const crane = [
    glow([0, 2], 26, 4, distance, 0.8),
    fill(body, '#fffaf0'),
    line(body, ink, 0.6),
    fill(CRANE_MARKINGS, ink, 0.9),
    fill(dab([15, -66], 2.2, 1.5), '#c8402f'),
  ]
  return [place([-26, 6], 1, crane), place([40, 0], -0.8, crane)]
}

/** What falls or flies in the space that reaches `width` right of the origin and `height` below it. */
export type Air = (width: number, height: number, chance: Chance, palette: Palette) => Drawing

/** One mark for each `room` square units. */
function scattered(room: number, mark: (at: Point, chance: Chance, palette: Palette) => Drawing): Air {
  return (width, height, chance, palette) =>
    times((width * height) / room, () => mark([chance(0, width), chance(0, height)], chance, palette))
}

export const rain = scattered(1500, ([x, y], chance, { distance }) => {
  const streak = trace(2, (along) => [x - along * 9, y + along * 40])
  return fill(stroke(streak, chance(0.7, 1.3)), distance, 0.7)
})

export const snow = scattered(1700, (at, chance) => fill(dab(at, chance(1, 3)), '#ffffff', 0.85))

export const drift = scattered(8000, (at, chance, { blossom }) =>
  fill(blade(at, chance(0, 3), chance(7, 12), 4.6), blossom, 0.75),
)

export const fireflies = scattered(11_000, (at, _, { blossomHeart }) => [
  glow(at, 10, 10, blossomHeart, 0.7),
  fill(dab(at, 1.7), '#f5d63d'),
])

export const skein: Air = (width, height, _, palette) => [
  place([width * 0.2, height * 0.2], 0.75, geese(palette)),
  place([width * 0.6, height * 0.12], 0.5, geese(palette)),
]

const SWALLOW = 'M-9-1Q-5-5 0-3Q4-14 19-17Q9-10 6-2L23-1L11 2L22 8L5 3Q4 11 11 19Q-1 13-2 3Q-6 2-9-1Z'

export const swallows: Air = (width, height, chance, { ink }) =>
  times(4, (bird) =>
    place(
      [width * (0.12 + bird * 0.24), height * chance(0.08, 0.3)],
      chance(0.5, 0.85),
      fill(SWALLOW, ink, 0.85),
    ),
  )

export const dragonflies: Air = (width, height, chance, { lantern, distance }) => {
  const wings = [-1.9, -1.2, 1.2, 1.9].map((angle) => blade([0, 0], angle - 0.4, 17, 5))
  const dragonfly = [
    fill(wings, distance, 0.75),
    fill([blade([6, -3], 2.75, 30, 3), dab([6, -3], 2.4)], lantern),
  ]
  return times(4, (one) =>
    place([width * (0.08 + one * 0.27), height * chance(0.1, 0.4)], one % 2 ? 0.9 : -0.7, dragonfly),
  )
}

export const kites: Air = (width, height, _, { lantern, blossomHeart, ink }) => {
  const tail = (sway: number): Outline =>
    stroke(
      trace(14, (along) => [along * sway + Math.sin(along * 9) * 5, 20 + along * 62]),
      2.6,
    )
  const string = trace(8, (along) => [-along * 110, Math.sqrt(along) * 190])
  const kite = [
    fill(stroke(string, 0.9), ink, 0.5),
    fill(['M4-20L20 0L0 22L-15-4Z', tail(22), tail(40)], lantern, 0.9),
    fill('M4-20L20 0L2-2ZM0 22L-15-4L2-2Z', blossomHeart, 0.9),
  ]
  return [place([width * 0.7, height * 0.1], 1, kite), place([width * 0.3, height * 0.12], 0.6, kite)]
}
