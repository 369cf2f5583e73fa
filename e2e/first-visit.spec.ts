import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { test as base, expect, type Locator, type Page } from '@playwright/test'
import { SITE } from '../scripts/paths.ts'
import { checkBudget, FIRST_BOARD_BUDGET } from '../scripts/site/budgets.ts'
import { GamePage } from './support/game-page.ts'
import { scriptWith, startHost } from './support/host.ts'

const FREE_LINK = '#/free?size=4x2&slide=none&seed=abc'

const test = base.extend<{ site: string; game: GamePage }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  site: async ({}, use): Promise<void> => {
    const host = await startHost()
    host.deploy('/', SITE)
    await use(`${host.origin}/`)
    host.stop()
  },
  game: async ({ page }, use): Promise<void> => {
    const errors: Error[] = []
    page.on('pageerror', (error) => errors.push(error))
    await use(new GamePage(page))
    expect(errors).toEqual([])
  },
})

/** Gives the files that the page asks for until its first tile is in place. */
async function requestsBeforeFirstTile(page: Page, site: string): Promise<Set<string>> {
  const MARK = 'first tile'
  // A headless browser leaves out the manifest and icons that an index links, but a player's may not.
  const links = readFileSync(join(SITE, 'index.html'), 'utf8').matchAll(/href="(?:\.\/)?([\w./-]+)"/g)
  const names = new Set([...links].map(([, name]) => name!))
  let isOver = false
  // One session reports requests and messages in the order in which they happened.
  const session = await page.context().newCDPSession(page)
  session.on('Runtime.consoleAPICalled', ({ args }) => {
    isOver ||= args[0]?.value === MARK
  })
  session.on('Network.requestWillBeSent', ({ request: { url } }) => {
    if (!isOver && url.startsWith(site)) names.add(url.slice(site.length) || 'index.html')
  })
  await Promise.all([session.send('Runtime.enable'), session.send('Network.enable')])
  await page.addInitScript((mark) => {
    new MutationObserver((_, observer) => {
      if (!document.querySelector('[data-kind]')) return
      console.info(mark)
      observer.disconnect()
    }).observe(document, { childList: true, subtree: true })
  }, MARK)
  return names
}

// Play is pressed once the landscape and the lettering have come, which is the most that can precede a tile.
// Only a player who stays 2.5 s on a menu gets more: the background fetches.
for (const locale of ['en-US', 'zh-CN', 'zh-TW']) {
  test.describe(`in ${locale}`, () => {
    test.use({ locale })

    for (const way of ['Play', 'a Free link']) {
      test(`all that is asked for before the first tile by ${way} is within the budget`, async ({
        game,
        page,
        site,
      }) => {
        const names = await requestsBeforeFirstTile(page, site)
        const scenery = page.locator('[data-scenery]')
        if (way === 'Play') {
          await page.clock.install({ time: 0 })
          await page.clock.pauseAt(86_400_000)
          await page.goto(site)
          await expect.poll(() => page.clock.runFor(50).then(() => scenery.count())).toBeGreaterThan(0)
          await page.evaluate(() => document.fonts.ready.then(() => {}))
          await game.click('play')
        } else await page.goto(site + FREE_LINK)
        await expect(game.board.tiles.first()).toBeVisible()
        expect([...names]).toContainEqual(expect.stringMatching(/^assets\/index.*js$/))
        const files = [...names].map((name) => join(SITE, name))
        console.info(checkBudget(`${way}, ${locale}`, files, FIRST_BOARD_BUDGET))
      })
    }
  })
}

test('no stylesheet is linked twice, so that a screen keeps its own styles', async ({ game, page, site }) => {
  await page.goto(site)
  await game.click('journey')
  await page.locator('[data-level="1"]').click()
  await game.click('resume')
  await game.clearBoard()
  await expect(game.dialog('cleared').locator('[data-painting]')).toBeVisible()
  const sheets = await page.evaluate(() => Array.from(document.styleSheets).flatMap(({ href }) => href ?? []))
  expect(sheets).toEqual([...new Set(sheets)])
})

