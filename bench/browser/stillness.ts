import type { Browser, Page } from '@playwright/test'
import type { Figure } from './figure.ts'
import { GAME_URL, newTab, settle } from './player.ts'

const WATCH_SECONDS = 5
/** For the last frame of an animation to reach the screen. */
const DRAIN_MS = 1000
const CATEGORIES = ['devtools.timeline', 'disabled-by-default-devtools.timeline.frame']
const FRAME_EVENTS = ['BeginMainThreadFrame', 'DrawFrame']
const TIMER_EVENTS = ['TimerFire', 'FireAnimationFrame', 'FireIdleCallback']

/** Counts from the browser's own trace, which also sees animations that never touch the page's thread. */
async function watch(browser: Browser, page: Page): Promise<{ frames: number; timers: number }> {
  await settle(page)
  await page.waitForTimeout(DRAIN_MS)
  await browser.startTracing(page, { categories: CATEGORIES })
  await page.waitForTimeout(WATCH_SECONDS * 1000)
  const trace: { traceEvents: { name: string }[] } = JSON.parse(String(await browser.stopTracing()))
  const count = (names: readonly string[]): number =>
    trace.traceEvents.filter(({ name }) => names.includes(name)).length
  return { frames: count(FRAME_EVENTS), timers: count(TIMER_EVENTS) }
}

export async function* measureStillness(browser: Browser): AsyncGenerator<Figure> {
  const page = await newTab(browser, { music: 'off', taught: true })
  await page.goto(GAME_URL)
  const home = await watch(browser, page)
  await page.locator('[data-action="play"]').click()
  const playing = await watch(browser, page)
  if (!playing.frames || !playing.timers)
    throw new Error('The trace missed the running clock, so it cannot show that a screen is still.')
  await page.locator('[data-action="pause"]').click()
  const pause = await watch(browser, page)
  await page.close()
  for (const [screen, { frames, timers }] of Object.entries({ 'Home screen': home, Pause: pause })) {
    yield { name: `${screen}, music off: frames in ${WATCH_SECONDS} s`, value: frames, atMost: 0 }
    yield { name: `${screen}, music off: timers fired in ${WATCH_SECONDS} s`, value: timers, atMost: 0 }
  }
}
