import { execFileSync } from 'node:child_process'
import { fileURLToPath } from 'node:url'
import { HARD_FILES } from './hard-files.ts'
import type { Benchmark } from './measure.ts'

const TARGET_MS = 2000
const TARGET_MEGABYTES = 256
const SCRIPT = [...process.execArgv, fileURLToPath(new URL('read-one.ts', import.meta.url))]

/** Each file is made in one process and read in another, so that the peak of memory is the reader's own. */
function costOf(name: string): { name: string; ms: number; megabytes: number } {
  const input = execFileSync(process.execPath, [...SCRIPT, name], { maxBuffer: 2 ** 24 })
  return { name, ...JSON.parse(execFileSync(process.execPath, SCRIPT, { input, encoding: 'utf8' })) }
}

export const readingBenchmark: Benchmark = {
  name: 'reading',
  work: `Hard file read or refused in ${TARGET_MEGABYTES} MB, worst CPU time`,
  target: `≤ ${TARGET_MS / 1000} s`,
  run() {
    const costs = Object.keys(HARD_FILES).map(costOf)
    const slowest = costs.toSorted((a, b) => b.ms - a.ms)[0]!
    const largest = costs.toSorted((a, b) => b.megabytes - a.megabytes)[0]!
    return {
      measured: `${(slowest.ms / 1000).toFixed(1)} s, ${Math.round(largest.megabytes)} MB`,
      passed: slowest.ms <= TARGET_MS && largest.megabytes <= TARGET_MEGABYTES,
      reference: '',
      sample: `${costs.length} files; slowest: ${slowest.name}; largest: ${largest.name}`,
    }
  },
}
