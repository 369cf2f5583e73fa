import { readFile } from 'node:fs/promises'
import { pathToFileURL } from 'node:url'
import { type BrowserContext, chromium, type Page } from '@playwright/test'
import { PAGE } from '../scripts/paths.ts'
import { GamePage } from './support/game-page.ts'
import { expect, test } from './support/test.ts'
import { SAID } from './support/wording.ts'

const ADDRESS = pathToFileURL(PAGE).href

/** Everything in the game's database, by key. */
function database(page: Page): Promise<Record<string, string | null>> {
  return page.evaluate(async () => {
    const result = <T>(request: IDBRequest<T>) =>
      new Promise<T>((resolve) => request.addEventListener('success', () => resolve(request.result)))
    const connection = await result(indexedDB.open('lianliankan'))
    const store = connection.transaction('texts').objectStore('texts')
    const [keys, copies] = await Promise.all([result(store.getAllKeys()), result(store.getAll())])
    connection.close()
    return Object.fromEntries(keys.map((key, index) => [key, copies[index].text]))
  })
}

async function kill(context: BrowserContext): Promise<void> {
  const session = await context.browser()!.newBrowserCDPSession()
  const { processInfo } = await session.send('SystemInfo.getProcessInfo')
  const closed = context.waitForEvent('close')
  process.kill(processInfo.find(({ type }) => type === 'browser')!.id, 'SIGKILL')
  await closed
}

test('killing the browser brings back the board, score and clock, paused', async ({
  launchOptions,
}, info) => {
  const launch = () =>
    chromium.launchPersistentContext(info.outputPath('profile'), { ...launchOptions, locale: 'en-US' })
  const first = await launch()
  const game = new GamePage(first.pages()[0]!)
  await game.start()
  await game.board.playAny(3)
  await game.wait(7)
  const board = await game.board.text()
  await expect.poll(async () => (await database(game.page))['game.classic']).toContain('"at":7000')
  await kill(first)

  const second = await launch()
  const again = new GamePage(second.pages()[0]!)
  await again.open({ route: 'play/classic' })
  await expect(again.dialog('paused')).toBeVisible()
  await again.expectStats({ score: 3, time: 62 })
  await again.click('resume')
  expect(await again.board.text()).toBe(board)
  await second.close()
})

test('a reload brings back the game of every mode, each in its own save', async ({ game, page }) => {
  await game.open()
  const modes = {
    classic: 'start',
    arcade: 'start resume',
    daily: 'start',
    endgame: 'start',
    free: 'start',
    words: 'start resume',
  }
  const seen = new Map<string, unknown>()
  const look = async () => [await game.board.text(), await game.stats()]
  for (const mode of [...Object.keys(modes), 'journey']) {
    await game.goTo(mode)
    if (mode === 'journey') await page.locator('[data-level="1"]').click()
    await game.click(...(modes[mode as keyof typeof modes] ?? 'resume').split(' '))
    await game.board.play((await game.solution()).slice(0, 1))
    await game.wait(2)
    seen.set(mode, await look())
  }
  await page.reload()
  for (const [mode, before] of [...seen].reverse()) {
    await game.goTo(`play/${mode}`)
    await expect(game.dialog('paused')).toBeVisible()
    await game.click('resume')
    expect(await look(), mode).toEqual(before)
  }
})

test('a result that waits for its name is kept, and once named does not ask again', async ({
  game,
  page,
}) => {
  await game.start()
  await game.board.playAny(2)
  await game.wait(99)
  await expect(game.dialog('over')).toBeVisible()
  await page.reload()
  await game.dialog('hero').getByRole('textbox').fill('Later')
  await game.click('save-name')
  expect((await game.heroes()).map((row) => row.slice(1, 4))).toEqual([['Later', '1', '2']])
  await page.reload()
  await expect(game.dialog('hero').getByRole('rowheader')).toHaveText('Later')
  await expect(game.action('save-name')).toHaveCount(0)
})

