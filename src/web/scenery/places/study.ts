import {
  type Drawing,
  dab,
  fill,
  glow,
  line,
  place,
  seededChance,
  stroke,
  times,
  trace,
  wash,
} from '../brush.ts'
import { soft } from '../canvas.ts'
import { blend } from '../colours.ts'
import { branch, pagoda } from '../figures.ts'
import { massif } from '../land.ts'
import {
  BLUE,
  box,
  brushed,
  GOLD,
  GREEN,
  halo,
  inside,
  LAMPLIGHT,
  type Light,
  lamplit,
  oval,
  painted,
  RED,
  type Scene,
  turned,
  type View,
  WHITE,
  WOOD,
} from './ink.ts'
import { bambooGrove, cloud, sunOrMoon } from './nature.ts'

const TIMBER = '#6a4028'

/** About 560 by 360, with its top left corner at the origin. */
function windowOnHills(light: Light): Drawing {
  const opening = box(0, 0, 560, 360)
  const fret = times(
    14,
    (cell) =>
      `M${cell * 40} 30H${cell * 40 + 30}V10H${cell * 40 + 12}V20H${cell * 40 + 21}M${cell * 40 + 40} 0V40`,
  )
  const sides = times(
    16,
    (rail) => `M0 ${40 + rail * 20}H${rail % 2 ? 18 : 36}M560 ${40 + rail * 20}H${rail % 2 ? 542 : 524}`,
  )
  return [
    inside(opening, [
      fill(
        opening,
        wash(0, 330, [
          [0, light.sky, 1],
          [1, light.mist, 1],
        ]),
      ),
      sunOrMoon([420, 115], 0.55, light),
      massif({ foot: [430, 390], halfWidth: 150, height: 200, seed: 6 }, 0.5, light),
      place([222, 212], 0.7, pagoda(light)),
      massif({ foot: [230, 410], halfWidth: 170, height: 205, seed: 5 }, 0.2, light),
      cloud([300, 330], 240, light),
      place([20, 70], 0.8, branch(light)),
    ]),
    brushed(
      `${fret.join('')}${sides.join('')}M0 40H560M18 40V360M36 40V360M524 40V360M542 40V360`,
      TIMBER,
      3.4,
      1,
    ),
    painted(`M-14-14H574V374H-14V-14L0 0V360H560V0H0Z`, TIMBER, lamplit(light)),
  ]
}

/** A bamboo blind, rolled up to the origin and reaching `width` right of it. */
function blind(width: number, light: Light): Drawing {
  const slats = times(60, (slat) => `M0 ${slat * -7}H${width}`)
  return [
    glow([width / 2, 14], width * 0.7, 24, light.ink, 0.25),
    painted(box(0, -420, width, 0), '#d2b474', light, 1.2, line(slats.join(''), TIMBER, 1, 0.4)),
    painted(box(-4, -10, width + 4, 12), '#bc9856', light),
    [70, width - 70].map((x) => [
      brushed(`M${x} -420V12`, light.tint(GREEN), 9),
      brushed(`M${x} 12V44`, RED, 1.6),
      painted(`M${x} 40Q${x + 8} 46 ${x + 6} 76H${x - 6}Q${x - 8} 46 ${x} 40Z`, RED, light, 0.8),
    ]),
  ]
}

function table({ left, right, bottom }: View, top: number, light: Light): Drawing {
  const chance = seededChance(2)
  const grain = times(46, () => {
    const [x, y] = [chance(left - 200, right), chance(top + 10, bottom)]
    return stroke(
      trace(14, (along) => [x + along * 420, y + Math.sin(along * 5 + x) * 3]),
      chance(0.8, 5),
    )
  })
  return [
    fill(
      box(left, top, right, bottom),
      wash(top, bottom, [
        [0, light.tint('#96633f'), 1],
        [1, light.tint('#c9a171'), 1],
      ]),
    ),
    fill(grain, TIMBER, 0.16),
    brushed(`M${left} ${top}H${right}`, light.ink, 2.4),
  ]
}

