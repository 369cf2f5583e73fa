/** A unit of work is about one link test. This many take a small fraction of a millisecond. */
export const WORK_PER_POLL = 2000

/** The work allowed when the caller has no way to stop the search: a few seconds. */
const DEFAULT_WORK = 100_000_000

/** Counts work, and asks often whether to stop. The answer never steers the search, so it stays deterministic. */
export class Budget {
  spent = 0
  stopped: boolean
  private nextPoll = WORK_PER_POLL
  private readonly shouldStop: () => boolean

  constructor(shouldStop?: () => boolean) {
    this.shouldStop = shouldStop ?? ((): boolean => this.spent >= DEFAULT_WORK)
    this.stopped = this.shouldStop()
  }

  spend(work: number): void {
    this.spent += work
    if (this.spent < this.nextPoll || this.stopped) return
    this.nextPoll = this.spent + WORK_PER_POLL
    this.stopped = this.shouldStop()
  }
}

/** Luby's sequence 1, 1, 2, 1, 1, 2, 4, …, which gives every length of attempt an equal share of the work. */
export function luby(index: number): number {
  const power = 1 << (31 - Math.clz32(index))
  return index === 2 * power - 1 ? power : luby(index - power + 1)
}
