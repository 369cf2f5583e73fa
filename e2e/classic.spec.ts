import { classicStage } from '../src/modes/classic.ts'
import { text as dialogs } from '../src/web/play/dialog-text.ts'
import { DEAD_END, FIRST_PAIR, LAST_PAIR, THREE_PAIRS } from './support/boards.ts'
import { runOn } from './support/stored.ts'
import { expect, test } from './support/test.ts'
import { en } from './support/wording.ts'

const LEVEL_1 = classicStage('normal', 1)

test('clearing level 1 begins level 2 at 55 s, with one more hint and reshuffle', async ({ game }) => {
  await game.start()
  await game.expectStats({ level: 1, time: 60, score: 0, hints: 3, shuffles: 3 })
  const board = await game.board.read()
  expect([board.cols, board.rows, board.words.length]).toEqual([12, 7, 21])
  await game.clearBoard()
  await expect(game.dialog('cleared')).toBeVisible()
  await game.wait(600)
  await game.expectStats({ level: 1, time: 60 + 42 * 3, score: 42 })
  await game.click('next')
  await game.expectStats({ level: 2, time: 55, score: 42, hints: 4, shuffles: 4 })
  await expect(game.board.tiles).toHaveCount(84)
  await game.wait(20)
  await game.expectStats({ time: 34 })
})

test('the game is lost when time runs out, and a result without points is not recorded', async ({ game }) => {
  await game.start()
  await game.wait(59.999)
  await game.expectStats({ time: 1 })
  await expect(game.dialog('over')).toBeHidden()
  await game.wait(0.001)
  await expect(game.dialog('over')).toContainText(en(dialogs.causes['out-of-time']))
  await game.expectStats({ time: 0 })
  await expect(game.dialog('hero')).toBeHidden()
})

test('the game is lost on a dead board with no reshuffle left', async ({ game }) => {
  await game.resume(runOn(LEVEL_1, DEAD_END, { shuffles: 0 }))
  await game.board.press(...FIRST_PAIR)
  await expect(game.dialog('over')).toContainText(en(dialogs.noLinks))
})

test('the game is lost by giving up, and is then no longer offered', async ({ game }) => {
  await game.start()
  await game.click('pause', 'give-up')
  await expect(game.dialog('over')).toContainText(en(dialogs.causes['gave-up']))
  await game.click('home')
  await expect(game.action('play')).toBeVisible()
  await expect(game.action('resume')).toBeHidden()
})

test('with no hint left the game asks whether to end, and playing on is the default', async ({
  game,
  page,
}) => {
  await game.resume(runOn(LEVEL_1, THREE_PAIRS, { hints: 1 }))
  await game.click('hint')
  await game.board.press(...(await game.board.hintedMove()))
  await game.click('hint')
  await expect(game.dialog('no-hints')).toBeVisible()
  await game.wait(100)
  await page.keyboard.press('Enter')
  await expect(game.board.tiles).toHaveCount(4)
  await game.expectStats({ time: 63, hints: 0 })
})

test('a difficulty can be chosen, and a level once it is reached at that difficulty', async ({
  game,
  page,
}) => {
  const levels = page
    .getByRole('group')
    .filter({ has: game.option('1') })
    .getByRole('radio', { disabled: false })
  await game.resume(runOn(LEVEL_1, LAST_PAIR))
  await game.board.press(...FIRST_PAIR)
  await expect(game.dialog('cleared')).toBeVisible()
  await game.goTo('classic')
  await expect(levels).toHaveCount(2)
  await game.choose('hard')
  await expect(levels).toHaveCount(1)
  await game.choose('normal')
  await game.choose('2')
  await game.click('start')
  await game.expectStats({ level: 2, time: 55, score: 0, hints: 3, shuffles: 3 })

  for (const [difficulty, allowance] of [
    ['easy', 5],
    ['hard', 2],
  ] as const) {
    await game.goTo('classic')
    await game.choose(difficulty)
    await game.click('start')
    await game.expectStats({ time: 60, hints: allowance, shuffles: allowance })
  }
})

test('a game survives a reload, paused', async ({ game, page }) => {
  await game.start()
  await game.board.playAny(2)
  await game.click('shuffle', 'hint')
  const hint = await game.board.hintedMove()
  await game.wait(10)
  const board = await game.board.text()
  await page.reload()
  await expect(game.dialog('paused')).toBeVisible()
  await expect(game.board.tiles).toHaveCount(0)
  await game.wait(3600)
  await game.click('resume')
  await game.expectStats({ level: 1, time: 56, score: 2, hints: 2, shuffles: 2 })
  expect(await game.board.text()).toBe(board)
  expect(await game.board.hintedMove()).toEqual(hint)
})
