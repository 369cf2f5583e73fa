import {
  DAY,
  type Drawing,
  fill,
  glow,
  NIGHT,
  type Outline,
  type Paint,
  type Palette,
  type Point,
  place,
  polygon,
  type Stop,
  seededChance,
  stroke,
  times,
  wash,
  withStops,
} from '../brush.ts'
import { onScrap, paperGrain, soft, within } from '../canvas.ts'
import { boat, pagoda } from '../figures.ts'
import { distantRidge, massif, mirrored, ripples, sandbar, summitOf } from '../land.ts'
import { bridge, islet } from './buildings.ts'
import { night } from './light.ts'
import { grass, lotus } from './plants.ts'
import { dragonBoat, junk, type Sight } from './sights.ts'
import { stars } from './weather.ts'
import { paletteOf, SCENES } from './year.ts'

/** The handscroll is measured in painting units: this high, and this wide for each solar term. */
export const SCROLL_HEIGHT = 600
export const TERM_WIDTH = 520
export const SCROLL_WIDTH = 24 * TERM_WIDTH
/** It is painted in sheets, each as it is about to come into view. */
export const TERMS_PER_SHEET = 3

/** The height of the path, which winds along the near bank. */
export function pathAt(x: number): number {
  return 506 + Math.sin(x / 150) * 17 + Math.sin(x / 410 + 1) * 14
}

export function stationOf(term: number): Point {
  const x = (term + 0.5) * TERM_WIDTH
  return [x, pathAt(x)]
}

const FAR_SHORE = 335
const NEAR_SHORE = 450
/** How far a term's own scenery spreads on either side of its station. */
const REACH = TERM_WIDTH / 2
/** The mountains swell and sink through the year, and are low where the term's own backdrop is open country. */
const RELIEF = [
  130, 190, 290, 110, 170, 270, 305, 170, 300, 140, 110, 220, 250, 110, 120, 125, 310, 210, 200, 180, 280,
  170, 290, 130,
]
/**
 * Only these terms have their sun or moon on the scroll, so that a wide window never holds two: the start of spring,
 * midsummer, mid-autumn and midwinter.
 */
export const ORB_TERMS: readonly number[] = [0, 9, 15, 21]
/** These need no islet to stand on. */
const AFLOAT: readonly Sight[] = [boat, bridge, dragonBoat, junk]

/** One depth of one term's scenery, drawn about x = 0. `x` is where that lies on the scroll. */
type Layer = (term: number, palette: Palette, x: number) => Drawing

function bankAt(x: number): number {
  return pathAt(x) - 38 + Math.sin(x / 47) * 4 + Math.sin(x / 19) * 1.5
}

function sky(dark: boolean): Layer {
  return (term, palette) => {
    const { hour, orb, weather } = SCENES[term]!
    const space = [TERM_WIDTH, SCROLL_HEIGHT * 0.7, seededChance(term + 240), palette] as const
    return place([-REACH, 0], 1, [
      dark || hour === night ? stars(...space) : [],
      weather.sky?.(...space) ?? [],
      orb && ORB_TERMS.includes(term)
        ? place([TERM_WIDTH * 0.8, 400 * (1 - hour.altitude)], 0.6, orb(palette))
        : [],
    ])
  }
}

const distance: Layer = (term, palette) => {
  const chance = seededChance(term + 40)
  const ridge = (side: number): Drawing => {
    const height = RELIEF[term]! * chance(0.6, 0.9) + 30
    const foot: Point = [(side - 0.75) * REACH + chance(-40, 40), FAR_SHORE]
    return distantRidge({ foot, halfWidth: 95, height, seed: term * 2 + side }, chance(0.3, 0.5), palette)
  }
  return times(2, ridge)
}

const mountains: Layer = (term, palette) => {
  const chance = seededChance(term + 80)
  const height = RELIEF[term]!
  const side = term % 2 ? 1 : -1
  const main = { foot: [chance(-50, 50), 8], halfWidth: 120 + height / 4, height, seed: term + 1 } as const
  const knoll = { foot: [side * 140, 22], halfWidth: 125, height: height * 0.5, seed: term + 31 } as const
  const land = (): Drawing => [
    massif(main, 0.08, palette),
    glow([side * 60, -38], 230, 36, palette.mist, 0.8),
    term % 4 === 2 ? place(summitOf(knoll), 0.6, pagoda(palette)) : [],
    massif(knoll, 0, palette),
    place([-190, 22], 0.8, sandbar(380, term + 1, palette)),
  ]
  return place([0, FAR_SHORE], 1, mirrored(-320, 320, height * 1.1, land))
}

const river: Layer = (term, palette, x) => {
  const { growth, sight } = SCENES[term]!
  const chance = seededChance(term + 120)
  const pad = (row: number): Drawing => {
    const across = chance(-REACH, REACH)
    return place([across, bankAt(x + across) - 40 + row * 1.2], 0.6 + row / 50, lotus(chance, palette))
  }
  return [
    place([-REACH, FAR_SHORE], 1, ripples(TERM_WIDTH, 130, palette)),
    place([-138, 402], 0.9, [AFLOAT.includes(sight) ? [] : islet(palette), sight(palette)]),
    growth === lotus ? times(34, pad) : [],
  ]
}

