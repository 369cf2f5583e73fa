import { expect, test } from 'vitest'
import { MECHANICS } from '../../../rules/mechanics/all.ts'
import { artAt, MARK_ART } from './art.ts'

test('a tile with every mark has a place for each emblem', () => {
  const names = MECHANICS.filter(({ on }) => on === 'tile').map(({ name }) => name)
  const board = { rows: 1, cols: 1, cells: [1], layers: Object.fromEntries(names.map((name) => [name, [1]])) }
  const art = artAt(board, 0, { x: 0, y: 0, width: 100, height: 100 }, 40)
  const places = new Set(art.match(/translate\([^)]+\) scale\(0.4 0.4\)/g))
  expect(places.size).toBe(names.filter((name) => MARK_ART[name].stands === 'corner').length)
})
