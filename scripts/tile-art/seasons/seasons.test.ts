import { gzipSync } from 'node:zlib'
import { Resvg } from '@resvg/resvg-wasm'
import { describe, expect, test } from 'vitest'
import { LANGUAGES } from '../../../src/formats/phrase.ts'
import type { Art } from '../picture.ts'
import { moduleOfSeasons, packedModuleOf } from '../plugin.ts'
import { animals } from '../sets/animals.ts'
import { bySeason, seasons } from '../sets/seasons.ts'

const IVORY = '#fbf5e4'
const [ANIMALS, ALL_YEAR, FOUR] = [animals(), seasons(), bySeason()]

interface Sight {
  readonly size: number
  readonly grey: boolean
}

function seen({ svg }: Art, { size, grey }: Sight): number[] {
  const sized = svg.replace('<svg', `<svg width="${size}" height="${size}"`)
  const { pixels } = new Resvg(sized, { background: IVORY }).render()
  const values: number[] = []
  for (let at = 0; at < pixels.length; at += 4) {
    const [red, green, blue] = [pixels[at]!, pixels[at + 1]!, pixels[at + 2]!]
    if (grey) values.push(0.21 * red + 0.72 * green + 0.07 * blue)
    else values.push(red, green, blue)
  }
  return values
}

function distance(a: readonly number[], b: readonly number[]): number {
  return Math.sqrt(a.reduce((sum, value, index) => sum + (value - b[index]!) ** 2, 0) / a.length)
}

/** The least and the lower quartile of the distances from each picture to the one most like it. */
function spread(set: readonly Art[], sight: Sight): { least: number; quartile: number } {
  const pictures = set.map((art) => seen(art, sight))
  const nearest = pictures
    .map((a) => Math.min(...pictures.filter((b) => b !== a).map((b) => distance(a, b))))
    .sort((a, b) => a - b)
  return { least: nearest[0]!, quartile: nearest[Math.floor(nearest.length / 4)]! }
}

// At 8 px the outlines are gone, as they are in the corner of the eye. There pigments cannot quite match neon.
describe.each([
  { size: 32, grey: false, share: 1 },
  { size: 32, grey: true, share: 1 },
  { size: 8, grey: true, share: 1 },
  { size: 8, grey: false, share: 0.85 },
])('at $size px, grey: $grey', ({ share, ...sight }) => {
  const standard = spread(ANIMALS, sight)

  test.each(['all year', 'spring', 'summer', 'autumn', 'winter'].map((name, at) => ({ name, at })))(
    'the kinds of $name are as far apart as the animals',
    ({ at }) => {
      const { least, quartile } = spread([ALL_YEAR, ...FOUR][at]!, sight)
      expect(least).toBeGreaterThanOrEqual(standard.least * share)
      expect(quartile).toBeGreaterThanOrEqual(standard.quartile * share)
    },
  )
})

test('each season has 18 kinds, and no two of them share a name', () => {
  expect(FOUR.map(({ length }) => length)).toEqual([18, 18, 18, 18])
  for (const language of LANGUAGES.keys())
    expect(new Set(FOUR.flat().map(({ name }) => name[language])).size).toBe(72)
})

test('both parts keep to their download sizes', () => {
  expect(gzipSync(packedModuleOf(ALL_YEAR)).length).toBeLessThan(9000)
  expect(gzipSync(moduleOfSeasons()).length).toBeLessThan(8000)
})
