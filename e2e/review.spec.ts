import { formatBoard } from '../src/formats/board-text.ts'
import { openPairs } from '../src/rules/link.ts'
import { boardOf } from '../src/rules/testing/boards.ts'
import { solveBoard } from '../src/solver/search/solve.ts'
import { afterMove } from './support/board.ts'
import { TRAP, TRAP_MOVES } from './support/boards.ts'
import { freeRunOn } from './support/stored.ts'
import { expect, test } from './support/test.ts'
import { SAID } from './support/wording.ts'

const [SOUND, LOSING] = TRAP_MOVES

test('review shows the losing move and a winning one, and the open pairs of any step', async ({
  game,
  page,
}) => {
  const start = boardOf(TRAP)
  const turning = afterMove(start, SOUND, 'down')
  const slider = page.getByRole('slider')
  const openPaths = page.locator('.link-path[data-tone="open"]')
  await game.resume(freeRunOn(TRAP, 'down'))
  await game.board.play(TRAP_MOVES)
  await game.review()

  await expect(game.action('show-mistake')).toHaveText(SAID.lostAt(2))
  await expect(slider).toHaveValue('1')
  expect(await game.board.text()).toBe(formatBoard(turning))
  for (const cell of LOSING) await expect(game.board.tile(cell)).toHaveAttribute('data-tone', 'mistake')
  const better = await game.board.hintedMove()
  expect(solveBoard(afterMove(turning, better, 'down'), 'down').status).toBe('solved')

  await slider.fill('0')
  await expect.poll(() => game.board.text()).toBe(formatBoard(start))
  await expect(openPaths).toHaveCount(openPairs(start).length)
  await page.keyboard.press('ArrowRight')
  await expect(slider).toHaveValue('1')
  await game.click('step-on')
  await expect(openPaths).toHaveCount(1)
  await page.getByRole('checkbox', { name: /\b1$/ }).uncheck()
  await expect(openPaths).toHaveCount(0)
  await game.click('back')
  await expect(game.dialog('stuck')).toBeVisible()
})

test('a board won after a reshuffle was not lost, and a phone shows the whole verdict', async ({
  game,
  page,
}) => {
  await page.setViewportSize({ width: 390, height: 844 })
  await game.resume(freeRunOn(TRAP, 'down'))
  await game.board.play(TRAP_MOVES)
  await game.dialog('stuck').locator(game.action('shuffle')).click()
  await game.clearBoard()
  await game.review()
  await expect(game.action('show-mistake')).toHaveText(SAID.forcedReshuffle(2))
  await expect(game.action('show-mistake')).toBeInViewport({ ratio: 1 })
  await expect(game.action('search-longer')).toHaveCount(0)
})

test('a review that could not tell searches again on request', async ({ game, page }) => {
  await page.addInitScript(() => {
    const Real = Worker
    Object.assign(window, { Worker: null, mendWorkers: () => Object.assign(window, { Worker: Real }) })
  })
  await game.resume(freeRunOn(TRAP, 'down'))
  await game.board.play(TRAP_MOVES)
  await game.review()
  await expect(game.action('search-longer')).toBeVisible()
  await expect(game.action('show-mistake')).toHaveCount(0)
  await page.evaluate('void mendWorkers()')
  await game.action('search-longer').dblclick()
  await expect(game.action('show-mistake')).toHaveText(SAID.lostAt(2))
  await expect(game.action('search-longer')).toHaveCount(0)
})
