import type { Records } from '../../game/records.ts'
import { dayNumber } from '../daily/dates.ts'
import { BOARDS_PER_TERM, JOURNEY_LEVELS, journeyKey } from './journey.ts'

export const STARS_PER_BOARD = 3
/** A player may leave this many boards uncleared and still go on, so that no one board is a wall. */
const SKIPS = 2

export const LEVELS: readonly number[] = Array.from({ length: JOURNEY_LEVELS }, (_, index) => index + 1)

export function levelsOf(term: number): readonly number[] {
  return LEVELS.slice(term * BOARDS_PER_TERM, (term + 1) * BOARDS_PER_TERM)
}

export function starsIn({ clears }: Records, levels: readonly number[]): number {
  return levels.reduce((sum, level) => sum + (clears[journeyKey(level)]?.stars ?? 0), 0)
}

export function uncleared({ clears }: Records): number[] {
  return LEVELS.filter((level) => !clears[journeyKey(level)])
}

export function isOpen(records: Records, level: number): boolean {
  return level <= (uncleared(records)[SKIPS] ?? JOURNEY_LEVELS) || journeyKey(level) in records.clears
}

/** The board after the furthest one cleared, or else the first that was passed over. */
export function placeOf(records: Records): number {
  const next = (LEVELS.findLast((level) => journeyKey(level) in records.clears) ?? 0) + 1
  return next <= JOURNEY_LEVELS && isOpen(records, next) ? next : (uncleared(records)[0] ?? JOURNEY_LEVELS)
}

const START_OF_SPRING_DEGREES = 315

/** The solar term of a date such as 2030-01-31. As in almanacs, a term owns the day in China on which it begins. */
export function solarTermOn(date: string): number {
  // The Astronomical Almanac's short formula for the sun's longitude, good to about a quarter of an hour.
  // From noon on 1 January 2000 in Greenwich to the end of the day in China, which is four hours after a noon.
  const days = dayNumber(date) - dayNumber('2000-01-01') + (4 - 1 / 3600) / 24
  const anomaly = ((357.528 + 0.9856003 * days) * Math.PI) / 180
  const longitude = 280.46 + 0.9856474 * days + 1.915 * Math.sin(anomaly) + 0.02 * Math.sin(2 * anomaly)
  return ((Math.floor((longitude - START_OF_SPRING_DEGREES) / 15) % 24) + 24) % 24
}
