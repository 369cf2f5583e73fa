import type { Locator } from '@playwright/test'
import type { GamePage } from './support/game-page.ts'
import { expect, test } from './support/test.ts'

async function openBoardField(game: GamePage): Promise<Locator> {
  await game.page.getByText('Play a board of your own').click()
  return game.page.getByRole('textbox', { name: 'Paste a board' })
}

test('a board is played as typed, as copied from a spreadsheet, and from a file', async ({ game, page }) => {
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
})

test('a faulty board is refused with its place and cause, and stays to be mended', async ({ game, page }) => {
  await game.open({ route: 'free' })
  const field = await openBoardField(game)
  for (const [pasted, refusal] of [
    ['A A\nB B C\nD D', 'Line 2 has 3 cells, but should have 2.'],
    ['A A B\nC B B\nC . .', '“B” appears 3 times, first in row 1, column 3.'],
    ['A '.repeat(32), 'Line 1 has more than 30 cells. A board can be at most 30×30.'],
    ['A A\n'.repeat(31), 'too many rows from line 31 on. A board can be at most 30×30.'],
  ] as const) {
    await field.fill(pasted)
    await game.click('play-text')
    await expect(page.getByRole('alert')).toContainText(refusal)
    await expect(field).toHaveValue(pasted)
  }
})
