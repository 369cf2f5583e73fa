import { hashOf } from '../solver/random.ts'
import { levelOf } from './mode.ts'
import { hasBegun, type Run } from './run.ts'

/** How far a run has come. It never falls as a run goes on, even by undo. */
export type Reach = readonly [level: number, startScore: number, matches: number]

export function reachOf({ stage, game }: Run): Reach {
  const matches = game.log.filter(({ type }) => type === 'match').length
  return [levelOf(stage), game.state.rules.startScore, matches]
}

/** Positive if `a` is further on than `b`. */
export function compareReach(a: Reach, b: Reach): number {
  return a[0] - b[0] || a[1] - b[1] || a[2] - b[2]
}

export function further(a: Reach, b: Reach): Reach {
  return compareReach(b, a) > 0 ? b : a
}

/** The tries at one deal that have ended. */
export interface Tries {
  readonly count: number
  /** Whether any of them had help. */
  readonly helped: boolean
  /** The id of the latest, so that noting it twice counts it once. */
  readonly last: string
}

/** What is remembered of runs that are over, whatever their result. Each part is oldest first. */
export interface History {
  /** By mode, and then by deal. */
  readonly tries: Readonly<Record<string, Readonly<Record<string, Tries>>>>
  /** By id, so that an end on one device does not cancel a game that is further on on another. */
  readonly ends: Readonly<Record<string, Reach>>
}

export const NO_HISTORY: History = { tries: {}, ends: {} }

/** Of deals in each mode, and of ends. A bound, so that nothing stored grows with every game. */
export const MOST_REMEMBERED = 400

export function latestOf<T>(all: Readonly<Record<string, T>>): Record<string, T> {
  return Object.fromEntries(Object.entries(all).slice(-MOST_REMEMBERED))
}

function dealOf({ mode, stage }: Run): string {
  return mode.countsTries ? hashOf(mode.keyOf!(stage)) : ''
}

export function triesAt({ tries }: History, run: Run): Tries | undefined {
  return tries[run.mode.id]?.[dealOf(run)]
}

/** Whether the player learned something of the deal. The light tells nothing until a move is made. */
export function hadHelp(run: Run): boolean {
  const { hints, shuffles, aids } = run.game.state.used
  return hints + shuffles > 0 || aids.includes('solution') || (aids.includes('light') && reachOf(run)[2] > 0)
}

/** Notes a run that has ended. Noting it again changes nothing. */
export function noteEnd(history: History, run: Run): History {
  const { id, mode } = run
  const ends = latestOf({ ...history.ends, [id]: further(reachOf(run), history.ends[id] ?? [0, 0, 0]) })
  if (!mode.countsTries || !hasBegun(run)) return { ...history, ends }
  const { count = 0, helped = false, last = '' } = triesAt(history, run) ?? {}
  const tries: Tries = { count: last === id ? count : count + 1, helped: helped || hadHelp(run), last: id }
  const { [dealOf(run)]: _, ...others } = history.tries[mode.id] ?? {}
  const deals = latestOf({ ...others, [dealOf(run)]: tries })
  return { tries: { ...history.tries, [mode.id]: deals }, ends }
}
