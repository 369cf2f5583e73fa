import { fixture } from '../src/formats/backup/testing/data.ts'
import { classicStage } from '../src/modes/classic.ts'
import { THREE_PAIRS } from './support/boards.ts'
import type { GamePage } from './support/game-page.ts'
import { journeyClears, runOn } from './support/stored.ts'
import { expect, test } from './support/test.ts'

const FREE_LINK = 'free?size=6x4&seed=plum'

async function playOneAndLeave(game: GamePage): Promise<void> {
  await expect(game.board.tiles.first()).toBeVisible()
  await game.board.play((await game.solution()).slice(0, 1))
  await game.click('pause', 'home')
}

async function expectResumed(game: GamePage): Promise<void> {
  await game.expectStats({ score: 1 })
  await game.click('pause', 'home')
}

async function saveList(game: GamePage, name: string, pairs: number): Promise<void> {
  const rows = Array.from({ length: pairs }, (_, at) => `${name} word ${at}\t${name} meaning ${at}`)
  await game.goTo('list/new')
  await game.page
    .locator('input[type=file]')
    .setInputFiles({ name: `${name}.txt`, mimeType: 'text/plain', buffer: Buffer.from(rows.join('\n')) })
  await game.click('save-list')
  await expect(game.action('edit-list')).toBeVisible()
}

test('another board ends no game; its page marks each, and opening it again resumes it', async ({
  game,
  page,
}) => {
  await game.open({ route: 'endgame', records: { clears: journeyClears(2) } })
  await game.click('start')
  await playOneAndLeave(game)
  await game.goTo('endgame')
  await expect(page.locator('[data-under-way]')).toHaveText(['1'])
  await page.locator('[data-puzzle="1"]').click()
  await expectResumed(game)

  await game.click('daily', 'start')
  await playOneAndLeave(game)
  await game.click('daily')
  await page.locator('[data-recent="2026-03-09"]').click()
  await game.click('start')
  await playOneAndLeave(game)
  await game.click('daily')
  await expect(page.locator('[data-recent][data-under-way]')).toHaveCount(2)
  await game.click('start')
  await expectResumed(game)

  await game.click('journey')
  await page.locator('[data-level="3"]').click()
  await game.click('resume')
  await playOneAndLeave(game)
  await game.click('journey')
  await page.locator('[data-level="1"]').click()
  await game.click('home', 'journey')
  await page.locator('[data-level="3"]').click()
  await expectResumed(game)

  await game.goTo(FREE_LINK)
  await playOneAndLeave(game)
  await expect(game.action('games')).toBeVisible()
  await page.reload()
  await game.goTo(FREE_LINK)
  await expectResumed(game)

  await game.click('games')
  const saved = page.locator('[data-game]')
  await expect(saved).toHaveCount(5)
  await game.action('give-up').first().click()
  await game.click('confirm')
  await expect(saved).toHaveCount(4)
  await saved.last().click()
  await expect(page).toHaveURL(/play\/endgame/)
  await game.expectStats({ score: 1 })
})

test('pasting "ha ha", and Start on the Classic and Words pages, leave games as they were', async ({
  game,
  page,
}) => {
  await game.resume(runOn(classicStage('normal', 1), THREE_PAIRS))
  await game.board.playAny()
  await game.click('pause', 'home', 'classic', 'start')
  await playOneAndLeave(game)
  await game.click('words', 'start', 'resume')
  await playOneAndLeave(game)
  await game.click('words')
  await expect(page.locator('.under-way')).toHaveCount(1)
  await game.click('start')
  await expectResumed(game)
  await game.goTo(FREE_LINK)
  await playOneAndLeave(game)

  await expect(game.action('games')).toBeVisible()
  await page.evaluate(() => {
    const clipboardData = new DataTransfer()
    clipboardData.setData('text/plain', 'ha ha')
    document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }))
  })
  await expect(game.board.tiles).toHaveCount(2)
  await game.click('pause', 'home', 'games')
  await expect(page.locator('[data-game] .note').filter({ hasText: /^1 / })).toHaveCount(4)
})

test('a game left between two levels waits under the name of the next', async ({ game, page }) => {
  await game.resume(runOn(classicStage('normal', 1), 'a a'))
  await game.board.playAny()
  await game.click('home')
  await expect(game.action('resume')).toContainText('Level 2')
  await expect(game.notices).toBeEmpty()
  await game.goTo('games')
  await expect(page.locator('[data-game]')).toContainText(/Level 2.*Ready to play/)
})

test('an import that cannot be stored says so, and succeeds once there is room', async ({ game, page }) => {
  await game.open({ route: 'open' })
  const buffer = fixture('backup-v2.json')
  await page.locator('input[type=file]').setInputFiles({ name: 'backup', mimeType: 'text/plain', buffer })
  const makeRoom = await page.evaluateHandle(() => {
    const { setItem } = Storage.prototype
    const { put } = IDBObjectStore.prototype
    const refuse = () => {
      throw new DOMException('Full.', 'QuotaExceededError')
    }
    IDBObjectStore.prototype.put = refuse
    Storage.prototype.setItem = function (key, value) {
      return this === localStorage ? refuse() : setItem.call(this, key, value)
    }
    return () => {
      Storage.prototype.setItem = setItem
      IDBObjectStore.prototype.put = put
    }
  })
  await game.click('import')
  await expect(page.locator('[data-import="failed"]')).toBeVisible()
  await makeRoom.evaluate((restore) => restore())
  await game.click('import')
  await expect(page.locator('[data-import="imported"]')).toBeVisible()
  await expect(page.getByRole('alert')).toHaveCount(0)
  await page.reload()
  await game.goTo('players')
  await expect(game.action('switch')).toHaveCount(2)
})

test('a visit without the database says so, and the large list that it could not read survives', async ({
  game,
  page,
}) => {
  await page.addInitScript(() => {
    if (location.protocol !== 'file:' || !sessionStorage.getItem('database-fails')) return
    sessionStorage.removeItem('database-fails')
    IDBFactory.prototype.open = () => {
      throw new DOMException('No.', 'UnknownError')
    }
  })
  await game.open()
  await saveList(game, 'Large', 20_000)
  await expect.poll(() => page.evaluate(() => localStorage.getItem('lianliankan.@'))).not.toBeNull()
  await page.evaluate(() => sessionStorage.setItem('database-fails', 'once'))
  await page.reload()
  await expect(page.getByRole('alert')).toBeVisible()
  await saveList(game, 'Small', 6)

  await game.goTo('words')
  await page.reload()
  await expect(page.getByRole('radio', { name: /^(Large|Small)/ })).toHaveCount(2)
  await expect(page.getByRole('alert')).toHaveCount(0)
})

test('a name that wraps on a phone keeps its number with its word', async ({ game, page }) => {
  await page.setViewportSize({ width: 390, height: 844 })
  await game.open({ route: 'games', run: runOn(classicStage('normal', 1), THREE_PAIRS) })
  const name = page.locator('[data-game] bdi')
  await expect(name).toHaveText('Classic · Normal · Level 1')
  const first = (await name.getByText('Classic').boundingBox())!
  const last = (await name.getByText('Level 1', { exact: true }).boundingBox())!
  expect(last.height).toBeCloseTo(first.height)
})
