import { expect, test } from 'vitest'
import { LANGUAGES } from '../../src/formats/phrase.ts'
import { NAMED_ART, pictureLists } from '../../src/modes/words/pictures.ts'
import { hashOf } from '../../src/solver/random.ts'
import { SETS } from './plugin.ts'

test('every picture of the word lists is exactly one tile of its set', async () => {
  for (const id of new Set(NAMED_ART.map(({ set }) => set))) {
    const names = (await SETS[id]()).map(({ name }) => name[0])
    for (const { tile } of NAMED_ART.filter(({ set }) => set === id))
      expect(names.filter((name) => name === tile)).toEqual([tile])
  }
})

test('the names that lists hold are kept: a new picture changes this hash, and nothing else may', () => {
  expect(
    hashOf(
      NAMED_ART.map(({ source }) => source)
        .sort()
        .join(),
    ),
  ).toMatchInlineSnapshot(`"hkli9ysd"`)
})

test.each(LANGUAGES)(
  'the picture lists in %s repeat no side, and every lesson can fill a round',
  (language) => {
    for (const { entries, lessons } of pictureLists(language)) {
      expect(new Set(entries.flat()).size).toBe(2 * NAMED_ART.length)
      for (const [at, { from }] of lessons.entries())
        expect((lessons[at + 1]?.from ?? entries.length) - from).toBeGreaterThanOrEqual(4)
    }
  },
)
