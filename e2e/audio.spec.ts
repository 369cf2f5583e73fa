import { fileURLToPath } from 'node:url'
import { expect, type Page, test } from '@playwright/test'
import { build, type Rolldown } from 'vite'
import type { Effect, SoundSettings } from '../src/web/audio/sound.ts'
import { centsFrom, EFFECT_PEAK } from './audio/measure.ts'
import { installSpy, type Spy } from './audio/spy.ts'

declare global {
  var studio: typeof import('./audio/studio.ts')
  var spy: Spy
}

const EFFECTS: Effect[] = [
  'select',
  'match',
  'refuse',
  'low-time',
  'hint',
  'shuffle',
  'undo',
  'win',
  'lose',
  'record',
]

let script: string
let errors: Error[]

test.beforeAll(async () => {
  const entry = fileURLToPath(new URL('audio/studio.ts', import.meta.url))
  const bundles = (await build({
    configFile: false,
    logLevel: 'error',
    build: { write: false, lib: { entry, name: 'studio', formats: ['iife'] } },
  })) as Rolldown.RolldownOutput[]
  script = bundles[0]!.output[0].code
})

test.beforeEach(async ({ page }) => {
  errors = []
  page.on('pageerror', (error) => errors.push(error))
  await page.addScriptTag({ content: script })
})

test.afterEach(() => expect(errors).toEqual([]))

test.describe('rendered offline', () => {
  test('a streak climbs the scale, then stays near the top', async ({ page }) => {
    for (const [streak, key] of [69, 71, 74, 76, 78, 81, 83, 86, 83, 81, 83, 86].entries()) {
      const { pitch, peak } = await page.evaluate((n) => studio.measureEffect('match', n), streak)
      expect(centsFrom(key, pitch), `streak ${streak}`).toBeLessThan(5)
      expect(peak).toBeLessThan(EFFECT_PEAK)
    }
  })

  test('a long streak gains voices on the same note, and a fanfare follows the win', async ({ page }) => {
    const measure = (effect: Effect, streak = 0) =>
      page.evaluate(([name, n]) => studio.measureEffect(name, n), [effect, streak] as const)
    const [short, long] = [await measure('match', 5), await measure('match', 9)]
    expect(long.pitch).toBeCloseTo(short.pitch, -1)
    expect(long.level).toBeGreaterThan(short.level + 0.3)
    for (const effect of ['season', 'year'] as const) {
      const { peak, onset, tail } = await measure(effect)
      expect(peak, effect).toBeGreaterThan(0.1)
      expect(peak, effect).toBeLessThan(EFFECT_PEAK)
      expect(onset, effect).toBeGreaterThan(0.6)
      expect(tail, effect).toBeLessThan(0.001)
    }
  })

  test('effects sound at once, leave headroom and die away', async ({ page }) => {
    for (const effect of EFFECTS) {
      const { peak, onset, tail } = await page.evaluate((name) => studio.measureEffect(name, 0), effect)
      expect(peak, effect).toBeGreaterThan(0.1)
      expect(peak, effect).toBeLessThan(EFFECT_PEAK)
      // The win leaves room for the match that brought it.
      expect(onset, effect).toBeLessThan(effect === 'win' ? 0.11 : 0.003)
      expect(tail, effect).toBeLessThan(0.001)
    }
  })

  test('the seconds of a piece join to the sample', async ({ page }) => {
    expect(await page.evaluate(() => studio.measureJoins('lantern-fair', 8))).toBeLessThan(1e-6)
  })
})

