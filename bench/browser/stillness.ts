import { setTimeout as sleep } from 'node:timers/promises'
import type { Figure } from './figure.ts'
import { action, click, goTo, settle, TILE, waitFor } from './player.ts'
import { inFreshBrowser, type Tab, trace } from './tab.ts'

const WATCH_SECONDS = 5
/** For the last frame of an animation to reach the screen. */
const DRAIN_MS = 1000
const CATEGORIES = ['devtools.timeline', 'disabled-by-default-devtools.timeline.frame']
const FRAME_EVENTS = ['BeginMainThreadFrame', 'DrawFrame']
const TIMER_EVENTS = ['TimerFire', 'FireAnimationFrame', 'FireIdleCallback']

/** Counts from the browser's own trace, which also sees animations that never touch the page's thread. */
async function watch(tab: Tab, seconds: number): Promise<{ frames: number; timers: number }> {
  await settle(tab)
  await sleep(DRAIN_MS)
  const events = await trace(tab, CATEGORIES, () => sleep(seconds * 1000))
  const count = (names: readonly string[]): number => events.filter(({ name }) => names.includes(name)).length
  return { frames: count(FRAME_EVENTS), timers: count(TIMER_EVENTS) }
}

export function measureStillness(url: string): Promise<Figure[]> {
  return inFreshBrowser(url, { music: 'off' }, async (tab) => {
    await goTo(tab, '')
    const home = await watch(tab, WATCH_SECONDS)
    await click(tab, action('play'))
    await waitFor(tab, TILE)
    const playing = await watch(tab, 2)
    if (!playing.frames || !playing.timers)
      throw new Error('The trace missed the running clock, so it cannot show that a screen is still.')
    await click(tab, action('pause'))
    const pause = await watch(tab, WATCH_SECONDS)
    return Object.entries({ 'Home screen': home, Pause: pause }).flatMap(([screen, counts]) =>
      Object.entries(counts).map(([what, value]) => ({
        name: `${screen}, music off: ${what} in ${WATCH_SECONDS} s`,
        value,
        unit: '',
        atMost: 0,
      })),
    )
  })
}
