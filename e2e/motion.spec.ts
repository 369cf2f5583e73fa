// What moving frames show. Animations are stopped, so each is seen at its first instant.
import type { Locator, Page } from '@playwright/test'
import { classicStage } from '../src/modes/classic.ts'
import type { Point } from '../src/web/board/layout.ts'
import { at } from './support/board.ts'
import { runOn } from './support/stored.ts'
import { expect, test } from './support/test.ts'

const LEVEL_1 = classicStage('normal', 1)

function centresOf(elements: Locator): Promise<Point[]> {
  return elements.evaluateAll((all) =>
    all.map((element) => {
      const { x, y, width, height } = element.getBoundingClientRect()
      return { x: x + width / 2, y: y + height / 2 }
    }),
  )
}

function near(points: readonly Point[]) {
  return points.map(({ x, y }) =>
    expect.objectContaining({ x: expect.closeTo(x, 0), y: expect.closeTo(y, 0) }),
  )
}

async function expectAt(elements: Locator, points: readonly Point[]): Promise<void> {
  await expect(elements).toHaveCount(points.length)
  expect(await centresOf(elements)).toEqual(expect.arrayContaining(near(points)))
}

function endAnimations(page: Page): Promise<void> {
  return page.evaluate(() => {
    for (const animation of document.getAnimations()) animation.finish()
  })
}

for (const viewport of [
  { width: 1366, height: 768 },
  { width: 390, height: 844 },
  { width: 844, height: 390 },
]) {
  test.describe(`at ${viewport.width}×${viewport.height}`, () => {
    test.use({ viewport })

    test('effects start where their tiles stood, and a streak covers no path', async ({ game, page }) => {
      await game.resume(runOn(LEVEL_1, 'E F E F G G / A B C D H H / A B C D I I', { slide: 'down' }))
      await game.freezeAnimations()

      await test.step('a match and its slide', async () => {
        const [falling, ...pair] = await game.board.centres([at(0, 0), at(1, 0), at(2, 0)])
        await game.board.press(at(1, 0), at(2, 0))
        await expectAt(page.locator('.board-effects > .tile'), pair)
        await expectAt(page.locator('.petals'), pair)
        await expectAt(page.locator('.bonus'), pair.slice(1))
        await expectAt(game.board.tile(at(2, 0)), [falling!])
        await endAnimations(page)
        await expectAt(game.board.tile(at(2, 0)), pair.slice(1))
      })

      await test.step('a reshuffle', async () => {
        const before = await centresOf(game.board.tiles)
        await game.click('shuffle')
        await game.expectStats({ shuffles: 2 })
        await expectAt(game.board.tiles, before)
        expect(await centresOf(game.board.tiles)).not.toEqual(near(before))
        await endAnimations(page)
      })

      await test.step('a streak', async () => {
        await game.board.play((await game.solution()).slice(0, 2))
        await expect(page.locator('.board-effects')).toHaveAttribute('data-rank', '1')
        const banner = (await page.locator('.streak').boundingBox())!
        const room = (await page.locator('.board-room').boundingBox())!
        expect(banner.y + banner.height <= room.y || banner.x + banner.width <= room.x).toBe(true)
        const bar = (await page.locator('.time-bar').boundingBox())!
        expect(banner.y + banner.height <= bar.y || banner.x + banner.width <= bar.x).toBe(true)
        await game.goTo('')
        await expect(page.locator('.flourish')).toHaveCount(0)
      })
    })
  })
}
