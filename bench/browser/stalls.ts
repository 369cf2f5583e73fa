import { setTimeout as sleep } from 'node:timers/promises'
import type { Figure } from './figure.ts'
import { FIRST_JOURNEY_LEVEL, goTo, openClassic, type Point, settle, TILE, waitFor } from './player.ts'
import { inFreshBrowser, type Tab, untilResting, VIEWPORT } from './tab.ts'

const SIZES = [{ width: 1024, height: 700 }, { width: 1920, height: 1080 }, VIEWPORT]
/** Long enough for work that waits until the window has come to rest. */
const AFTERMATH_MS = 1500
const SCROLL_PIXELS_PER_SECOND = 2000

/** Runs in the page. Frame callbacks stop both while the page's thread is busy and while raster holds a frame up. */
function watchFrames(): { stop: () => Promise<number> } {
  let [longest, last, smooth] = [0, performance.now(), 0]
  let report: ((ms: number) => void) | undefined
  const onFrame = (): void => {
    const gap = performance.now() - last
    last += gap
    longest = Math.max(longest, gap)
    smooth = report && gap < 100 ? smooth + 1 : 0
    // A stall under way is followed to its end.
    if (smooth >= 10) report!(longest)
    else requestAnimationFrame(onFrame)
  }
  requestAnimationFrame(onFrame)
  return {
    stop: () =>
      new Promise((resolve) => {
        report = resolve
      }),
  }
}

async function longestStall({ page }: Tab, work: () => Promise<unknown>): Promise<number> {
  const watch = await page.evaluateHandle(watchFrames)
  await work()
  await sleep(AFTERMATH_MS)
  return watch.evaluate(({ stop }) => stop())
}

async function resize(tab: Tab): Promise<number> {
  await openClassic(tab)
  const stalls: number[] = []
  for (const size of SIZES) stalls.push(await longestStall(tab, () => tab.page.setViewport(size)))
  // A paused game would have hidden its tiles.
  await waitFor(tab, TILE)
  return Math.max(...stalls)
}

/** Runs in the page. The handscroll is whatever scrolls furthest sideways. */
function findHandscroll(): Point & { left: number; right: number } {
  const reach = (element: Element): number => element.scrollWidth - element.clientWidth
  const [pane] = [...document.querySelectorAll('*')]
    .filter((element) => /auto|scroll/.test(getComputedStyle(element).overflowX))
    .sort((a, b) => reach(b) - reach(a))
  if (!pane || reach(pane) < innerWidth) throw new Error('The Journey has no handscroll.')
  const { x, y, width, height } = pane.getBoundingClientRect()
  return { x: x + width / 2, y: y + height / 4, left: pane.scrollLeft, right: reach(pane) - pane.scrollLeft }
}

async function scroll(tab: Tab): Promise<number> {
  await goTo(tab, 'journey')
  await waitFor(tab, FIRST_JOURNEY_LEVEL)
  await settle(tab)
  await untilResting(tab)
  const { x, y, right } = await tab.page.evaluate(findHandscroll)
  const session = await tab.page.createCDPSession()
  const stall = await longestStall(tab, () =>
    session.send('Input.synthesizeScrollGesture', {
      x,
      y,
      xDistance: -right,
      speed: SCROLL_PIXELS_PER_SECOND,
      gestureSourceType: 'mouse',
    }),
  )
  const end = await tab.page.evaluate(findHandscroll)
  if (end.right > end.left / 20) throw new Error(`The handscroll stopped ${end.right} px short of its end.`)
  return stall
}

export async function measureStalls(url: string): Promise<Figure[]> {
  const stall = { unit: ' ms', share: 1 / 4 }
  return [
    { name: 'Longest stall on a resize in play', value: await inFreshBrowser(url, {}, resize), ...stall },
    {
      name: 'Longest stall while scrolling the handscroll',
      value: await inFreshBrowser(url, {}, scroll),
      ...stall,
    },
  ]
}
