import { dailyKey } from '../../game/modes/set-boards.ts'
import type { Records } from '../../game/records.ts'
import { dayNumber, isDate } from './dates.ts'

/** Time zones span 26 hours, so a traveller may have cleared a date this many days ahead. */
const MOST_DAYS_AHEAD = 2

export interface Streaks {
  readonly current: number
  readonly best: number
}

/** In order. */
export function clearedDates({ clears }: Pick<Records, 'clears'>): string[] {
  const prefix = dailyKey('')
  return Object.keys(clears)
    .filter((key) => key.startsWith(prefix))
    .map((key) => key.slice(prefix.length))
    .filter(isDate)
    .sort()
}

/** When a day was cleared plays no part: a day made up mends a streak, and today may still be to come. */
export function streaksOf(dates: readonly string[], today: string): Streaks {
  const days = new Set(dates.map(dayNumber))
  const now = dayNumber(today)
  let current = 0
  let best = 0
  for (const first of days) {
    if (days.has(first - 1)) continue
    let last = first
    while (days.has(last + 1)) last++
    const length = last - first + 1
    best = Math.max(best, length)
    if (last >= now - 1 && first <= now + MOST_DAYS_AHEAD) current = Math.max(current, length)
  }
  return { current, best }
}
