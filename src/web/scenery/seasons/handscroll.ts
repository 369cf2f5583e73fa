import {
  bloom,
  dab,
  fill,
  glow,
  type Point,
  place,
  polygon,
  repeat,
  seededChance,
  stroke,
  times,
} from '../brush.ts'
import { pagoda } from '../figures.ts'
import { DAY, type Palette } from '../palette.ts'
import { paperGrain } from '../paper.ts'
import { distantRidge, massif, summitOf } from '../peaks.ts'
import { orb } from '../sky.ts'
import { mirrored, ripples, sandbar } from '../water.ts'
import { pathAt, SCROLL_HEIGHT, TERM_WIDTH, TERMS_PER_SHEET } from './scroll-plan.ts'
import { paletteOf, SEASONS } from './seasons.ts'
import { grass, lotus } from './shore.ts'

const FAR_SHORE = 335
/** How far a term's own scenery spreads on either side of its station. */
const REACH = TERM_WIDTH / 2
const SOFT_PIGMENTS = [
  'mist',
  'sky',
  'distance',
  'foliage',
  'blossom',
  'blossomHeart',
  'lantern',
  'orb',
] as const
/** The mountains swell and sink through the year, leaving open sky for the sun or moon where they are low. */
const RELIEF = [
  250, 170, 290, 120, 150, 300, 260, 170, 200, 110, 250, 310, 240, 160, 190, 110, 270, 305, 190, 240, 300,
  115, 220, 290,
]
const OPEN_SKY = 130

/** One depth of one term's scenery, drawn about x = 0. `x` is where that lies on the scroll. */
type Layer = (term: number, palette: Palette, x: number) => string

function bankAt(x: number): number {
  return pathAt(x) - 38 + Math.sin(x / 47) * 4 + Math.sin(x / 19) * 1.5
}

const stars: Layer = (term, palette) => {
  const chance = seededChance(term + 240)
  const star = (): string => dab([chance(-REACH, REACH), chance(0, 14) ** 2], chance(0.5, 1.4))
  return fill(repeat(26, star), palette.orb, 0.7)
}

const distance: Layer = (term, palette) => {
  const chance = seededChance(term + 40)
  const ridge = (side: number): string => {
    const height = RELIEF[term]! * chance(0.6, 0.9) + 30
    const foot: Point = [(side - 0.75) * REACH + chance(-40, 40), FAR_SHORE]
    return distantRidge({ foot, halfWidth: 95, height, seed: term * 2 + side }, chance(0.3, 0.5), palette)
  }
  return (RELIEF[term]! < OPEN_SKY ? place([30, 110], 0.7, orb(palette)) : '') + repeat(2, ridge)
}

const mountains: Layer = (term, palette) => {
  const chance = seededChance(term + 80)
  const height = RELIEF[term]!
  const side = term % 2 ? 1 : -1
  const main = { foot: [chance(-50, 50), 8], halfWidth: 120 + height / 4, height, seed: term + 1 } as const
  const knoll = { foot: [side * 140, 22], halfWidth: 125, height: height * 0.5, seed: term + 31 } as const
  const land =
    massif(main, 0.08, palette) +
    glow([side * 60, -38], 230, 36, 'mist', 0.8) +
    (term % 4 === 2 ? place(summitOf(knoll), 0.6, pagoda(palette)) : '') +
    massif(knoll, 0, palette) +
    place([-190, 22], 0.8, sandbar(380, term + 1, palette))
  return place([0, FAR_SHORE], 1, mirrored(`land${term}`, land))
}

const river: Layer = (term, palette, x) => {
  const [, , growth, sight] = SEASONS[term]!
  const chance = seededChance(term + 120)
  const pad = (row: number): string => {
    const across = chance(-REACH, REACH)
    return place([across, bankAt(x + across) - 40 + row * 1.2], 0.6 + row / 50, lotus(chance, palette))
  }
  return (
    place([-REACH, FAR_SHORE], 1, ripples(TERM_WIDTH, 130, palette)) +
    place([-138, 402], 0.9, sight(palette)) +
    (growth === lotus ? repeat(34, pad) : '')
  )
}

const nearBank: Layer = (term, palette, x) => {
  const [, tree, growth] = SEASONS[term]!
  const chance = seededChance(term + 160)
  const onBank = (across: number, drop: number): Point => [across, bankAt(x + across) + drop]
  const onLand = growth === lotus ? grass : growth
  const rock = { foot: [chance(150, 230), 640], halfWidth: 110, height: 105, seed: term + 61 } as const
  return (
    repeat(12, () => place(onBank(chance(-REACH, REACH), chance(4, 16)), 0.6, onLand(chance, palette))) +
    (term % 3 === 1 ? '' : place(onBank(chance(185, 225), 8), -0.66, tree.whole(term + 50, palette))) +
    place(onBank(chance(115, 150), 18), chance(0.95, 1.25), tree.whole(term + 3, palette)) +
    (term % 2 ? massif(rock, 0, palette) : '') +
    repeat(30, (row) =>
      place([chance(-REACH, REACH), 566 + row * 1.5], 0.8 + row / 80, onLand(chance, palette)),
    )
  )
}

