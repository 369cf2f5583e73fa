import type { Figure } from './figure.ts'
import { freeRoute, goTo, LARGE_BOARD, SCENERY, settle, TILE } from './player.ts'
import { countCpu, inFreshBrowser, untilResting } from './tab.ts'

declare global {
  /** Milliseconds from navigation to the frame that showed the board and its scenery. */
  var boardPresented: Promise<number>
}

/**
 * Runs in the page. Once tiles and scenery are there and their images have loaded, it adds a speck of text.
 * Element Timing tells when the frame with that speck was presented, which is after all of it was rasterised.
 */
function timeFirstBoard(tile: string, scenery: string): void {
  const present = new Promise<void>((resolve) => {
    new MutationObserver((_, observer) => {
      if (!document.querySelector(scenery) || !document.querySelector(tile)) return
      if (document.querySelector('[aria-busy=true]')) return
      observer.disconnect()
      resolve()
    }).observe(document, {
      childList: true,
      subtree: true,
      attributeFilter: ['data-scenery', 'data-kind', 'aria-busy'],
    })
  })
  globalThis.boardPresented = present.then(async () => {
    // A bitmap that may be decoded late can be left out of a frame.
    const late = [...document.images].filter((image) => !image.complete || image.decoding === 'async')
    await Promise.all(late.map((image) => image.decode()))
    const speck = document.body.appendChild(document.createElement('div'))
    speck.setAttribute('elementtiming', 'speck')
    Object.assign(speck.style, { position: 'absolute', left: '0', top: '0', fontSize: '4px' })
    speck.textContent = '.'
    return new Promise((resolve) => {
      new PerformanceObserver((list) => resolve(list.getEntries()[0]!.startTime)).observe({ type: 'element' })
    })
  })
}

export function measureStart(url: string): Promise<Figure[]> {
  return inFreshBrowser(url, {}, async (tab) => {
    await tab.page.evaluateOnNewDocument(timeFirstBoard, TILE, SCENERY)
    const cpuMs = await countCpu(tab)
    await goTo(tab, freeRoute(LARGE_BOARD))
    const time = await tab.page.evaluate(() => boardPresented)
    const cpu = await cpuMs()
    await settle(tab)
    await untilResting(tab)
    const unit = ' ms'
    return [
      { name: 'Navigation to a painted board with scenery, time', value: time, unit, share: 1 / 2 },
      { name: 'Navigation to a painted board with scenery, CPU', value: cpu, unit, share: 1 / 2 },
      // Shows work that has only been put off.
      { name: 'Navigation until the browser rests, CPU', value: await cpuMs(), unit },
    ]
  })
}
