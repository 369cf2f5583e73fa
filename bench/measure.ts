/** Milliseconds from any fixed moment. */
export type Clock = () => number

export const wallClock: Clock = () => performance.now()

/** Leaves out time lost to other programs. It is too coarse on Windows. */
export const processClock: Clock = () => {
  const { user, system } = process.cpuUsage()
  return (user + system) / 1000
}

export interface Measurement {
  readonly measured: string
  readonly passed: boolean
  readonly reference: string
  /** What the figures were drawn from. */
  readonly sample: string
}

/** A row of the table. */
export interface Benchmark {
  readonly name: string
  readonly work: string
  readonly target: string
  run(clock: Clock): Measurement
}

export function timed(clock: Clock, action: () => unknown): number {
  const start = clock()
  action()
  return clock() - start
}

export function deadline(clock: Clock, milliseconds: number): () => boolean {
  const end = clock() + milliseconds
  return () => clock() >= end
}

/** The least value that at least `share` of the values do not exceed. */
export function quantile(values: readonly number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1]!
}

export function times<Item>(count: number, make: (index: number) => Item): Item[] {
  return Array.from({ length: count }, (_, index) => make(index))
}
