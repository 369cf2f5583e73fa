import {
  type Chance,
  type Drawing,
  dab,
  fill,
  glow,
  line,
  type Palette,
  type Point,
  place,
  stroke,
  times,
  trace,
  wash,
} from '../brush.ts'
import { blend } from '../colours.ts'
import { chalk } from './light.ts'

/** What falls, flies or drifts in the space that reaches `width` right of the origin and `height` below it. */
export type Air = (width: number, height: number, chance: Chance, palette: Palette) => Drawing

/** One mark for each `room` square units, below the share `from` of the height. */
export function scattered(
  room: number,
  mark: (at: Point, chance: Chance, palette: Palette) => Drawing,
  from: number = 0,
): Air {
  return (width, height, chance, palette) =>
    times((width * height * (1 - from)) / room, () =>
      mark([chance(0, width), height * chance(from, 1)], chance, palette),
    )
}

export interface Weather {
  /** Behind the land. */
  readonly sky?: Air
  /** In front of it. */
  readonly air?: Air
}

/** A bank of cloud along the line y = 0, which thins away downwards. */
export function billows(width: number, chance: Chance, colour: string): Drawing {
  return times(width / 120 + 1, (index) => {
    const [x, y] = [index * 120 + chance(-40, 40), chance(-26, 26)]
    const puffs = times(5, (puff) =>
      dab([x + puff * 34 - 68, y + Math.abs(puff - 2) * 11 + chance(0, 12)], chance(28, 62), chance(16, 32)),
    )
    return fill(
      puffs,
      wash(y - 34, y + 50, [
        [0, colour, 0.9],
        [0.4, colour, 0.6],
        [1, colour, 0],
      ]),
    )
  })
}

const heaped: Air = (width, height, chance, palette) =>
  times(width / 420, (index) =>
    place(
      [index * 440 + chance(-40, 60), height * chance(0.14, 0.36)],
      chance(0.8, 1.3),
      billows(110, chance, chalk(palette)),
    ),
  )

const wisps: Air = (width, height, chance, palette) =>
  times(width / 330, (index) => {
    const [x, y] = [index * 350 + chance(-120, 20), height * chance(0.1, 0.4)]
    return times(4, (row) => {
      const [start, length] = [x + chance(-70, 70), chance(150, 330)]
      const spine = trace(12, (along) => [
        start + along * length,
        y + row * 8 + Math.sin(along * 6 + index) * 5,
      ])
      return fill(stroke(spine, chance(7, 20)), chalk(palette), 0.17)
    })
  })

function overcast(strength: number): Air {
  return (width, height, chance, { sky, ink }) =>
    times(width / 130, (index) =>
      glow(
        [index * 130 + 60, height * chance(0.08, 0.26)],
        chance(170, 280),
        chance(50, 90),
        blend(sky, ink, 0.6),
        strength,
      ),
    )
}

const lightning: Air = (width, height, chance, palette) => {
  const bolt = 'M0 0L-22 52-4 60-38 128-20 134-58 226M-4 60L26 104 16 112 44 164M-38 128L-74 152-82 186'
  return [
    overcast(0.3)(width, height, chance, palette),
    place([width * 0.84, height * 0.12], height / 700, [
      glow([-16, 90], 130, 170, chalk(palette), 0.55),
      line(bolt, palette.blossomHeart, 6, 0.4),
      line(bolt, chalk(palette), 2.4),
    ]),
    place([0, height * 0.1], 1.3, billows(width / 1.3, chance, blend(palette.sky, palette.ink, 0.3)), -1.3),
  ]
}

const streaks = scattered(2000, ([x, y], chance, palette) => {
  const streak = trace(2, (along) => [x - along * 11, y + along * 52])
  return fill(stroke(streak, chance(0.8, 1.5)), chance(0, 1) < 0.6 ? palette.distance : chalk(palette), 0.7)
})

function flakes(room: number, size: number): Air {
  return scattered(room, (at, chance, palette) =>
    fill(dab(at, 1 + chance(0, 1) ** 2 * size), chalk(palette), 0.9),
  )
}

const veils: Air = (width, height, chance, { mist }) =>
  times(width / 220, (index) =>
    glow([index * 240, height * chance(0.52, 0.74)], 300, chance(20, 38), mist, 0.7),
  )

const drops = scattered(
  3000,
  ([x, y], chance, palette) => {
    const size = chance(1.6, 3.6)
    return [fill(dab([x, y + 1], size), palette.distance, 0.6), fill(dab([x, y], size * 0.8), chalk(palette))]
  },
  0.72,
)

const crystals = scattered(
  1900,
  (at, chance, palette) =>
    place(at, chance(0.4, 1.1), line('M-5 0H5M-2.5-4.3L2.5 4.3M2.5-4.3L-2.5 4.3', chalk(palette), 0.9, 0.7)),
  0.76,
)

export const clear: Weather = { sky: wisps }
export const fair: Weather = { sky: heaped }
export const heat: Weather = {
  sky: (width, height, _, { orb }) =>
    times(4, (ring) =>
      fill(dab([width * 0.84, height * 0.14], 90 + ring * ring * 14 + ring * 30), orb, 0.11),
    ),
}
export const mist: Weather = { air: veils }
export const rain: Weather = { sky: overcast(0.2), air: streaks }
export const thunder: Weather = { sky: lightning, air: streaks }
export const dew: Weather = { sky: wisps, air: (...space) => [veils(...space), drops(...space)] }
export const frost: Weather = {
  air: (width, height, chance, palette) => [
    glow([width / 2, height], width * 0.8, height * 0.2, chalk(palette), 0.4),
    crystals(width, height, chance, palette),
  ],
}
export const flurry: Weather = { air: flakes(3000, 2.6) }
export const snow: Weather = { sky: overcast(0.16), air: flakes(1300, 3.6) }

export const stars: Air = (width, height, chance, { orb }) =>
  times(width / 16, () =>
    fill(dab([chance(0, width), height * 0.55 * chance(0, 1) ** 1.4], chance(0.6, 1.7)), orb, 0.75),
  )
