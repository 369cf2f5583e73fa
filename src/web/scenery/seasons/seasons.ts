import {
  DAY,
  type Drawing,
  fill,
  hex,
  NIGHT,
  type Palette,
  place,
  seededChance,
  times,
  wash,
} from '../brush.ts'
import { boat } from '../figures.ts'
import { landscape } from '../landscape.ts'
import * as plants from './plants.ts'
import * as sights from './sights.ts'

const { bamboo, broadleaf, evergreen, maple, orchard, peach, persimmon, plum, willow } = plants
const { flowers, grain, grass, lotus, reeds } = plants
const { bridge, cranes, pavilion, village } = sights
const { dragonflies, drift, fireflies, kites, rain, skein, snow, swallows } = sights

/** The pigments come first, by day, in hexadecimal: sky, summit, slope, foot, foliage and blossom. */
export type Season = readonly [string, plants.Tree, plants.Growth, sights.Sight, sights.Air?]

/** How each solar term looks, from the Start of Spring. */
export const SEASONS: readonly Season[] = [
  ['f6dcc4 4a7a78 9dbb9c dcdcb4 6f9a5a d0453a', plum, grass, village, swallows],
  ['c9d6d2 41666f 85aaa0 c6d6b8 7ba250 e8b4b0', willow, grass, boat, rain],
  ['dfd0e2 465f80 84a99b d0d9ac 5f9150 e8809a', peach, grass, pavilion, drift],
  ['f8e6b4 34736f 84b787 dfdf92 629a48 e9bc1e', willow, flowers, bridge, swallows],
  ['cfe6e2 266f7c 6db496 cbe0ab 66a04c f2a9b4', peach, grass, village, kites],
  ['cdd3dc 2c5f6c 62a088 b9d2a2 468450 a56cc0', peach, flowers, boat, rain],
  ['d9ebd2 1f6668 559f78 b6d596 2f7a4a e05a48', bamboo, flowers, cranes],
  ['e9ebc2 2a6658 69a265 c6d686 357342 d9b534', orchard, grain, village, swallows],
  ['f8e0a6 36664e 8aa856 e2d07c 3e7238 dc9f1e', broadleaf, grain, pavilion, rain],
  ['fad3a4 175a70 3f9480 a8cf9c 2a7a4e ea7f9a', willow, lotus, bridge],
  ['c4e2e6 164f78 36908c 9ccaa8 25734f f09cb0', bamboo, lotus, boat, dragonflies],
  ['f6c6a4 124a52 2c7c62 90bc88 1c6040 e0587c', broadleaf, lotus, pavilion, fireflies],
  ['f2e2b8 35605e 86a070 d6cc8c 7d8c34 dfa52a', maple, grass, boat, drift],
  ['f8d6a0 4d6650 a8a458 e6c872 66782e d8951c', orchard, grain, village],
  ['d5dee2 456478 93a8a0 dad2ac 8e9460 e8dcb0', willow, reeds, cranes, skein],
  ['ecc9a8 56566a b89a5c e8c880 d6a01e e8b62c', broadleaf, grain, bridge, skein],
  ['f2cdb0 6a4c48 c48650 e6c48c d2691e e8ab22', maple, flowers, pavilion, skein],
  ['e2cfcc 6c3f44 b8684c dfbf9c b52f20 e2622a', maple, reeds, boat, drift],
  ['dcd6cc 58606c a39a8c dad0bc 6c6a50 e46a1c', persimmon, reeds, village],
  ['ccd3d8 e8eef0 8c9fa8 e2e4e0 3c6454 d8dee2', bamboo, grass, bridge, snow],
  ['aebdcc ffffff b4c4d2 f4f6f6 2a4c48 e6ecf0', evergreen, reeds, boat, snow],
  ['b8b6d0 fbfaff a4aacb eeeef4 34484e d8482e', persimmon, grass, village, snow],
  ['bfd4dc ffffff 9dbccb eef4f4 3c5a58 e6b820', plum, reeds, cranes],
  ['d4c6cc ffffff b4b8c8 f6f2f0 34504a cc2c28', plum, grass, pavilion, snow],
]

function blend(from: string, to: string, share: number): string {
  const channel = (at: number): string => {
    const [start, end] = [from, to].map((colour) => Number.parseInt(colour.slice(at, at + 2), 16))
    return hex(start! + (end! - start!) * share)
  }
  return `#${[1, 3, 5].map(channel).join('')}`
}

const DUSK = '#122033'

/** The paper is the page's own in every season, so text that stands on it keeps its contrast. */
export function paletteOf(term: number, dark: boolean): Palette {
  const pigments = SEASONS[term]![0].split(' ')
  const pigment = (index: number, dimming: number): string =>
    blend(`#${pigments[index]}`, DUSK, dark ? dimming : 0)
  const base = dark ? NIGHT : DAY
  const sky = dark ? pigment(0, 0.86) : blend(pigment(0, 0), DAY.paper, 0.2)
  return {
    ...base,
    sky,
    mist: dark ? blend(NIGHT.mist, NIGHT.distance, 0.3) : blend(DAY.mist, sky, 0.25),
    distance: blend(base.distance, `#${pigments[2]}`, 0.25),
    summit: dark ? blend(`#${pigments[1]}`, NIGHT.summit, 0.45) : `#${pigments[1]}`,
    slope: pigment(2, 0.5),
    foot: pigment(3, 0.72),
    foliage: dark ? blend(pigment(4, 0.2), NIGHT.distance, 0.2) : pigment(4, 0),
    blossom: pigment(5, 0.08),
    blossomHeart: DAY.blossomHeart,
  }
}

/** The landscape behind a Journey board, in the colours, plants and weather of its solar term. */
export function season(width: number, height: number, term: number, dark: boolean): Drawing {
  const [, tree, growth, sight, air] = SEASONS[term]!
  const palette = paletteOf(term, dark)
  const chance = seededChance(term + 1)
  return landscape(width, height, palette, {
    tree: tree.whole,
    bough: tree.bough,
    sight,
    overcast: air === rain || air === snow,
    background: (across, down) =>
      fill(
        `M0 0H${across * 2}V${down * 2}H0Z`,
        wash(0, down, [
          [0, palette.sky, 0],
          [0.05, palette.sky, 0.1],
          [0.28, palette.sky, 0.9],
          [0.75, palette.sky, 0.6],
          [1, palette.slope, 0.3],
        ]),
      ),
    foreground: (across, down) => [
      times(30, (row) =>
        place([chance(0, across * 0.36), down - 46 + row * 2], 1.2 + row / 40, growth(chance, palette)),
      ),
      air?.(across, down, chance, palette) ?? [],
    ],
  })
}
