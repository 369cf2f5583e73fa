import {
  DAY,
  type Drawing,
  dab,
  fill,
  glow,
  line,
  type Outline,
  type Palette,
  place,
  stroke,
  times,
  trace,
} from '../brush.ts'
import { blend } from '../colours.ts'
import { geese } from '../figures.ts'
import { lantern } from './buildings.ts'
import { chalk } from './light.ts'
import { blade } from './plants.ts'
import { type Air, scattered } from './weather.ts'

const CRANE_MARKINGS =
  'M-14-35L-29-23L-13-26ZM-3-26h1.2v27H-3ZM2-27h1.2l3 14-2 14H3l2-14ZM8-41Q15-45 11-55Q8-66 16-66L29-61L16-62Q12-62 15-54Q18-42 12-35Z'

/** Something built or alive that stands or floats on the origin. */
export type Sight = (palette: Palette) => Drawing

export const cranes: Sight = (palette) => {
  const { ink, distance } = palette
  const body = 'M-22-27Q-8-48 9-41Q16-35 8-29Q-4-22-22-27Z'
  const crane = [
    glow([0, 2], 26, 4, distance, 0.8),
    fill(body, chalk(palette)),
    line(body, ink, 0.6),
    fill(CRANE_MARKINGS, ink, 0.9),
    fill(dab([15, -66], 2.2, 1.5), '#c8402f'),
  ]
  return [place([-26, 6], 1, crane), place([40, 0], -0.8, crane)]
}

/** A water buffalo, with a child in a straw hat on its back. */
export const ox: Sight = ({ ink, distance, fibre, blossomHeart }) => [
  glow([0, 1], 56, 6, ink, 0.3),
  fill(
    'M-38-30Q-36-46-16-45Q2-42 14-48Q26-48 33-39L44-40Q52-34 57-22Q55-16 48-18Q38-20 34-25Q30-18 25-16L27 0H21L17-14 13 0H7L9-15Q-6-11-19-16L-17 0H-23L-28-14-31 0H-37L-36-20ZM-37-36Q-46-26-43-10L-41-12Q-42-24-37-30Z',
    blend(ink, distance, 0.25),
  ),
  fill('M43-38Q24-42 27-57Q31-45 45-43ZM44-40Q56-46 50-58Q62-46 48-36Z', fibre),
  fill('M-14-44Q-15-58-8-62H-2Q4-54 2-44L5-32H0L-5-42Z', DAY.lantern),
  fill([dab([-5, -65], 4.5), dab([46, -31], 1.2)], blossomHeart),
  fill('M-19-66L-6-77 9-68Q-5-64-19-66Z', fibre),
]

/** It sits up to look at the moon. */
export const rabbit: Sight = (palette) => {
  const body =
    'M-20 0Q-30-14-18-27Q-10-34 1-35Q0-41 3-45Q-14-50-19-63Q-4-62 7-48Q-3-58-2-71Q9-63 12-50Q22-52 27-44Q25-36 17-32Q19-20 14-10L15-4Q21-3 20 0ZM-23-4A6 6 0 1 1-24-14Z'
  return [
    fill(body, blend(chalk(palette), palette.orb, 0.6)),
    line(`${body}M-8-20Q5-18 3-4Q9-3 8 0`, palette.ink, 0.6, 0.6),
    fill('M4-48Q-8-53-13-60Q-3-57 4-48ZM9-51Q2-58 1-65Q7-59 9-51Z', DAY.lantern, 0.35),
    fill(dab([17, -44], 1.5), DAY.lantern),
  ]
}

export const snowman: Sight = (palette) => [
  glow([6, 0], 44, 7, palette.distance, 0.7),
  [[-18, 22] as const, [-49, 14] as const].map(([y, radius]) => [
    fill(dab([0.6, y + 0.6], radius + 0.8, radius * 0.92 + 0.8), palette.distance),
    fill(dab([0, y], radius, radius * 0.92), chalk(palette)),
  ]),
  fill('M-13-40Q0-33 13-40L14-35 10-33 14-17H7L5-32Q-6-31-14-35ZM-2-49L-13-46-2-45Z', DAY.lantern),
  fill([dab([-6, -52], 1.4), dab([3, -52], 1.4)], palette.ink),
  fill('M-21-56L2-73 21-55Q0-61-21-56Z', palette.fibre),
  line('M-19-26L-38-40M-31-35L-40-33M20-26L37-42M31-36L31-45', palette.ink, 1.4),
]

