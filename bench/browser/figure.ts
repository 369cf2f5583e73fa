/** One row, as measured on one build. */
export interface Figure {
  readonly name: string
  readonly value: number
  readonly unit: string
  /** The target, as a share of the old build's value. */
  readonly share?: number
  /** The target, as the value itself. A figure with neither is only reported. */
  readonly atMost?: number
}

export interface Part {
  /** Measures the build at this address. */
  readonly measure: (url: string) => Promise<Figure[]>
  /** How often each build is measured, when the command does not say. */
  readonly rounds?: number
  readonly newOnly?: boolean
}

/** The nearest-rank percentile, for a `share` from 0 to 1. */
export function percentile(samples: readonly number[], share: number): number {
  return samples.toSorted((a, b) => a - b)[Math.ceil(share * samples.length) - 1]!
}

export function median(samples: readonly number[]): number {
  return (
    (percentile(samples, 0.5) + samples.toSorted((a, b) => b - a)[Math.ceil(samples.length / 2) - 1]!) / 2
  )
}

/** Each figure's median over the rounds. */
export function medians(rounds: readonly Figure[][]): Figure[] {
  return (rounds[0] ?? []).map((figure, row) => ({
    ...figure,
    value: median(rounds.map((round) => round[row]!.value)),
  }))
}

/** Written so that a value that is not a number misses. */
export function isMissed({ value, share, atMost }: Figure, old?: Figure): boolean {
  const limit = share === undefined ? atMost : share * (old?.value ?? Number.NaN)
  return limit !== undefined && !(value <= limit)
}

export function tableHead(oldName: string): string {
  return `| Figure | ${oldName} | Now | Share | Target | Result |\n| --- | ---: | ---: | ---: | ---: | --- |`
}

export function tableRow(figure: Figure, old?: Figure): string {
  const { name, value, unit, share, atMost } = figure
  const amount = (number: number): string =>
    `${Number(number.toFixed(number < 10 ? 2 : number < 100 ? 1 : 0))}${unit}`
  const target = share === undefined ? atMost !== undefined && `≤ ${amount(atMost)}` : `≤ ${share}`
  const cells = [
    name,
    old && amount(old.value),
    amount(value),
    old && atMost === undefined && (value / old.value).toFixed(2),
    target,
    target && (isMissed(figure, old) ? '**miss**' : 'pass'),
  ]
  return `| ${cells.map((cell) => cell || '–').join(' | ')} |`
}
