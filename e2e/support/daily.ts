import type { Records } from '../../src/game/records.ts'
import { dailyKey } from '../../src/modes/daily/daily.ts'

/** Records in which these Daily dates were cleared, unaided, in 2:05. */
export function clearedDays(...dates: readonly string[]): Pick<Records, 'clears'> {
  const clears = dates.map((date) => [dailyKey(date), { id: date, ms: 125_000, stars: 1, date: 0 }])
  return { clears: Object.fromEntries(clears) }
}