const shadow = (half: number, { ink }: Light): Drawing => glow([4, 0], half * 1.4, half / 4, ink, 0.45)

function brushRack(light: Light): Drawing {
  return [
    shadow(70, light),
    painted('M-58-168H-50V-10H50V-168H58V-10Q70-10 70 2H-70Q-70-10-58-10Z', TIMBER, light),
    painted(
      'M-80-184Q-72-172-56-174Q0-186 56-174Q72-172 80-184Q82-162 56-164Q0-174-56-164Q-82-162-80-184Z',
      TIMBER,
      light,
    ),
    [GOLD, RED, GREEN, WOOD].map((handle, index) =>
      place([index * 24 - 36, -168], [1.15, 0.9, 1.05, 0.8][index]!, [
        brushed('M0 0V12', RED, 1.4),
        painted(box(-3, 12, 3, 88), handle, light, 1, brushed('M-4 14H4M-4 85H4', light.ink, 6)),
        painted(
          'M-4 88C-11 100-3 112 0 124C3 112 11 100 4 88Z',
          WHITE,
          light,
          1,
          glow([0, 122], 18, 26, '#000000', 1),
        ),
      ]),
    ),
  ]
}

function inkstone(light: Light): Drawing {
  return [
    shadow(50, light),
    painted('M-52-16V-4C-46 12 46 12 52-4V-16Z', '#3e3c46', light),
    painted(oval([0, -16], 52, 17), '#66626e', light),
    painted(oval([0, -16], 41, 11), '#14161a', light, 0, brushed('M-26-18Q-14-24 4-23', WHITE, 1.8, 0.6)),
    place(
      [34, -22],
      1,
      turned(-0.5, painted(box(-8, -6, 40, 5), '#24242a', light, 1, brushed('M14 0H34', GOLD, 2.4))),
    ),
  ]
}

/** A scroll rolled up, standing on the origin. */
function roll(length: number, silk: string, light: Light): Drawing {
  return [
    painted(box(-4, -length - 9, 4, 9), TIMBER, light, 1),
    painted(box(-11, -length, 11, 0), silk, light, 1.2, [
      fill(box(-6, 8 - length, 1, 46 - length), light.tint(WHITE), 0.9),
      brushed(`M10 0V${-length}`, light.ink, 8, 0.2),
      brushed(`M-12 ${58 - length}H12`, RED, 2.4),
    ]),
  ]
}

/** A blue and white jar full of scrolls. */
function scrollJar(light: Light): Drawing {
  const blue = light.tint('#35598c')
  const curl = brushed('M-16 8C-20-14 14-16 12 0C10 10-4 8-2-1M12 4Q22 14 30 2', blue, 2.6)
  return [
    shadow(56, light),
    [GREEN, '#e8d8b0', BLUE, GOLD].map((silk, index) =>
      place(
        [index * 13 - 20, -30],
        1,
        turned(index * 0.13 - 0.2, roll(165 + ((index * 23) % 50), silk, light)),
      ),
    ),
    painted(
      'M-50-112Q0-102 50-112L48-100C72-70 58-24 40 0Q0 10-40 0C-58-24-72-70-48-100Z',
      WHITE,
      light,
      1.5,
      [
        brushed('M-56-98Q0-86 56-98M-50-12Q0 0 50-12', blue, 6),
        times(6, (index) =>
          place([(index % 3) * 44 - 56 + (index > 2 ? 18 : 0), index > 2 ? -32 : -66], 0.9, curl),
        ),
        glow([58, -46], 34, 80, light.ink, 0.3),
      ],
    ),
  ]
}

