// Faults that players report in games of this kind: pressing and seeing the board.

import { classicStage } from '../src/modes/classic.ts'
import { at } from './support/board.ts'
import { FIRST_PAIR, THREE_PAIRS } from './support/boards.ts'
import { runOn } from './support/stored.ts'
import { expect, test } from './support/test.ts'
import { SAID } from './support/wording.ts'

const LEVEL_1 = classicStage('normal', 1)

test('fast input: every press counts, in order, and a vanishing tile takes none', async ({ game }) => {
  await game.resume(runOn(LEVEL_1, 'A A A A / B B C C'))
  await game.freezeAnimations()
  await game.board.press(at(0, 1), at(0, 0), at(0, 2), at(0, 1))
  expect(await game.board.text()).toBe('. . A A\nB B C C')
  await expect(game.board.selected).toHaveAttribute('data-col', '2')
  await game.board.press(at(0, 3), at(1, 0), at(1, 1), at(1, 1))
  await game.expectStats({ score: 3 })
  await expect(game.board.selected).toHaveCount(0)
})

test('fast input: a press lands on the falling tile that the player sees', async ({ game, page }) => {
  await game.resume(runOn(LEVEL_1, 'A B / B A / C C / D D', { slide: 'down' }))
  const [seen] = await game.board.centres([at(1, 0)])
  await game.freezeAnimations()
  await game.board.press(at(2, 0), at(2, 1))
  await page.mouse.click(seen!.x, seen!.y)
  await expect(game.board.selected).toHaveAttribute('data-kind', 'B')
  await expect(game.board.selected).toHaveAttribute('data-row', '2')
})

test('feedback: a blocked pair is given its reason', async ({ game }) => {
  await game.resume(runOn(LEVEL_1, 'A B C / B A C'))
  await game.freezeAnimations()
  await game.board.press(at(0, 0), at(1, 1))
  await expect(game.notices.getByText(SAID.blocked)).toBeVisible()
  await expect(game.board.tile(at(1, 1))).toHaveAttribute('data-selected')
  await expect(game.board.tiles).toHaveCount(6)
})

test('feedback: a path round the outside joins its tiles and is still there at 400 ms', async ({ game }) => {
  await game.resume(runOn(LEVEL_1, 'A B B A / C D D C'))
  const corner = (await game.board.tile(at(0, 0)).boundingBox())!
  const [from, to] = await game.board.centres([at(0, 0), at(0, 3)])
  await game.freezeAnimations()
  await game.board.press(at(0, 0), at(0, 3))
  const path = game.board.path('match')
  await path.evaluate((element) => {
    for (const fade of element.getAnimations()) fade.currentTime = 400
  })
  await expect(path).toHaveCSS('opacity', '1')
  await expect(path).toBeInViewport({ ratio: 0.99 })
  const box = (await path.locator('path').boundingBox())!
  expect(box.y).toBeLessThan(corner.y)
  for (const miss of [box.x - from!.x, box.x + box.width - to!.x, box.y + box.height - to!.y]) {
    expect(Math.abs(miss)).toBeLessThan(corner.width / 4)
  }
})

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true })

  test('touch: a tap acts on the way down, and counts once though the finger slips', async ({
    game,
    page,
  }) => {
    await game.start()
    const [first, second] = await game.board.centres(await game.board.findMove())
    const finger = await page.context().newCDPSession(page)
    await finger.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [first!] })
    await expect(game.board.selected).toHaveCount(1)
    const slipped = { x: first!.x + 14, y: first!.y + 14 }
    await finger.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: [slipped] })
    await finger.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] })
    await page.touchscreen.tap(second!.x, second!.y)
    await game.expectStats({ score: 1 })
    await expect(game.board.selected).toHaveCount(0)
  })
})

for (const viewport of [
  { width: 2560, height: 1440 },
  { width: 390, height: 844 },
]) {
  test.describe(`at ${viewport.width}×${viewport.height}`, () => {
    test.use({ viewport })

    test('legibility: the board fills the screen and fits on it', async ({ game, page }) => {
      await game.start()
      const grid = page.getByRole('grid')
      await expect(grid).toBeInViewport({ ratio: 1 })
      const { width, height } = (await grid.boundingBox())!
      expect((width * height) / (viewport.width * viewport.height)).toBeGreaterThan(0.55)
    })
  })
}

test('legibility: a blind player can play by keys, names and announcements', async ({ game, page }) => {
  await game.resume(runOn(LEVEL_1, THREE_PAIRS))
  const [first, second] = FIRST_PAIR.map((cell) => game.board.tile(cell))
  await page.keyboard.press('ArrowRight')
  await expect(first!).toBeFocused()
  await expect(first!).toHaveAccessibleName(/^\S.*, row 1.*column 1$/i)
  const [name] = (await first!.getAttribute('aria-label'))!.split(',')
  await page.keyboard.press('Enter')
  await expect(page.locator('.notices')).toHaveText(SAID.selected(name!))
  await page.keyboard.press('ArrowRight')
  await expect(second!).toBeFocused()
  await page.keyboard.press('Space')
  await expect(page.locator('.notices')).toHaveText(SAID.linked(name!, 2))
  await expect(page.locator(':focus')).toHaveAccessibleName(new RegExp(`^${SAID.empty}`))
})