export const dragonBoat: Sight = (palette) => {
  const rower = [
    fill('M-5-5L0-17H5L4-5Z', chalk(palette)),
    fill(dab([4, -20], 3), palette.ink),
    line('M8-15L-5 9', palette.ink, 1.3),
  ]
  return [
    glow([0, 7], 110, 8, chalk(palette), 0.9),
    fill(
      'M-92-30Q-78-28-76-14Q-72-6-56-6H56Q68-8 66-24L60-34 68-32 66-42 74-33Q84-34 92-28L82-25 90-20Q80-18 77-20Q80 4 54 5H-56Q-86 2-84-18ZM-62-6V-50L-40-42-60-33V-6Z',
      DAY.lantern,
    ),
    fill([times(13, (scale) => dab([scale * 9 - 54, -1], 3, 2)), dab([76, -29], 1.8)], palette.blossomHeart),
    times(7, (seat) => place([seat * 14 - 42, 0], 1, rower)),
  ]
}

/** A fishing junk under battened sails. */
export const junk: Sight = ({ ink, distance, fibre }) => {
  const sail = [
    fill('M14-14L12-84-18-104Q-40-62-38-16Z', blend(fibre, DAY.lantern, 0.5), 0.92),
    line('M0-6V-106M13-28L-38-33M13-42L-36-52M13-56L-32-70M12-70L-26-88', ink, 0.9, 0.75),
  ]
  return [
    glow([0, 8], 76, 8, distance, 0.9),
    sail,
    place([38, -2], 0.62, sail),
    fill('M-56-20L-36-17-32-9Q10-5 60-15Q50 4 30 5H-38Q-52-2-56-20Z', ink, 0.9),
  ]
}

export const drift = scattered(20_000, (at, chance, { blossom }) =>
  fill(blade(at, chance(0, 3), chance(10, 17), 7), blossom, 0.75),
)

export const fireflies = scattered(
  8500,
  (at, chance) =>
    place(at, chance(0.6, 1.4), [glow([0, 0], 14, 14, '#d8f070', 0.55), fill(dab([0, 0], 2), '#f6fbb0')]),
  0.3,
)

/** Paper lotuses with a candle in each, set afloat. */
export const riverLanterns: Air = (width, height, chance, { blossom, blossomHeart }) =>
  times(width / 110, (index) =>
    place([width * chance(0.2, 0.98), height * (0.86 + (index % 5) * 0.028)], 0.8 + (index % 5) / 8, [
      glow([0, -4], 30, 24, blossomHeart, 0.7),
      fill(
        times(5, (petal) => blade([0, 0], -2.9 + petal * 0.66, 15, 7)),
        blossom,
      ),
      fill(dab([0, -9], 2.6, 4.5), blossomHeart),
    ]),
  )

/** A string of lanterns slung across each upper corner. */
export const festoons: Air = (width, _, __, palette) => {
  const cord = trace(12, (along) => [along * 400, 150 * (1 - along ** 2.2) - 10])
  const string = [
    fill(
      stroke(cord, 1.6, () => 1),
      palette.ink,
      0.8,
    ),
    times(4, (index) => place(cord[1 + index * 3]!, 2.3 - index * 0.25, lantern(palette))),
  ]
  const size = Math.min(1, 0.25 + width / 1900)
  return [place([0, 0], size, string), place([width, 0], -size, string)]
}

export const fireworks: Air = (width, height, chance, { blossomHeart, blossom }) =>
  [
    [0.22, 0.26, 0.9],
    [0.88, 0.33, 1.15],
    [0.76, 0.24, 0.7],
  ].map(([across, down, size], burst) => {
    const spark = (ray: number): Outline => {
      const [angle, out] = [ray * 2.4, chance(14, 52)]
      return blade([Math.cos(angle) * out, Math.sin(angle) * out], angle, 22, 2.2)
    }
    return place([width * across!, height * down!], size! * Math.min(1, width / 900), [
      glow([0, 0], 100, 100, blossomHeart, 0.2),
      fill(times(60, spark), burst === 2 ? blossom : blossomHeart, 0.9),
    ])
  })

export const skein: Air = (width, height, _, palette) => [
  place([width * 0.72, height * 0.26], 1.25, geese(palette)),
  place([width * 0.2, height * 0.14], 0.8, geese(palette)),
]

const SWALLOW = 'M-9-1Q-5-5 0-3Q4-14 19-17Q9-10 6-2L23-1L11 2L22 8L5 3Q4 11 11 19Q-1 13-2 3Q-6 2-9-1Z'

export const swallows: Air = (width, height, chance, { ink }) =>
  times(4, (bird) =>
    place(
      [width * (0.12 + bird * 0.24), height * chance(0.08, 0.3)],
      chance(0.7, 1.2),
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
    place([width * (0.08 + one * 0.27), height * chance(0.1, 0.4)], one % 2 ? 1.4 : -1.1, dragonfly),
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
  return [
    place([width * 0.88, height * 0.14], height / 480, kite),
    place([width * 0.2, height * 0.12], height / 800, kite),
  ]
}
