import {
  type Chance,
  dab,
  fill,
  glow,
  type Point,
  repeat,
  seededChance,
  stroke,
  trace,
  tremor,
} from './brush.ts'
import type { Palette } from './palette.ts'

/** Relative moves that draw a half wheel of needles and return to its hub. */
const NEEDLE_FAN =
  'l-16 1 16-1-15-4 15 4-11-7 11 7-7-10 7 10-2-11 2 11 3-10-3 10 8-10-8 10 12-7-12 7 16-3-16 3'

/** A pine about 200 tall, rooted at the origin and leaning right. */
export function pine(seed: number, palette: Palette): string {
  const chance = seededChance(seed)
  const bend = tremor(chance)
  const trunk = (along: number): Point => [
    along * 50 + Math.sin(along * 7) * 13 + bend(along * 5) * 9,
    -along * 200,
  ]
  let wood = stroke(trace(24, trunk), 12, (along) => 1.1 - along * 0.9)
  let shade = ''
  let needles = ''
  for (let tier = 0; tier < 7; tier++) {
    const [x, y] = trunk(0.46 + tier * 0.09)
    const reach = (tier % 2 ? -0.65 : 1) * (100 - tier * 13) * chance(0.8, 1.15)
    const bough = (along: number): Point => [
      x + reach * along,
      y + along * 12 + bend(tier * 5 + along * 3) * 9 * along,
    ]
    wood += stroke(trace(8, bough), 4.5, (along) => 1 - along * 0.8)
    for (let tuft = 0; tuft < 10 - tier; tuft++) {
      const [boughX, boughY] = bough(chance(0.3, 1.1))
      const [tuftX, tuftY] = [boughX + chance(-9, 9), boughY - chance(0, 9)]
      shade += glow([tuftX, tuftY - 3], 23, 12, 'foliage', 0.55)
      needles += `M${Math.round(tuftX)} ${Math.round(tuftY)}${NEEDLE_FAN}`
    }
  }
  const needleLines = `<path d="${needles}" fill="none" stroke="${palette.ink}" stroke-width=".6" opacity=".8"/>`
  return shade + fill(wood, palette.ink, 0.92) + needleLines
}

/** What grows at one spot on a branch. */
export type Adornment = (centre: Point, chance: Chance, palette: Palette) => string

/** A branch about 400 long, growing right from the origin. Unless adorned otherwise, it is a plum in flower. */
export function branch(palette: Palette, adorn?: Adornment): string {
  const chance = seededChance(12)
  const limbs: readonly (readonly [width: number, ...joints: Point[]])[] = [
    [22, [-30, -6], [48, 30], [92, 26], [150, 66], [214, 58], [268, 88], [385, 80]],
    [9, [44, 28], [78, 88], [122, 112], [140, 160], [190, 196]],
    [6, [92, 28], [142, 4], [180, 10], [250, -12]],
    [5, [150, 66], [190, 112], [262, 142]],
    [4, [214, 58], [262, 32], [322, 26]],
    [3, [268, 88], [296, 116], [334, 126]],
    [3, [78, 88], [62, 132], [70, 172]],
  ]
  let wood = ''
  let flowers = ''
  for (const [width, ...joints] of limbs) {
    const knots = tremor(chance)
    const limb = (along: number): Point => {
      const run = along * (joints.length - 1)
      const [x0, y0] = joints[Math.floor(run)]!
      const [x1, y1] = joints[Math.ceil(run)]!
      return [x0 + (x1 - x0) * (run % 1), y0 + (y1 - y0) * (run % 1) + knots(run * 2) * 3 * along]
    }
    const taper = (along: number): number => (1.06 - along) * (1 + knots(along * 18) * 0.3)
    const spine = trace(36, limb)
    wood += fill(stroke(spine, width, taper), palette.ink, 0.65)
    wood += fill(
      stroke(
        spine.map(([x, y]) => [x, y + width / 12]),
        width / 2,
        taper,
      ),
      palette.ink,
      0.8,
    )
    flowers += repeat(joints.length + 2, (index) => {
      const [x, y] = limb(0.3 + (0.7 * (index + chance(0, 0.9))) / (joints.length + 2))
      const centre: Point = [x + chance(-5, 5), y + chance(-9, 9)]
      if (adorn) return adorn(centre, chance, palette)
      if (index > joints.length || chance(0, 1) < 0.25)
        return fill(dab(centre, chance(2.2, 3.6)), palette.blossom)
      return blossom(centre, chance(4, 6.4), chance(0, 6), chance(0.5, 0.9), palette)
    })
  }
  return wood + flowers
}

function blossom([x, y]: Point, size: number, turn: number, strength: number, palette: Palette): string {
  const around = (fifth: number, radius: number): Point => {
    const angle = turn + fifth * Math.PI * 0.4
    return [x + Math.cos(angle) * radius, y + Math.sin(angle) * radius * 0.88]
  }
  return (
    fill(dab([x, y], size * 1.2), palette.paper, 0.8) +
    repeat(5, (petal) => fill(dab(around(petal, size), size * 0.76), palette.blossom, strength)) +
    fill(
      dab([x, y], size * 0.26) + repeat(5, (stamen) => dab(around(stamen + 0.5, size * 0.62), 0.7)),
      palette.blossomHeart,
    )
  )
}
