import { gzipSync } from 'node:zlib'
import { Resvg } from '@resvg/resvg-wasm'
import { describe, expect, test } from 'vitest'
import { LANGUAGES } from '../../src/formats/phrase.ts'
import { MOST_KINDS } from '../../src/modes/free.ts'
import { iconArt } from './icon.ts'
import { toDataUrl } from './picture.ts'
import { moduleOf, SETS } from './plugin.ts'

const SIZE = 32
const IVORY_GREY = 245
const PIXELS = Array.from({ length: SIZE * SIZE }, (_, pixel) => pixel)

interface Thumbnail {
  readonly name: string
  readonly covered: readonly boolean[]
  /** Brightness from 0 to 255, drawn on a tile. */
  readonly grey: readonly number[]
}

function thumbnail(name: string, svg: string): Thumbnail {
  const { pixels } = new Resvg(svg.replace('<svg', `<svg width="${SIZE}" height="${SIZE}"`)).render()
  const channel = (pixel: number, offset: number): number => pixels[pixel * 4 + offset]!
  // The renderer's colours are already multiplied by their opacity.
  const grey = PIXELS.map(
    (p) =>
      0.21 * channel(p, 0) +
      0.72 * channel(p, 1) +
      0.07 * channel(p, 2) +
      IVORY_GREY * (1 - channel(p, 3) / 255),
  )
  return { name, covered: PIXELS.map((pixel) => channel(pixel, 3) > 0), grey }
}

function shareOfPixels(holds: (pixel: number) => boolean): number {
  return PIXELS.filter(holds).length / PIXELS.length
}

function extent(positions: readonly number[]): number {
  return Math.max(...positions) - Math.min(...positions) + 1
}

/** Of the pixels that either picture inks, the share that differ. */
function difference(a: Thumbnail, b: Thumbnail): number {
  return (
    shareOfPixels((pixel) => Math.abs(a.grey[pixel]! - b.grey[pixel]!) > 30) /
    shareOfPixels((pixel) => a.covered[pixel]! || b.covered[pixel]!)
  )
}

/** Every pair that differs by less than `least`, by name. */
function lookAlikes(thumbnails: readonly Thumbnail[], least: number): string[] {
  return thumbnails.flatMap((a, index) =>
    thumbnails
      .slice(index + 1)
      .filter((b) => difference(a, b) < least)
      .map((b) => `${a.name} and ${b.name}`),
  )
}

/** Mahjong is allowed closer pairs because its nine characters share their lower half, 萬. */
const STANDARDS = [
  { id: 'seasons', kilobytes: 12, leastInk: 0.2, leastDifference: 0.4 },
  { id: 'animals', kilobytes: 22, leastInk: 0.2, leastDifference: 0.4 },
  { id: 'festivals', kilobytes: 55, leastInk: 0.2, leastDifference: 0.4 },
  { id: 'mahjong', kilobytes: 20, leastInk: 0.1, leastDifference: 0.2 },
  { id: 'characters', kilobytes: 20, leastInk: 0.2, leastDifference: 0.4 },
]

test('every set has standards to meet', () => {
  expect(STANDARDS.map(({ id }) => id)).toEqual(Object.keys(SETS))
})

describe.each(STANDARDS)('the $id set', async ({ id, kilobytes, leastInk, leastDifference }) => {
  const set = await SETS[id]!()
  const thumbnails = set.map(({ name, svg }) => thumbnail(name[0], svg))

  test.each(LANGUAGES.map((language, position) => ({ language, position })))(
    'has a full set of different names in $language',
    ({ position }) => {
      expect(set).toHaveLength(MOST_KINDS)
      expect(new Set(set.map(({ name }) => name[position])).size).toBe(MOST_KINDS)
    },
  )

  test('fills its tiles', () => {
    // Mahjong's square characters span the width of a face that is taller than it is wide.
    const least = id === 'mahjong' ? SIZE * 0.75 : SIZE - 1
    for (const { name, covered } of thumbnails) {
      const drawn = PIXELS.filter((pixel) => covered[pixel])
      const width = extent(drawn.map((pixel) => pixel % SIZE))
      const height = extent(drawn.map((pixel) => Math.floor(pixel / SIZE)))
      expect.soft(Math.max(width, height), name).toBeGreaterThanOrEqual(least)
    }
  })

  test('has nothing that fades on ivory', () => {
    for (const { name, grey } of thumbnails) {
      expect
        .soft(
          shareOfPixels((pixel) => IVORY_GREY - grey[pixel]! > 40),
          name,
        )
        .toBeGreaterThan(leastInk)
    }
  })

  test('has no two kinds alike in greyscale at 32 px', () => {
    expect(lookAlikes(thumbnails, leastDifference)).toEqual([])
  })

  test('keeps to its download size', () => {
    expect(gzipSync(moduleOf(set)).length).toBeLessThan(kilobytes * 1000)
  })
})

describe('mahjong', async () => {
  const set = await SETS.mahjong!()

  test('numbers its 27 suited tiles and four winds, and keeps them distinct', () => {
    const numbered = set.flatMap(({ name, numbered }) => (numbered ? [thumbnail(name[0], numbered)] : []))
    expect(numbered).toHaveLength(31)
    expect(lookAlikes(numbered, 0.2)).toEqual([])
  })

  test('has at least four of each suit in any run of 21 kinds', () => {
    for (const offset of set.keys()) {
      const run = [...set, ...set].slice(offset, offset + 21)
      for (const suit of ['of dots', 'of bamboo', 'of characters']) {
        expect(run.filter(({ name }) => name[0].endsWith(suit)).length).toBeGreaterThanOrEqual(4)
      }
    }
  })
})

test('an unknown icon fails the build by name', () => {
  const kind = { icon: 'qilin', name: ['Qilin', '麒麟', '麒麟'] } as const
  expect(() => iconArt('fluent-emoji-flat', kind)).toThrow('"qilin"')
})

test('a data URL keeps colours and percentages', async () => {
  const response = await fetch(toDataUrl('<svg fill="#fff" width="50%"/>'))
  expect(await response.text()).toBe(`<svg fill='#fff' width='50%'/>`)
})
