import type { Cell } from '../src/rules/board.ts'
import { at, BoardOnPage } from './support/board.ts'
import type { GamePage, Visit } from './support/game-page.ts'
import { expect, test } from './support/test.ts'

const TWO = 'versus?players=2&seed=abc'

async function afterCountdown(game: GamePage): Promise<[BoardOnPage, BoardOnPage]> {
  await expect(game.page.locator('[data-countdown="3"]').first()).toBeVisible()
  await expect(game.board.tiles).toHaveCount(0)
  await game.wait(3)
  await expect(game.board.tiles.first()).toBeVisible()
  return [new BoardOnPage(game.page, 1), new BoardOnPage(game.page, 2)]
}

async function begin(game: GamePage, visit: Visit): Promise<[BoardOnPage, BoardOnPage]> {
  await game.open(visit)
  return afterCountdown(game)
}

async function expectPairs(game: GamePage, ...pairs: readonly number[]): Promise<void> {
  for (const [seat, count] of pairs.entries())
    await expect(game.page.locator(`[data-player="${seat + 1}"] [data-stat="score"]`)).toHaveAttribute(
      'data-value',
      `${count}`,
    )
}

test.describe('face to face', () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 768, height: 1024 } })

  test('touches on one board never disturb the other, however they overlap', async ({ game, page }) => {
    const [near, far] = await begin(game, { route: TWO })
    const [corner, opposite] = await far.centres([at(0, 0), at(5, 7)])
    expect(corner!.y, 'the far board faces its player').toBeGreaterThan(opposite!.y)
    const session = await page.context().newCDPSession(page)
    const fingers = async (): Promise<{ x: number; y: number; id: number }[]> =>
      [...(await near.centres(await near.findMove())), ...(await far.centres(await far.findMove()))].map(
        (point, id) => ({ ...point, id }),
      )

    const [a, b, c, d] = await fingers()
    const touch = (
      type: 'touchStart' | 'touchMove' | 'touchEnd',
      ...points: (typeof a)[]
    ): Promise<unknown> =>
      session.send('Input.dispatchTouchEvent', { type, touchPoints: points.map((point) => point!) })
    await touch('touchStart', a)
    await touch('touchStart', a, c)
    for (const side of [near, far]) await expect(side.selected).toHaveCount(1)
    // Two fingers that move apart would pinch a single board.
    const slipped = { ...c!, y: c!.y - 40 }
    await touch('touchMove', a, slipped)
    await touch('touchStart', a, slipped, b)
    await expectPairs(game, 1, 0)
    await expect(far.selected).toHaveCount(1)
    await touch('touchStart', a, slipped, b, d)
    await touch('touchEnd')
    await expectPairs(game, 1, 1)

    await game.wait(1)
    await touch('touchStart', ...(await fingers()))
    await touch('touchEnd')
    await expectPairs(game, 2, 2)
  })
})

test('two sets of keys, and a mouse against keys, play mirrored boards', async ({ game, page }) => {
  const [left, right] = await begin(game, { route: TWO })
  const rows = (await left.text()).split('\n')
  expect(await right.text()).toBe(rows.map((row) => row.split(' ').reverse().join(' ')).join('\n'))
  function typist([up, west, down, east, choose]: string[]): (to: Cell) => Promise<void> {
    let cursor = at(0, 0)
    return async (to) => {
      const steps = (by: number, back?: string, on?: string): string[] =>
        Array(Math.abs(by)).fill(by < 0 ? back : on)
      for (const key of [
        ...steps(to.row - cursor.row, up, down),
        ...steps(to.col - cursor.col, west, east),
        choose!,
      ])
        await page.keyboard.press(key)
      cursor = to
    }
  }
  const red = typist(['w', 'a', 's', 'd', 'Space'])
  const blue = typist(['ArrowUp', 'ArrowLeft', 'ArrowDown', 'ArrowRight', 'Enter'])
  for (const [round, first] of [red, (cell: Cell) => left.press(cell)].entries()) {
    const [one, two] = [await left.findMove(), await right.findMove()]
    for (const half of [0, 1] as const) {
      await first(one[half])
      await blue(two[half])
    }
    await expectPairs(game, round + 1, round + 1)
  }
})

