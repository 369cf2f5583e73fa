import { BOARDS_PER_TERM, JOURNEY_LEVELS, journeyKey } from '../../../game/modes/set-boards.ts'
import type { Records } from '../../../game/records.ts'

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
