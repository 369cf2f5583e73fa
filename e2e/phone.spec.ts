import type { Page } from '@playwright/test'
import type { Point } from '../src/web/board/layout.ts'
import { at } from './support/board.ts'
import { freeRunOn } from './support/stored.ts'
import { expect, test } from './support/test.ts'

test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true })

type Touch = (type: 'touchStart' | 'touchMove' | 'touchEnd', ...fingers: Point[]) => Promise<unknown>

/** Playwright can only tap, so longer gestures go through the DevTools protocol. */
async function touchScreen(page: Page): Promise<Touch> {
  const session = await page.context().newCDPSession(page)
  return (type, ...touchPoints) => session.send('Input.dispatchTouchEvent', { type, touchPoints })
}

function pageScrolls(page: Page): Promise<boolean> {
  return page
    .locator('html')
    .evaluate((root) => root.scrollHeight > innerHeight || root.scrollWidth > innerWidth)
}

test('Classic turns to fit with tiles of 40 px, and turning the phone keeps the game', async ({
  game,
  page,
}) => {
  await game.start()
  await expect(page.getByRole('row')).toHaveCount(12)
  const { width, height } = (await game.board.tile(at(0, 0)).boundingBox())!
  expect(Math.min(width, height)).toBeGreaterThanOrEqual(40)
  expect(await pageScrolls(page)).toBe(false)
  await expect(page.locator('main')).toHaveCSS('user-select', 'none')
  await expect(page.locator('html')).toHaveCSS('touch-action', 'manipulation')

  await game.board.playAny()
  const [first, second] = await game.board.findMove()
  await game.board.press(first)
  const before = [await game.board.text(), await game.stats()]
  await page.setViewportSize({ width: 844, height: 390 })
  await expect(page.getByRole('row')).toHaveCount(7)
  expect([await game.board.text(), await game.stats()]).toEqual(before)
  expect(await pageScrolls(page)).toBe(false)
  await game.board.press(second)
  await game.expectStats({ score: 2 })
})

test('a slide turns with the board, and a large board is zoomed, panned and pinched', async ({
  game,
  page,
}) => {
  const touch = await touchScreen(page)
  await game.open({ route: 'free?size=30x16&slide=down&seed=pine' })
  const tile = game.board.tile(at(8, 15))
  const tileWidth = async (): Promise<number> => (await tile.boundingBox())!.width
  const centre = async (): Promise<Point> => (await game.board.centres([at(8, 15)]))[0]!

  await test.step('down on the board is left on the screen', async () => {
    await expect(page.locator('.slide-arrow')).toHaveAttribute('data-slide', 'left')
    const [top, bottom] = await game.board.centres([at(0, 0), at(15, 0)])
    expect(bottom!.y).toBe(top!.y)
    expect(bottom!.x).toBeLessThan(top!.x)
  })
  const fitted = await tileWidth()

  await test.step('a drag pans and chooses nothing; a tap chooses', async () => {
    await game.action('zoom').tap()
    await expect.poll(tileWidth).toBeGreaterThanOrEqual(44)
    const { x, y } = await centre()
    await touch('touchStart', { x, y })
    await touch('touchMove', { x: x - 60, y: y - 90 })
    await touch('touchEnd')
    await expect.poll(async () => Math.round((await centre()).y - y)).toBe(-90)
    await expect(game.board.selected).toHaveCount(0)
    await tile.tap()
    await expect(tile).toHaveAttribute('data-selected')
  })

  await test.step('a pinch fits the board and keeps the choice; a spread enlarges it', async () => {
    const fingers = (span: number): Point[] => [-span, span].map((dx) => ({ x: 195 + dx / 2, y: 400 }))
    const pinch = async (from: number, to: number): Promise<void> => {
      await touch('touchStart', ...fingers(from))
      await touch('touchMove', ...fingers(to))
      await touch('touchEnd')
    }
    await pinch(280, 70)
    await expect.poll(tileWidth).toBe(fitted)
    await expect(tile).toHaveAttribute('data-selected')
    await pinch(100, 200)
    await expect.poll(tileWidth).toBe(2 * fitted)
  })

  await test.step('a long press shows every tile of the kind', async () => {
    await touch('touchStart', await centre())
    await game.wait(0.5)
    await touch('touchEnd')
    const kind = await tile.getAttribute('data-kind')
    await expect(page.locator('[data-same-kind]')).toHaveCount(
      await page.locator(`[data-kind="${kind}"]`).count(),
    )
  })
})

test('on a board that can be zoomed, overlapping taps both count and a pinch chooses nothing', async ({
  game,
  page,
}) => {
  const touch = await touchScreen(page)
  const row = [...'ABCDEFGHIJKL'].map((kind) => `${kind} ${kind}`).join(' ')
  await game.resume(freeRunOn(`${row} / ${row}`, 'none'))
  await expect(game.action('zoom')).toBeVisible()
  const fingersOn = async (...cols: number[]) =>
    (await game.board.centres(cols.map((col) => at(0, col)))).map((point, id) => ({ ...point, id }))

  for (const [pairs, firstToLift] of [0, 1].entries()) {
    const fingers = await fingersOn(2 * pairs, 2 * pairs + 1)
    await touch('touchStart', fingers[0]!)
    await touch('touchStart', ...fingers)
    await touch('touchEnd', fingers[firstToLift]!)
    await touch('touchEnd')
    await game.expectStats({ score: pairs + 1 })
  }

  const [upper, lower] = await fingersOn(8, 14)
  const fitted = (await game.board.tile(at(0, 8)).boundingBox())!.width
  await touch('touchStart', upper!)
  await touch('touchStart', upper!, lower!)
  await touch('touchMove', upper!, { ...lower!, y: lower!.y + 120 })
  await touch('touchEnd')
  await expect
    .poll(async () => (await game.board.tile(at(0, 8)).boundingBox())!.width)
    .toBeGreaterThan(fitted)
  await expect(game.board.selected).toHaveCount(0)
})