test.describe('when the connection drops before the site is kept', () => {
  test.use({ serviceWorkers: 'block' })

  test('a screen says so, offers a way back, and comes by itself with the connection', async ({
    game,
    page,
    context,
    site,
  }) => {
    await page.goto(site)
    await game.click('play')
    await game.board.playAny()
    const board = await game.board.text()
    await game.click('pause', 'home')
    await context.setOffline(true)
    await game.click('daily', 'reconnect')
    await expect(game.dialog('connection').locator('b')).toBeVisible()
    await game.click('home', 'daily')
    await expect(game.dialog('connection')).toBeVisible()

    await context.setOffline(false)
    await expect(game.action('start')).toBeVisible()
    await game.click('back', 'resume')
    await expect.poll(() => game.board.text()).toBe(board)
  })

  test('a board can be paused, resumed and won without its dialogs, and the win is kept', async ({
    game,
    page,
    context,
    site,
  }) => {
    await page.route(/after-the-board|commentary|engine|search/, (route) => route.abort())
    await page.goto(site + FREE_LINK)
    await expect(game.board.tiles).toHaveCount(8)
    await context.setOffline(true)
    await expect(game.dialog('connection')).toHaveCount(0)
    await game.click('pause', 'play-on')
    await game.clearBoard()
    await expect(game.dialog('connection')).toBeVisible()

    await page.unrouteAll()
    await context.setOffline(false)
    await expect(game.dialog('cleared')).toBeVisible()
  })

  test('a shape under way still becomes its painting, and a picture that cannot be made leaves the way on', async ({
    game,
    page,
    context,
    site,
  }) => {
    const parts = ['data-painting', 'shouldering the earth'].map((text) =>
      page.waitForResponse(scriptWith(text)),
    )
    await page.goto(`${site}#/journey`)
    await page.locator('[data-level="1"]').click()
    await game.click('resume')
    for (const part of parts) await (await part).finished()
    await context.setOffline(true)
    await game.clearBoard()
    await expect(game.dialog('cleared').locator('[data-painting="sprout"]')).toBeVisible()
    await game.click('picture', 'close-picture', 'next', 'resume')
    await expect(game.board.tiles.first()).toBeVisible()
  })

  test('a door whose scene does not come has the landscape, and no complaint', async ({
    game,
    page,
    site,
  }) => {
    // The scenes are the part with the colour of lamplight.
    await page.route(scriptWith('#ffb455'), (route) => route.abort())
    const failed = page.waitForEvent('requestfailed')
    await page.goto(`${site}#/daily`)
    await failed
    await expect(page.locator('[data-scenery]')).toHaveAttribute('data-scenery', '')
    await expect(game.action('start')).toBeVisible()
    await expect(game.dialog('connection')).toHaveCount(0)
  })

  test('a request that hangs is owned up to, and the screen still comes', async ({ game, page, site }) => {
    await page.clock.install()
    const held = page.waitForRequest(scriptWith('freeKinds'))
    await page.route(scriptWith('freeKinds'), (route) =>
      game
        .dialog('connection')
        .waitFor()
        .then(() => route.continue()),
    )
    await page.goto(`${site}#/free`, { waitUntil: 'commit' })
    await held
    await game.wait(10)
    await expect(game.action('start')).toBeVisible()
    await expect(game.dialog('connection')).toHaveCount(0)
  })

  test('a tile set that did not come is fetched from the home screen once it can be', async ({
    game,
    page,
    context,
    site,
  }) => {
    await page.route(scriptWith('1 of dots'), (route) => context.setOffline(true).then(() => route.abort()))
    const looked = page.waitForEvent('requestfailed', (request) => request.url() === site)
    await page.goto(`${site}#/settings`)
    await page.getByRole('radio', { name: 'Mahjong' }).click()
    await looked
    await page.unrouteAll()
    const tiles = page.waitForResponse(scriptWith('1 of dots'))
    await context.setOffline(false)
    await game.click('back')
    expect((await tiles).ok()).toBe(true)
  })
})

