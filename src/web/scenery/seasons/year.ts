import type { Palette } from '../brush.ts'
import { boat, pagoda } from '../figures.ts'
import * as built from './buildings.ts'
import * as cliffs from './cliffs.ts'
import * as fields from './fields.ts'
import type { Form } from './ground.ts'
import {
  crescent,
  dawn,
  dusk,
  fullMoon,
  grey,
  type Hour,
  morning,
  night,
  noon,
  type Orb,
  paletteAt,
  sun,
} from './light.ts'
import * as plants from './plants.ts'
import * as sights from './sights.ts'
import * as waters from './waters.ts'
import * as weather from './weather.ts'

export interface Scene {
  readonly form: Form
  /** Left for right. */
  readonly reversed?: boolean
  readonly hour: Hour
  readonly orb?: Orb
  readonly weather: weather.Weather
  /** As by day, in hexadecimal: sky, summit, slope, foot, foliage and blossom. */
  readonly pigments: string
  readonly tree: plants.Tree
  readonly growth: plants.Growth
  readonly sight: sights.Sight
  readonly aloft?: readonly weather.Air[]
}

/** How each solar term looks, behind its boards and on the handscroll. */
// biome-ignore format: a table
export const SCENES: readonly Scene[] = [
  // 立春
  { form: fields.valley, hour: dawn, orb: sun,
    weather: weather.clear, pigments: 'cfdcdc 4a7a78 9dbb9c dfe0bc 6f9a5a d0453a',
    tree: plants.plum, growth: plants.grass, sight: sights.ox },
  // 雨水
  { form: waters.town, hour: grey,
    weather: weather.rain, pigments: 'a9bcc0 41666f 85aaa0 c6d6b8 7ba250 e8b4b0',
    tree: plants.willow, growth: plants.grass, sight: built.bridge, aloft: [sights.skein] },
  // 惊蛰
  { form: cliffs.peaks, hour: grey,
    weather: weather.thunder, pigments: '9c9cba 3c5878 74a394 c8d8a8 5f9150 ec86a2',
    tree: plants.peach, growth: plants.grass, sight: built.pavilion },
  // 春分
  { form: fields.plain, reversed: true, hour: morning,
    weather: weather.fair, pigments: 'b4d8e6 4c8a58 a4c060 f0dc62 629a48 f0c418',
    tree: plants.willow, growth: plants.flowers, sight: built.pavilion, aloft: [sights.kites, sights.swallows] },
  // 清明
  { form: waters.lake, hour: morning,
    weather: weather.mist, pigments: 'c4e0d8 266f7c 6db496 cbe0ab 6aa848 f2a9b4',
    tree: plants.willow, growth: plants.grass, sight: built.bridge, aloft: [sights.swallows] },
  // 谷雨
  { form: fields.terraces, reversed: true, hour: grey,
    weather: weather.rain, pigments: 'b4c6c4 24604e 569c68 b4d690 2f7444 d8609c',
    tree: plants.broadleaf, growth: plants.peonies, sight: built.village },
  // 立夏
  { form: cliffs.falls, hour: noon,
    weather: weather.fair, pigments: 'b8dede 16585c 45986c a8d28c 2a7444 d8402e',
    tree: plants.orchard, growth: plants.grass, sight: sights.cranes },
  // 小满
  { form: fields.paddy, reversed: true, hour: morning, orb: sun,
    weather: weather.clear, pigments: 'c0dee0 22645a 62a660 b8dc80 2f7a3c e8b030',
    tree: plants.orchard, growth: plants.grass, sight: built.waterwheel, aloft: [sights.swallows] },
  // 芒种
  { form: cliffs.gorge, hour: noon,
    weather: weather.mist, pigments: 'c4dcc8 145050 3c9062 9ccc84 256c3c e0c040',
    tree: plants.broadleaf, growth: plants.grain, sight: sights.dragonBoat },
  // 夏至
  { form: fields.valley, reversed: true, hour: noon, orb: sun,
    weather: weather.heat, pigments: '9ccadc 125a60 3a9862 9cd078 1f7040 e8604c',
    tree: plants.broadleaf, growth: plants.flowers, sight: built.pavilion },
  // 小暑
  { form: waters.pond, hour: morning,
    weather: weather.fair, pigments: 'bce2dc 164f78 4aa078 b4dca0 1c6848 ea6c94',
    tree: plants.willow, growth: plants.lotus, sight: boat, aloft: [sights.dragonflies] },
  // 大暑
  { form: fields.grove, hour: night, orb: crescent,
    weather: weather.clear, pigments: '24485c 124a52 2c8c62 78b484 1c7048 e0587c',
    tree: plants.bamboo, growth: plants.grass, sight: built.village, aloft: [sights.fireflies] },
  // 立秋
  { form: fields.terraces, hour: morning, orb: sun,
    weather: weather.clear, pigments: 'c8dcdc 3c6444 8ca854 e8d070 5c8434 dfa52a',
    tree: plants.maple, growth: plants.grain, sight: built.dryingTrays, aloft: [sights.drift] },
  // 处暑
  { form: cliffs.coast, reversed: true, hour: dusk, orb: sun,
    weather: weather.clear, pigments: '8cacd0 28587c 6c9c8c d8c890 56783c ec7c8c',
    tree: plants.evergreen, growth: plants.grass, sight: sights.junk, aloft: [sights.riverLanterns] },
  // 白露
  { form: waters.marsh, hour: dawn, orb: sun,
    weather: weather.dew, pigments: 'bccadc 456478 93a8a0 dad2ac 74844c e8dcb0',
    tree: plants.willow, growth: plants.reeds, sight: sights.cranes, aloft: [sights.skein] },
  // 秋分
  { form: waters.garden, hour: night, orb: fullMoon,
    weather: weather.clear, pigments: '263c74 46567a 6c8c8c c0b890 3c7050 f8c040',
    tree: plants.osmanthus, growth: plants.grain, sight: sights.rabbit },
  // 寒露
  { form: cliffs.peaks, reversed: true, hour: dusk,
    weather: weather.clear, pigments: 'a8bcd4 6a4c48 c88a48 e8c888 d8741e f0b420',
    tree: plants.maple, growth: plants.chrysanthemums, sight: pagoda, aloft: [sights.skein] },
  // 霜降
  { form: cliffs.gorge, reversed: true, hour: night, orb: fullMoon,
    weather: weather.frost, pigments: '343c60 9c3434 d06840 e0b090 d83820 f47c24',
    tree: plants.maple, growth: plants.reeds, sight: boat, aloft: [sights.drift] },
  // 立冬
  { form: waters.town, reversed: true, hour: dawn, orb: sun,
    weather: weather.frost, pigments: 'c8c8cc 58606c a39a8c dad0bc 6c6a50 e46a1c',
    tree: plants.persimmon, growth: plants.reeds, sight: built.bridge },
  // 小雪
  { form: waters.lake, reversed: true, hour: grey,
    weather: weather.flurry, pigments: 'b0bcc4 e8eef0 8c9fa8 e2e4e0 3c6454 d8dee2',
    tree: plants.bamboo, growth: plants.reeds, sight: boat },
  // 大雪
  { form: fields.plain, hour: grey,
    weather: weather.snow, pigments: '94a6bc ffffff b4c4d6 fafcfc 2a4c48 e6ecf0',
    tree: plants.evergreen, growth: plants.reeds, sight: sights.snowman },
  // 冬至
  { form: fields.terraces, reversed: true, hour: night, orb: crescent,
    weather: weather.flurry, pigments: '242c5c fbfaff a4aed4 ffffff 34484e e8582e',
    tree: plants.persimmon, growth: plants.grass, sight: built.village },
  // 小寒
  { form: cliffs.falls, reversed: true, hour: morning,
    weather: weather.frost, pigments: 'b0ccdc ffffff 9dbccb eef4f4 3c5a58 e6b010',
    tree: plants.plum, growth: plants.reeds, sight: sights.cranes },
  // 大寒
  { form: waters.town, hour: night,
    weather: weather.flurry, pigments: '342c54 ffffff b4b8c8 f6f2f0 34504a f04838',
    tree: plants.plum, growth: plants.grass, sight: built.bridge, aloft: [sights.fireworks, sights.festoons] },
]

export function paletteOf(term: number, dark: boolean): Palette {
  const { pigments, hour } = SCENES[term]!
  return paletteAt(pigments, hour, dark)
}
