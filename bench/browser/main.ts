import { existsSync } from 'node:fs'
import { availableParallelism, cpus, loadavg } from 'node:os'
import { type Browser, chromium } from '@playwright/test'
import { findBrowser, QUIET_BROWSER_FLAGS } from '../../scripts/find-browser.ts'
import { PAGE } from '../../scripts/paths.ts'
import { type Figure, isMissed, TABLE_HEAD, tableRow } from './figure.ts'
import { measureMemory } from './memory.ts'
import { VIEWPORT } from './player.ts'
import { measurePresses } from './press.ts'
import { measureStart } from './start.ts'
import { measureStillness } from './stillness.ts'

const PARTS = new Map<string, (browser: Browser) => AsyncGenerator<Figure>>([
  ['press', measurePresses],
  ['still', measureStillness],
  ['memory', measureMemory],
  ['start', measureStart],
])

function refuse(message: string): never {
  console.error(message)
  process.exit(2)
}

const names = process.argv.length > 2 ? process.argv.slice(2) : [...PARTS.keys()]
const parts = names.map(
  (name) => PARTS.get(name) ?? refuse(`"${name}" is not one of ${[...PARTS.keys()].join(', ')}.`),
)
if (!existsSync(PAGE)) refuse(`${PAGE} is missing: run "npm run build" first.`)

const [load = 0] = loadavg()
const browser = await chromium.launch({ executablePath: findBrowser(), args: QUIET_BROWSER_FLAGS })
try {
  console.log(
    `Headless Chromium ${browser.version()} at ${VIEWPORT.width}×${VIEWPORT.height}; ` +
      `${availableParallelism()} cores of ${cpus()[0]?.model}; load average ${load.toFixed(1)} at the start.\n`,
  )
  console.log(TABLE_HEAD)
  for (const part of parts) {
    for await (const figure of part(browser)) {
      console.log(tableRow(figure))
      if (isMissed(figure)) process.exitCode = 1
    }
  }
} finally {
  await browser.close()
}
