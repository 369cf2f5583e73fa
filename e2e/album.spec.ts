import { readFile } from 'node:fs/promises'
import type { Page } from '@playwright/test'
import { rivalKey } from '../src/modes/versus/rivals.ts'
import type { GamePage } from './support/game-page.ts'
import { journeyClears } from './support/stored.ts'
import { expect, test } from './support/test.ts'

const slots = (page: Page, state: string) => page.locator(`.album-slot[data-state="${state}"]`)

async function openPicture(game: GamePage): Promise<void> {
  await game.open({ route: 'album', records: { clears: journeyClears(1) } })
  await slots(game.page, 'won').click()
  await game.click('picture')
  await expect(game.dialog('picture').getByRole('img')).toHaveAttribute('src', /^data:image\/png/)
}

test('the album holds what the records have earned, and leads to a painting that can be won', async ({
  game,
  page,
}) => {
  const clears = { ...journeyClears(2), [rivalKey(1)]: { id: 'pig', ms: 1000, stars: 1, date: 0 } }
  await game.open({ route: 'album/seals', records: { clears } })
  await expect(slots(page, 'won')).toHaveText(['Pig'])
  await page.locator('[data-seal="spring"]').click()
  await expect(game.dialog('seal')).toContainText('2 of 18')

  await game.click('close', 'paintings')
  await expect(slots(page, 'won')).toHaveText(['Sprout', 'Radish'])
  await slots(page, 'won').first().click()
  await page.keyboard.press('ArrowLeft')
  await expect(game.dialog('painting')).toContainText('Radish')
  await page.keyboard.press('Escape')
  await expect(slots(page, 'won').first()).toBeFocused()

  await slots(page, 'far').first().click()
  await expect(game.dialog('painting')).toContainText('Rain Water')
  await game.click('close')
  await slots(page, 'open').first().click()
  await expect(page).toHaveURL(/#\/play\/journey/)
})

test('a painting leaves room for its buttons on a small phone in large text', async ({ game, page }) => {
  await page.setViewportSize({ width: 360, height: 640 })
  await game.open({
    route: 'album',
    records: { clears: journeyClears(2) },
    settings: { large: true, language: 'zh-Hans' },
  })
  await slots(page, 'won').first().click()
  await expect(game.dialog('painting').locator('.leaf')).toBeVisible()
  await expect(game.action('close')).toBeInViewport({ ratio: 1 })
})

test('a painting is shared or saved as a picture', async ({ game, page }) => {
  await page.addInitScript(() => {
    navigator.canShare = (): boolean => true
    navigator.share = async (data): Promise<void> => {
      document.body.dataset.shared = data!.files![0]!.type
    }
  })
  await openPicture(game)
  await game.click('share')
  await expect(page.locator('body')).toHaveAttribute('data-shared', 'image/png')

  const [download] = await Promise.all([page.waitForEvent('download'), game.click('save-picture')])
  const png = await readFile(await download.path())
  expect(download.suggestedFilename()).toMatch(/^lianliankan-.*\.png$/)
  expect([png.toString('latin1', 1, 4), png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual([
    'PNG',
    900,
    1200,
  ])
})

test.describe('in an app’s own browser', () => {
  test.use({ userAgent: 'Mozilla/5.0 (Linux; Android 10) Chrome/107.0 Mobile MicroMessenger/8.0.40' })

  test('a picture is shown to be held, with no download that would be dropped', async ({ game }) => {
    await openPicture(game)
    await expect(game.dialog('picture')).toContainText('Press and hold')
    await expect(game.action('save-picture')).toHaveCount(0)
  })
})
