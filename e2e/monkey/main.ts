import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { parseArgs } from 'node:util'
import { type Browser, chromium } from '@playwright/test'
import { findBrowser, QUIET_BROWSER_FLAGS } from '../../scripts/find-browser.ts'
import { DIST, DIST_OVERRIDE, ROOT } from '../../scripts/paths.ts'
import { parseWhole } from '../../src/cli/command.ts'
import { LANGUAGES } from '../../src/formats/phrase.ts'
import { MODES } from '../../src/modes/modes.ts'
import { seededRandom } from '../../src/solver/random.ts'
import { GamePage } from '../support/game-page.ts'
import { look, type Sight } from './in-page.ts'
import { Monkey } from './monkey.ts'

/** Each round has a seed and a browser profile of its own, so a failure is repeated without those before it. */
const ROUND_INPUTS = 500
const HANG_MS = 90_000
const BLANK_LOOKS = 50

/** How often each mode's board was open to a press, and each dialog was seen. */
const seen = new Map<string, number>()

/** Lets a few frames pass, and throws if the game has crashed or stays blank. */
async function settle(game: GamePage): Promise<Sight> {
  const { page } = game
  // Back from the first page leaves the game.
  if (!page.url().startsWith('file:')) await game.goTo('')
  for (let looks = 0; looks < BLANK_LOOKS; looks++) {
    await page.clock.runFor(50)
    const sight = await page.evaluate(look)
    if (sight.crash) throw new Error(`Crash dialog: ${sight.crash}`)
    if (!sight.blank) return sight
    await sleep(100)
  }
  throw new Error('The page is blank.')
}

async function unlessHung(work: Promise<void>): Promise<void> {
  let timer: NodeJS.Timeout | undefined
  const hang = new Promise<never>((_, reject) => {
    timer = setTimeout(() => reject(new Error('The page does not answer.')), HANG_MS)
  })
  await Promise.race([work, hang]).finally(() => clearTimeout(timer))
}

/** Says whether the game came through. */
async function playRound(browser: Browser, seed: number, inputs: number): Promise<boolean> {
  const locale = LANGUAGES[seed % LANGUAGES.length]!
  const context = await browser.newContext({ locale, offline: true, acceptDownloads: false })
  const page = await context.newPage()
  const faults: string[] = []
  page.on('pageerror', (error) => faults.push(`Page error: ${error.stack}`))
  page.on(
    'console',
    (message) => message.type() === 'error' && faults.push(`Console error: ${message.text()}`),
  )
  // Listening keeps the system's file picker from opening.
  page.on('filechooser', () => {})
  const game = new GamePage(page)
  const monkey = new Monkey(
    game,
    seededRandom(`monkey/${seed}`),
    [...MODES.keys()][seed % [...MODES.keys()].length]!,
  )

  async function step(): Promise<void> {
    const sight = await settle(game)
    const name = sight.playable ? `${sight.mode} board` : sight.dialog && `${sight.dialog} dialog`
    if (name) seen.set(name, (seen.get(name) ?? 0) + 1)
    await monkey.act(sight)
  }

  try {
    await game.open({ seed })
    while (monkey.diary.length < inputs && faults.length === 0) await unlessHung(step())
    await settle(game)
  } catch (error) {
    faults.push(String(error))
  }
  if (faults.length > 0) {
    const path = join(DIST_OVERRIDE ? DIST : ROOT, 'test-results', `monkey-${seed}.png`)
    const picture = await page.screenshot({ path }).then(
      () => path,
      () => 'none',
    )
    console.error(`${faults.join('\n')}
At ${page.url().split('#')[1] ?? '/'}, after:
  ${monkey.diary.slice(-12).join('\n  ')}
Screenshot: ${picture}
To repeat: npm run monkey -- --seed ${seed} --count ${monkey.diary.length}`)
  }
  await context.close()
  return faults.length === 0
}

const { values } = parseArgs({
  options: { count: { type: 'string', default: '10000' }, seed: { type: 'string', default: '1' } },
})
const count = parseWhole('--count', values.count, 1, 1e9)
const firstSeed = parseWhole('--seed', values.seed, 0, 1e9)

const browser = await chromium.launch({ executablePath: findBrowser(), args: QUIET_BROWSER_FLAGS })
try {
  for (let done = 0, seed = firstSeed; done < count; done += ROUND_INPUTS, seed++) {
    const inputs = Math.min(ROUND_INPUTS, count - done)
    const passed = await playRound(browser, seed, inputs)
    console.log(`Inputs ${done + 1} to ${done + inputs}, seed ${seed}: ${passed ? 'passed' : 'FAILED'}`)
    if (!passed) process.exitCode = 1
  }
} finally {
  await browser.close()
}
console.log(
  `Steps taken on: ${[...seen]
    .map(([name, steps]) => `${name} ${steps}`)
    .sort()
    .join(', ')}`,
)