test('a match is paused, reloaded, found behind its door, won, reviewed and played again', async ({
  game,
  page,
}) => {
  await game.open({ route: 'versus', settings: { versusBestOf: 1, versusName2: 'Tigers' } })
  await game.click('two-players')
  const [left, right] = await afterCountdown(game)
  await right.playAny(2)
  const boards = [await left.text(), await right.text()]
  await game.click('pause')
  await expect(game.board.tiles).toHaveCount(0)
  await expect(game.dialog('paused')).toContainText('Tigers')
  await page.reload()
  await game.click('home')
  await expect(game.action('versus')).toHaveAttribute('data-waiting')
  await game.click('versus', 'two-players')
  await game.dialog('paused').locator('[data-action="resume"]').click()
  await expectPairs(game, 0, 2)
  await expect.poll(async () => [await left.text(), await right.text()]).toEqual(boards)

  await game.freezeAnimations()
  await game.wait(180)
  await expect(game.dialog('over').locator('[data-winner="2"]')).toBeVisible()
  const { x, y } = (await game.action('rematch').boundingBox())!
  await page.mouse.click(x + 20, y + 20)
  await expect(game.dialog('over'), 'a late tap presses nothing').toBeVisible()
  const session = await page.context().newCDPSession(page)
  await session.send('Animation.setPlaybackRate', { playbackRate: 10 })
  await game.click('more')
  await game.action('review').nth(1).click()
  await expect(page.locator('[data-review]')).toBeVisible()
  await game.click('back', 'rematch')
  await afterCountdown(game)
  await expectPairs(game, 0, 0)
})

test('a paused match is continued from home, and found and ended in Saved Games', async ({ game, page }) => {
  const [, right] = await begin(game, { route: TWO })
  await right.playAny(2)
  await game.click('pause', 'home')
  await expect(page.locator('.home')).toBeVisible()
  await page.reload()
  await game.click('resume')
  await expect(game.dialog('paused')).toBeVisible()
  await expectPairs(game, 0, 2)

  await game.click('home', 'play')
  await expect(game.board.tiles).toHaveCount(84)
  await game.board.playAny()
  await game.click('pause', 'home', 'games')
  const match = page.locator('[data-game="versus"]')
  await expect(match).toContainText('Red 0 · Blue 2')
  await match.click()
  await expectPairs(game, 0, 2)
  await game.click('home', 'games')
  await page.getByRole('listitem').filter({ has: match }).locator('[data-action="give-up"]').click()
  await game.click('confirm')
  await expect(page.locator('[data-game]')).toHaveAttribute('data-game', 'classic')
})

test('a rival’s name is whole on a school’s square screen', async ({ game, page }) => {
  await page.setViewportSize({ width: 1024, height: 768 })
  await begin(game, { route: 'versus?rival=3&seed=abc' })
  const name = page.locator('[data-rival] .standing bdi')
  await expect(name).toHaveText('Rooster')
  expect(await name.evaluate((element) => element.scrollWidth - element.clientWidth)).toBe(0)
})

test('a linked rival plays its own board, and beating it opens the next', async ({ game, page }) => {
  const [own, theirs] = await begin(game, { route: 'versus?rival=1&seed=abc' })
  await theirs.playAny()
  await expectPairs(game, 0, 0)
  await own.playAny(23)
  await game.wait(60)
  await expect(theirs.tiles).not.toHaveCount(48)
  await own.playAny()
  await expect(page.locator('[data-winner="1"]')).toBeVisible()
  await game.click('next')
  await afterCountdown(game)
  await game.goTo('versus')
  await expect(page.locator('.ladder button:enabled')).toHaveCount(2)
})