test('two tabs never play one game at once, and both keep their records', async ({ game, context }) => {
  await game.start()
  await game.board.playAny(1)
  const other = new GamePage(await context.newPage())
  await other.page.goto(ADDRESS)
  await other.click('resume')
  await expect(game.page.locator('[data-elsewhere]')).toBeVisible()
  await expect(game.board.tiles).toHaveCount(0)
  await other.board.playAny(1)
  await expect.poll(async () => (await game.savedRun()).game.state.position.score).toBe(2)

  await game.click('take-back', 'resume')
  await expect(other.page.locator('[data-elsewhere]')).toBeVisible()
  await game.expectStats({ score: 2 })
  await game.click('pause', 'give-up', 'confirm', 'home')
  await other.click('back')
  await expect(other.action('resume')).toHaveCount(0)
  await other.click('play')
  await other.board.playAny(1)
  await other.click('pause', 'give-up', 'confirm')
  await game.goTo('heroes')
  await expect.poll(async () => (await game.heroes()).map((row) => row[3])).toEqual(['2', '1'])
})

for (const trouble of ['blocked', 'full']) {
  test(`with storage ${trouble} the game plays on, says so, and offers a backup`, async ({ game, page }) => {
    await page.addInitScript((how) => {
      const refuse = () => {
        throw new DOMException('No.', how === 'full' ? 'QuotaExceededError' : 'SecurityError')
      }
      if (how === 'full') {
        Object.defineProperty(window, 'localStorage', {
          value: { getItem: () => null, setItem: refuse, removeItem() {} },
        })
        IDBObjectStore.prototype.put = refuse
      } else Object.defineProperties(window, { localStorage: { get: refuse }, indexedDB: { get: refuse } })
    }, trouble)
    await game.open()
    await game.click('play')
    await expect(page.getByRole('alert')).toContainText(SAID.cannotSave)
    await game.board.playAny(2)
    await game.click('pause', 'home', 'resume')
    await game.expectStats({ score: 2 })
    const download = page.waitForEvent('download')
    await page.getByRole('alert').locator('[data-action="backup"]').click()
    expect(await readFile(await (await download).path(), 'utf8')).toContain('lianliankan-save')
  })
}

test('damaged data is set aside, newer data is left alone, and the rest loads', async ({ game, page }) => {
  const newer = '{"format":"lianliankan-records","version":99,"moons":3}'
  await page.addInitScript((records) => {
    localStorage.setItem('lianliankan.records', localStorage.getItem('lianliankan.records') ?? records)
    if (!localStorage.getItem('lianliankan.game.classic@'))
      localStorage.setItem('lianliankan.game.classic', '{"format":"lianl')
  }, newer)
  await game.open({ settings: { difficulty: 'hard' } })
  await expect(page.getByRole('alert')).toContainText(SAID.setAside)
  await expect(page.getByRole('alert')).toContainText(SAID.newerVersion)
  await game.click('play')
  await game.expectStats({ hints: 2 })
  await game.board.playAny(1)
  await game.click('pause', 'give-up', 'confirm')
  await expect(game.dialog('hero')).toBeVisible()
  expect(await page.evaluate(() => localStorage.getItem('lianliankan.records'))).toBe(newer)
  expect(Object.values(await database(page))).toContain('{"format":"lianl')
})

test('a damaged copy is mended from the other', async ({ game, page }) => {
  await game.start()
  await game.board.playAny(2)
  await game.click('pause', 'home')
  await expect.poll(async () => (await database(page))['game.classic']).toContain('"pause"')
  await page.evaluate(() => localStorage.setItem('lianliankan.game.classic', '\0\0\0'))
  await page.reload()
  await game.click('resume')
  await game.expectStats({ score: 2 })
})

test('an unexpected error shows a way back to the saved game', async ({ game, page, faults }) => {
  await game.start({ settings: { taught: true } })
  await game.board.playAny(1)
  await page.evaluate(() => {
    Math.hypot = () => {
      throw new Error('A broken browser')
    }
  })
  await game.board.playAny(1)
  await expect(game.dialog('crash')).toBeVisible()
  await game.click('recover', 'resume')
  await game.expectStats({ score: 2 })
  expect(faults.splice(0).join()).toContain('A broken browser')
})
