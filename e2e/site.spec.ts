import { copyFileSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { test as base, expect, type Page } from '@playwright/test'
import { PAGE, SITE } from '../scripts/paths.ts'
import { addServiceWorker } from '../scripts/site/service-worker.ts'
import { titles } from '../src/web/i18n/titles.ts'
import { GamePage } from './support/game-page.ts'
import { type Host, scriptWith, startHost } from './support/host.ts'
import { en } from './support/wording.ts'

const PATH = '/school/games/'

const test = base.extend<{ host: Host; faults: string[] }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  host: async ({}, use): Promise<void> => {
    const host = await startHost()
    host.deploy(PATH, SITE)
    await use(host)
    host.stop()
  },
  /** Errors, refusals by the security policy, and requests that leave the site. */
  faults: async ({ context, host }, use): Promise<void> => {
    const faults: string[] = []
    context.on('weberror', (error) => faults.push(`Page error: ${error.error().stack}`))
    context.on('console', (message) => message.type() === 'error' && faults.push(message.text()))
    context.on('request', (request) => {
      const isOurs = ['data:', 'blob:', host.origin + PATH].some((start) => request.url().startsWith(start))
      if (!isOurs) faults.push(`Request: ${request.url()}`)
    })
    await use(faults)
  },
})

/** The site built again: every script and style has a new name, and the title says so. */
async function nextRelease(folder: string): Promise<string> {
  const renamed = (text: string): string => text.replace(/(-[\w-]{8})\.(js|css)\b/g, '$1-next.$2')
  for (const name of readdirSync(SITE, { recursive: true, encoding: 'utf8' })) {
    const [from, to] = [join(SITE, name), join(folder, renamed(name))]
    if (!statSync(from).isFile()) continue
    mkdirSync(dirname(to), { recursive: true })
    if (!/(\.js|index\.html)$/.test(name)) copyFileSync(from, to)
    else writeFileSync(to, renamed(readFileSync(from, 'utf8')).replace('<title>', '<title>Next '))
  }
  await addServiceWorker(folder)
  return folder
}

/** Opens the site and stays until its own worker has taken charge. */
async function visit(page: Page, url: string): Promise<GamePage> {
  await page.goto(url)
  await expect
    .poll(() => page.evaluate(() => navigator.serviceWorker.controller?.scriptURL), { timeout: 120_000 })
    .toBe(`${url}sw.js`)
  return new GamePage(page)
}

/** Coming back to the game makes it look for an update. Gives the state in which that update settles. */
function lookForUpdate(page: Page): Promise<string> {
  return page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready
    document.dispatchEvent(new Event('visibilitychange'))
    await new Promise((resolve) => registration.addEventListener('updatefound', resolve))
    const worker = registration.installing!
    await new Promise((resolve) => worker.addEventListener('statechange', resolve))
    return worker.state
  })
}

function cacheNames(page: Page): Promise<string[]> {
  return page.evaluate(() => caches.keys())
}

test('under a sub-path the site can be installed, and after one visit needs no host', async ({
  page,
  host,
  faults,
}) => {
  const url = host.origin + PATH
  const game = await visit(page, url)
  const session = await page.context().newCDPSession(page)
  const { errors, manifest } = await session.send('Page.getAppManifest')
  expect(errors).toEqual([])
  expect(manifest).toMatchObject({ startUrl: url, scope: url, display: 'kStandalone' })
  host.stop()

  await page.goto(`${url}?from=friend`)
  const widthOf = (src: string): Promise<number> =>
    fetch(src).then(async (response) => (await createImageBitmap(await response.blob())).width)
  expect(manifest.icons).toHaveLength(3)
  for (const icon of manifest.icons!)
    expect(icon.sizes).toContain(`${await page.evaluate(widthOf, icon.url)}x`)
  await game.click('play', 'pause', 'give-up')
  await expect(game.dialog('over')).toBeVisible()

  const tiles = page.waitForResponse(scriptWith('1 of dots'))
  await page.goto(`${url}#/settings`)
  await game.choose('mahjong')
  expect((await tiles).ok()).toBe(true)
  expect(await page.evaluate(async () => (await fetch('lianliankan.html')).text())).toHaveLength(
    readFileSync(PAGE, 'utf8').length,
  )
  await page.evaluate(() => Promise.all([...document.fonts].map((font) => font.load())).then(() => {}))
  expect(faults).toEqual([])
})

