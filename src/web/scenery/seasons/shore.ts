import { type Chance, dab, fill, glow, type Point, place, repeat, stroke, trace } from '../brush.ts'
import type { Palette } from '../palette.ts'
import { blade } from './trees.ts'

/** One low plant, or a tuft of them, growing at the origin. */
export type Growth = (chance: Chance, palette: Palette) => string

/** Stalks that bow to one wind, each with a head drawn at its tip. */
function stalks(
  chance: Chance,
  count: number,
  height: number,
  head: (tip: Point) => string,
): readonly [stems: string, heads: string] {
  let heads = ''
  const stems = repeat(count, () => {
    const [x, lean, tall] = [chance(-16, 16), chance(-0.15, 0.4), height * chance(0.55, 1)]
    const spine = trace(4, (along) => [x + lean * tall * along * along, -tall * along])
    heads += head(spine[4]!)
    return stroke(spine, 1.6, (along) => 1 - along * 0.7) + blade(spine[1]!, chance(-2.3, -0.7), tall / 2, 2)
  })
  return [stems, heads]
}

export const grass: Growth = (chance, { summit }) => fill(stalks(chance, 4, 20, () => '')[0], summit, 0.55)

export const flowers: Growth = (chance, { summit, blossom }) => {
  const [stems, heads] = stalks(chance, 4, 36, (tip) =>
    repeat(7, (petal) => blade(tip, petal * 0.9, 6.5, 3.6)),
  )
  return fill(stems, summit, 0.6) + fill(heads, blossom, 0.9)
}

export const grain: Growth = (chance, { blossom, summit }) => {
  const [stems, ears] = stalks(chance, 9, 44, (tip) => blade(tip, chance(-1.3, -0.5), 15, 4.2))
  return glow([0, -14], 42, 24, 'blossom', 0.5) + fill(stems, summit, 0.4) + fill(ears, blossom)
}

export const reeds: Growth = (chance, { ink }) => {
  const [stems, plumes] = stalks(chance, 3, 66, (tip) =>
    repeat(5, () => blade(tip, chance(-0.9, 0.4), chance(12, 22), 1.7)),
  )
  return fill(stems, ink, 0.5) + fill(plumes, '#fffaf0', 0.7)
}

export const lotus: Growth = (chance, { foliage, blossom, ink }) => {
  const [wide, high] = [chance(13, 24), chance(0, 16)]
  const veins = repeat(8, (vein) =>
    stroke(
      trace(2, (along) => [Math.cos(vein * 0.8) * wide * along, Math.sin(vein * 0.8) * wide * 0.36 * along]),
      0.9,
    ),
  )
  const pad = fill(dab([0, 0], wide, wide * 0.38), foliage, chance(0.55, 0.9)) + fill(veins, ink, 0.35)
  const petals = repeat(5, (petal) => fill(blade([0, 0], -2.65 + petal * 0.54, 17, 7.5), blossom, 0.8))
  const flower = fill('M0 0h1.2v34H0', foliage) + petals
  return (chance(0, 1) < 0.4 ? place([8, -34], 1, flower) : '') + place([0, -high], 1, pad)
}
