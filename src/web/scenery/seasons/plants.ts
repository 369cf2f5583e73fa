import {
  type Chance,
  type Drawing,
  dab,
  fill,
  glow,
  type Outline,
  type Palette,
  type Point,
  place,
  seededChance,
  stroke,
  times,
  trace,
} from '../brush.ts'
import { blend } from '../colours.ts'
import { type Adornment, branch, pine } from '../figures.ts'
import { chalk } from './light.ts'

/** One kind of tree, seen whole and seen close. */
export interface Tree {
  /** About 200 tall, rooted at the origin. */
  readonly whole: (seed: number, palette: Palette) => Drawing
  /** About 400 long, reaching right from the origin. */
  readonly bough: (palette: Palette) => Drawing
}

/** A pointed leaf from its stalk. An angle of 0 points right, and a positive one down. */
export function blade([x, y]: Point, angle: number, length: number, width: number): Outline {
  const spine = trace(4, (along) => [
    x + Math.cos(angle) * length * along,
    y + Math.sin(angle) * length * along + along * along * length * 0.12,
  ])
  return stroke(spine, width)
}

function near([x, y]: Point, reach: number, chance: Chance): Point {
  return [x + (chance(-1, 1) + chance(-1, 1)) * reach, y + (chance(-1, 1) + chance(-1, 1)) * reach * 0.6]
}

/** A trunk that forks four times, and the ends of its twigs. */
function skeleton(chance: Chance): { wood: Outline; tips: Point[] } {
  const tips: Point[] = []
  const limb = ([x, y]: Point, lean: number, length: number, width: number, forks: number): Outline => {
    const bow = chance(-0.14, 0.14) * length
    const spine = trace(5, (along) => [
      x + Math.sin(lean) * length * along + Math.sin(along * 5) * bow,
      y - Math.cos(lean) * length * along,
    ])
    const wood = stroke(spine, width, (along) => 1 - along * 0.36)
    if (forks < 2) tips.push(spine[5]!)
    if (forks === 0) return wood
    const fork = (side: number): Outline => {
      const turn = lean * 0.8 + (side ? 1 : -1) * chance(0.3, 0.85)
      return limb(spine[side ? 5 : 4]!, turn, length * chance(0.62, 0.88), width * 0.62, forks - 1)
    }
    return [wood, times(2, fork)]
  }
  return { wood: limb([0, 4], chance(-0.2, 0.2), 72, 12, 4), tips }
}

type Crown = (tips: readonly Point[], chance: Chance, palette: Palette) => Drawing

function dots(tips: readonly Point[], chance: Chance, count: number, reach: number, size: number): Outline {
  return tips.map((tip) =>
    times(count, () => dab(near(tip, reach, chance), size * chance(0.6, 1.2), size * 0.75)),
  )
}

function haze(tips: readonly Point[], colour: string, opacity: number): Drawing {
  return tips.map((tip) => glow(tip, 34, 22, colour, opacity))
}

function forked(crown: Crown, adorn?: Adornment): Tree {
  return {
    whole: (seed, palette) => {
      const chance = seededChance(seed)
      const { wood, tips } = skeleton(chance)
      return [fill(wood, palette.ink, 0.85), crown(tips, chance, palette)]
    },
    bough: (palette) => branch(palette, adorn),
  }
}

function spray(centre: Point, chance: Chance, count: number, length: number, width: number): Outline {
  const droop = chance(0.4, 1.6)
  return times(count, (leaf) =>
    blade(centre, droop + (leaf - count / 2) * chance(0.5, 0.7), length * chance(0.7, 1.1), width),
  )
}

/** A willow wand that arches over by `reach` and hangs down by `drop`. */
function wand([x, y]: Point, reach: number, drop: number, chance: Chance, palette: Palette): Drawing {
  const curve = (along: number): Point => [
    x + reach * Math.sqrt(along) + along * along * 8,
    y + drop * along * (along * 1.35 - 0.35),
  ]
  const leaves = times(drop / 7, () => blade(curve(chance(0.15, 1)), chance(1, 2.1), 11, 2.6))
  return fill([stroke(trace(10, curve), 1.1), leaves], palette.foliage, 0.7)
}

