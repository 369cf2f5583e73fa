import type { Page } from '@playwright/test'
import { fixture } from '../src/formats/backup/testing/data.ts'
import { arriving } from '../src/web/modes/words/lists/handout-text.ts'
import type { GamePage } from './support/game-page.ts'
import { expect, test } from './support/test.ts'
import { en } from './support/wording.ts'

const WECHAT =
  'Mozilla/5.0 (Linux; Android 10) Chrome/107.0.5304.141 Mobile Safari/537.36 MicroMessenger/8.0.40'

async function countPersistRequests(page: Page): Promise<() => Promise<number>> {
  await page.addInitScript(() => {
    navigator.storage.persist = async (): Promise<boolean> => {
      sessionStorage.asked = Number(sessionStorage.asked ?? 0) + 1
      return false
    }
  })
  return () => page.evaluate(() => Number(sessionStorage.asked ?? 0))
}

async function openText(game: GamePage, text: string): Promise<void> {
  await game.goTo('')
  await game.click('more', 'open')
  await game.page.getByRole('textbox').fill(text)
  await game.click('open-text')
}

async function saveList(game: GamePage): Promise<void> {
  await openText(game, 'mountain,山\nwater,水\nfire,火\ntree,木')
  await game.click('save-list')
  await expect(game.action('export-csv')).toBeVisible()
}

/** Copies from the dialog, and gives what pasting then gives. */
async function copied(game: GamePage): Promise<string> {
  await game.click('copy-file')
  await expect(game.page.locator('[data-copy="copied"]')).toBeVisible()
  await game.click('close')
  await game.goTo('open')
  const field = game.page.locator('.open-text')
  await field.press('ControlOrMeta+V')
  return field.inputValue()
}

test('lasting storage is asked for after a finished board, away from play, and once', async ({
  game,
  page,
}) => {
  const asked = await countPersistRequests(page)
  await game.start()
  await game.click('pause', 'home')
  await game.goTo('free?size=4x2&seed=abc')
  await expect(game.board.tiles).toHaveCount(8)
  await game.clearBoard()
  await expect(game.dialog('cleared')).toBeVisible()
  expect(await asked()).toBe(0)
  await game.goTo('')
  await expect.poll(asked).toBe(1)
  await page.reload()
  await game.click('more', 'back', 'more')
  expect(await asked()).toBe(1)
})

test('saving a list asks for lasting storage; after a download a copy is offered, which Open reads', async ({
  game,
  page,
}) => {
  const asked = await countPersistRequests(page)
  await game.open()
  await saveList(game)
  expect(await asked()).toBe(1)
  const download = page.waitForEvent('download')
  await game.click('export-csv')
  await download
  await game.click('not-saved')
  await copied(game)
  await game.click('open-text')
  await expect(page.getByRole('cell', { name: 'mountain', exact: true })).toBeVisible()
})

test.describe('in a chat app without a clipboard', () => {
  test.use({ userAgent: WECHAT })
  test.beforeEach(({ page }) =>
    page.addInitScript(() => Reflect.deleteProperty(Navigator.prototype, 'clipboard')).then(() => {}),
  )

  test('a backup is copied, and pasting it into Open imports it', async ({ game, page }) => {
    await game.open()
    await openText(game, String(fixture('backup-v1.json')))
    await game.click('import', 'home', 'settings', 'backup')
    expect(await copied(game)).toContain('lianliankan-backup')
    await game.click('open-text')
    await expect(page.locator('[data-fate]').first()).toBeVisible()
    await expect(page.locator('[data-fate="new"]')).toHaveCount(0)
  })

  test('a page to hand out is copied as its list', async ({ game, page }) => {
    await game.open()
    await saveList(game)
    await game.click('save-page')
    expect((await copied(game)).length).toBeLessThan(2000)
    await game.click('open-text')
    await expect(page.getByText(en(arriving.same('My words')))).toBeVisible()
  })
})
