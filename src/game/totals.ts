import { combined, type Ledger, NO_TALLY, type Statistics, type Tally } from './statistics.ts'

export function boardsIn({ modes }: Ledger): number {
  return Object.values(modes).reduce((sum, { played }) => sum + played, 0)
}

/** A mode's boards in all browsers. The streak under way is that of `here`, if the mode was played there. */
export function tallyOf(statistics: Statistics, mode: string, here: string): Tally {
  const total = Object.values(statistics).reduce(
    (sum, ledger) => combined(sum, ledger.modes[mode] ?? NO_TALLY),
    NO_TALLY,
  )
  return { ...total, streak: statistics[here]?.modes[mode]?.streak ?? total.streak }
}

export interface Pace {
  readonly date: string
  readonly secondsPerPair: number
}

/** Oldest first. With more days than `most`, neighbouring days are averaged, each point under its last date. */
export function paceOverTime(statistics: Statistics, most: number): Pace[] {
  const entries = Object.values(statistics).flatMap(({ days }) => Object.entries(days))
  const dates = [...new Set(entries.map(([date]) => date))].sort()
  const daysPerPoint = Math.ceil(dates.length / most)
  const pointOf = new Map(dates.map((date, index) => [date, Math.floor(index / daysPerPoint)]))
  const sums: { date: string; pairs: number; ms: number }[] = []
  for (const [date, point] of pointOf) sums[point] = { date, pairs: 0, ms: 0 }
  for (const [date, [pairs, ms]] of entries) {
    const sum = sums[pointOf.get(date)!]!
    sum.pairs += pairs
    sum.ms += ms
  }
  return sums.map(({ date, pairs, ms }) => ({ date, secondsPerPair: ms / pairs / 1000 }))
}
