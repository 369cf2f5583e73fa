import { isWon, type Run } from './run.ts'

/** One mode's boards. A streak is boards won in a row. */
export interface Tally {
  readonly played: number
  readonly won: number
  readonly streak: number
  readonly bestStreak: number
  readonly bestScore: number
  /** The least play time per pair on a board won, in milliseconds; 0 before the first. */
  readonly bestPace: number
}

export interface Ledger {
  readonly modes: Readonly<Record<string, Tally>>
  /** Pairs made and milliseconds played, by local date. */
  readonly days: Readonly<Record<string, readonly [pairs: number, ms: number]>>
}

/** A ledger for each browser that was played in. Only its own browser adds to one, so merging never counts twice. */
export type Statistics = Readonly<Record<string, Ledger>>

export const NO_TALLY: Tally = { played: 0, won: 0, streak: 0, bestStreak: 0, bestScore: 0, bestPace: 0 }

function faster(a: number, b: number): number {
  return Math.min(a || b, b || a)
}

export function combined(a: Tally, b: Tally): Tally {
  return {
    played: a.played + b.played,
    won: a.won + b.won,
    streak: Math.max(a.streak, b.streak),
    bestStreak: Math.max(a.bestStreak, b.bestStreak),
    bestScore: Math.max(a.bestScore, b.bestScore),
    bestPace: faster(a.bestPace, b.bestPace),
  }
}

/** Counts a board that has just finished. One that was left before its first pair was never played. */
export function countBoard(ledger: Ledger | undefined, run: Run, date: string, won = isWon(run)): Ledger {
  const [{ mode }, { state }] = [run.stage, run.game]
  const { modes = {}, days = {} } = ledger ?? {}
  const { pairs, score } = state.position
  if (pairs === 0 && state.phase === 'gave-up') return { modes, days }
  const before = modes[mode] ?? NO_TALLY
  const streak = won ? before.streak + 1 : 0
  const bestPace = won ? Math.ceil(state.elapsed / pairs) : 0
  const board: Tally = { played: 1, won: Number(won), streak, bestStreak: streak, bestScore: score, bestPace }
  const [dayPairs, dayMs] = days[date] ?? [0, 0]
  return {
    modes: { ...modes, [mode]: { ...combined(before, board), streak } },
    days: pairs === 0 ? days : { ...days, [date]: [dayPairs + pairs, dayMs + state.elapsed] },
  }
}
