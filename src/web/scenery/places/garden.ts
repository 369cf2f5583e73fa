import {
  type Drawing,
  dab,
  fill,
  glow,
  type Point,
  place,
  polygon,
  seededChance,
  stroke,
  times,
  trace,
  wash,
} from '../brush.ts'
import { pagoda } from '../figures.ts'
import { massif } from '../land.ts'
import { blade, lotus, peach } from '../seasons/plants.ts'
import { lantern } from './buildings.ts'
import {
  box,
  brushed,
  halo,
  inside,
  type Light,
  lamplit,
  oval,
  painted,
  RED,
  type Scene,
  STONE,
  TILE,
  turned,
  type View,
  WHITE,
} from './ink.ts'
import { aside, bambooGrove, boulder, cloud, ranges, sky, slab, slope, sunOrMoon, waves } from './nature.ts'

const GROUND = 392
const GATE: Point = [400, 278]

/** 云墙: whitewash under a tiled coping that rises and falls like a cloud. */
function wall({ left, right }: View, light: Light): Drawing {
  const height = (x: number): number => 150 - Math.cos((x - GATE[0]) / 125) * 30
  const coping = (drop: number): Point[] =>
    trace(90, (along) => {
      const x = left - 20 + along * (right - left + 40)
      return [x, height(x) + drop]
    })
  const chance = seededChance(2)
  const plaster = wash(120, GROUND, [
    [0, light.tint('#e6e2d2'), 1],
    [0.3, light.tint(WHITE), 1],
    [0.8, light.tint('#f2eedc'), 1],
    [1, light.tint('#b4bea4'), 1],
  ])
  const tiles = times((right - left) / 8, (tile): Point => [left + tile * 8, height(left + tile * 8)])
  return [
    fill(polygon([...coping(0), [right + 20, GROUND], [left - 20, GROUND]]), plaster),
    times((right - left) / 70, () =>
      glow([chance(left, right), GROUND - 14], chance(20, 60), chance(16, 60), light.slope, 0.14),
    ),
    fill(
      tiles.map(([x, y]) =>
        stroke(
          [
            [x, y],
            [x, y + 20],
            [x, y + 20 + chance(0, 1) ** 5 * 110],
          ],
          7,
        ),
      ),
      light.distance,
      0.1,
    ),
    fill(
      stroke(coping(12), 16, () => 1),
      light.ink,
      0.14,
    ),
    fill(
      stroke(coping(-5), 20, () => 1),
      light.tint(TILE),
    ),
    brushed(tiles.map(([x, y]) => `M${x} ${y - 14}L${x - 2} ${y + 5}`).join(''), light.ink, 2, 0.6),
    fill(
      tiles.map(([x, y]) => dab([x - 2, y + 5], 3.2)),
      light.ink,
      0.85,
    ),
    brushed(coping(-16), light.ink, 5),
  ]
}

function moonGate(light: Light): Drawing {
  const joints = times(22, (joint) => turned(joint * 0.2856, brushed('M112 0H126', light.ink, 1, 0.5)))
  const beyond = [
    fill(
      box(-130, -130, 130, 130),
      wash(-110, 80, [
        [0, light.sky, 1],
        [1, light.mist, 1],
      ]),
    ),
    sunOrMoon([-42, -52], 0.34, light),
    massif({ foot: [-70, 90], halfWidth: 80, height: 105, seed: 6 }, 0.5, light),
    place([34, 6], 0.7, pagoda(light)),
    massif({ foot: [48, 125], halfWidth: 120, height: 130, seed: 5 }, 0.1, light),
    cloud([0, 78], 110, light),
    painted('M-60 120Q-30 96 6 88Q20 84 2 78Q40 82 30 92Q24 102 60 120Z', STONE, light, 0.8),
  ]
  return inside(box(-140, -140, 140, GROUND - GATE[1]), [
    painted(oval([0, 0], 126), '#a9b0aa', light),
    joints,
    inside(oval([0, 0], 112), beyond),
    brushed(oval([0, 0], 112), light.ink, 2.4),
  ])
}

/** A ginger cat about 130 long, curled up on the origin. */
function cat(light: Light): Drawing {
  const [fur, stripe] = ['#e39a4c', light.tint('#a85a24')]
  return [
    glow([4, 0], 80, 10, light.ink, 0.4),
    painted('M-34-2C-48-30-20-58 18-56C56-55 74-26 60-4Q20 4-34-2Z', fur, light, 1.5, [
      brushed(
        'M-8-54Q2-44 0-32M8-57Q18-46 15-34M25-57Q33-48 31-39M42-52Q47-44 44-37M58-40L50-31',
        stripe,
        5.5,
        0.75,
      ),
      brushed('M44-30Q20-34 18-10', light.ink, 1.2, 0.6),
    ]),
    painted('M-52 1Q-56-9-40-10H-14Q-6-2-16 2Z', WHITE, light, 1.1),
    painted('M62-22C76 4 40 12 0 9C-14 7-12-5 0-4C30-2 54-2 62-22Z', fur, light, 1.3, [
      brushed('M16-4V10M30-4L32 9M44-7L49 6M55-12L64-4', stripe, 5, 0.75),
      glow([-6, 2], 18, 14, light.tint(WHITE), 1),
    ]),
    place(
      [-36, -25],
      1,
      turned(-0.22, [
        painted(
          'M-21-9Q-25-22-21-31Q-12-27-7-19Q1-21 8-19Q14-27 22-30Q26-20 22-8C32 12 14 20 0 20C-16 20-30 11-21-9Z',
          fur,
          light,
          1.5,
          [
            glow([0, 14], 27, 17, light.tint(WHITE), 1),
            glow([0, 12], 17, 13, light.tint(WHITE), 1),
            brushed('M0-20V-7M-7-19L-5-10M7-19L5-10M-26 0L-19 2M26 0L19 2', stripe, 2.8),
            fill('M-19-25L-11-18L-18-13ZM20-25L12-18L19-13Z', light.tint('#eea8a0')),
          ],
        ),
        brushed('M-15 1Q-10 7-4 3M4 3Q10 7 15 1', light.ink, 1.8, 1),
        brushed(
          'M-5 13Q-2 15 0 11Q2 15 5 13M-13 10L-33 8M-13 13L-31 17M13 10L33 8M13 13L31 17',
          light.ink,
          0.8,
        ),
        fill('M-3 8H3L0 11Z', '#d0706a'),
      ]),
    ),
  ]
}

