import type { Browser, Page } from '@playwright/test'
import type { Figure } from './figure.ts'
import { newTab, openBoard, play, settle } from './player.ts'

/** Played before the first reading, while code is compiled and caches fill. */
const WARM_UP_BOARDS = 20
const BOARDS = 200
const CLEAR_EVERY = 10
/** A sounding note has a listener, so a reading waits for the last fanfare to end. */
const RING_OUT_MS = 6000
/** Less than keeping every board's game would take, with room for the code that the browser goes on optimising. */
const HEAP_ALLOWANCE_KB = 1000

interface Reading {
  readonly heapKb: number
  readonly nodes: number
  readonly listeners: number
}

/** One pair on each large board, and now and then a small board played through to its celebration. */
async function playBoards(page: Page, count: number, seed: string): Promise<void> {
  for (let board = 1; board <= count; board++) {
    const clears = board % CLEAR_EVERY === 0
    const solution = await openBoard(page, clears ? '4x2' : '16x9', 'down', `${seed}${board}`)
    await play(page, clears ? solution : solution.slice(0, 1))
    if (clears) await page.locator('[data-dialog="cleared"]').waitFor()
  }
}

/** Always on the same board, so that two readings compare like with like. */
async function read(page: Page): Promise<Reading> {
  await openBoard(page, '16x9', 'down', 'reading')
  await settle(page)
  await page.waitForTimeout(RING_OUT_MS)
  const session = await page.context().newCDPSession(page)
  // The first collection frees wrappers, and the second the nodes that they held.
  await session.send('HeapProfiler.collectGarbage')
  await session.send('HeapProfiler.collectGarbage')
  const { usedSize } = await session.send('Runtime.getHeapUsage')
  const { nodes, jsEventListeners } = await session.send('Memory.getDOMCounters')
  await session.detach()
  return { heapKb: Math.round(usedSize / 1000), nodes, listeners: jsEventListeners }
}

export async function* measureMemory(browser: Browser): AsyncGenerator<Figure> {
  const page = await newTab(browser, { music: 'off' })
  await playBoards(page, WARM_UP_BOARDS, 'warm')
  const before = await read(page)
  await playBoards(page, BOARDS, 'board')
  const after = await read(page)
  await page.close()
  const growth = (what: string, key: keyof Reading): Figure => ({
    name: `${what} gained over ${BOARDS} boards (from ${before[key]})`,
    value: after[key] - before[key],
    atMost: 0,
  })
  yield { ...growth('JS heap', 'heapKb'), unit: 'kB', atMost: HEAP_ALLOWANCE_KB }
  yield growth('DOM nodes', 'nodes')
  yield growth('Listeners', 'listeners')
}
