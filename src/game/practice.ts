import type { ListChanges } from './list-changes.ts'
import { type Entry, entryKey, LEARNED_BOX, MAX_LIST_ROWS, type Progress } from './word-list.ts'

export const MINUTES_A_DAY = 24 * 60

/** What has become of one word over all rounds and tries. Times are minutes since 1970 by the learner's own clock. */
export type Trace = readonly [
  answeredAt: number,
  /** 0 if it never was. */
  missedAt: number,
  /** Names the round of that miss, so that another try at it knows. */
  round: string,
  /** It was also played where no trace was kept, so a miss may have been forgotten. */
  hasGap: boolean,
]

/** One list's words, by `entryKey`. `Progress` forgets a miss once the word is learned; this does not. */
export type Practice = Readonly<Record<string, Trace>>

/** By the ids of the lists. */
export type Practices = Readonly<Record<string, Practice>>

/** The same in any order, and however often. */
function joinTraces(a: Trace, b: Trace): Trace {
  const [, missedAt, round] = b[1] > a[1] || (b[1] === a[1] && b[2] > a[2]) ? b : a
  return [Math.max(a[0], b[0]), missedAt, round, a[3] || b[3]]
}

/** Joins the traces of each word. Only words that have left a list can overfill it, so the oldest go. */
export function practiceOf(traces: readonly (readonly [key: string, trace: Trace])[]): Practice {
  const joined = new Map<string, Trace>()
  for (const [key, trace] of traces) joined.set(key, joinTraces(joined.get(key) ?? trace, trace))
  const all = [...joined]
  if (all.length > MAX_LIST_ROWS) all.sort(([a, [atA]], [b, [atB]]) => atB - atA || (a < b ? -1 : 1))
  return Object.fromEntries(all.slice(0, MAX_LIST_ROWS))
}

export function joinPractice(ours: Practice, theirs: Practice): Practice {
  return practiceOf([...Object.entries(ours), ...Object.entries(theirs)])
}

/** Moves the trace of each corrected word to its new spelling. */
export function carryPractice(practice: Practice, { corrected }: ListChanges): Practice {
  const moves = new Map(corrected.map(([old, now]) => [entryKey(old), entryKey(now)]))
  return practiceOf(Object.entries(practice).map(([key, trace]) => [moves.get(key) ?? key, trace]))
}

/** Adds what `progress` tells of play that left no trace, as in the first release. Only a miss leads to a low box. */
export function withUntraced(practice: Practice, progress: Progress): Practice {
  const untraced = Object.entries(progress).flatMap(([key, [box, day]]) => {
    const [at, trace, wasMissed] = [day * MINUTES_A_DAY, practice[key], box < LEARNED_BOX]
    const isTraced = trace && trace[0] >= at && (!wasMissed || trace[1] > 0)
    return isTraced ? [] : [[key, [at, wasMissed ? at : 0, '', true]] as const]
  })
  return practiceOf([...Object.entries(practice), ...untraced])
}

export interface Try {
  /** The same for every try at one round. */
  readonly round: string
  readonly at: number
  readonly right: readonly Entry[]
  readonly missed: readonly Entry[]
}

export function withTry(practice: Practice, { round, at, right, missed }: Try): Practice {
  return practiceOf([
    ...Object.entries(practice),
    ...right.map((entry) => [entryKey(entry), [at, 0, '', false]] as const),
    ...missed.map((entry) => {
      const key = entryKey(entry)
      // It must count as the later miss, even within a minute or after the clock was put back.
      return [key, [at, Math.max(at, (practice[key]?.[1] ?? 0) + 1), round, false]] as const
    }),
  ])
}

export function wasMissedIn(practice: Practice, round: string, entry: Entry): boolean {
  return practice[entryKey(entry)]?.[2] === round
}

/** How far a learner has come with some words. */
export interface Tally {
  /** When the last of them was answered. */
  readonly at: number
  readonly total: number
  readonly practised: number
  readonly learned: number
  readonly missed: readonly Entry[]
  /** Words may have been missed that are not among `missed`. */
  readonly hasGap: boolean
}

/** `null` if none of them has been answered. */
export function tallyOf(entries: readonly Entry[], practice: Practice, progress: Progress): Tally | null {
  const traces = withUntraced(practice, progress)
  const words = entries.flatMap((entry) => {
    const key = entryKey(entry)
    const trace = traces[key]
    return trace ? [{ entry, trace, box: progress[key]?.[0] ?? 0 }] : []
  })
  if (words.length === 0) return null
  return {
    at: words.reduce((latest, { trace }) => Math.max(latest, trace[0]), 0),
    total: entries.length,
    practised: words.length,
    learned: words.filter(({ box }) => box >= LEARNED_BOX).length,
    missed: words.filter(({ trace }) => trace[1] > 0).map(({ entry }) => entry),
    hasGap: words.some(({ trace: [, missedAt, , hasGap] }) => hasGap && missedAt === 0),
  }
}