test('an update waits for the player, and leaves other tabs and other copies their files', async ({
  page,
  context,
  host,
  faults,
}, info) => {
  const url = host.origin + PATH
  host.deploy(`${PATH}copy/`, SITE)
  const [copy, idle] = [await context.newPage(), await context.newPage()]
  const [game] = await Promise.all([visit(page, url), visit(copy, `${url}copy/`), visit(idle, url)])
  await page.goto(`${url}#/free?size=8x6&seed=abc`)
  await expect(game.board.tiles).toHaveCount(48)
  const [first, second] = await game.solution()
  await game.board.play([first!])

  host.deploy(PATH, await nextRelease(info.outputPath('next')))
  expect(await lookForUpdate(page)).toBe('installed')
  await game.board.play([second!])
  await expect(game.board.tiles).toHaveCount(44)
  await expect(game.action('update')).toHaveCount(0)
  const board = await game.board.text()
  await game.click('pause', 'home')
  await expect(page).not.toHaveTitle(/^Next/)

  await game.click('update')
  await expect(page).toHaveTitle(/^Next/)
  await game.click('resume')
  await expect.poll(() => game.board.text()).toBe(board)

  host.stop()
  await idle.goto(`${url}#/about`)
  await expect(idle.getByRole('heading', { name: en(titles.about) })).toBeVisible()
  await expect(idle).not.toHaveTitle(/^Next/)
  await copy.reload()
  await expect(new GamePage(copy).action('play')).toBeVisible()
  expect(faults).toEqual([])
})

test('a half-deployed update is refused; a whole one takes over at the next launch and clears only its own past', async ({
  page,
  context,
  host,
}, info) => {
  const url = host.origin + PATH
  host.deploy(`${PATH}copy/`, SITE)
  const copy = await context.newPage()
  await Promise.all([visit(page, url), visit(copy, `${url}copy/`)])
  const before = await cacheNames(copy)
  const next = await nextRelease(info.outputPath('next'))
  host.deploy(PATH, next)

  const index = join(next, 'index.html')
  const html = readFileSync(index)
  copyFileSync(join(SITE, 'index.html'), index)
  expect(await lookForUpdate(page)).toBe('redundant')
  writeFileSync(index, html)
  expect(await lookForUpdate(page)).toBe('installed')

  await page.close()
  await expect
    .poll(async () => (await cacheNames(copy)).filter((name) => before.includes(name)))
    .toEqual([expect.stringContaining('/copy/')])
  host.stop()
  const later = await context.newPage()
  await later.goto(url)
  await expect(later).toHaveTitle(/^Next/)
  await expect(new GamePage(later).action('play')).toBeVisible()
})

for (const build of ['site', 'single file']) {
  test(`the ${build} refuses an injected script or style, yet can start a worker as the search does`, async ({
    page,
    host,
  }) => {
    const url = build === 'site' ? host.origin + PATH : pathToFileURL(PAGE).href
    await page.goto(`${url}#/free?size=4x2&seed=abc`)
    const game = new GamePage(page)
    await expect(game.board.tiles).toHaveCount(8)
    const outcome = await page.evaluate(() => {
      for (const [tag, textContent] of [
        ['script', 'document.title = "injected"'],
        ['style', 'body { display: none }'],
      ]) {
        document.head.append(Object.assign(document.createElement(tag!), { textContent }))
      }
      return [document.title, getComputedStyle(document.body).display]
    })
    expect(outcome).toEqual(['连连看 Lianliankan', 'block'])

    const answer = await page.evaluate(() => {
      const worker = new Worker(URL.createObjectURL(new Blob(['postMessage("ran")'])))
      return new Promise((resolve) => {
        worker.onmessage = ({ data }): void => resolve(data)
        worker.onerror = (): void => resolve('refused')
      })
    })
    expect(answer).toBe('ran')
  })
}
