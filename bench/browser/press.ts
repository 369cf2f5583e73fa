import { setTimeout as sleep } from 'node:timers/promises'
import { type Figure, percentile } from './figure.ts'
import { expectScore, LARGE_BOARD, openFree, press, settle, TILE } from './player.ts'
import { inFreshBrowser, type Tab, trace } from './tab.ts'

/** The first pairs of a board, while it is fullest. */
const PAIRS = 20
/** A quick player's pace, at which the last match's effects are still playing. */
export const MS_PER_PRESS = 400
export const SLOWDOWN = 4

/** Runs in the page. A press on a sliding tile would choose another than was planned. */
async function untilLanded(tile: string): Promise<void> {
  const slides = document
    .getAnimations()
    .filter(({ effect }) => (effect as KeyframeEffect).target?.closest(tile))
  await Promise.allSettled(slides.map(({ finished }) => finished))
}

/** Times the `count` presses that `play` makes. The trace gives Event Timing's durations, from input to presented frame, without their rounding to 8 ms. */
export async function timePresses(tab: Tab, count: number, play: () => Promise<void>): Promise<number[]> {
  await tab.page.emulateCPUThrottling(SLOWDOWN)
  const events = await trace(tab, ['devtools.timeline'], async () => {
    await play()
    await settle(tab)
  })
  const times = events.flatMap(({ name, args }) =>
    name === 'EventTiming' && args?.data?.type === 'pointerdown' ? Number(args.data.duration) : [],
  )
  if (times.length !== count) throw new Error(`The trace timed ${times.length} presses of ${count}.`)
  return times
}

export function measurePresses(url: string): Promise<Figure[]> {
  return inFreshBrowser(url, {}, async (tab) => {
    const [first, ...moves] = await openFree(tab, LARGE_BOARD)
    await settle(tab)
    // The first pair starts the sound, which happens once in a visit.
    await press(tab, first!, MS_PER_PRESS)
    await sleep(1000)
    const times = await timePresses(tab, 2 * PAIRS, async () => {
      for (const move of moves.slice(0, PAIRS)) {
        await tab.page.evaluate(untilLanded, TILE)
        for (const point of move) await press(tab, [point], MS_PER_PRESS)
      }
    })
    await expectScore(tab, 1 + PAIRS)
    return Object.entries({ median: 0.5, p95: 0.95 }).map(([statistic, rank]) => ({
      name: `Press to paint at ${SLOWDOWN}× throttling, ${statistic}`,
      value: percentile(times, rank),
      unit: ' ms',
      share: 1 / 2,
    }))
  })
}
