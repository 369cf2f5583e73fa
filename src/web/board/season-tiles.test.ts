import './season-tiles.ts'
import { afterEach, expect, test } from 'vitest'
import { MOST_KINDS } from '../../modes/free.ts'
import { DEFAULT_TILES, facesFor, loadTileSet, tileSet, tilesIn } from './tiles.ts'

function namesOn(kinds: number, term: number | undefined): string[] {
  const cells = Array.from({ length: kinds }, (_, index) => index + 1)
  const faceOf = facesFor({ rows: 1, cols: kinds, cells, words: cells.map(String) }, tilesIn(term))
  return cells.map((kind) => faceOf(kind, 0).name)
}

afterEach(() => {
  tileSet.value = DEFAULT_TILES
})

test.each([
  ['Peony', 0, 5],
  ['Cicada', 6, 11],
  ['Mooncake', 12, 17],
  ['Snowman', 18, 23],
])('%s is on the boards of terms %i to %i only', (name, first, last) => {
  for (let term = 0; term < 24; term++)
    expect(namesOn(18, term).includes(name)).toBe(term >= first && term <= last)
})

test.each([0, 6, 12, 18])('a large board in term %i is filled up with kinds that are not marks', (term) => {
  const names = namesOn(MOST_KINDS, term)
  expect(new Set(names).size).toBe(MOST_KINDS)
  expect(names).toEqual(expect.arrayContaining(namesOn(18, term)))
  for (const mark of ['Swallow', 'Rabbit', 'Lantern']) expect(names).not.toContain(mark)
})

test('a board without a term has the tiles of the whole year', () => {
  expect(tilesIn(undefined)).toBe(DEFAULT_TILES)
})

test('a chosen set stays in every season, and the default follows them again', async () => {
  tileSet.value = await loadTileSet('animals', { numerals: false })
  expect(tilesIn(18)).toBe(tileSet.value)
  tileSet.value = await loadTileSet('seasons', { numerals: true })
  expect(namesOn(18, 18)).toContain('Snowman')
})