function koi(colour: string, light: Light): Drawing {
  return [
    fill(
      'M-22 3Q-36-2-44-10Q-40 2-48 10Q-34 10-22 3ZM10-5L0-16L2-5ZM10 5L2 16L2 5Z',
      light.tint(colour),
      0.5,
    ),
    painted(
      'M26 0C22-11-4-8-26 4C-4 4 20 12 26 0Z',
      colour,
      light,
      0.8,
      glow([6, -2], 10, 8, colour === WHITE ? RED : WHITE, 0.9),
    ),
    fill([dab([20, -3], 1), dab([20, 3], 1)], light.ink),
  ]
}

function pond(view: View, light: Light): Drawing {
  const { left, right, bottom } = view
  const chance = seededChance(4)
  const shore = (x: number): number => 478 + Math.sin(x / 130 + 2.5) * 20
  const edge = trace(
    40,
    (along): Point => [left + along * (right - left), shore(left + along * (right - left))],
  )
  const water = wash(460, bottom, [
    [0, light.tint('#86b4a6'), 1],
    [0.6, light.tint('#bfd6c4'), 1],
    [1, light.tint('#d8e2cc'), 1],
  ])
  const lilies = (x: number, y: number, count: number): Drawing =>
    times(count, (pad) =>
      place(
        [x + chance(-90, 90), y + pad * 9],
        1.2 + pad / 10,
        lotus(chance, { ...light, foliage: light.tint('#4a8c62') }),
      ),
    )
  return [
    fill(polygon([...edge, [right, bottom], [left, bottom]]), water),
    waves(view, 520, 14, light),
    glow([GATE[0], 530], 150, 50, light.tint(WHITE), 0.45),
    fill(
      stroke(
        edge.map(([x, y]) => [x, y + 16]),
        30,
      ),
      light.summit,
      0.16,
    ),
    times((right - left) / 52 + 1, (stone) => {
      const [x, size] = [left + stone * 52 + chance(-16, 16), chance(0.7, 1.25) ** 2]
      return boulder([x, shore(x) + chance(4, 18)], size * 32, size * chance(14, 26), light, '#b4b8a4')
    }),
    place([420, 550], 1.3, turned(0.2, koi('#e2622e', light))),
    place([520, 590], -1.2, turned(-0.3, koi(WHITE, light))),
    lilies(90, 570, 8),
    aside(view, lilies(-110, bottom - 90, 7)),
  ]
}

/** A courtyard with a moon gate, a pond, bamboo and a sleeping cat. */
export const garden: Scene = (view, light) => {
  const { left, right } = view
  const chance = seededChance(1)
  const petals = times(70, () => blade([chance(460, 800), chance(150, 620)], chance(0, 3), 7, 3.6))
  return [
    sky(view, GROUND, STONE, light),
    ranges(view, 250, 300, 71, light),
    place([640, 270], 1.35, peach.whole(643, light)),
    () => wall(view, light),
    fill(box(left, GROUND, right, 510), light.tint('#d9d2b4')),
    slope(`M${left - 90} 394H310`, 70, '#6c9c68', light),
    slope(`M490 394H${right + 200}`, 60, '#6c9c68', light),
    () => place(GATE, 1, moonGate(light)),
    times(4, (step) => slab([400 + step * (step * 3 + 8), 402 + step * 18], 32 + step * 2, light)),
    halo([560, 250], 170, light),
    brushed('M548 142V180', light.ink, 1.3),
    place([548, 176], 1.3, lantern(light)),
    () => place([105, 425], 1, bambooGrove(8, 560, 3, light)),
    aside(view, () => place([-70, 425], -1, bambooGrove(4, 480, 8, light))),
    boulder([70, 440], 62, 60, light, '#a4b0a8'),
    boulder([625, 424], 40, 84, light, '#a4b0a8'),
    boulder([662, 436], 36, 22, light),
    () => pond(view, light),
    fill(petals, light.blossom, 0.7),
    boulder([250, 512], 116, 48, light, '#c4c4b0'),
    halo([250, 440], 130, light, 70),
    place([250, 472], 1.15, cat(lamplit(light))),
  ]
}
