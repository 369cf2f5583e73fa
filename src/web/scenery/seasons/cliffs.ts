import {
  type Drawing,
  fill,
  glow,
  type Point,
  place,
  polygon,
  stroke,
  times,
  trace,
  tremor,
  wash,
} from '../brush.ts'
import { pagoda } from '../figures.ts'
import { sandbar } from '../land.ts'
import { pavilion } from './buildings.ts'
import {
  bough,
  type Form,
  level,
  mistAt,
  mountain,
  pointOf,
  range,
  sightAt,
  stand,
  treeAt,
  verge,
  water,
} from './ground.ts'
import { chalk } from './light.ts'
import { billows } from './weather.ts'

/** Summits above a sea of cloud. */
export const peaks: Form = (sheet) => {
  const { width, palette, chance } = sheet
  const clouds =
    (up: number, size: number): Drawing =>
    () =>
      place([0, level(sheet, up)], size, [
        fill(
          `M0-90H${width / size}V60H0Z`,
          wash(-90, 60, [
            [0, palette.distance, 0],
            [0.55, palette.distance, 0.3],
            [1, palette.distance, 0],
          ]),
        ),
        billows(width / size, chance, chalk(palette)),
      ])
  return [
    range(sheet, 380, 230, 80),
    clouds(390, 0.7),
    mountain(sheet, [400, 230], [160, 340], 0.4),
    mountain(sheet, [-260, 210], [150, 290], 0.35),
    mountain(sheet, [150, 110], [270, 520], 0, place([0, 4], 1.15, sheet.sight(palette))),
    clouds(230, 1.1),
    mountain(sheet, [340, -20], [170, 230], 0.1),
    clouds(70, 1.5),
    treeAt(sheet, [-110, 150], -1.7),
    mountain(sheet, [-70, -190], [380, 390]),
    treeAt(sheet, [50, -20], 1.1),
    verge(sheet, 22, 2, 0.22),
  ]
}

/** A waterfall between cliffs, and its pool. */
export const falls: Form = (sheet) => {
  const { palette, chance, size } = sheet
  const [x, top] = pointOf(sheet, [215, 560])
  const bottom = level(sheet, 130)
  const thread = (offset: number, from: number, to: number): Point[] =>
    trace(12, (along) => {
      const drop = from + (to - from) * along
      return [x + (offset * (16 + drop * 30) + Math.sqrt(drop) * 26) * size, top + (bottom - top) * drop]
    })
  const streak = (): Drawing => {
    const from = chance(0, 0.7)
    return fill(stroke(thread(chance(-0.9, 0.9), from, from + 0.3), chance(1, 3)), palette.distance, 0.45)
  }
  return [
    range(sheet, 190, 300),
    water(sheet, 190),
    mountain(sheet, [-230, 160], [220, 260], 0.45),
    mountain(sheet, [210, 330], [330, 450], 0.3),
    mountain(sheet, [230, 60], [300, 560], 0.1),
    fill(
      polygon([...thread(-1, 0, 1), ...thread(1, 0, 1).reverse()]),
      wash(top, bottom, [
        [0, chalk(palette), 0],
        [0.06, chalk(palette), 1],
        [0.9, chalk(palette), 1],
        [1, chalk(palette), 0],
      ]),
    ),
    times(26, streak),
    mountain(sheet, [30, 30], [190, 640]),
    mountain(sheet, [410, 90], [130, 300]),
    times(3, (puff) => glow([x + (puff * 60 - 30) * size, bottom - 8], 130 * size, 52, chalk(palette), 0.85)),
    stand(sheet, [-520, 160], 1, sandbar(480, 3, palette)),
    sightAt(sheet, [-350, 55], 1.3),
    treeAt(sheet, [-90, 60], -1.9),
    mountain(sheet, [-30, -110], [260, 200]),
    mountain(sheet, [110, -100], [240, 160]),
    bough(sheet, -1.1, 0.1),
  ]
}

/** A river between cliffs. */
export const gorge: Form = (sheet) => [
  range(sheet, 230, 380, 90),
  water(sheet, 230),
  mountain(sheet, [470, 200], [190, 400], 0.6),
  mountain(sheet, [-410, 200], [150, 290], 0.55),
  mountain(sheet, [270, 150], [220, 560], 0.25),
  mountain(sheet, [-200, 140], [230, 320], 0.2, pavilion(sheet.palette)),
  mistAt(sheet, [330, 330], 260),
  mountain(sheet, [30, 10], [290, 740]),
  mountain(sheet, [-1, 10], [230, 540]),
  mistAt(sheet, [-170, 230], 240),
  treeAt(sheet, [90, 330], 0.8),
  treeAt(sheet, [50, 50], 1.25),
  treeAt(sheet, [-50, 60], -1.4),
  mountain(sheet, [10, -90], [220, 180]),
  mountain(sheet, [-10, -90], [200, 190]),
  sightAt(sheet, [330, 55], 1.6),
]

/** A headland, and the open sea. */
export const coast: Form = (sheet) => {
  const { width, height, palette, chance } = sheet
  const horizon = level(sheet, 390)
  const swell = (row: number): Drawing => {
    const near = (row + 1) / 12
    const [length, phase, rough] = [16 + near * 60, chance(0, 3), tremor(chance)]
    const crest = (drop: number): Point[] =>
      trace(140, (along) => [
        along * width,
        horizon +
          (height - horizon) * near ** 1.7 -
          14 +
          drop +
          (Math.abs(Math.sin((along * width) / length + phase)) * 16 + rough(along * 9) * 14) * near,
      ])
    return [
      fill(polygon([...crest(0), ...crest(near * 34).reverse()]), palette.summit, 0.06 + near * 0.14),
      fill(
        stroke(crest(0), 1 + near * 3, (along) => Math.max(0, 0.6 + rough(along * 30))),
        chalk(palette),
        0.7,
      ),
    ]
  }
  return [
    mountain(sheet, [-60, 378], [170, 70], 0.55),
    water(sheet, 390),
    times(12, (row) => () => swell(row)),
    times(5, (row) =>
      glow(pointOf(sheet, [-250, 370 - row * 34]), 50 + row * 16, 8, palette.orb, 0.5 - row * 0.07),
    ),
    mountain(sheet, [310, 300], [150, 170], 0.3),
    mountain(sheet, [70, 170], [270, 400], 0, pagoda(palette)),
    mountain(sheet, [90, 130], [300, 150]),
    sightAt(sheet, [-420, 335], 0.5),
    sightAt(sheet, [-90, 290], 0.8),
    sightAt(sheet, [-260, 130], 1.9),
    treeAt(sheet, [60, 80], 1.3),
    mountain(sheet, [40, -90], [270, 210]),
  ]
}
