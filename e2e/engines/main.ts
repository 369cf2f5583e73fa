import assert from 'node:assert/strict'
import { existsSync, mkdirSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { parseArgs } from 'node:util'
import { PAGE, SITE } from '../../scripts/paths.ts'
import { startHost } from '../support/host.ts'
import { Workspace } from './driver.ts'
import { ENGINES, installEngines } from './engines.ts'
import { nextFrame } from './in-page.ts'
import { Player } from './player.ts'
import { startingData, TOUR } from './tour.ts'

const DESKTOP = { width: 1366, height: 768 }
const PHONE = { width: 390, height: 780 }

/** The first two are the test, and between them hold both builds, sizes and languages. */
const VIEWS = {
  'desktop-zh': { build: 'file', size: DESKTOP, language: 'zh-Hans' },
  'phone-en': { build: 'site', size: PHONE, language: 'en' },
  'desktop-en': { build: 'site', size: DESKTOP, language: 'en' },
  'phone-zh': { build: 'file', size: PHONE, language: 'zh-Hans', theme: 'dark' },
} as const

type View = keyof typeof VIEWS

const { values: options } = parseArgs({
  options: {
    engine: { type: 'string', multiple: true },
    view: { type: 'string', multiple: true },
    only: { type: 'string', default: '' },
    screenshots: { type: 'string' },
    workers: { type: 'string', default: '2' },
  },
})

const tally = { passed: 0, failed: 0 }

function chosen<T extends string>(option: 'engine' | 'view', known: readonly T[]): readonly T[] | undefined {
  const unknown = options[option]?.find((name) => !known.includes(name as T))
  if (unknown !== undefined)
    throw new Error(`--${option} takes one of ${known.join(', ')}, not "${unknown}".`)
  return options[option] as T[] | undefined
}

async function passes(title: string, check: () => Promise<void>): Promise<boolean> {
  const began = Date.now()
  try {
    await check()
    console.log(`ok    ${title} (${((Date.now() - began) / 1000).toFixed(1)} s)`)
    tally.passed++
    return true
  } catch (error) {
    const message = error instanceof Error ? error.message : String(error)
    console.log(`FAIL  ${title}\n${message.replace(/^/gm, '        ')}`)
    tally.failed++
    return false
  }
}

/** The tour, in a browser that has never seen the game. */
async function visit(engine: string, view: View, site: string, checks: readonly string[]): Promise<void> {
  const { build, size, ...settings } = VIEWS[view]
  const address = build === 'file' ? pathToFileURL(PAGE).href : site
  const pictures = options.screenshots && join(options.screenshots, `${engine}-${view}-`)
  const label = `${engine}, ${build}, ${view}:`
  const workspace = new Workspace()
  let player!: Player
  let isSound = await passes(`${label} the game opens`, async () => {
    const driver = await ENGINES[engine]!.launch(workspace, size)
    assert.match(driver.version, ENGINES[engine]!.version)
    player = new Player(driver, address, pictures)
    await player.load()
    await player.loadWith(startingData(settings))
  })
  for (const [index, name] of isSound ? checks.entries() : []) {
    isSound = await passes(`${label} ${name}`, async () => {
      if (!isSound) {
        player.driver.takeErrors()
        await player.load()
      }
      await TOUR[name]!(player)
      await player.run(nextFrame)
      assert.deepEqual(player.driver.takeErrors(), [])
    })
    // The browser may be past taking pictures, and the failure is counted already.
    if (!isSound) await player.takePicture(`failure-${index + 1}`).catch(() => {})
  }
  await workspace.close()
}

async function main(): Promise<void> {
  const allViews = Object.keys(VIEWS) as View[]
  const engines = chosen('engine', Object.keys(ENGINES)) ?? Object.keys(ENGINES)
  const views = chosen('view', allViews) ?? (options.screenshots ? allViews : allViews.slice(0, 2))
  const checks = Object.keys(TOUR).filter((name) => name.includes(options.only))
  if (checks.length === 0) throw new Error(`No check has "${options.only}" in its name.`)
  if (!/^[1-9]\d?$/.test(options.workers)) throw new Error('--workers takes a number from 1 to 99.')
  if (![PAGE, SITE].every(existsSync)) throw new Error('The game is not built. Run "npm run build".')
  installEngines(engines.map((name) => ENGINES[name]!))
  if (options.screenshots) mkdirSync(options.screenshots, { recursive: true })

  const host = await startHost()
  host.deploy('/game/', SITE)
  const queue = engines.flatMap((engine) => views.map((view) => ({ engine, view }))).values()
  async function work(): Promise<void> {
    for (const { engine, view } of queue) await visit(engine, view, `${host.origin}/game/`, checks)
  }
  await Promise.all(Array.from({ length: Number(options.workers) }, work))
  host.stop()
  console.log(`${tally.passed} passed, ${tally.failed} failed`)
}

try {
  await main()
  process.exit(tally.failed > 0 ? 1 : 0)
} catch (error) {
  console.error(error instanceof Error ? error.message : error)
  process.exit(1)
}
