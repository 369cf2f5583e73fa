import type { Locator } from '@playwright/test'
import type { GamePage } from './support/game-page.ts'
import { expect, test } from './support/test.ts'
import { refusal } from './support/wording.ts'

async function openBoardField(game: GamePage): Promise<Locator> {
  await game.click('more')
  return game.page.locator('textarea')
}

test('a board is played as typed, pasted or from a file; a faulty one is refused with its cause, and stays', async ({
  game,
  page,
}) => {
  await game.open({ route: 'free' })
  for (const [pasted, shown] of [
    ['A B . C\nC # B A', 'A B . C\nC . B A'],
    ['\t猫\t猫\r\n狗\t\t狗\r\n', '. 猫 猫\n狗 . 狗'],
  ] as const) {
    await (await openBoardField(game)).fill(pasted)
    await game.click('play-text')
    await expect.poll(() => game.board.text()).toBe(shown)
    await game.goTo('free')
  }
  await openBoardField(game)
  const chooser = page.waitForEvent('filechooser')
  await game.click('choose-file')
  const buffer = Buffer.from('\ufeff梅,梅,\r\n兰,,兰\r\n')
  await (await chooser).setFiles({ name: 'board.csv', mimeType: 'text/csv', buffer })
  await expect.poll(() => game.board.text()).toBe('梅 梅 .\n兰 . 兰')

  await game.goTo('free')
  const field = await openBoardField(game)
  for (const [pasted, cause] of [
    ['A A\nB B C\nD D', refusal('ragged-row', { line: 2, found: 3, expected: 2 })],
    ['A A B\nC B B\nC . .', refusal('odd-kind', { word: 'B', count: 3, row: 0, col: 2 })],
    ['A '.repeat(32), refusal('board-too-large', { line: 1, side: 'cols', limit: 30 })],
    ['A A\n'.repeat(31), refusal('board-too-large', { line: 31, side: 'rows', limit: 30 })],
  ] as const) {
    await field.fill(pasted)
    await game.click('play-text')
    await expect(page.getByRole('alert')).toContainText(cause)
    await expect(field).toHaveValue(pasted)
  }
})
