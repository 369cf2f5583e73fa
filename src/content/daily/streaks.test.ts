import { expect, test } from 'vitest'
import { addDays } from './dates.ts'
import { clearedDates, streaksOf } from './streaks.ts'

const TODAY = '2027-01-01'

test.each([
  ['nothing cleared', [], 0, 0],
  ['over the year end', [-2, -1, 0], 3, 3],
  ['today is still to be played', [-2, -1], 2, 2],
  ['yesterday was missed', [-3, -2], 0, 2],
  ['a gap', [-4, -3, -2, 0], 1, 3],
  ['the gap made up', [-4, -3, -2, 0, -1], 5, 5],
  ['tomorrow cleared before flying west', [-1, 0, 1], 3, 3],
  ['a day skipped at the date line and now due', [-2, -1, 1], 2, 2],
  ['a date far ahead, from a wrong clock', [400], 0, 1],
])('%s', (_name, offsets, current, best) => {
  const dates = offsets.map((offset) => addDays(TODAY, offset))
  expect(streaksOf(dates, TODAY)).toEqual({ current, best })
})

test('a leap day is a day like any other', () => {
  expect(streaksOf(['2028-02-28', '2028-03-01'], '2028-03-01').current).toBe(1)
  expect(streaksOf(['2028-02-28', '2028-02-29', '2028-03-01'], '2028-03-01').current).toBe(3)
})

test('cleared dates come in order, without other modes or keys that name no day', () => {
  const keys = ['daily/2027-01-02', 'journey/3', 'daily/2026-12-31', 'daily/2027-02-30', 'daily/x']
  const clears = Object.fromEntries(keys.map((key) => [key, { id: key, ms: 1, stars: 0, date: 0 }]))
  expect(clearedDates({ clears })).toEqual(['2026-12-31', '2027-01-02'])
})
