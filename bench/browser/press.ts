import type { Browser } from '@playwright/test'
import type { Slide } from '../../src/rules/slide.ts'
import { type Figure, percentile } from './figure.ts'
import { newTab, openBoard, play, settle } from './player.ts'

/** `down` is the common slide; `outward` moves the most tiles. */
const SLIDES: readonly Slide[] = ['down', 'outward']
/** The first pairs of a board, while it is fullest. */
const PAIRS = 40
const MS_PER_PRESS = 100
const SLOWDOWN = 4

/** Runs in the page. An urgent task posted from a frame's callback runs once that frame has been painted. */
function timePresses(): number[] {
  const times: number[] = []
  addEventListener(
    'pointerdown',
    ({ timeStamp }) =>
      requestAnimationFrame(() => {
        void scheduler.postTask(() => times.push(performance.now() - timeStamp), {
          priority: 'user-blocking',
        })
      }),
    { capture: true },
  )
  return times
}

/** Milliseconds from each press to its paint, with sound and music on: a selection, a match, and so on. */
async function pressTimes(browser: Browser, slide: Slide, slowdown: number): Promise<number[]> {
  const page = await newTab(browser)
  const solution = await openBoard(page, '16x9', slide, 'bench')
  await settle(page)
  const session = await page.context().newCDPSession(page)
  await session.send('Emulation.setCPUThrottlingRate', { rate: slowdown })
  const times = await page.evaluateHandle(timePresses)
  await play(page, solution.slice(0, PAIRS), MS_PER_PRESS)
  await settle(page)
  const result = await times.jsonValue()
  await page.close()
  return result
}

/** Matches cost more than selections, so they are also held to the targets alone. */
export async function* measurePresses(browser: Browser): AsyncGenerator<Figure> {
  const trials = [
    { slowdown: 1, share: 0.95, statistic: 'p95', atMost: 32 },
    { slowdown: SLOWDOWN, share: 0.5, statistic: `median at ${SLOWDOWN}× throttling`, atMost: 80 },
  ]
  for (const { slowdown, share, statistic, atMost } of trials) {
    for (const slide of SLIDES) {
      const all = await pressTimes(browser, slide, slowdown)
      const matches = all.filter((_, index) => index % 2 === 1)
      for (const [which, times] of Object.entries({ 'all presses': all, matches })) {
        const name = `Press to paint, 16×9 \`${slide}\`, ${which}, ${statistic}`
        yield { name, value: percentile(times, share), unit: 'ms', atMost }
      }
    }
  }
}
