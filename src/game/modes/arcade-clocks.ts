import { type ClockRules, REAL_TIME } from '../rules.ts'

const STARTING_SECONDS = [120, 180, 260, 340]

/** `size` counts the four boards from 0, smallest first. */
export function arcadeClock(size: number, level: number): ClockRules {
  return { seconds: STARTING_SECONDS[size]! - 3 * (level - 1), bonusSeconds: 2, drain: REAL_TIME }
}
