import { fraction } from '../../game/looking.ts'
import { seededRandom } from '../../solver/random.ts'
import { SIGNS, type Sign } from './signs.ts'

export const SEAL_RED = '#b8341f'
export const LEAF_PAPER = '#f8f1de'

type Point = readonly [x: number, y: number]
/** A middle, a width and a height. */
type Box = readonly [x: number, y: number, width: number, height: number]

interface Stone {
  /** The point of its edge at an angle. The middle is 0, 0 and nothing reaches past 50. */
  edge(angle: number): Point
  /** The room for signs. */
  readonly room: readonly [width: number, height: number]
  /** The places of two signs, if they stand one above the other. */
  readonly stacked?: readonly [Box, Box]
}

/** An ellipse at a `squareness` of 2, and ever more a rectangle above that. */
function rounded(width: number, height: number, squareness: number, swell = (_: number) => 1): Stone['edge'] {
  return (angle) => {
    const [x, y] = [Math.cos(angle), Math.sin(angle)]
    const reach = swell(angle) / (Math.abs(x) ** squareness + Math.abs(y) ** squareness) ** (1 / squareness)
    return [x * reach * width, y * reach * height]
  }
}

function column(width: number, height: number): readonly [Box, Box] {
  return [
    [0, -height / 2 - 4.5, width, height],
    [0, height / 2 + 4.5, width, height],
  ]
}

function gourd(angle: number): Point {
  const [x, y] = [Math.cos(angle), Math.sin(angle) * 47]
  const bulb = (middle: number, radius: number): number =>
    Math.sqrt(Math.max(0, radius ** 2 - (y - middle) ** 2))
  return [Math.sign(x) * 1.12 * Math.max(bulb(-24, 23), bulb(18, 29)), y]
}

const STONES = {
  square: { edge: rounded(43, 43, 16), room: [67, 67] },
  round: { edge: rounded(47, 47, 2), room: [59, 61] },
  pebble: { edge: rounded(44, 45, 3.4, (angle) => 1 + 0.035 * Math.sin(3 * angle + 1)), room: [61, 63] },
  flower: {
    edge: rounded(48, 48, 2.5, (angle) => 0.8 + 0.2 * Math.abs(Math.sin(2 * angle)) ** 0.7),
    room: [57, 57],
  },
  oval: { edge: rounded(29, 47, 2.6), room: [28, 66], stacked: column(28, 27) },
  tablet: { edge: rounded(33, 47, 14), room: [44, 74], stacked: column(44, 33) },
  gourd: {
    edge: gourd,
    room: [26, 66],
    stacked: [
      [0, -24, 24, 22],
      [0, 18, 28, 30],
    ],
  },
} satisfies Record<string, Stone>

export interface Carving {
  /** One, two or four. */
  readonly signs: readonly Sign[]
  readonly stone: keyof typeof STONES
  /** The strokes are cut away, and print white on red. Otherwise they stand, with a rim, and print red. */
  readonly isWhite: boolean
}

/** As on old seals, signs read downwards and from the right. */
function boxesOn({ room: [width, height], stacked }: Stone, count: number): readonly Box[] {
  if (count === 1) return [[0, 0, width, height]]
  const [x, y] = [width * 0.29, height * 0.29]
  if (count === 2) return stacked ?? [x, -x].map((at) => [at, 0, width * 0.43, height])
  return [x, -x].flatMap((at) => [-y, y].map((top): Box => [at, top, width * 0.48, height * 0.48]))
}

function pathOf(sign: Sign, [x, y, width, height]: Box, slip: () => number): string {
  const [once, mirrored = ''] = SIGNS[sign]
  const placed = (path: string, side: number): string =>
    path.replace(
      /(-?[\d.]+) ?(-?[\d.]+)/g,
      (_, across, down) =>
        ` ${x + side * (across / 20 - 0.5) * width + slip()} ${y + (down / 20 - 0.5) * height + slip()}`,
    )
  return placed(once + mirrored, 1) + placed(mirrored, -1)
}

const EDGE_POINTS = 120
const CUTS = 3
const CHIPS = 5
const SPECKS = 70

/** The seal's print as a data URL of square SVG. Its wear is the same every time. */
export function printOf({ signs, stone, isWhite }: Carving, ink: string = SEAL_RED): string {
  const random = seededRandom(signs.join())
  const within = (reach: number): number => (2 * fraction(random) - 1) * reach
  const edge = Array.from({ length: EDGE_POINTS }, (_, index) =>
    STONES[stone].edge((2 * Math.PI * index) / EDGE_POINTS).map((at) => at + within(0.4)),
  )
  const outline = `M${edge.join(' ')}Z`
  const weight = (signs.length > 2 ? 2.3 : signs.length > 1 ? 3 : 3.5) + (isWhite ? 0.5 : 0)
  // The knife goes over each stroke more than once and never quite the same way, so that it swells and thins.
  const strokes = boxesOn(STONES[stone], signs.length).flatMap((box, index) =>
    Array.from({ length: CUTS }, () => pathOf(signs[index]!, box, () => within(weight / 4.5))),
  )
  const scratch = ([x, y]: readonly number[], reach: number): string =>
    `M${x} ${y}l${within(reach)} ${within(reach)}`
  const chips = Array.from({ length: CHIPS }, () =>
    scratch(
      edge[random(EDGE_POINTS)]!.map((at) => at * 1.04),
      2,
    ),
  )
  const specks = Array.from({ length: SPECKS }, () =>
    scratch(
      edge[random(EDGE_POINTS)]!.map((at) => at * Math.sqrt(fraction(random))),
      0.8,
    ),
  )
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="100" height="100" viewBox="-50 -50 100 100"
    fill="none" stroke="${LEAF_PAPER}" stroke-linecap="round" stroke-linejoin="round">
    <path d="${outline}" fill="${isWhite ? ink : LEAF_PAPER}" stroke="${ink}" stroke-width="4"/>
    <path d="${strokes.join('')}" stroke="${isWhite ? LEAF_PAPER : ink}" stroke-width="${weight}"/>
    <path d="${chips.join('')}" stroke-width="2.4"/>
    <path d="${specks.join('')}" stroke-width=".8" opacity=".6"/></svg>`
  return `data:image/svg+xml,${encodeURIComponent(svg)}`
}
