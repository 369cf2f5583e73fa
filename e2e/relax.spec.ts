import { dealLevel } from '../src/modes/relax/levels.ts'
import { expect, test } from './support/test.ts'

test('Relax is one tap from its door and one from level to level, and leads to Custom', async ({
  game,
  page,
}) => {
  await game.open()
  await game.click('relax', 'start')
  await expect(game.board.tiles.first()).toBeVisible()
  await expect(page.getByRole('timer')).toHaveCount(0)
  await game.clearBoard()
  await game.click('next')
  await game.expectStats({ level: 2 })

  await page.goBack()
  await game.click('relax', 'start')
  await game.expectStats({ level: 2 })
  await game.click('pause', 'list', 'free')
  await expect(page).toHaveURL(/#\/free$/)
})

test('a link opens its board at once, where a pair glimmers after a wait unless that is off', async ({
  game,
  page,
}) => {
  await game.open({ route: 'relax?level=3&seed=abc', settings: { large: true } })
  await expect(game.board.tiles.first()).toBeVisible()
  expect((await game.savedRun()).game.start).toEqual(dealLevel(3, 'abc').board)

  const glimmering = page.locator('[data-glimmer]')
  await expect(async () => {
    await game.wait(16)
    expect(await glimmering.count()).toBe(2)
  }).toPass()
  expect((await game.savedRun()).game.log).toEqual([])

  await game.click('pause')
  await game.dialog('paused').getByRole('checkbox').click()
  await game.click('resume')
  await game.wait(60)
  await expect(glimmering).toHaveCount(0)
})