const nearBank: Layer = (term, palette, x) => {
  const { tree, growth } = SCENES[term]!
  const chance = seededChance(term + 160)
  const onBank = (across: number, drop: number): Point => [across, bankAt(x + across) + drop]
  const onLand = growth === lotus ? grass : growth
  const rock = { foot: [chance(150, 230), 640], halfWidth: 110, height: 105, seed: term + 61 } as const
  return [
    times(12, () => place(onBank(chance(-REACH, REACH), chance(4, 16)), 0.6, onLand(chance, palette))),
    term % 3 === 1 ? [] : place(onBank(chance(185, 225), 8), -0.66, tree.whole(term + 50, palette)),
    place(onBank(chance(115, 150), 18), chance(0.95, 1.25), tree.whole(term + 3, palette)),
    term % 2 ? massif(rock, 0, palette) : [],
    times(30, (row) =>
      place([chance(-REACH, REACH), 566 + row * 1.5], 0.8 + row / 80, onLand(chance, palette)),
    ),
  ]
}

const weather: Layer = (term, palette) => {
  const { weather, aloft = [] } = SCENES[term]!
  const chance = seededChance(term + 200)
  return place([-REACH, 0], 1, [
    weather.air?.(TERM_WIDTH, SCROLL_HEIGHT, chance, palette) ?? [],
    aloft.map((air) => air(TERM_WIDTH, NEAR_SHORE, chance, palette)),
  ])
}

/**
 * One sheet of the handscroll, this many CSS pixels tall. The terms on either side are painted too, as far as
 * they reach into it, so that the sheets join without a seam.
 */
export function scrollSheet(sheet: number, tall: number, dark: boolean): Drawing {
  const first = sheet * TERMS_PER_SHEET
  const [left, width] = [first * TERM_WIDTH, TERMS_PER_SHEET * TERM_WIDTH]
  const terms = times(TERMS_PER_SHEET + 2, (index) => first - 1 + index)
    .filter((term) => term in SCENES)
    .map((term) => ({ term, palette: paletteOf(term, dark), x: (term + 0.5) * TERM_WIDTH }))
  const theme = dark ? NIGHT : DAY

  const paint = (layer: Layer): Drawing =>
    terms.map((one) => () => place([one.x, 0], 1, layer(one.term, one.palette, one.x)))
  /** A paint that passes from each term's pigment to the next one's. */
  const changing = (pigment: keyof Palette): Paint => {
    const stops = terms.map(({ palette }, index): Stop => [index / (terms.length - 1), palette[pigment], 1])
    return (pen) => withStops(pen.createLinearGradient(terms[0]!.x, 0, terms[terms.length - 1]!.x, 0), stops)
  }
  const course = (height: (x: number) => number): Point[] =>
    times(width / 10 + 5, (step) => [left + step * 10 - 20, height(left + step * 10 - 20)])
  const below = (height: (x: number) => number): Outline =>
    polygon([...course(height), [left + width + 20, SCROLL_HEIGHT + 20], [left - 20, SCROLL_HEIGHT + 20]])
  const ribbon = (height: (x: number) => number, drop: number, thickness: number, beat: number): Outline => {
    const spine = course((x) => height(x) + drop)
    return stroke(spine, thickness, (along) => 1 + Math.sin((left - 20 + along * (width + 40)) / beat) * 0.4)
  }
  const box = [left, 0, left + width + 20, SCROLL_HEIGHT] as const
  // It reaches well past the sheet, or the last coarse pixel of a small one would be left dark.
  const whole = `M${left - 80} -20h${width + 160}V${SCROLL_HEIGHT + 20}H${left - 80}Z`
  /** A pigment that gathers from nothing at `top` to `strength` at `bottom`. */
  const veil = (pigment: keyof Palette, top: number, bottom: number, strength: number): Drawing => {
    const mask = wash(top, bottom, [
      [0, theme.ink, 0],
      [0.4, theme.ink, strength * 0.62],
      [1, theme.ink, strength],
    ])
    return onScrap(box, [fill(whole, mask), within, fill(whole, changing(pigment))], (scrap) => scrap(1))
  }
  const fold = (index: number): Outline =>
    below((x) => 545 + index * 11 + Math.sin(x / (90 + index * 23) + index * 2) * 13)

  const painting = [
    soft(box, [
      fill(whole, changing('sky')),
      veil('mist', 0, 330, 0.8),
      veil('distance', FAR_SHORE + 14, FAR_SHORE + 122, 0.34),
    ]),
    [sky(dark), distance, mountains, river].map(paint),
    () => [
      fill(below(bankAt), changing('foot')),
      times(4, (pass) => fill(ribbon(bankAt, 3 + pass * 3, 6 + pass * 6, 61), changing('slope'), 0.22)),
      times(5, (index) => fill(fold(index), changing('slope'), 0.17)),
      fill(ribbon(bankAt, 0, 1.4, 13), theme.ink, 0.55),
      fill(ribbon(pathAt, 2, 17, 170), theme.fibre, 0.3),
      fill(ribbon(pathAt, 0, 15, 170), DAY.paper, dark ? 0.25 : 0.9),
    ],
    [nearBank, weather].map(paint),
    paperGrain(theme),
  ]
  return place([(-left * tall) / SCROLL_HEIGHT, 0], tall / SCROLL_HEIGHT, painting)
}
