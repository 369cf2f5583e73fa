// Mahjong faces are drawn 160 wide and 200 tall, with the origin at their centre.
import { around, disc, edged, line, oval, placed, shape } from '../shapes.ts'

export const RED = '#c8201e'
export const GREEN = '#0f7a3d'
export const BLUE = '#173d8f'
export const IVORY = '#fbf5e4'

type Pip = readonly [colour: string, x: number, y: number]

function grid(colour: string, xs: readonly number[], ys: readonly number[]): Pip[] {
  return ys.flatMap((y) => xs.map((x): Pip => [colour, x, y]))
}

function coins(radius: number, ...pips: Pip[]): string {
  const coin = ([colour, x, y]: Pip): string =>
    disc(colour, x, y, radius) + disc(IVORY, x, y, radius * 0.58) + disc(colour, x, y, radius * 0.38)
  return pips.map(coin).join('')
}

const GREAT_COIN =
  disc(GREEN, 0, 0, 79) +
  around(12, disc(IVORY, 0, -64, 7)) +
  disc(IVORY, 0, 0, 50) +
  disc(BLUE, 0, 0, 44) +
  disc(IVORY, 0, 0, 36) +
  around(4, disc(RED, 0, -17, 14)) +
  disc(IVORY, 0, 0, 7)

export const DOTS: readonly string[] = [
  GREAT_COIN,
  coins(46, [GREEN, 0, -53], [BLUE, 0, 53]),
  coins(35, [BLUE, -44, -64], [RED, 0, 0], [GREEN, 44, 64]),
  coins(36, [BLUE, -42, -48], [GREEN, 42, -48], [GREEN, -42, 48], [BLUE, 42, 48]),
  coins(32, [BLUE, -47, -64], [GREEN, 47, -64], [RED, 0, 0], [GREEN, -47, 64], [BLUE, 47, 64]),
  coins(28, ...grid(GREEN, [-33, 33], [-71]), ...grid(RED, [-33, 33], [12, 71])),
  coins(24, [GREEN, -54, -75], [GREEN, 0, -55], [GREEN, 54, -35], ...grid(RED, [-29, 29], [24, 75])),
  coins(24, ...grid(BLUE, [-31, 31], [-75, -25, 25, 75])),
  coins(
    25,
    ...grid(BLUE, [-54, 0, 54], [-68]),
    ...grid(RED, [-54, 0, 54], [0]),
    ...grid(GREEN, [-54, 0, 54], [68]),
  ),
]

function cane(colour: string, length: number): string {
  const end = length / 2 - 6
  return (
    line(colour, 12, `M-11 ${-end}H11M-11 0H11M-11 ${end}H11`) +
    shape(colour, `M-12 ${-end}H12V${end}H-12z`) +
    shape(IVORY, `M-2 ${6 - end}h4V-6h-4zM-2 6h4V${end - 6}h-4z`)
  )
}

function canes(length: number, ...pips: Pip[]): string {
  return pips.map(([colour, x, y]) => placed(`translate(${x} ${y})`, cane(colour, length))).join('')
}

/** The eight stands as a W above an M. */
const ZIGZAG =
  canes(88, ...grid(GREEN, [-62, 62], [54])) +
  placed('translate(-24 54) rotate(-34)', cane(GREEN, 80)) +
  placed('translate(24 54) rotate(34)', cane(GREEN, 80))

const BIRD = [
  line(GREEN, 11, 'M18 24Q62 30 72 76M10 30Q8 66-22 92'),
  line(RED, 11, 'M16 28Q42 54 38 92'),
  line(BLUE, 11, 'M14 30Q22 66 8 92'),
  line(RED, 6, 'M-22 20-30 50M-8 24-14 50M-70 56Q-40 46-6 52M-36-76Q-30-94-10-94M-32-74Q-20-82-6-78'),
  shape(RED, 'M-54-68-79-58-54-50z'),
  disc(GREEN, -37, -59, 21),
  shape(GREEN, 'M-52-48C-72-4-40 40 30 34C34-2 4-24-20-52z'),
  edged(IVORY, 4, shape(BLUE, 'M-26-16C-4-44 40-52 76-72C74-24 44 14 8 14Q-20 12-26-16z')),
  line(IVORY, 4, 'M-2-14Q28-22 54-44M6 0Q30-4 48-20'),
  oval(IVORY, -41, -62, 7, 7),
  disc(BLUE, -42, -62, 4),
].join('')

export const BAMBOO: readonly string[] = [
  BIRD,
  canes(92, [BLUE, 0, -53], [GREEN, 0, 53]),
  canes(92, [BLUE, 0, -53], ...grid(GREEN, [-44, 44], [53])),
  canes(92, [BLUE, -36, -53], [GREEN, 36, -53], [GREEN, -36, 53], [BLUE, 36, 53]),
  canes(92, [GREEN, -58, -53], [BLUE, 58, -53], [RED, 0, 0], [BLUE, -58, 53], [GREEN, 58, 53]),
  canes(86, ...grid(GREEN, [-50, 0, 50], [-56]), ...grid(BLUE, [-50, 0, 50], [56])),
  canes(58, [RED, 0, -70], ...grid(GREEN, [-44, 44], [0, 70]), ...grid(BLUE, [0], [0, 70])),
  ZIGZAG + placed('scale(1 -1)', ZIGZAG),
  canes(58, ...grid(GREEN, [-62, 62], [-70, 0, 70]), ...grid(RED, [0], [-70, 0, 70])),
]

export const WHITE_DRAGON =
  line(BLUE, 14, 'M-62-88H62V88H-62z') + line(BLUE, 6, 'M-26-68H26L42-52V52L26 68H-26L-42 52V-52z')
