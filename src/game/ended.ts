/** Runs that are over, oldest first, so that an earlier save in a backup cannot bring one back. */
export type Ended = readonly (readonly [id: string, date: number])[]

/** For each mode. A bound, so that nothing stored grows with every game. */
export const ENDED_REMEMBERED = 100

export function isAmong(ended: Ended, id: string): boolean {
  return ended.some(([known]) => known === id)
}

export function noteEnded(ended: Ended, id: string, date: number): Ended {
  return isAmong(ended, id) ? ended : [...ended, [id, date] as const].slice(-ENDED_REMEMBERED)
}

/** A run last saved at `date` may have ended so long ago that it is no longer listed. */
export function isBeyondMemory(ended: Ended, date: number): boolean {
  return ended.length >= ENDED_REMEMBERED && ended.every(([, endedAt]) => date < endedAt)
}