/** A handscroll lying open, with orchids begun on it. */
function openScroll(light: Light): Drawing {
  return [
    painted('M-130-40H130L150 40H-150Z', '#a9bfae', light),
    painted('M-112-33H112L128 32H-128Z', WHITE, light, 0.7),
    fill(
      [
        'M-50 24Q-40-22 40-26Q-32-16-50 24',
        'M-48 24Q-10-8 70 8Q-8-2-48 24',
        'M-52 24Q-62-12-100-18Q-68-4-52 24',
        'M-50 24Q-56-10-38-28Q-50-6-50 24',
      ],
      light.ink,
      0.85,
    ),
    fill(
      [dab([-14, -2], 6, 2.4), dab([-8, -7], 2.4, 5), dab([-2, -2], 5, 2), box(100, 14, 112, 24)],
      RED,
      0.85,
    ),
    brushed('M84-24V-18M85-13V-6M86-1V6M97-24V-17M98-12V-4', light.ink, 4, 0.7),
    [1, -1].map((side) => place([side * 150, 42], side, turned(-0.24, roll(86, '#a9bfae', light)))),
  ]
}

function lamp(light: Light): Drawing {
  return [
    shadow(30, light),
    halo([0, -130], 330, light),
    painted('M-28 2Q-24-12-6-16Q-12-30-4-40V-84H4V-40Q12-30 6-16Q24-12 28 2Z', '#9c7a3c', light),
    painted('M-24-84C-48-110-44-150-22-176H22C44-150 48-110 24-84Z', '#f6e6be', light, 1.5, [
      light.night ? [fill(box(-50, -180, 50, -80), LAMPLIGHT), glow([0, -122], 36, 50, '#fffbe6', 1)] : [],
      brushed('M-10-176Q-26-130-11-84M10-176Q26-130 11-84', TIMBER, 1, 0.6),
    ]),
    brushed('M-26-84H26M-24-176H24', light.tint(TIMBER), 6, 1),
  ]
}

function hangingScroll(light: Light): Drawing {
  return [
    brushed('M-34 0L0-30L34 0', light.ink, 1.2),
    painted(box(-66, 0, 66, 330), '#a9bfae', light),
    painted(box(-52, 40, 52, 296), WHITE, light, 0.7, [
      place([-10, 300], 0.6, bambooGrove(3, 400, 5, light)),
      fill(box(34, 270, 44, 280), RED),
    ]),
    brushed('M-68 0H68M-78 332H78', light.tint(TIMBER), 8, 1),
  ]
}

/** A scholar's table by a window. The album lies in the middle of it, so its things keep to the edges. */
export const study: Scene = (view, light) => {
  const { left, top, right, bottom } = view
  const lit = lamplit(light)
  const isWide = right - left > bottom - top
  const edge = isWide ? Math.min(bottom - 190, 560) : 400
  return [
    soft(
      [left, top, right, bottom],
      [
        fill(box(left - 99, top - 99, right + 99, bottom + 99), light.night ? '#26221f' : '#ece0c4'),
        glow([left, top], 600, 500, light.fibre, 0.2),
        glow([right, edge], 600, 500, light.fibre, 0.25),
        glow([left + 300, edge], 900, 90, light.ink, 0.16),
      ],
    ),
    place([left + 50, edge - (isWide ? 470 : 385)], 1, windowOnHills(light)),
    isWide
      ? [
          place([left + 26, edge - 480], 1, blind(608, lit)),
          place([right - 84, edge - 560], 1, hangingScroll(lit)),
        ]
      : [],
    table(view, edge, light.night ? { ...light, tint: (colour) => blend(colour, '#1c120c', 0.7) } : light),
    place([left + 95, edge + 50], 1, brushRack(lit)),
    place([left + 95, edge + 135], 1, inkstone(lit)),
    place([left + 360, edge + 85], 1, openScroll(lit)),
    place([right - 100, edge + 50], 1, scrollJar(lit)),
    place([right - 50, edge + 175], 1, lamp(lit)),
  ]
}
