import { common } from '../src/web/i18n/common.ts'
import { at } from './support/board.ts'
import { expect, test } from './support/test.ts'

test('when time runs out the clock can be put away, and the result says so', async ({ game, page }) => {
  await game.open({ route: 'daily' })
  await game.click('start')
  await expect(game.board.tiles.first()).toBeVisible()
  await game.wait(3600)
  await game.click('clock-off')
  await expect(game.board.tiles.first()).toBeVisible()
  await game.wait(3600)
  await expect(page.getByRole('timer')).toBeHidden()
  await game.click('pause')
  await expect(game.dialog('paused')).toContainText(common.clockOff[0])
})

test('with large text a lesson is played and counts for nothing, and every tool has its name', async ({
  game,
  page,
}) => {
  await page.setViewportSize({ width: 1100, height: 700 })
  await game.open({ route: 'relax', settings: { large: true }, records: { reached: { relax: 3 } } })
  const lesson = page.locator('[data-lesson="bud"]')
  for (const col of [2, 1, 0])
    for (const row of [0, 1]) await lesson.locator(game.board.tile(at(row, col))).click()
  await expect(lesson).toHaveAttribute('data-phase', 'cleared')
  await game.click('resume')
  expect((await game.savedRun()).game.state.position.pairs).toBe(0)
  await expect(page.locator('.tools .button-label').first()).toHaveCSS('clip-path', 'none')
})
