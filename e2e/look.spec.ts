import { TILE_SET_IDS } from '../src/web/board/face.ts'
import { at } from './support/board.ts'
import { expect, test } from './support/test.ts'
import { SAID } from './support/wording.ts'

test('the first game teaches once and for free while its clock waits, and a streak leaves the score alone', async ({
  game,
  page,
}) => {
  const caption = page.locator('.caption')
  const taught = game.board.tiles.and(page.locator('[data-tone="lesson"]'))
  await game.open()
  await game.click('play')
  await game.freezeAnimations()
  for (const words of SAID.lesson) {
    await expect(caption).toHaveText(words)
    await game.wait(100)
    const cells = await taught.evaluateAll((tiles) =>
      tiles.map(({ dataset }) => ({ row: Number(dataset.row), col: Number(dataset.col) })),
    )
    await game.board.press(...cells)
  }
  await expect(caption).toBeEmpty()
  await game.expectStats({ score: 2, hints: 3 })

  await game.board.playAny(2)
  await expect(page.locator('.flourish.streak')).toContainText('4')
  await game.expectStats({ score: 4, time: 60 + 4 * 3 })
  await game.wait(5)
  await game.expectStats({ time: 55 + 4 * 3 })

  await page.reload()
  await game.click('restart', 'confirm')
  await expect(game.board.tiles).toHaveCount(84)
  await expect(caption).toBeEmpty()
  await expect(taught).toHaveCount(0)
})

test('each tile set has its own 42 pictures and names, and the choice is kept', async ({ game, page }) => {
  /** The pixels that each tile takes from the board's sheet. */
  const pictures = (): Promise<string[]> =>
    game.board.tiles.evaluateAll(async (tiles) => {
      const styles = tiles.map((tile) => getComputedStyle(tile.firstElementChild!))
      const sheet = Object.assign(new Image(), { src: /blob:[^"]+/.exec(styles[0]!.backgroundImage)?.[0] })
      if (!sheet.src.startsWith('blob:')) return []
      await sheet.decode()
      const [width, height] = [sheet.width / 7, sheet.height / 7]
      return styles.map(({ backgroundPositionX: x, backgroundPositionY: y }) => {
        const canvas = Object.assign(document.createElement('canvas'), { width, height })
        const offset = (share: string, size: number) => -Math.round(Number.parseFloat(share) * 0.06) * size
        canvas.getContext('2d')!.drawImage(sheet, offset(x, width), offset(y, height))
        return canvas.toDataURL()
      })
    })
  const seen = new Set<string>()
  await game.open({ route: 'free?size=12x7&kinds=42&seed=plum' })
  const board = await game.board.read()
  for (const id of TILE_SET_IDS) {
    await game.click('pause', 'settings')
    await game.choose(id)
    await game.click('back', 'resume')
    await expect.poll(async () => new Set([...seen, ...(await pictures())]).size).toBe(seen.size + 42)
    for (const picture of await pictures()) seen.add(picture)
    const names = await game.board.tiles.evaluateAll((all) =>
      all.map((tile) => tile.ariaLabel!.split(', row')[0]),
    )
    expect(new Set(names).size).toBe(42)
  }
  expect(await game.board.read()).toEqual(board)

  const name = (await game.board.tile(at(0, 0)).getAttribute('aria-label'))!
  await page.reload()
  await game.click('resume')
  await expect(game.board.tile(at(0, 0))).toHaveAccessibleName(name)
})

test('Relax has the tiles of its season, also after a reload, until a set is chosen', async ({
  game,
  page,
}) => {
  const winterOnly = game.board.tiles.and(
    page.getByLabel(/^(Snowman|Mitten|Hotpot|Magpie|Cabbage|Cloth tiger),/),
  )
  await game.open({ route: 'relax?level=70&seed=plum' })
  await expect(winterOnly).not.toHaveCount(0)
  await page.reload()
  await game.click('resume')
  await expect(winterOnly).not.toHaveCount(0)
  await game.click('pause', 'settings')
  await game.choose('animals')
  await game.click('back', 'resume')
  await expect(game.board.tiles.first()).toBeVisible()
  await expect(winterOnly).toHaveCount(0)
})

test('the backdrop fits the window again after a resize', async ({ game, page }) => {
  const backdrop = page.locator('[data-scenery]')
  await game.open()
  await expect(backdrop).toHaveJSProperty('width', 1366)
  await page.clock.resume()
  await page.setViewportSize({ width: 700, height: 900 })
  await expect(backdrop).toHaveJSProperty('width', 700)
  await expect(backdrop).toHaveJSProperty('height', 900)
  const colours = await backdrop.evaluate((canvas: HTMLCanvasElement) => {
    const { data } = canvas.getContext('2d')!.getImageData(0, 0, canvas.width, canvas.height)
    return new Set(new Uint32Array(data.buffer)).size
  })
  expect(colours).toBeGreaterThan(5000)
})

test('each door has its scene, which stays behind its games, and home has the landscape', async ({
  game,
  page,
}) => {
  const backdrop = page.locator('[data-scenery]')
  await game.open()
  for (const [route, place] of [
    ['arcade', 'classic'],
    ['relax/garden', 'relax'],
    ['versus', 'versus'],
    ['free', 'relax'],
    ['words', 'words'],
    ['paint', 'relax'],
    ['endgame', 'daily'],
    ['statistics', 'album'],
    ['', ''],
    ['daily', 'daily'],
  ]) {
    await page.evaluate((hash) => location.replace(hash), `#/${route}`)
    await expect(backdrop).toHaveAttribute('data-scenery', place!)
  }
  await game.click('start')
  await expect(game.board.tiles.first()).toBeVisible()
  await expect(backdrop).toHaveAttribute('data-scenery', 'daily')
})

test('the handscroll holds pictures only for the sheets near the window', async ({ game, page }) => {
  const sheets = page.locator('.handscroll-sheet')
  await game.open({ route: 'journey' })
  await expect(sheets.first().locator('canvas')).toBeVisible()
  await sheets.last().scrollIntoViewIfNeeded()
  await expect(sheets.last().locator('canvas')).toBeVisible()
  await expect(sheets.first().locator('canvas')).toHaveCount(0)
})
