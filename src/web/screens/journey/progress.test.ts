import { expect, test } from 'vitest'
import { journeyKey } from '../../../game/modes/set-boards.ts'
import { NO_RECORDS, type Records } from '../../../game/records.ts'
import { isOpen, LEVELS, placeOf } from './progress.ts'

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
