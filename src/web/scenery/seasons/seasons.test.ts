import { expect, test } from 'vitest'
import { paintSeason } from './backdrop.ts'
import { paintSheet } from './handscroll.ts'
import { SEASONS } from './seasons.ts'

function expectWellFormed(pieces: Iterable<string>): void {
  const svg = [...pieces].join('')
  expect(svg.match(/NaN|Infinity|undefined/)?.[0]).toBeUndefined()
  const defined = Array.from(svg.matchAll(/ id="(.+?)"/g), (match) => match[1])
  const used = new Set(Array.from(svg.matchAll(/(?:url\(|href=")#([\w-]+)/g), (match) => match[1]))
  expect(new Set(defined).size).toBe(defined.length)
  expect([...used].filter((id) => !defined.includes(id))).toEqual([])
}

test('each of the 24 terms has pigments of its own', () => {
  expect(new Set(SEASONS.map(([pigments]) => pigments)).size).toBe(24)
})

test.each([...SEASONS.keys()])(
  'the backdrop of term %i has real numbers, and each paint defined once',
  (term) => {
    expectWellFormed(paintSeason(390, 844, term, term % 2 === 1))
  },
)

test.each([0, 1, 2, 3, 4, 5, 6, 7])('so has sheet %i of the handscroll', (sheet) => {
  expectWellFormed(paintSheet(sheet, sheet % 2 === 1))
})
