import {
  type Drawing,
  dab,
  fill,
  glow,
  line,
  type Outline,
  type Paint,
  type Point,
  place,
  polygon,
  seededChance,
  stroke,
  times,
  trace,
  tremor,
  wash,
} from '../brush.ts'
import { geese } from '../figures.ts'
import { massif } from '../land.ts'
import { blade, maple } from '../seasons/plants.ts'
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
  type View,
  WHITE,
  WOOD,
} from './ink.ts'
import { aside, boulder, cloud, ranges, sky, slab, slope, sunOrMoon } from './nature.ts'
import { type Age, sitter } from './people.ts'

const TRUNK = 'M20 500C70 430 10 360 46 274C72 214 40 170 100 104Q140 66 230 44'
const BOUGHS = [
  'M54 200Q130 150 190 166Q240 176 300 136',
  'M140 74Q250 86 320 60Q370 44 450 58',
  'M96 108Q60 60-10 74',
  'M120 86Q120 20 190-30Q230-50 330-44',
  'M140 20Q90-20 20-24',
  'M170 56Q210 40 280 14',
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
  const spine = linesOf(TRUNK)[0]!
  const side = (sign: number): Point[] =>
    spine.map(([x, y], index) => {
      const girth = 25 * (1 - index / spine.length) + 16 / (index + 1) + 2 + knots(index / 2.5 + sign * 9) * 5
      return [x + sign * girth, y + sign * girth * (index / spine.length) * 1.4]
    })
  const tufts = boughs.flatMap((bough) =>
    times(15, (): Point => {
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
    painted([...side(1), ...side(-1).reverse()], '#94704e', light, 3, [
      brushed(side(1), light.ink, 22, 0.3),
      line(bark.join(''), light.ink, 0.9, 0.55),
    ]),
    painted(oval([40, 300], 6, 12), '#3a2a20', light, 2.4),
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
      1.5,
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
        1.5,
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
      1.5,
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
    painted('M-16-30H16L12 0H-12Z', '#b8623c', light, 1.5, fill('M-6-4V-12Q0-20 6-12V-4Z', '#ffb040')),
    brushed('M-9-48C-12-68 12-68 9-48M-12-38Q-20-40-22-50', light.ink, 2.6),
    painted(oval([0, -40], 15, 11), '#6a4a3c', light, 1.5, brushed('M-8-47Q0-44 8-47', light.ink, 1)),
  ]
}

/** A shelf of rock that juts from the left edge, over a sea of cloud. */
function ledge({ left }: View, light: Light): Drawing {
  const chance = seededChance(5)
  const rough = tremor(chance)
  const lip = linesOf(`M${left - 20} 560Q200 575 420 548Q600 540 640 480Q740 450 716 384`)[0]!.map(
    ([x, y], index): Point => [x + rough(index / 2) * 7, y + rough(index / 3 + 20) * 9],
  )
  const below = ([x, y]: Point, drop: number): Point => [
    x - drop / 4 + rough((y + drop) / 30 + x / 50) * 9,
    y + drop,
  ]
  const face = [
    ...lip,
    ...trace(24, (along) => below(lip[lip.length - 1]!, along * 420)),
    [left - 20, 800] as const,
  ]
  const fading = (colour: string): Paint =>
    wash(560, 780, [
      [0, colour, 1],
      [1, colour, 0],
    ])
  const cracks = (count: number, width: number): Outline =>
    times(count, () => {
      const [top, start, length] = [
        lip[Math.floor(chance(0, lip.length))]!,
        chance(0, 8) ** 2,
        chance(40, 170),
      ]
      return stroke(
        trace(9, (along) => below(top, start + along * length)),
        width,
      )
    })
  return [
    fill(polygon(face), fading(light.slope)),
    times(2, () => fill(cracks(18, 20), fading(light.summit), 0.3)),
    fill(cracks(60, 2), fading(light.ink), 0.5),
    brushed(face.slice(lip.length - 1, -9), light.ink, 2, 0.6),
    painted([...lip, [600, 356], [200, 366], [left - 20, 390]], '#dfcb9c', light, 0),
    brushed(lip, light.ink, 2.4),
    slope(`M${left - 60} 392Q140 350 380 366`, 50, '#a0a468', light),
  ]
}

/** A teahouse under a pine, and two old friends at a stone board. */
export const teahouse: Scene = (view, light) => {
  const { bottom } = view
  const chance = seededChance(6)
  const lit = lamplit(light)
  const autumn = { ...light, foliage: light.tint('#e08a34'), blossom: light.tint('#d0562c') }
  const player = (age: Age, robe: string): Drawing => [
    painted('M-20-20Q-28-8-20 4Q4 9 26 4Q34-8 26-20Z', '#aeb0a0', lit),
    place([0, -18], 1, sitter(age, robe, lit)),
  ]
  return [
    sky(view, 470, '#c8c0a8', light),
    sunOrMoon([610, 50], 0.65, light),
    place([760, 70], 0.8, geese(light)),
    ranges(view, 520, 330, 63, light),
    aside(view, [
      massif({ foot: [-80, bottom + 40], halfWidth: 230, height: 460, seed: 3 }, 0.35, light),
      cloud([-260, bottom - 70], 340, light),
    ]),
    massif({ foot: [210, 440], halfWidth: 170, height: 240, seed: 6 }, 0.6, light),
    () => ledge(view, light),
    place([650, 400], 1.05, maple.whole(8, autumn)),
    boulder([660, 410], 40, 28, light, '#b4ac8c'),
    glow([475, 388], 200, 16, light.ink, 0.3),
    () => place([475, 370], 0.98, house(light)),
    times(3, (step) => slab([478 - step * step * 7, 400 + step * 19], 26 + step * 2, light)),
    () => oldPine(light),
    boulder([14, 516], 70, 44, light, '#b4ac8c'),
    halo([270, 440], 240, light, 130),
    place([196, 168], 1.1, lantern(light)),
    glow([270, 512], 190, 16, light.ink, 0.25),
    place([165, 505], 1.25, player('old', '#7c9cb0')),
    place([375, 505], -1.25, player('grown', '#c47a4c')),
    place([270, 512], 1, boardTable(lit)),
    place([550, 496], 1, stove(lit)),
    fill(
      times(24, () => blade([chance(570, 690), chance(410, 450)], chance(0, 3), 8, 3.4)),
      autumn.blossom,
      0.7,
    ),
  ]
}
