import {
  type Drawing,
  dab,
  fill,
  glow,
  line,
  type Point,
  place,
  seededChance,
  stroke,
  times,
  tremor,
} from '../brush.ts'
import { geese } from '../figures.ts'
import { massif } from '../land.ts'
import { flowers, maple } from '../seasons/plants.ts'
import { lantern, railing, roof, storey } from './buildings.ts'
import {
  BLUE,
  box,
  brushed,
  halo,
  type Light,
  lamplit,
  linesOf,
  oval,
  painted,
  type Scene,
  STONE,
  TILE,
  WHITE,
  WOOD,
} from './ink.ts'
import { boulder, cloud, meadow, ranges, sky, sunOrMoon } from './nature.ts'
import { sitter } from './people.ts'

const TRUNK =
  'M36 486C78 420 30 350 62 270C84 210 60 170 112 110Q150 70 230 40L226 32Q140 52 96 92C36 150 50 200 28 262C-4 350 30 410-24 486Z'
const BOUGHS = [
  'M70 200Q130 150 190 166Q240 176 300 136',
  'M150 70Q250 86 320 60Q370 44 430 58',
  'M96 104Q60 60-10 64',
  'M130 80Q120 20 190-30Q230-50 290-44',
  'M140 20Q90-20 30-24',
]

/** An old pine seen from close by, with scaly bark and wheels of needles. */
function oldPine(light: Light): Drawing {
  const chance = seededChance(4)
  const knots = tremor(chance)
  const bark = times(260, () => {
    const [x, y] = [chance(-10, 130), chance(70, 490)]
    return `M${x} ${y}C${x - 7} ${y + 16} ${x + 11} ${y + 18} ${x + 7} ${y + 2}`
  })
  const boughs = BOUGHS.map((bough) => linesOf(bough)[0]!.map(([x, y]): Point => [x, y + knots(x / 22) * 5]))
  const tufts = boughs.flatMap((bough) =>
    times(20, (): Point => {
      const [x, y] = bough[Math.floor(chance(0.3, 1) * bough.length)]!
      return [x + chance(-22, 22), y - chance(-4, 26)]
    }),
  )
  const wheel = ([x, y]: Point): string =>
    times(
      13,
      (needle) =>
        `M${x} ${y}l${Math.cos(needle * 0.28 - 0.1) * 23} ${Math.sin(needle * 0.28 - 0.1) * -chance(13, 18)}`,
    ).join('')
  return [
    fill(
      boughs.map((bough) => stroke(bough, 13, (along) => 1.05 - along * 0.9)),
      light.tint('#4a382c'),
    ),
    painted(
      TRUNK,
      '#94704e',
      light,
      [
        brushed('M36 486C78 420 30 350 62 270C84 210 60 170 112 110', light.ink, 22, 0.25),
        brushed(bark.join(''), light.ink, 1.2, 0.5),
      ],
      2.6,
    ),
    tufts.map(([x, y]) => glow([x, y - 6], 36, 19, light.night ? '#2a5a58' : '#3f7a62', 0.55)),
    line(tufts.map(wheel).join(''), light.ink, 0.7, 0.7),
  ]
}

const TEA =
  'M-12-14H12M-5-19V-10M5-19V-10M0-10Q-5-2-15 2M0-10Q6-2 15 1M-9 5H9M0-1V18L-3 16M-5 10L-10 16M5 10L10 15'

function house(light: Light): Drawing {
  return [
    painted(box(-140, 0, 140, 16), STONE, light),
    storey(120, 92, 5, WOOD, light),
    painted(
      box(-22, -70, 22, 0),
      light.night ? '#ffd890' : '#4a3428',
      lamplit(light),
      painted('M-22-70H22V-36H2L0-56L-2-36H-22Z', BLUE, light),
    ),
    place([0, -92], 1, roof(165, 100, 32, TILE, light)),
    place([0, -122], 1, [
      storey(88, 66, 4, WOOD, light),
      railing(104, WOOD, light),
      place([0, -66], 1, roof(138, 66, 52, TILE, light)),
    ]),
    [-140, 140].map((x) => place([x, -88], 0.85, lantern(light))),
    brushed('M100-140L196-196', light.ink, 3),
    place(
      [172, -146],
      1,
      painted(
        'M-20-26L20-44Q26 0 22 44L12 34L3 46L-6 34L-17 44Q-14 0-20-26Z',
        WHITE,
        lamplit(light),
        place([3, 2], 1, brushed(TEA, light.ink, 2.8, 1)),
      ),
    ),
  ]
}

