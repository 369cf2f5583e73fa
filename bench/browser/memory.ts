import { readdirSync, readFileSync } from 'node:fs'
import { setTimeout as sleep } from 'node:timers/promises'
import type { Figure } from './figure.ts'
import {
  action,
  click,
  expectScore,
  FIRST_JOURNEY_LEVEL,
  goTo,
  LARGE_BOARD,
  openClassic,
  openFree,
  press,
  settle,
  TILE,
  waitFor,
} from './player.ts'
import { inFreshBrowser, type Tab } from './tab.ts'

/** The screens that both builds have. A mode's page is followed by its board. */
const MENUS = ['classic', 'free', 'list/new', 'open', 'heroes', 'statistics', 'help', 'settings', 'about']
const MODES = ['arcade', 'daily', 'journey', 'endgame', 'words']
const GLANCE_MS = 200
const REST_MS = 3000

/** Played before the first reading, while code is compiled and caches fill. */
const WARM_UP_BOARDS = 20
const BOARDS = 200
const CLEAR_EVERY = 10
/** A sounding note has a listener, so a reading waits for the last fanfare to end. */
const RING_OUT_MS = 6000
/** Less than keeping every board's game would take, with room for the code that the browser goes on optimising. */
const HEAP_ALLOWANCE_KB = 1000

/** Empty if the process has ended meanwhile. */
function readProcessFile(id: number, name: string): string {
  try {
    return readFileSync(`/proc/${id}/${name}`, 'utf8')
  } catch (error) {
    if (['ENOENT', 'ESRCH'].includes((error as NodeJS.ErrnoException).code!)) return ''
    throw error
  }
}

/** Proportional set size of the browser and all its descendants, in MB: what they share is counted once. */
function browserMegabytes({ page }: Tab): number {
  const field = (id: number, file: string, pattern: RegExp): number =>
    Number(pattern.exec(readProcessFile(id, file))?.[1] ?? 0)
  const ids = readdirSync('/proc').map(Number).filter(Number.isInteger)
  const parents = new Map(ids.map((id) => [id, field(id, 'status', /^PPid:\s+(\d+)/m)]))
  const family = [page.browser().process()!.pid!]
  for (const parent of family) family.push(...ids.filter((id) => parents.get(id) === parent))
  return (family.reduce((sum, id) => sum + field(id, 'smaps_rollup', /^Pss:\s+(\d+)/m), 0) * 1024) / 1e6
}

async function glance(tab: Tab): Promise<void> {
  await sleep(GLANCE_MS)
  await settle(tab)
}

async function visitEveryScreen(tab: Tab): Promise<void> {
  await press(tab, (await openClassic(tab))[0]!, GLANCE_MS)
  await click(tab, action('pause'))
  await glance(tab)
  for (const route of MENUS) {
    await goTo(tab, route)
    await glance(tab)
  }
  for (const route of MODES) {
    await goTo(tab, route)
    await glance(tab)
    await click(tab, route === 'journey' ? FIRST_JOURNEY_LEVEL : action('start'))
    await waitFor(tab, `${TILE}, [data-dialog] [data-action="resume"]`)
    await glance(tab)
    if (await tab.page.evaluate((tile) => !document.querySelector(tile), TILE))
      await click(tab, action('resume'))
    await waitFor(tab, TILE)
    await glance(tab)
  }
  await openFree(tab, LARGE_BOARD)
  await glance(tab)
  await goTo(tab, '')
  await glance(tab)
}

export async function measureMemory(url: string): Promise<Figure[]> {
  if (process.platform !== 'linux') {
    console.error('Memory is left out: only Linux gives proportional set sizes.')
    return []
  }
  return inFreshBrowser(url, {}, async (tab) => {
    const blank = browserMegabytes(tab)
    await visitEveryScreen(tab)
    await sleep(REST_MS)
    const value = browserMegabytes(tab) - blank
    return [{ name: 'Memory above a blank page, after every screen', value, unit: ' MB', share: 1 / 2 }]
  })
}

/** One pair on each large board, and now and then a small board played through to its celebration. */
async function playBoards(tab: Tab, count: number, name: string): Promise<void> {
  for (let board = 1; board <= count; board++) {
    const seed = `${name}${board}`
    const clears = board % CLEAR_EVERY === 0
    const small = { cols: 4, rows: 2, kinds: 2, slide: 'none' } as const
    const moves = await openFree(tab, { ...(clears ? small : LARGE_BOARD), seed })
    await press(tab, clears ? moves.flat() : moves[0]!, 0)
    if (clears) await waitFor(tab, '[data-dialog="cleared"]')
    else await expectScore(tab, 1)
  }
}

/** Always on the same board, so that two readings compare like with like. */
async function readHeap(tab: Tab): Promise<Record<'JS heap' | 'DOM nodes' | 'Listeners', number>> {
  await openFree(tab, LARGE_BOARD)
  await settle(tab)
  await sleep(RING_OUT_MS)
  const session = await tab.page.createCDPSession()
  // The first collection frees wrappers, and the second the nodes that they held.
  await session.send('HeapProfiler.collectGarbage')
  await session.send('HeapProfiler.collectGarbage')
  const { usedSize } = await session.send('Runtime.getHeapUsage')
  const { nodes, jsEventListeners } = await session.send('Memory.getDOMCounters')
  await session.detach()
  return { 'JS heap': Math.round(usedSize / 1000), 'DOM nodes': nodes, Listeners: jsEventListeners }
}

export function measureLeaks(url: string): Promise<Figure[]> {
  return inFreshBrowser(url, { music: 'off' }, async (tab) => {
    await playBoards(tab, WARM_UP_BOARDS, 'warm')
    const before = await readHeap(tab)
    await playBoards(tab, BOARDS, 'board')
    const after = await readHeap(tab)
    const growth = (what: keyof typeof before, unit = '', atMost = 0): Figure => ({
      name: `${what} gained over ${BOARDS} boards, from ${before[what]}${unit}`,
      value: after[what] - before[what],
      unit,
      atMost,
    })
    return [growth('JS heap', ' kB', HEAP_ALLOWANCE_KB), growth('DOM nodes'), growth('Listeners')]
  })
}
