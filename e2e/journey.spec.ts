import type { Locator } from '@playwright/test'
import type { GamePage } from './support/game-page.ts'
import { journeyClears } from './support/stored.ts'
import { expect, test } from './support/test.ts'

function board(game: GamePage, level: number): Locator {
  return game.page.locator(`[data-level="${level}"]`)
}

function station(game: GamePage, name: string): Locator {
  return game.page.getByRole('radio', { name })
}

test('the first board earns its stars, which stay on the scroll and open one more board', async ({
  game,
  page,
}) => {
  await game.open({ route: 'journey' })
  await expect(board(game, 3)).toBeEnabled()
  await station(game, 'Rain Water').check()
  await expect(page.getByText('18–20 February')).toBeVisible()
  await expect(board(game, 4)).toBeDisabled()

  await station(game, 'Start of Spring').check()
  await board(game, 1).click()
  await expect(game.dialog('intro')).toContainText('3–5 February')
  await game.click('resume')
  await expect(page.locator('[data-scenery]')).toHaveAttribute('data-term', '0')
  await game.click('hint')
  await game.clearBoard()
  await expect(game.dialog('cleared').getByRole('listitem')).toHaveText([
    'Star earned: Clear the board',
    /^Star earned: Within \d:\d\d$/,
    'Star missed: No hint or reshuffle',
  ])
  await game.click('next')
  await expect(game.dialog('intro')).toContainText('Start of Spring · 2/3')

  await game.goTo('journey')
  await page.reload()
  await expect(page.getByRole('img', { name: '2 of 216 stars' })).toBeVisible()
  await expect(station(game, 'Start of Spring')).toHaveAccessibleName(/2 of 9 stars/)
  await expect(board(game, 1)).toHaveAccessibleName(/2 of 3 stars/)
  await expect(game.action('resume')).toContainText('2/3')
  await station(game, 'Rain Water').check()
  await expect(board(game, 4)).toBeEnabled()
  await expect(board(game, 5)).toBeDisabled()
})

test('the scroll opens at the player’s place, marks today, and moves by keys, drag and wheel', async ({
  game,
  page,
}) => {
  await game.open({ route: 'journey', records: { clears: journeyClears(30) } })
  await expect(station(game, 'Minor Heat')).toBeChecked()
  await expect(station(game, 'Minor Heat')).toBeInViewport()
  await expect(station(game, 'Today')).toHaveAccessibleName(/Insects Wake/)

  const rolled = (): Promise<number> => page.getByRole('radiogroup').evaluate((pane) => pane.scrollLeft)
  const opened = await rolled()
  await station(game, 'Major Heat').hover()
  await page.mouse.down()
  await page.mouse.move(200, 300, { steps: 3 })
  await page.mouse.up()
  const dragged = await rolled()
  expect(dragged).toBeGreaterThan(opened + 300)
  await expect(station(game, 'Minor Heat')).toBeChecked()
  await page.mouse.wheel(0, -500)
  await expect.poll(rolled).toBeLessThan(dragged - 300)

  await station(game, 'Minor Heat').press('ArrowLeft')
  await expect(page.getByRole('heading', { name: 'Summer Solstice' })).toBeVisible()
  await expect(station(game, 'Summer Solstice')).toBeInViewport()
  await game.click('later')
  await expect(station(game, 'Minor Heat')).toBeChecked()
})

test('the time star counts down in play, and goes out when it can no longer be earned', async ({
  game,
  page,
}) => {
  await game.open({ route: 'journey' })
  await board(game, 1).click()
  await game.click('resume')
  const par = page.locator('.par')
  await expect(par).toHaveText('0:20')
  await game.wait(20)
  await expect(par).toHaveText('0:00')
  await expect(par).toHaveAccessibleName('Time left to earn the star')
  await game.wait(1)
  await expect(par).toHaveAccessibleName('Too late for the time star')
})

test('the home screen continues a half-played game rather than a board that has ended', async ({ game }) => {
  await game.open()
  await game.click('play')
  await game.board.playAny()
  await game.wait(1)
  await game.goTo('journey')
  await board(game, 1).click()
  await game.click('resume')
  await game.wait(1)
  await game.clearBoard()
  await game.click('scroll', 'back')
  await expect(game.action('resume')).toContainText('Classic')
})