test.describe('over a slow connection', () => {
  test.use({ serviceWorkers: 'block' })

  const SEASON_TILES = 'Bamboo shoot'
  const PAINTINGS = 'shouldering the earth'

  /** Holds back the script with this text until the returned function is called. */
  async function holdBack(page: Page, text: string): Promise<() => void> {
    let release!: () => void
    const released = new Promise<void>((resolve) => {
      release = resolve
    })
    await page.route(scriptWith(text), (route) => released.then(() => route.continue()))
    return release
  }

  /** Opens the site with time standing still. */
  async function open(page: Page, site: string): Promise<void> {
    await page.clock.install({ time: 0 })
    await page.clock.pauseAt(86_400_000)
    await page.goto(site)
  }

  async function beginJourney(game: GamePage, site: string): Promise<void> {
    await open(game.page, `${site}#/journey`)
    await game.page.locator('[data-level="1"]').click()
    await game.click('resume')
    await expect(game.board.tiles.first()).toBeVisible()
  }

  const sign = (page: Page): Locator => page.locator('.waiting-sign')

  test('a door shows a sign of waiting, but not at once and not afterwards', async ({ game, page, site }) => {
    const release = await holdBack(page, 'quick-match')
    await open(page, site)
    await game.click('versus')
    await expect(game.action('play')).toHaveCount(0)
    await game.wait(0.3)
    await expect(sign(page)).toHaveCount(0)
    await game.wait(0.2)
    await expect(sign(page)).toBeVisible()
    release()
    await expect(game.action('start')).toBeVisible()
    await expect(sign(page)).toHaveCount(0)
  })

  test('the way back from a picture stays in its place as the picture comes', async ({
    game,
    page,
    site,
  }) => {
    await beginJourney(game, site)
    await game.clearBoard()
    const release = await holdBack(page, 'strokeRect')
    await game.click('picture')
    await expect(game.action('save-picture')).toBeDisabled()
    const place = await game.action('close-picture').boundingBox()
    release()
    await expect(game.action('save-picture')).toBeFocused()
    expect(await game.action('close-picture').boundingBox()).toEqual(place)
  })

  for (const isLate of [false, true]) {
    test(`a resumed board waits for its season's tiles${isLate ? ', but not for ever' : ''}`, async ({
      game,
      page,
      site,
    }) => {
      await beginJourney(game, site)
      await game.board.playAny()
      const [tiles, stats] = [await game.board.tiles.count(), await game.stats()]
      await game.click('pause', 'home')
      await expect(game.action('album')).toBeVisible()
      const release = await holdBack(page, SEASON_TILES)
      await page.reload()
      await game.click('resume')
      await expect(game.action('album')).toHaveCount(0)
      await game.wait(2)
      await expect(sign(page)).toBeVisible()
      await expect(game.board.tiles).toHaveCount(0)
      if (isLate) await game.wait(1.5)
      else release()
      await expect(game.board.tiles).toHaveCount(tiles)
      await game.expectStats(stats)
    })

    test(`a result opens ${isLate ? 'without a painting that is late' : 'with its painting'}, and then keeps still`, async ({
      game,
      page,
      site,
    }) => {
      const release = await holdBack(page, PAINTINGS)
      await beginJourney(game, site)
      await game.clearBoard()
      await expect(game.action('next')).toBeAttached()
      await game.wait(1)
      await expect(sign(page)).toBeVisible()
      await expect(game.dialog('cleared')).toBeHidden()
      if (isLate) await game.wait(3)
      else release()
      await expect(game.action('next')).toBeVisible()
      const place = await game.action('next').boundingBox()
      release()
      await page.waitForLoadState('networkidle')
      await expect(page.locator('[data-painting]')).toHaveCount(isLate ? 0 : 1)
      expect(await game.action('next').boundingBox()).toEqual(place)
    })
  }
})

test('the home screen says once that the site works offline, and only when all of it is kept', async ({
  game,
  page,
  context,
  site,
}) => {
  const ready = page.locator('[data-offline-ready]')
  await context.route(scriptWith('1 of dots'), (route) => route.abort())
  const failed = context.waitForEvent('requestfailed', (request) =>
    scriptWith('1 of dots').test(request.url()),
  )
  await page.goto(site)
  await game.click('play')
  await failed
  await expect
    .poll(() => page.evaluate(async () => Boolean(await navigator.serviceWorker.getRegistration())))
    .toBe(false)
  await game.click('pause', 'home')
  await expect(game.action('resume')).toBeVisible()
  await expect(ready).toHaveCount(0)

  await context.unrouteAll()
  await page.evaluate(() => dispatchEvent(new Event('online')))
  await expect(ready).toBeVisible()
  await game.click('more', 'back')
  await expect(game.action('resume')).toBeVisible()
  await expect(ready).toHaveCount(0)
})
