import { type ClockRules, REAL_TIME } from './rules.ts'
import { type GameState, isRunning } from './state.ts'

function grantedMs(clock: ClockRules, state: GameState): number {
  return (clock.seconds + clock.bonusSeconds * state.position.pairs) * 1000
}

/** The clock's reading in milliseconds, or `null` without a countdown. */
export function clockMs(state: GameState): number | null {
  const { clock } = state.rules
  if (!clock) return null
  return Math.max(0, grantedMs(clock, state) - Math.floor((state.elapsed * clock.drain) / REAL_TIME))
}

/** What the player reads: seconds left, rounded up so that 0 means over, or else seconds played. */
export function shownSeconds(state: GameState): number {
  const left = clockMs(state)
  return left === null ? Math.floor(state.elapsed / 1000) : Math.ceil(left / 1000)
}

function elapsedAtReading(clock: ClockRules, state: GameState, readingMs: number): number {
  return Math.ceil(((grantedMs(clock, state) - readingMs) * REAL_TIME) / clock.drain)
}

/** Real milliseconds until `shownSeconds` changes, if the game keeps running. */
export function msToNextSecond(state: GameState): number {
  const { clock } = state.rules
  if (!clock) return 1000 - (state.elapsed % 1000)
  return elapsedAtReading(clock, state, (shownSeconds(state) - 1) * 1000) - state.elapsed
}

/** Lets time pass. Every action starts here, so a game is over before any move of its last instant. */
export function advance(state: GameState, at: number): GameState {
  if (!isRunning(state)) return { ...state, at }
  const elapsed = state.elapsed + at - state.at
  const { clock } = state.rules
  const expiry = clock ? elapsedAtReading(clock, state, 0) : Number.POSITIVE_INFINITY
  return elapsed < expiry
    ? { ...state, at, elapsed }
    : { ...state, at, elapsed: expiry, phase: 'out-of-time' }
}
