import * as v from 'valibot'
import type { Statistics } from '../game/statistics.ts'
import { checked, dateSchema, type Format, shortText, whole } from './versioned.ts'

const count = whole(0)

const ledgerSchema = v.object({
  modes: v.record(
    shortText(40),
    v.object({
      played: count,
      won: count,
      streak: count,
      bestStreak: count,
      bestScore: count,
      bestPace: count,
    }),
  ),
  days: v.record(dateSchema, v.strictTuple([whole(1), count])),
})

export const statisticsFormat: Format<Statistics> = {
  name: 'lianliankan-statistics',
  version: 1,
  write: (ledgers) => ({ ledgers }),
  read: (data) => checked(v.object({ ledgers: v.record(shortText(100), ledgerSchema) }), data).ledgers,
}
