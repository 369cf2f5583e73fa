import { afterEach, expect, test, vi } from 'vitest'
import { msUntilTomorrow, today } from './system.ts'

afterEach(() => {
  vi.useRealTimers()
  vi.unstubAllEnvs()
})

test.each([
  ['a day of 23 hours', 'America/New_York', '2026-03-08T00:00-05:00', 23, '2026-03-08', '2026-03-09'],
  ['a day of 25 hours', 'America/New_York', '2026-11-01T00:00-04:00', 25, '2026-11-01', '2026-11-02'],
  [
    'a midnight that is skipped',
    'America/Sao_Paulo',
    '2018-11-03T23:00-03:00',
    1,
    '2018-11-03',
    '2018-11-04',
  ],
  ['a last hour that repeats', 'America/Sao_Paulo', '2018-02-17T23:00-02:00', 2, '2018-02-17', '2018-02-18'],
  ['a year end', 'Asia/Shanghai', '2026-12-31T22:00+08:00', 2, '2026-12-31', '2027-01-01'],
  ['a leap day', 'Pacific/Kiritimati', '2028-02-28T12:00+14:00', 12, '2028-02-28', '2028-02-29'],
])('the date turns on time after %s', (_name, zone, moment, hours, before, after) => {
  vi.stubEnv('TZ', zone)
  const now = new Date(moment)
  const wait = msUntilTomorrow(now)
  expect(wait).toBe(hours * 3_600_000)
  vi.setSystemTime(now.getTime() + wait - 1)
  expect(today()).toBe(before)
  vi.setSystemTime(now.getTime() + wait)
  expect(today()).toBe(after)
})
