import { deal, formatBoard } from '../src/index.ts'
import { text as dialogs } from '../src/web/play/dialog-text.ts'
import { TRAP, TRAP_MOVES } from './support/boards.ts'
import { freeRunOn } from './support/stored.ts'
import { expect, test } from './support/test.ts'
import { en, refusal } from './support/wording.ts'

const [SOUND, LOSING] = TRAP_MOVES
const TINY = 'free?size=2x2&kinds=2&seed=a'

test('a link opens the board that the library deals, and a bad link names its cause', async ({
  game,
  page,
}) => {
  const { board } = deal({ cols: 8, rows: 5, kinds: 10, slide: 'left', seed: '连 连' })
  await game.open({ route: `free?size=8x5&kinds=10&slide=left&seed=${encodeURIComponent('连 连')}` })
  await expect.poll(() => game.board.text()).toBe(formatBoard(board))
  await game.goTo('free?slide=sideways')
  await expect(page.getByRole('alert')).toContainText(/slide.*sideways/)
  await game.goTo('free?size=5x3')
  await expect(page.getByRole('alert')).toContainText(refusal('odd-places', { count: 15 }))
})

test('the light follows moves, undo, redo and rewind', async ({ game, page }) => {
  const light = page.locator('[data-light]')
  await game.resume(freeRunOn(TRAP, 'down'), { settings: { light: true } })
  await game.board.press(...SOUND)
  await expect(light).toHaveAttribute('data-light', 'solved')
  const [winnable, wording] = [await game.board.text(), await light.innerText()]
  await game.board.press(...LOSING)
  await expect(light).toHaveAttribute('data-light', 'impossible')
  await expect(light).not.toHaveText(wording)
  const lost = await game.board.text()
  await game.click('undo')
  await expect(light).toHaveAttribute('data-light', 'solved')
  expect(await game.board.text()).toBe(winnable)
  await game.click('redo')
  await expect(light).toHaveAttribute('data-light', 'impossible')
  expect(await game.board.text()).toBe(lost)
  await game.click('advice', 'rewind')
  await expect(light).toHaveAttribute('data-light', 'solved')
  expect(await game.board.text()).toBe(winnable)
})

test('the solution plays to an empty board and leaves the game as it stood', async ({ game, page }) => {
  await game.resume(freeRunOn(TRAP, 'down'))
  const board = await game.board.text()
  await game.click('advice', 'solution')
  await expect(page.locator('[data-review="solution"]')).toBeVisible()
  await expect(async () => {
    await game.wait(1)
    expect(await game.board.tiles.count()).toBe(0)
  }).toPass({ intervals: [0], timeout: 20_000 })
  await game.click('back')
  await expect.poll(() => game.board.text()).toBe(board)
  await game.expectStats({ time: 0, score: 0 })
})

test('only an unassisted clear sets a best time, and a glance at the light is assistance', async ({
  game,
  page,
}) => {
  const outcome = page.locator('[data-outcome]')
  await game.open({ route: TINY })
  await expect(game.board.tiles).toHaveCount(4)
  await game.wait(65)
  await game.clearBoard()
  await expect(outcome).toHaveAttribute('data-outcome', 'best')
  await game.click('next', 'advice')
  await game.dialog('advice').getByText(en(dialogs.light)).click()
  await expect(page.locator('[data-light]')).toBeAttached()
  await game.dialog('advice').getByText(en(dialogs.light)).click()
  await game.click('resume')
  await game.clearBoard()
  await expect(outcome).toHaveAttribute('data-outcome', 'plain')
  await expect(outcome).toContainText('1:05')
})

test('a link inside a message, given to Open, opens its board', async ({ game, page }) => {
  await game.open({ route: 'open' })
  await page
    .getByRole('textbox')
    .fill('来玩 https://example.org/#/free?size=6x4&slide=down&seed=plum，很难！')
  await game.click('open-text')
  await expect(game.board.tiles).toHaveCount(24)
  expect((await game.savedRun()).stage).toMatchObject({ slide: 'down', seed: 'plum' })
})
