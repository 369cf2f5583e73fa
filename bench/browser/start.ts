import type { Browser } from '@playwright/test'
import { type Figure, percentile } from './figure.ts'
import { GAME_URL, newTab, settle } from './player.ts'

const VISITS = 5

/** Runs in the page. Marks the end of the first frame that holds tiles. */
function markFirstBoard(): void {
  new MutationObserver((_, observer) => {
    if (!document.querySelector('[data-kind]')) return
    observer.disconnect()
    requestAnimationFrame(() => setTimeout(() => performance.mark('board')))
  }).observe(document, { childList: true, subtree: true })
}

export async function* measureStart(browser: Browser): AsyncGenerator<Figure> {
  const times: number[] = []
  for (let visit = 0; visit < VISITS; visit++) {
    const page = await newTab(browser)
    await page.addInitScript(markFirstBoard)
    await page.goto(`${GAME_URL}#/free?size=16x9&slide=down&seed=bench`)
    await settle(page)
    const time = await page.waitForFunction(() => performance.getEntriesByName('board')[0]?.startTime)
    times.push((await time.jsonValue())!)
    await page.close()
  }
  const name = `Navigation to a playable 16×9 board, median of ${VISITS} first visits`
  yield { name, value: percentile(times, 0.5), unit: 'ms' }
}