export const plum = forked((tips, chance, { blossom, blossomHeart }) => [
  haze(tips, blossom, 0.07),
  fill(dots(tips, chance, 5, 10, 3), blossom, 0.85),
  fill(dots(tips, chance, 2, 10, 1.6), blossomHeart),
])

export const peach = forked((tips, chance, { blossom }) => [
  haze(tips, blossom, 0.34),
  fill(dots(tips, chance, 9, 14, 3.4), blossom, 0.7),
  fill(dots(tips, chance, 5, 14, 2.4), '#fff4ee', 0.75),
])

const leaves: Crown = (tips, chance, { foliage, ink }) => [
  haze(tips, foliage, 0.5),
  fill(dots(tips, chance, 10, 14, 4), foliage, 0.7),
  fill(dots(tips, chance, 3, 13, 2.6), ink, 0.3),
]

const fruit: Crown = (tips, chance, { blossom }) => fill(dots(tips, chance, 1, 9, 4.6), blossom)

const leafSpray: Adornment = (centre, chance, { foliage }) =>
  fill(spray(centre, chance, 4, 30, 10), foliage, chance(0.5, 0.85))

const oneFruit: Adornment = ([x, y], chance, { blossom, ink }) =>
  chance(0, 1) < 0.4 ? [fill(dab([x, y + 9], 11, 9.5), blossom), fill(dab([x, y + 1], 5, 2), ink, 0.8)] : []

export const broadleaf = forked(leaves, leafSpray)

export const orchard = forked(
  (...crown) => [leaves(...crown), fruit(...crown)],
  (...spot) => [leafSpray(...spot), oneFruit(...spot)],
)

export const persimmon = forked(fruit, oneFruit)

export const maple = forked(
  (...crown) => [leaves(...crown), fill(dots(crown[0], crown[1], 5, 15, 3), crown[2].blossom, 0.85)],
  (centre, chance, { foliage, blossom }) =>
    fill(spray(centre, chance, 6, 21, 6), chance(0, 1) < 0.6 ? foliage : blossom, 0.85),
)

export const willow = forked(
  (tips, chance, palette) =>
    tips.map(([x, y]) => [
      glow([x * 1.15, y + 36], 22, 62, palette.foliage, 0.16),
      wand([x, y], x / 4 + chance(-12, 12), chance(0.5, 0.85) * -y, chance, palette),
    ]),
  (centre, chance, palette) => wand(centre, chance(-10, 24), chance(70, 190), chance, palette),
)

export const osmanthus = forked(
  (...crown) => [leaves(...crown), fill(dots(crown[0], crown[1], 12, 14, 1.3), crown[2].blossom)],
  (centre, chance, palette) => [
    leafSpray(centre, chance, palette),
    fill(dots([centre], chance, 12, 7, 2.4), palette.blossom),
  ],
)

const bambooLeaves: Adornment = (centre, chance, { foliage }) =>
  fill(spray(centre, chance, 4, 27, 4.6), foliage, chance(0.45, 0.9))

export const bamboo: Tree = {
  whole: (seed, palette) => {
    const chance = seededChance(seed)
    return times(6, (cane) => {
      const [lean, tall] = [(cane - 2) * 17 + chance(-9, 9), chance(150, 230)]
      const at = (along: number): Point => [cane * 9 - 22 + lean * along * along, -tall * along]
      const joints = times(7, (joint) =>
        stroke([at(joint / 7), at((joint + 0.94) / 7)], 4.4 - joint / 2, () => 1),
      )
      return [
        glow(at(0.75), 42, 60, palette.foliage, 0.16),
        fill(joints, palette.foliage, 0.85),
        times(8, () => bambooLeaves(near(at(chance(0.45, 1)), 9, chance), chance, palette)),
      ]
    })
  },
  bough: (palette) => branch(palette, bambooLeaves),
}

