import { type ClockRules, REAL_TIME } from '../rules.ts'

/**
 * By size, then level, set by simulation (docs/balance.md). The slides do not come in order of difficulty,
 * so the seconds go up and down in order that the chance of winning may fall steadily.
 */
const STARTING_SECONDS = [
  [150, 160, 150, 80, 125, 135, 135, 110, 100, 90, 120],
  [330, 345, 335, 190, 315, 315, 300, 280, 270, 230, 270],
  [580, 620, 540, 460, 650, 620, 560, 540, 530, 480, 470],
  [900, 1040, 830, 690, 1000, 1000, 770, 880, 850, 810, 770],
]

/** `size` counts the four boards from 0, smallest first. */
export function arcadeClock(size: number, level: number): ClockRules {
  return { seconds: STARTING_SECONDS[size]![level - 1]!, bonusSeconds: 2, drain: REAL_TIME }
}
