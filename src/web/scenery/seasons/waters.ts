import {
  type Drawing,
  dab,
  fill,
  glow,
  line,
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
import { boat, pagoda } from '../figures.ts'
import { mirrored, sandbar } from '../land.ts'
import { cottage, pavilion, townhouse } from './buildings.ts'
import {
  bough,
  type Form,
  level,
  mountain,
  pointOf,
  range,
  type Sheet,
  type Spot,
  sightAt,
  stand,
  treeAt,
  verge,
  water,
} from './ground.ts'
import { chalk } from './light.ts'
import { blade } from './plants.ts'

/** Land that stands on the level `up` and is no taller than `rise`, over its reflection. */
function reflected(sheet: Sheet, up: number, rise: number, land: Drawing): Drawing {
  const shore = level(sheet, up)
  const [left, right] = sheet.reversed ? [sheet.width, 0] : [0, sheet.width]
  return place([0, shore], 1, mirrored(left, right, rise * sheet.lift, place([0, -shore], 1, land)))
}

/** A broad lake under low hills, with a causeway of trees. */
export const lake: Form = (sheet) => [
  water(sheet, 310),
  reflected(sheet, 310, 290, [
    range(sheet, 310, 130, 170),
    mountain(sheet, [-190, 295], [290, 170], 0.25, pagoda(sheet.palette)),
    mountain(sheet, [90, 300], [260, 110], 0.45),
  ]),
  stand(sheet, [-520, 292], 1, sandbar(520, 4, sheet.palette)),
  stand(sheet, [0, 175], 1.5, sandbar(330, 6, sheet.palette)),
  times(3, (index) => treeAt(sheet, [330 - index * 135, 170], 0.6 + index * 0.22)),
  stand(sheet, [-300, 215], 0.55, boat(sheet.palette)),
  sightAt(sheet, [-270, 80], 1.7),
  mountain(sheet, [40, -100], [320, 170]),
  verge(sheet, 16, 1.8, 0.14),
  bough(sheet, 1.35, -0.12),
]

/** White houses on both banks of a canal. */
export const town: Form = (sheet) => {
  const { palette, chance } = sheet
  const street = (side: number, houses: number): Drawing =>
    times(houses, (index) => () => {
      const far = houses - 1 - index
      const spot: Spot = [side * (75 + far * 150 - far * far * 11), 95 + far * 42 - far * far * 3]
      const size = side * (side > 0 ? 1.9 : 1.55) * 0.79 ** far
      return [
        far === 1 ? treeAt(sheet, [spot[0] + side * 50, spot[1] + 40], side * 1.5) : [],
        stand(sheet, spot, size, townhouse(far + (side > 0 ? 0 : 1), chance, palette)),
      ]
    })
  return [
    range(sheet, 250, 400, 150),
    mountain(sheet, [130, 270], [260, 320], 0.5, pagoda(palette)),
    water(sheet, 235),
    times(sheet.width / 400, (index) =>
      place([index * 400, level(sheet, 234)], 1, sandbar(420, index + 1, palette)),
    ),
    times(sheet.width / 70, (index) =>
      place([(index + chance(0, 1)) * 70, level(sheet, 234)], chance(0.6, 1), cottage(palette)),
    ),
    glow([sheet.width / 2, level(sheet, 240)], sheet.width, 70, palette.mist, 0.65),
    street(1, 4),
    street(-1, 4),
    sightAt(sheet, [-360, 40], 1.5),
    stand(sheet, [330, 30], 1.2, boat(palette)),
  ]
}

/** A lotus leaf held up on its stalk, about 200 across. */
function lotusLeaf({ palette, chance }: Sheet, stalk: number): Drawing {
  const { foliage, slope, foot, ink } = palette
  const [rough, tilt, open] = [tremor(chance), chance(-0.35, 0.35), chance(0.4, 0.62)]
  const rim = (turn: number, out: number = 1): Point => {
    const angle = turn * Math.PI * 2
    const radius = out * (100 + rough(turn * 12) * 15 * Math.sin(turn * Math.PI) + Math.sin(angle * 9) * 3)
    return [
      Math.cos(angle) * radius,
      Math.sin(angle) * radius * open + Math.cos(angle) * radius * tilt + (1 - out) ** 2 * 14,
    ]
  }
  const green = blend(foliage, slope, chance(0, 0.8))
  const vein = (index: number) =>
    stroke(
      trace(4, (along) => rim(index / 15 + along * 0.015, along * 0.95)),
      1.8,
    )
  return [
    fill(
      stroke(
        trace(8, (along) => [Math.sin(along * 2.5) * tilt * 70, along * stalk]),
        5,
        () => 1,
      ),
      foliage,
      0.85,
    ),
    fill(
      polygon(trace(60, rim)),
      wash(-60, 60, [
        [0, blend(green, foot, 0.45), 1],
        [1, green, 1],
      ]),
    ),
    glow([0, 10], 62, 62 * open, ink, 0.25),
    fill(times(15, vein), foot, 0.55),
    fill(
      stroke(trace(60, rim), 2, (along) => 0.6 + rough(along * 20)),
      ink,
      0.5,
    ),
  ]
}

function lotusFlower({ palette }: Sheet, stalk: number): Drawing {
  const petal = 'M0 0C-27-20-21-54 0-74C21-54 27-20 0 0Z'
  const blush = wash(-74, 0, [
    [0, palette.blossom, 1],
    [0.8, chalk(palette), 1],
  ])
  return [
    fill(
      stroke(
        trace(8, (along) => [Math.sin(along * 3) * 14, along * stalk]),
        4,
        () => 1,
      ),
      palette.foliage,
    ),
    [-0.3, 0.3, -1.35, 1.35, -0.8, 0.8, 0].map((angle) =>
      place([0, 0], angle ? 1 : 0.85, [
        ({ pen }) => pen.rotate(angle),
        fill(petal, blush),
        line(petal, palette.blossom, 1),
      ]),
    ),
  ]
}

/** Among the lotuses, as seen from a boat. */
export const pond: Form = (sheet) => {
  const { palette, chance, width } = sheet
  const rising =
    (plant: typeof lotusLeaf, spot: Spot, size: number): Drawing =>
    () =>
      stand(sheet, spot, size, plant(sheet, (sheet.height - level(sheet, spot[1])) / size / sheet.size))
  const leaves = [
    [70, 520, 1.25],
    [-60, 350, 1.1],
    [270, 330, 1],
    [60, 250, 1.45],
    [-250, 170, 1.05],
    [380, 90, 1.1],
    [-70, 90, 1.6],
    [150, 40, 1.7],
    [-400, 10, 1.1],
  ] as const
  const flowers = [
    [230, 560, 1.15],
    [-190, 370, 1],
    [350, 420, 0.6],
    [250, 160, 1.2],
    [-210, 40, 1],
  ] as const
  const pad = (row: number): Drawing =>
    place(
      [chance(0, width), level(sheet, 350 - row * row * 0.07)],
      0.5 + row / 45,
      sheet.growth(chance, palette),
    )
  return [
    range(sheet, 400, 110, 170),
    water(sheet, 400),
    stand(sheet, [-480, 398], 1, sandbar(480, 2, palette)),
    sightAt(sheet, [-330, 290], 1),
    () => times(70, pad),
    flowers.slice(0, 3).map(([inward, up, size]) => rising(lotusFlower, [inward, up], size)),
    leaves.map(([inward, up, size]) => rising(lotusLeaf, [inward, up], size)),
    flowers.slice(3).map(([inward, up, size]) => rising(lotusFlower, [inward, up], size)),
  ]
}

/** Flat shoals, seen through tall reeds. */
export const marsh: Form = (sheet) => {
  const { width, height, palette, chance, size } = sheet
  const reed = (index: number): Drawing => {
    const inward = chance(0, 1) ** 1.5
    const x = index % 3 ? inward * 400 * size - 30 : width - inward * 300 * size - 20
    const tall = height - level(sheet, (index % 3 ? 600 : 380) * (1 - inward * 0.65) * chance(0.5, 1))
    const lean = chance(0.05, 0.24) * tall * size
    const at = (along: number): Point => [x + lean * along ** 2.5, height - tall * along]
    const plume = times(16, () => blade(at(chance(0.9, 1)), chance(-1, 0.3), chance(26, 58), 3.4))
    const leaves = times(4, () =>
      blade(at(chance(0.2, 0.8)), chance(0, 1) < 0.7 ? chance(-1, -0.3) : -2.4, chance(60, 120), 6),
    )
    return [
      fill(
        [stroke(trace(10, at), 3.4, (along) => 1 - along * 0.7), leaves],
        palette.foliage,
        chance(0.4, 0.9),
      ),
      place([1, 2], 1, fill(plume, palette.fibre, 0.45)),
      fill(plume, chalk(palette), 0.9),
    ]
  }
  return [
    range(sheet, 340, 90, 200),
    water(sheet, 340),
    times(
      7,
      (row) => () =>
        place(
          [width * ((row * 0.41) % 1) - 150, level(sheet, 330 - row * row * 5)],
          0.7 + row / 8,
          sandbar(480, row + 1, palette),
        ),
    ),
    sightAt(sheet, [-330, 90], 2),
    verge(sheet, 24, 1.6, 0.5),
    times(36, (index) => () => reed(index)),
  ]
}

/** A terrace over still water, under a great tree. */
export const garden: Form = (sheet) => {
  const { width, height, palette } = sheet
  const edge = level(sheet, 85)
  const stone = blend(chalk(palette), palette.distance, 0.3)
  const bay = `M0 0V-74Q-5-84 6-92Q17-84 12-74V0ZM12-62H130V-53H12ZM12-10H130V0H12ZM66-53H76V-38H66ZM12-38H130V-10H12Z`
  return [
    water(sheet, 290),
    reflected(sheet, 290, 330, [
      range(sheet, 290, 170, 130),
      mountain(sheet, [-90, 275], [220, 190], 0.15, pavilion(palette)),
    ]),
    times(7, (row) =>
      glow(pointOf(sheet, [-250 + (row % 2) * 16, 255 - row * 17]), 46 + row * 9, 6, palette.orb, 0.75),
    ),
    fill(
      `M0 ${edge}H${width}V${height}H0Z`,
      wash(edge, height, [
        [0, stone, 1],
        [1, palette.distance, 1],
      ]),
    ),
    times(width / 130, (index) =>
      place([index * 130, edge], 1, [
        fill(bay, stone),
        line(`${bay}M26-30H116V-18H26Z`, palette.ink, 1, 0.5),
      ]),
    ),
    treeAt(sheet, [110, 30], 2.3),
    mountain(sheet, [60, -80], [230, 170]),
    fill(dab(pointOf(sheet, [-250, 28]), 80 * sheet.size, 9), palette.ink, 0.25),
    sightAt(sheet, [-250, 30], 2),
    bough(sheet, 1, -0.1),
  ]
}
