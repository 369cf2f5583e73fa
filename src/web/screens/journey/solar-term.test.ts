import { expect, test } from 'vitest'
import { solarTermOn } from './solar-term.ts'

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
