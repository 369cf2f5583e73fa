import { type Drawing, fill, glow, line, type Point, place, times } from '../brush.ts'
import { soft } from '../canvas.ts'
import { geese, pine } from '../figures.ts'
import { massif } from '../land.ts'
import { lantern, post, railing, roof, storey } from './buildings.ts'
import {
  BLUE,
  between,
  box,
  brushed,
  GOLD,
  halo,
  type Light,
  lamplit,
  linesOf,
  painted,
  RED,
  type Scene,
  STONE,
  TILE,
  WHITE,
} from './ink.ts'
import { aside, cloud, ranges, sky, sunOrMoon } from './nature.ts'
import { walker } from './people.ts'

function tower(light: Light): Drawing {
  const courses = times(
    4,
    (row) =>
      `M-90 ${row * 8 + 7}H90${times(9, (joint) => `M${joint * 20 - 85 + (row % 2) * 10} ${row * 8}V${row * 8 + 7}`).join('')}`,
  )
  return [
    painted('M-78 0H78L86 34H-86Z', STONE, light, 1.5, brushed(courses.join(''), light.ink, 0.9, 0.35)),
    times(3, (level) =>
      place([0, -level * 60], 1, [
        storey(54 - level * 10, 44, 3, RED, light),
        railing(72 - level * 14, level ? RED : WHITE, light),
        place(
          [0, -44],
          1,
          roof(92 - level * 11, level < 2 ? 44 - level * 10 : 20, level < 2 ? 18 : 34, '#d39a3e', light),
        ),
      ]),
    ),
  ]
}

/** Steps along a way that runs downhill, growing as they come nearer. */
function stairs(way: string, light: Light): Drawing {
  const points = linesOf(way)[0]!
  return points.slice(1).map((next, index) => {
    const [x, y] = between(points[index]!, next, 0.5)
    const half = 6 + y / 19 + Math.sin(index * 5) * 1.5
    const rise = 3 + y / 100
    const tread = `M${x - half + 3} ${y - rise * 0.7}H${x + half - 2}L${x + half} ${y}H${x - half}Z`
    return [
      fill(box(x - half, y, x + half, y + rise * 2), light.tint('#8c9488')),
      fill(tread, light.tint(index % 3 ? '#eee6ce' : '#ddd8c0')),
      line(tread, light.ink, 0.7, 0.55),
    ]
  })
}

/** 牌坊, the gate at the foot of the climb. */
function gate(light: Light): Drawing {
  const lit = lamplit(light)
  return [
    [-44, 44].map((x) => [post(x, 84, 8, RED, lit), post(x, 12, 14, STONE, light)]),
    painted(box(-56, -74, 56, -66), RED, lit),
    painted(box(-16, -84, 16, -64), BLUE, lit, 1.5, brushed('M0-81V-69M-7-76V-69H7V-76', GOLD, 1.6)),
    place([0, -88], 1, roof(76, 46, 22, TILE, light)),
    [-62, 62].map((x) => place([x, -86], 0.7, lantern(light))),
  ]
}

const LAMPS: readonly Point[] = [
  [422, 276],
  [246, 362],
  [448, 462],
]

/** Stone stairs climb a mountain to a tower. */
export const mountainTower: Scene = (view, light) => [
  sky(view, 520, '#8fb0b0', light),
  sunOrMoon([585, 70], 0.8, light),
  place([70, 110], 0.7, geese(light)),
  ranges(view, 560, 340, 31, light),
  aside(view, [
    massif({ foot: [-60, view.bottom + 60], halfWidth: 190, height: 400, seed: 9 }, 0, light),
    cloud([-200, view.bottom - 70], 330, light),
  ]),
  () => massif({ foot: [405, 820], halfWidth: 440, height: 640, seed: 4 }, 0, light),
  place([262, 225], -0.5, pine(5, light)),
  place([350, 172], 0.86, tower(light)),
  place([412, 240], 0.36, pine(7, light)),
  stairs(
    'M350 180C345 240 410 240 395 280C380 315 270 320 275 365C280 410 430 410 415 465C400 520 270 530 250 640',
    light,
  ),
  place([485, 380], 0.66, pine(3, light)),
  () => massif({ foot: [510, 720], halfWidth: 170, height: 350, seed: 12 }, 0, light),
  place([160, 450], -0.75, pine(8, light)),
  () => massif({ foot: [140, 760], halfWidth: 170, height: 320, seed: 9 }, 0, light),
  LAMPS.map(([x, y]) => [
    halo([x - 20, y], 70, light, 40),
    fill(box(x - 1, y - 44, x + 1, y) + box(x - 12, y - 44, x, y - 42), light.ink),
    place([x - 10, y - 43], 0.5, lantern(light)),
  ]),
  place([322, 326], 0.42, walker('grown', BLUE, lamplit(light))),
  place([385, 434], -0.52, walker('child', RED, lamplit(light))),
  place([270, 592], 1, gate(light)),
  soft(
    [-320, 580, 1080, 940],
    [glow([380, 760], 700, 180, light.mist, 1), glow([260, 660], 260, 70, light.mist, 1)],
  ),
  cloud([250, 645], 260, light),
]