test.describe('live', () => {
  async function listen(page: Page, music: SoundSettings['music']): Promise<void> {
    await page.evaluate((choice) => {
      studio.configureSound({ music: choice, musicVolume: 1, effectsVolume: 1 })
      studio.listenForSound()
    }, music)
  }

  async function expectState(page: Page, state: AudioContextState): Promise<void> {
    await expect
      .poll(() => page.evaluate(() => spy.contexts.map((context) => context.state)))
      .toEqual([state])
  }

  async function setHidden(page: Page, hidden: boolean): Promise<void> {
    await page.evaluate((value) => {
      Object.defineProperty(document, 'hidden', { value, configurable: true })
      document.dispatchEvent(new Event('visibilitychange'))
    }, hidden)
  }

  const sounds = (page: Page): Promise<number> => page.evaluate(() => spy.sounds.length)

  async function expectSleep(page: Page): Promise<void> {
    await expectState(page, 'running')
    await page.clock.runFor(4000)
    await expectState(page, 'suspended')
  }

  /** Stops the page's clock, so that only the test lets frames and timers go by. */
  async function stopClock(page: Page): Promise<void> {
    await page.clock.install({ time: 0 })
    await page.clock.pauseAt(3_600_000)
  }

  test.use({ hasTouch: true })
  test.beforeEach(({ page }) => page.evaluate(installSpy))

  test('music waits for a tap, and stops while the page is hidden', async ({ page }) => {
    await page.clock.install()
    await listen(page, 'all')
    await page.evaluate(() => studio.playEffect('match'))
    await page.clock.runFor(1000)
    expect(await page.evaluate(() => spy.contexts.length)).toBe(0)

    await page.touchscreen.tap(10, 10)
    await expectState(page, 'running')
    await expect.poll(() => sounds(page)).toBeGreaterThan(0)

    await setHidden(page, true)
    await expectState(page, 'suspended')
    await page.clock.fastForward('30:00')
    await setHidden(page, false)
    await expectState(page, 'running')
    // Catching up would take 1,800 seconds of music.
    expect(await sounds(page)).toBeLessThan(300)
  })

  test('without music it sleeps when idle, and wakes for the latest effect only', async ({ page }) => {
    await stopClock(page)
    await listen(page, 'off')
    await page.keyboard.press('a')
    await page.clock.runFor(50)
    await expectSleep(page)
    await page.evaluate(() => {
      for (let i = 0; i < 50; i++) studio.playEffect('win')
      studio.playEffect('select')
    })
    await expectState(page, 'running')
    await page.clock.runFor(50)
    await expectSleep(page)
    const select = await page.evaluate(() => studio.measureEffect('select', 0).seconds)
    expect(await page.evaluate(() => spy.sounds)).toEqual([select])
  })

  test('a press never mixes: a new effect waits for the frame, and the next match is ready', async ({
    page,
  }) => {
    const match = (streak: number): Promise<number> =>
      page.evaluate((n) => {
        studio.playEffect('match', n)
        return spy.sounds.length
      }, streak)
    await stopClock(page)
    await listen(page, 'off')
    await page.keyboard.press('a')
    await page.clock.runFor(50)
    await expectState(page, 'running')
    expect(await match(0)).toBe(0)
    await page.clock.runFor(50)
    expect(await sounds(page)).toBe(1)
    await expect.poll(() => match(1)).toBe(2)
    await page.clock.runFor(50)
    expect(await sounds(page)).toBe(2)
  })

  test('turning the music down to nothing puts it to sleep', async ({ page }) => {
    await page.clock.install()
    await listen(page, 'lantern-fair')
    await page.mouse.click(10, 10)
    await expect.poll(() => sounds(page)).toBeGreaterThan(0)
    await page.clock.runFor(4000)
    await expectState(page, 'running')
    await page.evaluate(() =>
      studio.configureSound({ music: 'lantern-fair', musicVolume: 0, effectsVolume: 1 }),
    )
    await page.clock.runFor(4000)
    await expectState(page, 'suspended')
  })

  test('a browser without Web Audio stays silent, with no error', async ({ page }) => {
    await page.clock.install()
    await page.evaluate(() => Reflect.deleteProperty(window, 'AudioContext'))
    await listen(page, 'all')
    await page.mouse.click(10, 10)
    await page.clock.runFor(1000)
    await page.evaluate(() => studio.playEffect('win'))
    expect(await sounds(page)).toBe(0)
  })
})
