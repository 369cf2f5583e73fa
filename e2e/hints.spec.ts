import { classicStage } from '../src/modes/classic.ts'
import { startRun } from '../src/modes/modes.ts'
import { cellAt } from '../src/rules/board.ts'
import { openPairs } from '../src/rules/link.ts'
import { playPair } from '../src/rules/move.ts'
import { followSolution } from '../src/solver/safe-pairs.ts'
import { solveBoard } from '../src/solver/search/solve.ts'
import { text as dialogs } from '../src/web/play/dialog-text.ts'
import { FIRST_PAIR, THREE_PAIRS, TRAP, TRAP_MOVES } from './support/boards.ts'
import { breakWorkers } from './support/init-scripts.ts'
import { freeRunOn, runOn } from './support/stored.ts'
import { expect, test } from './support/test.ts'
import { en, SAID } from './support/wording.ts'

const LEVEL_1 = classicStage('normal', 1)
const DEALT = startRun('id', { mode: 'free', rows: 4, cols: 6, kinds: 6, slide: 'down', seed: 'e' })
const [SOUND, LOSING, LAST] = TRAP_MOVES

test('hints clear a sliding deal after the player has left its solution', async ({ game, page }) => {
  const { start } = DEALT.game
  const astray = openPairs(start).find(
    (pair) =>
      !followSolution(start, 'down', DEALT.solution!, pair) &&
      solveBoard(playPair(start, pair, 'down'), 'down').status === 'solved',
  )!
  await game.resume(DEALT)
  expect(page.workers()).toHaveLength(0)
  await game.board.press(cellAt(start, astray[0]), cellAt(start, astray[1]))
  await expect.poll(async () => (await game.savedRun()).solution?.length).toBe(11)
  expect(page.workers()).toHaveLength(1)
  for (let left = 11; left > 0; left--) {
    await page.keyboard.press('h')
    await game.board.press(...(await game.board.hintedMove()))
  }
  await expect(game.dialog('cleared')).toBeVisible()
})

test('on a lost board a hint says so and costs nothing, until a pair is asked for anyway', async ({
  game,
}) => {
  await game.resume(runOn(LEVEL_1, TRAP, { slide: 'down' }))
  await game.board.play([SOUND, LOSING])
  await game.click('hint')
  await expect(game.dialog('lost')).toContainText(en(dialogs.lost))
  await expect(game.action('rewind')).toBeHidden()
  await game.expectStats({ hints: 3 })
  await game.click('hint-anyway')
  expect(await game.board.hintedMove()).toEqual(LAST)
  await game.expectStats({ hints: 2 })
})

test('a lost board is rescued by a rewind, or by a reshuffle', async ({ game }) => {
  await game.resume(freeRunOn(TRAP, 'down'))
  await game.board.press(...SOUND)
  const winnable = await game.board.text()
  await game.board.press(...LOSING)
  await game.click('hint', 'rewind')
  await expect.poll(() => game.board.text()).toBe(winnable)
  await game.board.press(...LOSING)
  await game.click('hint')
  await game.dialog('lost').locator('[data-action="shuffle"]').click()
  await game.clearBoard()
  await expect(game.dialog('cleared')).toBeVisible()
  expect((await game.savedRun()).game.state.used).toMatchObject({ hints: 0, shuffles: 1, undos: 1 })
})

for (const fault of [null, 'never answers'] as const) {
  test(`a reshuffle among stones is found with a worker that ${fault ?? 'works'}`, async ({ game, page }) => {
    if (fault) await page.addInitScript(breakWorkers, fault)
    await game.resume(freeRunOn('# # # b / # a # b / # # # a / . . . .', 'none'))
    const before = await game.board.text()
    await game.click('shuffle')
    await expect(async () => {
      if (fault) await game.wait(4)
      expect(await game.board.text()).not.toBe(before)
    }).toPass({ timeout: 20_000 })
    await game.clearBoard()
    await expect(game.dialog('cleared')).toBeVisible()
  })
}

for (const fault of ['throws', 'reports an error', 'never answers'] as const) {
  test(`with a worker that ${fault}, play goes on and a hint claims no more than a link`, async ({
    game,
    page,
  }) => {
    await page.addInitScript(breakWorkers, fault)
    await game.resume(freeRunOn('A A / B B', 'none'))
    await expect(page.locator('html')).toHaveAttribute('data-worker-asked')
    await game.board.press(...FIRST_PAIR)
    await page.keyboard.press('h')
    await expect(async () => {
      await game.wait(4)
      expect(await game.board.hinted.count()).toBe(2)
    }).toPass({ intervals: [0], timeout: 20_000 })
    await expect(game.notices.filter({ hasText: SAID.hintUnsure }).first()).toBeAttached()
    await game.board.playAny()
    await game.review()
    await expect(page.locator('[data-review]')).toContainText(SAID.flawless)
  })
}

test('a double click on Reshuffle spends one, and Space after a click on a tool spends nothing', async ({
  game,
  page,
}) => {
  await game.resume(runOn(LEVEL_1, THREE_PAIRS))
  await game.action('shuffle').dblclick()
  await game.expectStats({ shuffles: 2 })
  await page.keyboard.press('Space')
  await game.expectStats({ shuffles: 2 })
  await game.click('shuffle', 'hint')
  await game.board.press(...(await game.board.hintedMove()))
  await page.keyboard.press('Space')
  await game.expectStats({ shuffles: 1, hints: 2 })
})
