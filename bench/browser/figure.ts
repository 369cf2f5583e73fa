export interface Figure {
  readonly name: string
  readonly value: number
  readonly unit?: string
  /** The target. A figure without one is only reported. */
  readonly atMost?: number
}

/** The nearest-rank percentile, for a `share` from 0 to 1. */
export function percentile(samples: readonly number[], share: number): number {
  return samples.toSorted((a, b) => a - b)[Math.ceil(share * samples.length) - 1]!
}

export function isMissed({ value, atMost }: Figure): boolean {
  return atMost !== undefined && value > atMost
}

export const TABLE_HEAD = '| Figure | Measured | Target | Result |\n| --- | ---: | ---: | --- |'

export function tableRow(figure: Figure): string {
  const { name, value, unit, atMost } = figure
  const amount = (number: number): string => `${Number(number.toFixed(1))}${unit ? ` ${unit}` : ''}`
  if (atMost === undefined) return `| ${name} | ${amount(value)} | – | – |`
  const target = atMost === 0 ? '0' : `≤ ${amount(atMost)}`
  return `| ${name} | ${amount(value)} | ${target} | ${isMissed(figure) ? '**miss**' : 'pass'} |`
}