const weather: Layer = (term, palette) =>
  place(
    [-REACH, 0],
    1,
    SEASONS[term]![4]?.(TERM_WIDTH, SCROLL_HEIGHT, seededChance(term + 200), palette) ?? '',
  )

/**
 * One sheet of the handscroll, as the successive pieces of an SVG document. The terms on either side are
 * painted too, as far as they reach into it, so that the sheets join without a seam.
 */
export function* paintSheet(sheet: number, dark: boolean): Generator<string> {
  const first = sheet * TERMS_PER_SHEET
  const [left, width] = [first * TERM_WIDTH, TERMS_PER_SHEET * TERM_WIDTH]
  const terms = times(TERMS_PER_SHEET + 2, (index) => first - 1 + index)
    .filter((term) => term in SEASONS)
    .map((term) => ({ term, palette: paletteOf(term, dark), x: (term + 0.5) * TERM_WIDTH }))
  const { palette: base } = terms[0]!

  /** Each term has soft pigments of its own under the names that the brushes know. */
  function* paint(layer: Layer): Generator<string> {
    for (const { term, palette, x } of terms) {
      const drawing = layer(term, palette, x).replace(/url\(#([a-z]+)\)/gi, (paint, name) =>
        name === 'disc' ? paint : `url(#${name}-${term})`,
      )
      yield place([x, 0], 1, drawing)
    }
  }
  /** A paint that passes from each term's pigment to the next one's. */
  const changing = (pigment: keyof Palette): string => {
    const stops = terms.map(
      ({ palette }, index) =>
        `<stop offset="${index / (terms.length - 1)}" stop-color="${palette[pigment]}"/>`,
    )
    return `<linearGradient id="${pigment}" gradientUnits="userSpaceOnUse" x1="${terms[0]!.x}" x2="${terms.at(-1)!.x}">${stops.join('')}</linearGradient>`
  }
  const line = (height: (x: number) => number): Point[] =>
    times(width / 10 + 5, (step) => [left + step * 10 - 20, height(left + step * 10 - 20)])
  const below = (height: (x: number) => number): string =>
    polygon([...line(height), [left + width + 20, SCROLL_HEIGHT], [left - 20, SCROLL_HEIGHT]])
  const ribbon = (height: (x: number) => number, thickness: number, beat: number): string =>
    stroke(line(height), thickness, (along) => 1 + Math.sin((left - 20 + along * (width + 40)) / beat) * 0.4)

  yield `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${left} 0 ${width + 1} ${SCROLL_HEIGHT}" preserveAspectRatio="none">`
  yield [
    ...terms.flatMap(({ term, palette }) =>
      SOFT_PIGMENTS.map((name) => bloom(`${name}-${term}`, palette[name])),
    ),
    ...(['sky', 'mist', 'distance', 'slope', 'foot'] as const).map(changing),
    fill(
      below(() => 0),
      'url(#sky)',
    ),
    repeat(16, (band) =>
      fill(
        below(() => band * 20),
        'url(#mist)',
        0.11,
      ),
    ),
    repeat(9, (band) =>
      fill(
        below(() => FAR_SHORE + 20 + band * 12),
        'url(#distance)',
        0.045,
      ),
    ),
  ].join('')
  if (dark) yield* paint(stars)
  yield* paint(distance)
  yield* paint(mountains)
  yield* paint(river)
  yield [
    fill(below(bankAt), 'url(#foot)'),
    repeat(4, (pass) =>
      fill(
        ribbon((x) => bankAt(x) + 3 + pass * 3, 6 + pass * 6, 61),
        'url(#slope)',
        0.22,
      ),
    ),
    repeat(5, (fold) =>
      fill(
        below((x) => 545 + fold * 11 + Math.sin(x / (90 + fold * 23) + fold * 2) * 13),
        'url(#slope)',
        0.17,
      ),
    ),
    fill(ribbon(bankAt, 1.4, 13), base.ink, 0.55),
    fill(
      ribbon((x) => pathAt(x) + 2, 17, 170),
      base.fibre,
      0.3,
    ),
    fill(ribbon(pathAt, 15, 170), DAY.paper, dark ? 0.25 : 0.9),
  ].join('')
  yield* paint(nearBank)
  yield* paint(weather)
  yield `${paperGrain(left + width + 1, SCROLL_HEIGHT, base)}</svg>`
}
