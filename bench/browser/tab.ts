import { setTimeout as sleep } from 'node:timers/promises'
import { type Browser, type CDPSession, launch, type Page } from 'puppeteer-core'
import { seedCrypto, TSX_NAMES } from '../../e2e/support/init-scripts.ts'
import { findBrowser, QUIET_BROWSER_FLAGS } from '../../scripts/find-browser.ts'
import { type StoredSettings, settingsFormat } from '../../src/formats/stored.ts'
import { encode } from '../../src/formats/versioned.ts'

export const VIEWPORT = { width: 1366, height: 768 }

/** At least the height of the browser's own bars. */
const TOOLBARS_PX = 150
const REST_MS = 400
/** Two ticks of the clock by which Linux counts a process's time. */
const RESTING_CPU_MS = 20
const MOST_RESTS = 25

/** The only tab of a browser of its own. */
export interface Tab {
  readonly page: Page
  /** The build's address. */
  readonly url: string
  readonly system: CDPSession
}

export interface TraceEvent {
  readonly name: string
  readonly args?: { readonly data?: Readonly<Record<string, unknown>> }
}

/** Puppeteer, since it can leave the network unwatched: reporting each `data:` image would be counted as the game's work. */
function launchBrowser(): Promise<Browser> {
  return launch({
    executablePath: findBrowser(),
    args: [
      ...QUIET_BROWSER_FLAGS,
      '--disable-gpu',
      '--lang=en-US',
      // The page is drawn only as far as the window reaches, and a press beyond it is timed to some later frame.
      `--window-size=${VIEWPORT.width},${VIEWPORT.height + TOOLBARS_PX}`,
      // The address bar's own pages take a second of CPU to load, and their memory comes and goes.
      '--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup',
      ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
    ],
    defaultViewport: VIEWPORT,
    networkEnabled: false,
    issuesEnabled: false,
    pipe: true,
  })
}

export async function browserVersion(): Promise<string> {
  const browser = await launchBrowser()
  return browser.version().finally(() => browser.close())
}

/** Lends `work` a blank tab in a fresh browser that has finished starting. The game will find these settings. */
export async function inFreshBrowser<T>(
  url: string,
  settings: StoredSettings,
  work: (tab: Tab) => Promise<T>,
): Promise<T> {
  const browser = await launchBrowser()
  try {
    const page = (await browser.pages())[0]!
    await page.evaluateOnNewDocument(TSX_NAMES)
    await page.evaluateOnNewDocument(seedCrypto, 1)
    await page.evaluateOnNewDocument(
      (text) => localStorage.setItem('lianliankan.settings', text),
      encode(settingsFormat, { taught: true, ...settings }),
    )
    const tab = { page, url, system: await browser.target().createCDPSession() }
    await untilResting(tab)
    return await work(tab)
  } finally {
    await browser.close()
  }
}

/** Starts counting the CPU time of all the browser's processes. The function returned reads it, in milliseconds. */
export async function countCpu({ system }: Tab): Promise<() => Promise<number>> {
  const read = async (): Promise<[number, number][]> =>
    (await system.send('SystemInfo.getProcessInfo')).processInfo.map(({ id, cpuTime }) => [
      id,
      cpuTime * 1000,
    ])
  const before = new Map(await read())
  return async () => (await read()).reduce((sum, [id, ms]) => sum + ms - (before.get(id) ?? 0), 0)
}

/** Waits until the browser has nothing left to do. A page that never rests is measured as it is. */
export async function untilResting(tab: Tab): Promise<void> {
  for (let rest = 0; rest < MOST_RESTS; rest++) {
    const cpuMs = await countCpu(tab)
    await sleep(REST_MS)
    if ((await cpuMs()) <= RESTING_CPU_MS) return
  }
}

export async function trace(
  { page }: Tab,
  categories: string[],
  work: () => Promise<void>,
): Promise<TraceEvent[]> {
  await page.tracing.start({ categories: ['-*', ...categories] })
  await work()
  return JSON.parse(new TextDecoder().decode(await page.tracing.stop())).traceEvents
}
