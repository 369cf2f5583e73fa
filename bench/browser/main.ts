import { existsSync } from 'node:fs'
import { availableParallelism, cpus, loadavg } from 'node:os'
import { pathToFileURL } from 'node:url'
import { parseArgs } from 'node:util'
import { PAGE } from '../../scripts/paths.ts'
import { measureActions } from './actions.ts'
import { BASELINE, baselinePage } from './baseline.ts'
import { measureCpu } from './cpu.ts'
import { type Figure, isMissed, medians, type Part, tableHead, tableRow } from './figure.ts'
import { measureLeaks, measureMemory } from './memory.ts'
import { measurePresses } from './press.ts'
import { measureStalls } from './stalls.ts'
import { measureStart } from './start.ts'
import { measureStillness } from './stillness.ts'
import { browserVersion, VIEWPORT } from './tab.ts'
import { measureVersus } from './versus.ts'

const PARTS = new Map<string, Part>([
  ['cpu', { measure: measureCpu }],
  ['press', { measure: measurePresses }],
  ['start', { measure: measureStart, rounds: 3 }],
  ['stalls', { measure: measureStalls }],
  ['memory', { measure: measureMemory }],
  ['actions', { measure: measureActions }],
  ['still', { measure: measureStillness, newOnly: true }],
  ['versus', { measure: measureVersus, newOnly: true, rounds: 3 }],
  ['leaks', { measure: measureLeaks, newOnly: true }],
])

const USAGE = `Usage: npm run bench:browser -- [--rounds N] [${[...PARTS.keys()].join('] [')}]`

/** Takes turns, as old, new, new, old and so on, so that a drift in the machine's speed falls on both. */
async function compare({ measure, newOnly }: Part, rounds: number): Promise<Record<'old' | 'now', Figure[]>> {
  const results = { old: [] as Figure[][], now: [] as Figure[][] }
  const order: ('old' | 'now')[] = newOnly ? ['now'] : ['old', 'now']
  for (let round = 0; round < rounds; round++, order.reverse()) {
    for (const build of order) {
      results[build].push(await measure(pathToFileURL(build === 'old' ? baselinePage() : PAGE).href))
    }
  }
  return { old: medians(results.old), now: medians(results.now) }
}

async function main(): Promise<void> {
  const { values, positionals } = parseArgs({
    options: { rounds: { type: 'string' } },
    allowPositionals: true,
  })
  if (values.rounds !== undefined && !/^[1-9]\d*$/.test(values.rounds))
    throw new Error(`"${values.rounds}" is not a number of rounds.\n${USAGE}`)
  const parts = (positionals.length > 0 ? positionals : [...PARTS.keys()]).map((name) => {
    const part = PARTS.get(name)
    if (!part) throw new Error(`No part is called "${name}".\n${USAGE}`)
    return part
  })
  if (!existsSync(PAGE)) throw new Error(`${PAGE} is missing: run "npm run build" first.`)
  const [load = 0] = loadavg()
  if (parts.some(({ newOnly }) => !newOnly)) baselinePage()

  console.log(
    `Headless ${await browserVersion()} at ${VIEWPORT.width}×${VIEWPORT.height}, without a graphics card; ` +
      `${availableParallelism()} cores of ${cpus()[0]?.model}; load average ${load.toFixed(1)} at the start.\n`,
  )
  console.log(tableHead(BASELINE))
  for (const part of parts) {
    const { old, now } = await compare(part, Number(values.rounds ?? part.rounds ?? 1))
    for (const [row, figure] of now.entries()) {
      console.log(tableRow(figure, old[row]))
      if (isMissed(figure, old[row])) process.exitCode = 1
    }
  }
}

try {
  await main()
} catch (error) {
  console.error(error instanceof Error ? error.message : error)
  process.exitCode = 2
}
