import {
  type Chance,
  DAY,
  type Drawing,
  dab,
  fill,
  glow,
  line,
  NIGHT,
  type Palette,
  place,
  stroke,
  times,
  trace,
  wash,
} from '../brush.ts'
import { blend, lightness } from '../colours.ts'
import { chalk } from './light.ts'
import type { Sight } from './sights.ts'

const TILED_ROOF = 'M-37-27Q-27-28-22-41H22Q27-28 37-27Q33-22 26-23H-26Q-33-22-37-27Z'
const FLYING_ROOF =
  'M-42-48Q-16-42-2-68L0-76L2-68Q16-42 42-48Q34-36 22-38H-22Q-34-36-42-48ZM-29-7H29L33 0H-33Z'

/** Snow lies on the roofs whenever it lies on the summits, which are then paler than the slopes. */
function roof(outline: string, { summit, slope, ink }: Palette): Drawing {
  const snowy = lightness(summit) > lightness(slope) + 0.1
  return [snowy ? place([0, -4], 1, fill(outline, summit)) : [], fill(outline, ink, snowy ? 0.6 : 0.88)]
}

/** A round red lantern, hung from the origin. */
export function lantern({ ink }: Palette): Drawing {
  return [
    glow([0, 15], 34, 34, NIGHT.lantern, 0.4),
    fill(['M-.6 24h1.2l1 13h-3.2z', dab([0, 15], 11, 9)], DAY.lantern),
    glow([0, 15], 8, 9, NIGHT.lantern, 0.85),
    fill('M-.4 0h.8v5H4v2H-4V5h3.6zM-4 23h8v2h-8z', ink, 0.85),
  ]
}

/** Whitewashed under dark tiles, with its lamp lit. */
export const cottage: Sight = (palette) => [
  fill('M-26 0V-25H26V0Z', chalk(palette)),
  line('M-26-24V0H26V-24', palette.ink, 0.7, 0.5),
  palette.lantern === DAY.lantern ? [] : glow([10, -8], 52, 34, palette.lantern, 0.45),
  roof(TILED_ROOF, palette),
  fill('M-15 0V-16H-6V0Z', palette.ink, 0.8),
  fill('M5-17H16V-9H5Z', palette.lantern),
]

/** Two storeys on a stone quay. The even ones turn a stepped gable to the water. */
export function townhouse(index: number, chance: Chance, palette: Palette): Drawing {
  const { ink, distance, mist } = palette
  const gabled = index % 2 === 0
  const wall = gabled ? 'M-56 0V-112H-36V-132H-17V-152H17V-132H36V-112H56V0Z' : 'M-56 0V-104H56V0Z'
  const coping = (x: number, y: number, length: number): string =>
    `M${x - 6} ${y - 9}q6 4 10 3h${length - 8}q4 1 10-3l-4 10h${-length - 4}z`
  const tiles = gabled
    ? coping(-56, -112, 20) +
      coping(36, -112, 20) +
      coping(-36, -132, 19) +
      coping(17, -132, 19) +
      coping(-17, -152, 34) +
      coping(-22, -44, 44)
    : 'M-70-106Q-56-108-48-134L-54-141-42-136H42L54-141 48-134Q56-108 70-106Q64-99 54-100H-54Q-64-99-70-106ZM-66-50Q-58-52-56-60H56Q58-52 66-50Q62-46 56-47H-56Z'
  const windows = (gabled ? [-32, 16] : [-40, -8, 24])
    .map((x) => `M${x}-92h16v20h-16zm5.3 0v20m5.3 0v-20m-10.6 10h16`)
    .join('')
  const lamplight = palette.lantern === DAY.lantern ? blend(distance, mist, 0.4) : palette.lantern
  return [
    fill(
      'M-56 16H56V80H-56Z',
      wash(16, 80, [
        [0, chalk(palette), 0.45],
        [1, chalk(palette), 0],
      ]),
    ),
    glow([44, 44], 7, 26, palette.lantern, 0.4),
    fill(
      wall,
      wash(-150, 0, [
        [0.4, chalk(palette), 1],
        [1, blend(chalk(palette), distance, 0.35), 1],
      ]),
    ),
    times(4, () => glow([chance(-40, 40), chance(-90, -20)], 14, 26, distance, 0.2)),
    line(wall, ink, 0.8, 0.6),
    fill('M-64 0H66V17H-64Z', blend(distance, mist, 0.25)),
    line('M-64 0H66V17H-64ZM-64 8H66M-40 0V8M-5 0V8M34 0V8M-22 8v9M16 8v9M50 8v9', ink, 0.6, 0.5),
    fill(windows, lamplight),
    line(windows, ink, 1.1, 0.8),
    fill('M-12 0V-38H12V0Z', ink, 0.75),
    fill('M-19-36h5v28h-5zM14-36h5v28h-5z', DAY.lantern, 0.9),
    roof(tiles, palette),
    place([44, -47], 0.7, lantern(palette)),
  ]
}

export const pavilion: Sight = (palette) => [
  glow([0, -24], 40, 30, palette.lantern, 0.18),
  fill([times(4, (post) => `M${post * 14 - 22}-6v-34h2.5v34z`), 'M-25-16h50v2h-50z'], palette.lantern, 0.9),
  roof(FLYING_ROOF, palette),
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
    fill(arch, chalk(palette), 0.85),
    line(arch, palette.ink, 1, 0.7),
    fill([stroke(rail, 2.4), posts], palette.lantern, 0.9),
  ]
}

export function islet({ slope, ink, distance }: Palette): Drawing {
  return [
    glow([0, 10], 105, 12, distance, 0.6),
    fill('M-92 5Q-60-9-10-7T94 5Q10 12-92 5Z', slope, 0.85),
    fill('M-98 5Q0 14 100 4Q0 10-98 5Z', ink, 0.6),
  ]
}

export const village: Sight = (palette) => [
  place([34, -8], 0.8, cottage(palette)),
  place([-22, 0], 1, cottage(palette)),
]

/** 晒秋: trays of peppers and corn, laid out before a house. */
export const dryingTrays: Sight = (palette) => [
  place([0, -12], 1.2, cottage(palette)),
  times(7, (tray) => {
    const centre = [tray * 20 - 60, (tray % 2) * 13 - 4] as const
    return [
      fill(dab(centre, 18, 7), palette.fibre),
      fill(dab(centre, 15, 5.4), tray % 3 ? DAY.lantern : '#e8b030'),
    ]
  }),
]

export const waterwheel: Sight = (palette) => {
  const wood = palette.paper === NIGHT.paper ? DAY.fibre : blend(DAY.fibre, palette.ink, 0.45)
  const spoke = (index: number): Drawing =>
    place([0, -46], 1, [({ pen }) => pen.rotate((index * Math.PI) / 8), fill('M-.5 0h1v44H5v8H-.5z', wood)])
  return [
    glow([0, 6], 70, 9, palette.distance, 0.8),
    line('M0-92a46 46 0 1 0 .1 0M0-86a40 40 0 1 0 .1 0M0-66a20 20 0 1 0 .1 0', wood, 1.5),
    times(16, spoke),
    line('M-22 6L0-46 22 6M-14-13H14M-26-80L-84-72M-70-74V4', wood, 3),
    fill(dab([0, -46], 4.5), palette.ink),
    times(5, (drip) =>
      line(`M${-44 + drip * 5} ${-70 - drip * 4}v${50 + drip * 6}`, chalk(palette), 0.7, 0.7),
    ),
    glow([0, 4], 44, 7, chalk(palette), 0.9),
  ]
}
