import fc from 'fast-check'
import { expect, test } from 'vitest'
import {
  addDays,
  addMonths,
  clearedDates,
  endOfMonth,
  isDate,
  streakEndingOn,
  streaksOf,
  weekdayOf,
  weeksOfMonth,
} from './dates.ts'

test('days and weekdays agree with the platform’s calendar over eight centuries', () => {
  const moment = (days: number): Date => new Date(days * 86_400_000)
  const date = (days: number): string => moment(days).toISOString().slice(0, 10)
  fc.assert(
    fc.property(
      fc.integer({ min: -150_000, max: 150_000 }),
      fc.integer({ min: -800, max: 800 }),
      (day, step) => {
        expect(addDays(date(day), step)).toBe(date(day + step))
        expect(weekdayOf(date(day))).toBe((moment(day).getUTCDay() + 6) % 7)
      },
    ),
    { seed: 1, numRuns: 1000 },
  )
})

test.each([
  ['a year end', '2026-12-31', '2027-01-01'],
  ['the end of a leap year', '2028-12-31', '2029-01-01'],
  ['a leap day', '2028-02-28', '2028-02-29'],
  ['a common year', '2027-02-28', '2027-03-01'],
  ['a century that is no leap year', '2100-02-28', '2100-03-01'],
  ['a century that is one', '2000-02-28', '2000-02-29'],
])('a day passes over %s, both ways', (_name, before, after) => {
  expect(addDays(before, 1)).toBe(after)
  expect(addDays(after, -1)).toBe(before)
})

test('a step of a month stops at the end of a shorter one', () => {
  expect(addMonths('2028-01-31', 1)).toBe('2028-02-29')
  expect(addMonths('2027-03-31', -1)).toBe('2027-02-28')
  expect(addMonths('2027-01-15', -1)).toBe('2026-12-15')
  expect(addMonths('2026-12-15', 1)).toBe('2027-01-15')
  expect(endOfMonth('2026-12-01')).toBe('2026-12-31')
})

test('a month takes four to six weeks, from Monday', () => {
  expect(weeksOfMonth('2027-02-10').map((week) => week[0]?.slice(8))).toEqual(['01', '08', '15', '22'])
  const march = weeksOfMonth('2026-03-14')
  expect(march).toHaveLength(6)
  expect(march[0]).toEqual([null, null, null, null, null, null, '2026-03-01'])
  expect(march[5]).toEqual(['2026-03-30', '2026-03-31', null, null, null, null, null])
})

test('only real days are dates', () => {
  const texts = ['2028-02-29', '2027-02-29', '2027-13-01', '2027-00-10', '2027-01-00', '2027-1-1', 'soon', '']
  expect(texts.filter(isDate)).toEqual(['2028-02-29'])
})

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

test.each([
  ['2027-12-28', 1],
  ['2027-12-29', 0],
  ['2027-12-30', 1],
  ['2028-01-01', 3],
  ['2028-01-02', 4],
  ['2028-01-03', 0],
])('the streak ending on %s is %i, whatever was cleared later', (date, length) => {
  const cleared = ['2028-01-02', '2027-12-28', '2027-12-31', '2028-01-01', '2027-12-30']
  expect(streakEndingOn(cleared, date)).toBe(length)
})

test('cleared dates come in order, without other modes or keys that name no day', () => {
  const keys = ['daily/2027-01-02', 'journey/3', 'daily/2026-12-31', 'daily/2027-02-30', 'daily/x']
  const clears = Object.fromEntries(keys.map((key) => [key, { id: key, ms: 1, stars: 0, date: 0 }]))
  expect(clearedDates({ clears })).toEqual(['2026-12-31', '2027-01-02'])
})
