import type { Page } from '@playwright/test'
import { classicStage } from '../src/modes/classic.ts'
import { FIRST_PAIR, LAST_PAIR, THREE_PAIRS } from './support/boards.ts'
import type { GamePage } from './support/game-page.ts'
import { journeyClears, runOn } from './support/stored.ts'
import { expect, test } from './support/test.ts'

const CLASSIC = classicStage('normal', 1)

async function showPainting(game: GamePage): Promise<void> {
  await game.page.locator('.album-slot[data-state="won"]').click()
  await expect(game.dialog('painting')).toBeVisible()
}

/** No dialog is open, and none has left an entry of its own in the history. */
async function expectNoDialog(page: Page): Promise<void> {
  await expect(page.getByRole('dialog')).toHaveCount(0)
  await page.waitForFunction(() => !history.state?.dialogs)
}

test('Back closes a picture and then its painting, in an album reached by a link', async ({ game, page }) => {
  await game.open({ route: 'album', records: { clears: journeyClears(1) } })
  await showPainting(game)
  await game.click('picture')
  await expect(game.dialog('picture')).toBeVisible()
  await page.goBack()
  await expect(game.dialog('picture')).toHaveCount(0)
  await expect(game.dialog('painting')).toBeVisible()
  await page.goBack()
  await expectNoDialog(page)
  await expect(game.action('seals')).toBeVisible()
})

test('however a dialog went, one Back then leads home', async ({ game, page }) => {
  await game.open({ records: { clears: journeyClears(1) } })
  const ways = [
    () => page.keyboard.press('Escape'),
    () => page.reload(),
    () => page.goBack().then(() => page.goForward()),
  ]
  for (const close of ways) {
    await game.click('album')
    await showPainting(game)
    await close()
    await expect(game.action('seals')).toBeVisible()
    await expectNoDialog(page)
    await page.goBack()
    await expect(game.action('play')).toBeVisible()
  }

  await game.click('words', 'cards', 'resume')
  await expect(page).toHaveURL(/#\/play\/words$/)
  await page.goBack()
  await expect(game.action('album')).toBeVisible()
})

test('Back returns from a picture to its result', async ({ game, page }) => {
  await game.resume(runOn(CLASSIC, LAST_PAIR))
  await game.board.press(...FIRST_PAIR)
  await game.click('picture')
  await expect(game.dialog('picture')).toBeVisible()
  await page.goBack()
  await expect(game.dialog('picture')).toHaveCount(0)
  await expect(game.action('next')).toBeVisible()
})

test('Back returns from a question and from Help to the pause menu', async ({ game, page }) => {
  await game.resume(runOn(CLASSIC, THREE_PAIRS))
  await game.board.press(...FIRST_PAIR)
  await game.click('pause')
  for (const [action, name] of [
    ['restart', 'confirm'],
    ['help', 'help'],
  ] as const) {
    await game.click(action)
    await expect(game.dialog(name)).toBeVisible()
    await page.goBack()
    await expect(game.dialog(name)).toHaveCount(0)
    await expect(game.dialog('paused')).toBeVisible()
  }
})