export const evergreen: Tree = {
  whole: pine,
  bough: (palette) =>
    branch(palette, (centre, chance, { foliage }) => fill(spray(centre, chance, 12, 24, 1.6), foliage)),
}

/** One low plant, or a tuft of them, growing at the origin. */
export type Growth = (chance: Chance, palette: Palette) => Drawing

/** Stalks that bow to one wind, each with a head drawn at its tip. */
function stalks(
  chance: Chance,
  count: number,
  height: number,
  head: (tip: Point) => Outline,
): [Outline, Outline] {
  const heads: Outline[] = []
  const stems = times(count, () => {
    const [x, lean, tall] = [chance(-16, 16), chance(-0.15, 0.4), height * chance(0.55, 1)]
    const spine = trace(4, (along) => [x + lean * tall * along * along, -tall * along])
    heads.push(head(spine[4]!))
    return [stroke(spine, 1.6, (along) => 1 - along * 0.7), blade(spine[1]!, chance(-2.3, -0.7), tall / 2, 2)]
  })
  return [stems, heads]
}

export const grass: Growth = (chance, { summit }) => fill(stalks(chance, 4, 20, () => [])[0], summit, 0.55)

export const flowers: Growth = (chance, { summit, blossom }) => {
  const [stems, heads] = stalks(chance, 4, 36, (tip) =>
    times(7, (petal) => blade(tip, petal * 0.9, 6.5, 3.6)),
  )
  return [fill(stems, summit, 0.6), fill(heads, blossom, 0.9)]
}

/** A leafy bush with two full heads, each of three rings of petals this wide. */
function blooms(petals: number, width: number): Growth {
  return (chance, { foliage, blossom, blossomHeart }) =>
    times(2, () => {
      const head: Point = [chance(-18, 18), chance(-42, -18)]
      const ring = (index: number): Outline =>
        times(petals, (petal) => blade(head, (petal * 6.3) / petals + index, 13 - index * 3.5, width))
      return [
        fill([`M${head}h1V6h-1z`, spray([head[0], head[1] + 9], chance, 5, 19, 8)], foliage, 0.85),
        times(3, (index) => fill(ring(index), blend(blossom, blossomHeart, index * 0.3))),
      ]
    })
}

export const peonies = blooms(8, 9)
export const chrysanthemums = blooms(18, 2.4)

export const grain: Growth = (chance, { blossom, summit }) => {
  const [stems, ears] = stalks(chance, 9, 44, (tip) => blade(tip, chance(-1.3, -0.5), 15, 4.2))
  return [glow([0, -14], 42, 24, blossom, 0.5), fill(stems, summit, 0.4), fill(ears, blossom)]
}

export const reeds: Growth = (chance, palette) => {
  const [stems, plumes] = stalks(chance, 3, 66, (tip) =>
    times(5, () => blade(tip, chance(-0.9, 0.4), chance(12, 22), 1.7)),
  )
  return [fill(stems, palette.ink, 0.5), fill(plumes, chalk(palette), 0.8)]
}

export const lotus: Growth = (chance, { foliage, blossom, ink }) => {
  const [wide, high] = [chance(13, 24), chance(0, 16)]
  const veins = times(8, (vein) =>
    stroke(
      trace(2, (along) => [Math.cos(vein * 0.8) * wide * along, Math.sin(vein * 0.8) * wide * 0.36 * along]),
      0.9,
    ),
  )
  const pad = [fill(dab([0, 0], wide, wide * 0.38), foliage, chance(0.55, 0.9)), fill(veins, ink, 0.35)]
  const petals = times(5, (petal) => fill(blade([0, 0], -2.65 + petal * 0.54, 17, 7.5), blossom, 0.8))
  const flower = [fill('M0 0h1.2v34H0', foliage), petals]
  return [chance(0, 1) < 0.4 ? place([8, -34], 1, flower) : [], place([0, -high], 1, pad)]
}
