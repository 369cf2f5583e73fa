import { expect, test } from 'vitest'
import { NO_RECORDS, type Records } from '../../game/records.ts'
import { journeyKey } from './journey.ts'
import { isOpen, LEVELS, placeOf, solarTermOn } from './progress.ts'

function cleared(levels: readonly number[]): Records {
  const clears = levels.map((level) => [journeyKey(level), { id: '', ms: 1, stars: 1, date: 0 }])
  return { ...NO_RECORDS, clears: Object.fromEntries(clears) }
}

test.each([
  ['nothing cleared', [], 3, 1],
  ['in order', [1, 2], 5, 3],
  ['two passed over', [3, 4, 5], 6, 6],
  ['all but one', LEVELS.filter((level) => level !== 9), 72, 9],
  ['everything', LEVELS, 72, 72],
])('%s: the boards that are open and the place of the player', (_, levels, lastOpen, place) => {
  const records = cleared(levels)
  expect(LEVELS.filter((level) => isOpen(records, level))).toEqual(LEVELS.slice(0, lastOpen))
  expect(placeOf(records)).toBe(place)
})

test.each([
  ['2024-02-03', 23],
  ['2024-02-04', 0],
  ['2025-02-03', 0],
  ['2025-06-20', 8],
  ['2025-06-21', 9],
  ['2026-12-21', 20],
  ['2026-12-22', 21],
  ['1999-03-25', 3],
])('%s is in term %i', (date, term) => {
  expect(solarTermOn(date)).toBe(term)
})
