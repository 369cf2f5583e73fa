import { expect, test } from './support/test.ts'
import { refusal } from './support/wording.ts'

test('a board is painted, kept over a reload, dealt, and opened from its code', async ({
  game,
  page,
  context,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write'])
  const cell = (place) => page.locator(`[data-cell="${place}"]`)
  await game.open({ route: 'free' })
  await game.click('paint', 'clear')
  await cell(0).hover()
  await page.mouse.down()
  for (const place of [1, 2, 3]) await cell(place).hover()
  await page.mouse.up()
  await game.choose('ice')
  await cell(4).click()
  await game.click('start')
  await expect(page.getByRole('alert')).toContainText(refusal('odd-places', { count: 5 }))
  await cell(5).press('Enter')
  await game.click('undo')
  await game.choose('tile')
  await cell(5).click()

  await page.reload()
  await game.click('send', 'copy-code')
  await expect(page.locator('[data-copy="copied"]')).toBeVisible()
  const code = await page.evaluate(() => navigator.clipboard.readText())
  await game.click('close', 'start')
  await expect(page.locator('[data-mark="ice"]')).toHaveCount(1)
  await expect(game.board.tiles).toHaveCount(6)
  const kinds = async () => (await game.board.read()).cells
  const mine = await kinds()
  await game.goTo(`open/${code}`)
  await expect(page).toHaveURL(/play\/free/)
  expect(await kinds()).toEqual(mine)
})
