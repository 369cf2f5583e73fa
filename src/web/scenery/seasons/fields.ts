import {
  type Drawing,
  dab,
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
import { blend } from '../colours.ts'
import { cottage } from './buildings.ts'
import {
  bough,
  type Form,
  fold,
  level,
  mistAt,
  mountain,
  pointOf,
  range,
  rolling,
  type Sheet,
  type Spot,
  sightAt,
  stand,
  treeAt,
  verge,
  water,
  waterOf,
} from './ground.ts'
import { chalk } from './light.ts'
import { blade } from './plants.ts'

function hamlet(sheet: Sheet, spot: Spot, size: number): Drawing {
  const house = cottage(sheet.palette)
  return stand(sheet, spot, size, [
    place([-70, -4], 0.42, sheet.tree.whole(7, sheet.palette)),
    place([52, -9], 0.8, house),
    place([-30, -5], 0.85, house),
    place([14, 4], 1, house),
  ])
}

/** The nearest fold, which reaches the foot of the picture. */
function foreland(sheet: Sheet, up: number, tilt: number): Drawing {
  return fold(sheet, rolling(sheet, up, 20, tilt), sheet.height - level(sheet, up) + 90, 1)
}

/** Open fields under a wide sky. */
export const plain: Form = (sheet) => [
  range(sheet, 300, 210, 170),
  mountain(sheet, [-120, 265], [280, 190], 0.4),
  fold(sheet, rolling(sheet, 295, 16, 14), 170 * sheet.lift, 0.25),
  fold(sheet, rolling(sheet, 235, 24, -34), 220 * sheet.lift, 0.5),
  hamlet(sheet, [-250, 228], 1.1),
  fold(sheet, rolling(sheet, 160, 24, 44), 220 * sheet.lift, 0.75),
  treeAt(sheet, [250, 170], 1),
  treeAt(sheet, [90, 150], 2.1),
  foreland(sheet, 70, -30),
  sightAt(sheet, [-230, 60], 1.5),
  verge(sheet, 64, 1.5, 0.5),
]

function stream(sheet: Sheet, up: number): Drawing {
  const { width, height, palette, chance } = sheet
  const source = level(sheet, up)
  const rough = tremor(chance)
  const bank = (side: number): Point[] =>
    trace(70, (along) => [
      width * (0.83 - along ** 3 * 0.4 + Math.sin(along * 10.5) * (0.03 + along * 0.08)) +
        side * (6 + along * along * width * 0.17) * (1 + rough(along * 16 + side * 9) * 0.25),
      source + (height + 10 - source) * along ** 1.7,
    ])
  const current = wash(source, height, [
    [0, palette.mist, 1],
    [0.4, blend(palette.mist, waterOf(palette), 0.6), 1],
    [1, waterOf(palette), 1],
  ])
  return [
    [-1.06, 1.06].map((side) => fill(stroke(bank(side), 12), palette.summit, 0.3)),
    fill(polygon([...bank(-1), ...bank(1).reverse()]), current),
    [-1, 1].map((side) => fill(stroke(bank(side), 1.8), palette.ink, 0.45)),
    [-0.5, 0.1, 0.55].map((side) => fill(stroke(bank(side), 1.6), chalk(palette), 0.6)),
  ]
}

/** A stream that winds out of the hills and through meadows. */
export const valley: Form = (sheet) => [
  range(sheet, 330, 250, 130),
  mountain(sheet, [350, 280], [210, 230], 0.45),
  mountain(sheet, [110, 250], [280, 340], 0.15),
  mountain(sheet, [-10, 290], [190, 150], 0.3),
  fold(sheet, rolling(sheet, 312, 8), 150 * sheet.lift, 0.25),
  fold(sheet, rolling(sheet, 240, 18, 22), 190 * sheet.lift, 0.55),
  foreland(sheet, 130, 34),
  stream(sheet, 312),
  hamlet(sheet, [250, 262], 0.85),
  treeAt(sheet, [-150, 215], 0.7),
  treeAt(sheet, [-50, 40], -1.5),
  sightAt(sheet, [220, 75], 1.5),
  verge(sheet, 30, 1.5, 0.25),
  bough(sheet, 1.15),
]

/** A hill cut into steps, about the origin at its foot. Every third step holds the sky. */
function steppedHill({ palette, chance }: Sheet, reach: number, steps: number, rise: number): Drawing {
  const rough = tremor(chance)
  const { summit, slope, foot, mist, foliage, ink } = palette
  return times(steps, (step) => () => {
    const radius = reach * (1 - step / (steps + 0.8)) ** 0.7 * chance(0.95, 1.05)
    const rim = (drop: number): Point[] =>
      trace(48, (along) => {
        const angle = along * 3.9 - 1.75
        const out = radius * (1 + rough(along * 7 + step * 0.16) * 0.27)
        return [Math.cos(angle) * out, Math.sin(angle) * out * 0.3 - step * rise + drop]
      })
    const bushes = rim(3).map(([x, y]) =>
      times(2, () => dab([x + chance(-12, 12), y + chance(-2, 4)], chance(2, 5), 2.4)),
    )
    const far = step / steps / 3
    return [
      fill(polygon(rim(rise * 0.9)), blend(blend(slope, summit, 0.45), mist, far)),
      fill(polygon(rim(rise * 0.4)), blend(slope, mist, far)),
      fill(polygon(rim(0)), step % 3 === 1 ? blend(foot, mist, 0.7) : blend(foot, slope, chance(0, 0.4))),
      fill(stroke(rim(0), 1.8), ink, 0.45),
      fill(bushes, foliage, 0.45),
      glow(
        [radius * chance(0.2, 0.7), radius * 0.2 - step * rise],
        radius / 3,
        rise,
        step % 2 ? summit : mist,
        0.3,
      ),
    ]
  })
}

/** Terraced hills, with a hamlet at the top. */
export const terraces: Form = (sheet) => {
  const { size, lift, height, floor } = sheet
  const hill = (spot: Spot, side: number, reach: number, steps: number): Drawing =>
    place(pointOf(sheet, spot), side * size, steppedHill(sheet, reach, steps, (30 * lift) / size))
  return [
    range(sheet, 330, 300),
    mountain(sheet, [-130, 200], [240, 270], 0.4),
    mountain(sheet, [300, 330], [200, 330], 0.55),
    fold(sheet, rolling(sheet, 150, 30), height - floor + 200 * lift, 0.5),
    mistAt(sheet, [-530, 150], 620),
    hill([-1, 0], -1, 500, 7),
    mistAt(sheet, [-520, 40], 300),
    hill([20, 10], 1, 640, 15),
    hamlet(sheet, [90, 432], 1.25),
    stand(sheet, [300, 235], 1.1, cottage(sheet.palette)),
    stand(sheet, [120, 130], 1.4, cottage(sheet.palette)),
    treeAt(sheet, [50, 130], 0.8),
    treeAt(sheet, [-50, 180], -1.25),
    sightAt(sheet, [-190, 168], 1.15),
    verge(sheet, 22, 2, 0.25),
  ]
}

/** Flooded fields, in rows of young rice. */
export const paddy: Form = (sheet) => {
  const { width, height, palette, chance } = sheet
  const far = level(sheet, 330)
  const rough = tremor(chance)
  const at = (across: number, near: number): Point => [
    width * (0.5 + across * (0.55 + near * 0.9)),
    far + (height - far + 30) * near ** 1.8 + rough(across * 5 + near * 4 + 9) * 26 * near,
  ]
  const dyke = (spine: Point[], near: number): Drawing => [
    fill(
      stroke(
        spine.map(([x, y]) => [x, y + near * 5]),
        3 + near * 15,
        () => 1,
      ),
      palette.summit,
      0.55,
    ),
    fill(
      stroke(spine, 3 + near * 13, () => 1),
      palette.slope,
    ),
  ]
  const field = (left: number, right: number, back: number): Drawing => {
    const front = back + 1 / 6
    const side = (near: number) => trace(8, (along) => at(left + (right - left) * along, near))
    const seedlings = (row: number) =>
      times(13, (column) => {
        const root = at(left + ((right - left) * (column + chance(0.4, 0.6))) / 13, back + (row + 1) / 27)
        return times(3, (leaf) => blade(root, -2.05 + leaf * 0.45, 4 + front * 24, 0.8 + front * 2))
      })
    return [
      fill(
        polygon([...side(back), ...side(front).reverse()]),
        palette.foot,
        chance(0, 1) < 0.5 ? 0.85 : 0.15,
      ),
      dyke(
        trace(3, (along) => at(left, back + along / 6)),
        back,
      ),
      dyke(side(back), back),
      glow(at(left + chance(0, 0.3), back + 0.09), 90 + back * 160, 8 + back * 34, palette.mist, 0.6),
      back > 0.2 ? times(4, (row) => fill(seedlings(row), palette.foliage, chance(0.45, 0.8))) : [],
    ]
  }
  return [
    range(sheet, 330, 200, 80),
    mountain(sheet, [-330, 305], [110, 200], 0.4),
    mountain(sheet, [-110, 300], [140, 290], 0.2),
    mountain(sheet, [120, 305], [150, 210], 0.35),
    water(sheet, 330),
    times(6, (row) => {
      const shift = chance(-0.3, 0)
      return times(6, (plot) => () => field(shift - 0.95 + plot * 0.37, shift - 0.58 + plot * 0.37, row / 6))
    }),
    hamlet(sheet, [-240, 322], 0.9),
    sightAt(sheet, [190, 90], 2.5),
    bough(sheet, 1, -0.1),
  ]
}

/** A clearing among tall bamboo. */
export const grove: Form = (sheet) => {
  const { width, height, palette, chance, size } = sheet
  const cane = (index: number, nearness: number): Drawing => {
    // The right is kept thinner, for the moon.
    const inward = chance(0, 1) * (index % 2 ? 500 - nearness * 260 : 170) * size
    const [x, lean] = [index % 2 ? inward : width - inward, chance(-40, 90) * (index % 2 ? 1 : -0.4)]
    const root = nearness < 1 ? level(sheet, 210 - nearness * 190) : height
    const at = (along: number): Point => [x + lean * along * along, root * (1 - along)]
    const colour = blend(
      palette.mist,
      blend(palette.foliage, palette.ink, nearness * 0.55),
      0.5 + nearness * 0.5,
    )
    const joint = (node: number) =>
      stroke(
        trace(4, (along) => at((node + along * 0.97) / 8)),
        (5 + nearness * 13) * size,
        (along) => 1.15 - Math.sin(along * Math.PI) * 0.25,
      )
    const spray = (): Drawing => {
      const [stemX, stemY] = at(chance(index % 2 ? 0.4 : 0.25, index % 2 ? 1 : 0.6))
      const [tip, droop] = [[stemX + chance(-55, 55), stemY] as const, chance(0.3, 2)]
      return fill(
        times(4, (leaf) =>
          blade(tip, droop + leaf * 0.5 - 0.6, chance(30, 50) * (1 + nearness / 2), 6 + nearness * 4),
        ),
        colour,
        0.85,
      )
    }
    return () => [fill(times(8, joint), colour), times(7, spray)]
  }
  return [
    range(sheet, 250, 200),
    fold(sheet, rolling(sheet, 240, 14), 120 * sheet.lift, 0.4),
    fill(`M0 ${level(sheet, 170)}H${width}V${height}H0Z`, palette.mist),
    water(sheet, 170),
    times(14, (index) => cane(index, 0)),
    mistAt(sheet, [200, 190], 460),
    mistAt(sheet, [-200, 190], 460),
    foreland(sheet, 80, -50),
    times(8, (index) => cane(index, 0.6)),
    sightAt(sheet, [-290, 95], 2),
    times(5, (index) => cane(index + 1, 1)),
    verge(sheet, 30, 2.2),
  ]
}
