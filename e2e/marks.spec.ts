import { MARK_TEXTS } from '../src/web/board/marks/text.ts'
import { at } from './support/board.ts'
import { EVERY_MARK } from './support/boards.ts'
import { freeRunOn } from './support/stored.ts'
import { expect, test } from './support/test.ts'
import { en } from './support/wording.ts'

test('marks are hooked and named, and follow a move, an undo, a pause and a reload', async ({
  game,
  page,
}) => {
  const marked = (name: string) => page.locator(`[data-mark="${name}"]`)
  const counts = () => Promise.all(['ice', 'key', 'bud', 'stream'].map((name) => marked(name).count()))
  await game.resume(freeRunOn(EVERY_MARK, 'none'))
  expect(await counts()).toEqual([4, 3, 3, 9])
  const bud = game.board.tile(at(0, 7))
  await expect(bud).toHaveAccessibleName(/Bud, opens after 12 pairs/)

  await game.board.press(at(0, 1))
  await expect(game.notices.filter({ hasText: en(MARK_TEXTS.ice.rule) })).toHaveCount(1)
  await expect(game.board.selected).toHaveCount(0)

  await game.board.tile(at(0, 2)).focus()
  for (const key of ['Enter', 'ArrowRight', 'Enter']) await page.keyboard.press(key)
  expect(await counts()).toEqual([1, 2, 2, 9])
  await expect(bud).toHaveText('11')
  await expect(game.notices.filter({ hasText: 'Bud opened: row 1, column 1' })).toHaveCount(1)

  await game.click('undo')
  expect(await counts()).toEqual([4, 3, 3, 9])
  await expect(bud).toHaveText('12')

  await game.click('redo', 'pause')
  expect(await counts()).toEqual([0, 0, 0, 9])
  await expect(page.getByRole('gridcell', { name: /Bud/, includeHidden: true })).toHaveCount(0)

  await page.reload()
  await game.click('resume')
  await expect(bud).toHaveText('11')
  expect(await counts()).toEqual([1, 2, 2, 9])
  await expect(page.locator('[data-goal="lantern"]')).toContainText('1/3')
})

test('the rabbit reaching the ground wins, with tiles left over', async ({ game, page }) => {
  await game.resume(freeRunOn('B # B / A A . \n\nmarks\n . rabbit . / . . .', 'none'))
  await expect(page.locator('[data-goal="rabbit"]')).toContainText('0/1')
  await game.board.play([[at(1, 0), at(1, 1)]])
  await expect(game.dialog('cleared')).toBeVisible()
  await expect(page.locator('[data-mark="rabbit"]')).toHaveAttribute(
    'aria-label',
    'Jade rabbit, row 2, column 2',
  )
})