/** A game of 围棋 on a drum of stone. */
function boardTable(light: Light): Drawing {
  const chance = seededChance(3)
  const at = (column: number, row: number): Point => [(column - 4) * (8.5 + row * 0.45), row * 3.6 - 68]
  const grid = times(
    9,
    (index) => `M${at(index, 0)}L${at(index, 6)}${index < 7 ? `M${at(0, index)}L${at(8, index)}` : ''}`,
  )
  const stones = (): Drawing =>
    times(2, (side) =>
      fill(
        times(9, () => dab(at(Math.floor(chance(0, 9)), Math.floor(chance(0, 7))), 3.6, 2.2)),
        side ? '#ffffff' : light.ink,
      ),
    )
  return [
    glow([0, 2], 70, 10, light.ink, 0.35),
    painted(
      'M-24-40Q-40-18-26 2Q0 8 26 2Q40-18 24-40Z',
      '#aeb0a0',
      light,
      brushed('M-32-8Q0 0 32-8M-12-22Q0-32 12-22Q0-12-12-22', light.ink, 1.1, 0.5),
    ),
    painted(oval([0, -49], 68, 19), '#a0a496', light),
    painted(oval([0, -57], 68, 19), '#e2dcc6', light),
    line(grid.join(''), light.ink, 0.6, 0.6),
    stones(),
  ]
}

function stove(light: Light): Drawing {
  return [
    halo([0, -12], 60, light),
    brushed('M-22-54C-34-72-10-80-22-98Q-28-108-20-120', light.night ? light.distance : '#ffffff', 4, 0.7),
    painted('M-16-30H16L12 0H-12Z', '#b8623c', light, fill('M-6-4V-12Q0-20 6-12V-4Z', '#ffb040')),
    brushed('M-9-48C-12-68 12-68 9-48M-12-38Q-20-40-22-50', light.ink, 2.6),
    painted(oval([0, -40], 15, 11), '#6a4a3c', light, brushed('M-8-47Q0-44 8-47', light.ink, 1)),
  ]
}

/** A teahouse under a pine, and two old friends at a stone board. */
export const teahouse: Scene = (view, light) => {
  const chance = seededChance(6)
  const lit = lamplit(light)
  const seat = painted('M-20-20Q-28-8-20 4Q4 9 26 4Q34-8 26-20Z', '#aeb0a0', lit)
  return [
    sky(view, 400, '#cdb27c', light),
    sunOrMoon([610, 40], 0.65, light),
    place([760, 70], 0.8, geese(light)),
    ranges(view, 410, 280, 63, light),
    massif({ foot: [view.right - 90, 440], halfWidth: 210, height: 330, seed: 3 }, 0.5, light),
    massif({ foot: [210, 420], halfWidth: 170, height: 220, seed: 6 }, 0.5, light),
    cloud([200, 380], 240, light),
    meadow(view, 410, light),
    place([640, 385], 1.05, maple.whole(8, { ...light, foliage: light.tint('#e08a34') })),
    () => place([475, 370], 0.98, house(light)),
    () => oldPine(light),
    boulder([20, 505], 66, 48, light, '#a8a88c'),
    halo([270, 440], 240, light, 130),
    place([196, 168], 1.1, lantern(light)),
    [[165, 1.25, '#7c9cb0'] as const, [375, -1.25, '#c47a4c'] as const].map(([x, size, robe]) =>
      place([x, 505], size, [seat, place([0, -18], 1, sitter(size > 0 ? 'old' : 'grown', robe, lit))]),
    ),
    place([270, 512], 1, boardTable(lit)),
    place([490, 510], 1, stove(lit)),
    boulder([view.right - 60, view.bottom + 6], 130, 80, light, '#a8a88c'),
    times(16, (tuft) =>
      place(
        [
          tuft % 2 ? chance(560, 680) : view.right - chance(60, 260),
          tuft % 2 ? chance(440, 470) : view.bottom + 6,
        ],
        1.1,
        flowers(chance, { ...light, blossom: light.tint('#e8ab22') }),
      ),
    ),
  ]
}
