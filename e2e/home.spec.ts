import type { Records } from '../src/game/records.ts'
import { classicStage } from '../src/modes/classic.ts'
import { characterOf } from '../src/modes/versus/characters.ts'
import { LADDER, rivalKey } from '../src/modes/versus/rivals.ts'
import { BoardOnPage } from './support/board.ts'
import { THREE_PAIRS } from './support/boards.ts'
import { journeyClears, runOn } from './support/stored.ts'
import { expect, test } from './support/test.ts'
import { en } from './support/wording.ts'

test('six doors wear their pictures and progress, and fit the window', async ({ game, page }) => {
  await game.open({ run: runOn(classicStage('normal', 1), THREE_PAIRS), records: { reached: { relax: 12 } } })
  await expect(page.locator('.door img[src^="data:image/"]')).toHaveCount(6)
  await expect(game.action('relax')).toContainText('12')
  for (const [width, height] of [
    [1366, 768],
    [1024, 600],
    [390, 844],
  ] as const) {
    await page.setViewportSize({ width, height })
    await expect(game.action('more')).toBeInViewport({ ratio: 1 })
    expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(height)
  }
})

test('the main button leads a traveller to the next board of the Journey', async ({ game, page }) => {
  await game.open({ records: { clears: journeyClears(4) } })
  await game.action('play').dblclick()
  await expect(page).toHaveURL(/#\/play\/journey$/)
  await game.expectStats({ level: 5 })

  await game.click('resume', 'hint')
  await page.goBack()
  await expect(game.action('resume')).toContainText('Journey')
  await game.click('play')
  await expect(page).toHaveURL(/#\/play\/classic$/)
})

function rivalsBeaten(count: number): Records['clears'] {
  const clear = { id: 'won', ms: 1000, stars: 1, date: 0 }
  return Object.fromEntries(LADDER.slice(0, count).map((_, index) => [rivalKey(index + 1), clear]))
}

test('the main button begins the race with the next rival, and later takes it up', async ({ game, page }) => {
  await game.open({ records: { clears: rivalsBeaten(2) } })
  await game.action('play').dblclick()
  await expect(page.locator('[data-player="2"]')).toContainText(en(characterOf(3).name))
  await expect(page.locator('[data-countdown="3"]').first()).toBeVisible()
  await game.wait(3)
  await expect(game.board.tiles.first()).toBeVisible()
  const own = new BoardOnPage(page, 1)
  await own.play([await own.findMove()])
  await page.goBack()
  await expect(game.action('resume')).toContainText(en(characterOf(3).name))
  await game.click('resume')
  await expect(game.dialog('paused')).toBeVisible()
})

test('with every rival beaten, the main button leaves the choice to the player', async ({ game }) => {
  await game.open({ records: { clears: rivalsBeaten(LADDER.length) } })
  await game.click('play')
  await expect(game.action('quick-match')).toBeVisible()
})

test('the smallest phone shows all of home beside Continue', async ({ game, page }) => {
  await page.setViewportSize({ width: 320, height: 568 })
  await game.open({ run: runOn(classicStage('normal', 1), THREE_PAIRS) })
  await expect(game.action('resume')).toBeVisible()
  await page.evaluate(() => document.fonts.ready)
  await expect(page.locator('.quick-settings')).toBeInViewport({ ratio: 0.99 })
  await expect(page.locator('.home-pages')).toBeInViewport({ ratio: 0.99 })
})
