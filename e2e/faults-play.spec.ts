// Faults that players report in games of this kind: the rules and the clock.
import { classicStage } from '../src/modes/classic.ts'
import { afterMove } from './support/board.ts'
import { DEAD_END, FIRST_PAIR, LAST_PAIR, THREE_PAIRS, TRAP, TRAP_MOVES } from './support/boards.ts'
import { runOn } from './support/stored.ts'
import { expect, test } from './support/test.ts'

const LEVEL_1 = classicStage('normal', 1)

test('hints: legal while tiles fall, and free when repeated', async ({ game, page }) => {
  await game.resume(runOn(LEVEL_1, TRAP, { slide: 'down' }))
  await game.freezeAnimations()
  await game.board.press(...TRAP_MOVES[0])
  for (const hints of [2, 1]) {
    await page.keyboard.press('h')
    const hint = await game.board.hintedMove()
    await page.keyboard.type('hhh')
    expect(await game.board.hintedMove()).toEqual(hint)
    await expect(game.board.path('hint')).toHaveCount(1)
    await game.expectStats({ hints })
    const board = await game.board.read()
    expect(() => afterMove(board, hint, 'down')).not.toThrow()
    await game.board.press(...hint)
    await expect(game.board.hinted).toHaveCount(0)
    await expect(game.board.path('hint')).toHaveCount(0)
  }
  await game.expectStats({ score: 3 })
})

test('dead boards: noticed at once, and the last reshuffle revives board and clock', async ({ game }) => {
  await game.resume(runOn(LEVEL_1, DEAD_END, { shuffles: 1 }))
  await game.board.press(...FIRST_PAIR)
  await expect(game.dialog('stuck')).toBeVisible()
  await game.wait(600)
  await game.click('shuffle')
  await game.expectStats({ time: 63, shuffles: 0 })
  await game.wait(5)
  await game.expectStats({ time: 58 })
  await game.board.playAny(2)
  await expect(game.dialog('cleared')).toBeVisible()
})

test('clock: stands while the window is minimised', async ({ game }) => {
  await game.resume(runOn(LEVEL_1, THREE_PAIRS))
  await game.wait(5)
  await game.setHidden(true)
  await game.wait(3600)
  await game.setHidden(false)
  await game.click('resume')
  await game.wait(1)
  await game.expectStats({ time: 54 })
})

test('clock: no move, hint or reshuffle works while paused', async ({ game, page }) => {
  await game.resume(runOn(LEVEL_1, THREE_PAIRS))
  const board = await game.board.text()
  await page.keyboard.press('p')
  await expect(game.dialog('paused')).toBeVisible()
  await expect(game.board.tiles).toHaveCount(0)
  // Sent to the cells themselves, as a real press would land on the dialog that covers them.
  for (const cell of (await page.locator('[role=gridcell]').all()).slice(0, 2)) {
    await cell.dispatchEvent('pointerdown', { button: 0 })
  }
  await page.keyboard.type('hr')
  await game.wait(100)
  await page.keyboard.press('p')
  await expect(game.board.tiles).toHaveCount(6)
  await game.expectStats({ time: 60, score: 0, hints: 3, shuffles: 3 })
  expect(await game.board.text()).toBe(board)
})

test('navigation: Back goes to the menu, not the last result, and keeps the game', async ({ game, page }) => {
  await game.resume(runOn(LEVEL_1, LAST_PAIR))
  await game.board.press(...FIRST_PAIR)
  await game.click('next')
  await game.expectStats({ level: 2 })
  const board = await game.board.text()
  await page.goBack()
  await expect(game.action('play')).toBeVisible()
  await expect(game.dialog('cleared')).toBeHidden()
  await game.wait(600)
  await game.click('resume')
  await game.expectStats({ level: 2, time: 55, score: 1 })
  expect(await game.board.text()).toBe(board)
})
