import { expect, test } from 'vitest'
import { addDays } from '../../../modes/daily/dates.ts'
import { lunarDate, lunarMark, lunarName } from './lunar.ts'

test.each([
  ['2026-02-17', 'Lunar month 1, day 1', '农历正月初一', '正月'],
  ['2026-02-26', 'Lunar month 1, day 10', '农历正月初十', '初十'],
  ['2026-03-08', 'Lunar month 1, day 20', '农历正月二十', '二十'],
  ['2026-03-18', 'Lunar month 1, day 30', '农历正月三十', '三十'],
  ['2026-09-25', 'Lunar month 8, day 15', '农历八月十五', '十五'],
  ['2026-02-16', 'Lunar month 12, day 29', '农历腊月廿九', '廿九'],
  ['2027-02-06', 'Lunar month 1, day 1', '农历正月初一', '正月'],
  ['2030-02-03', 'Lunar month 1, day 1', '农历正月初一', '正月'],
  ['2025-07-25', 'Lunar leap month 6, day 1', '农历闰六月初一', '闰六月'],
])('%s is %s', (date, english, simplified, mark) => {
  const lunar = lunarDate(date)!
  expect(lunarName(lunar).slice(0, 2)).toEqual([english, simplified])
  expect(lunarMark(lunar)[1]).toBe(mark)
})

test.each(['2027-01-01', '2030-01-01'])(
  'no day is lost or doubled around the corrections after %s',
  (from) => {
    const days = Array.from({ length: 90 }, (_, offset) => lunarDate(addDays(from, offset))!.day)
    for (const [index, day] of days.slice(1).entries()) {
      const before = days[index]!
      expect(day === before + 1 || (day === 1 && before >= 29), addDays(from, index)).toBe(true)
    }
  },
)
