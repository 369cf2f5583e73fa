import { classicStage } from '../src/modes/classic.ts'
import { journeyClears, runOn } from './support/stored.ts'
import { expect, test } from './support/test.ts'

test('a cleared shape becomes its painting, which is new in the album only once', async ({ game, page }) => {
  await page.setViewportSize({ width: 320, height: 568 })
  await game.open({ route: 'journey' })
  const painting = game.dialog('cleared').locator('[data-painting="sprout"]')
  async function clearFirst(): Promise<void> {
    await page.locator('[data-level="1"]').click()
    await game.click('resume')
    await game.clearBoard()
    await expect(painting).toBeVisible()
  }
  await clearFirst()
  for (const action of ['next', 'picture', 'home'])
    await expect(game.action(action)).toBeInViewport({ ratio: 1 })
  await game.click('album')
  await expect(page.locator('[data-slot="sprout"]')).toHaveAttribute('data-state', 'won')

  await game.goTo('journey')
  await clearFirst()
  await expect(game.action('album')).toHaveCount(0)
})

test('the news of a painting leads to its own page of the album', async ({ game, page }) => {
  await page.setViewportSize({ width: 320, height: 568 })
  await game.open({ route: 'relax/garden' })
  await game.click('start')
  await expect(game.board.tiles.first()).toBeVisible()
  await game.clearBoard()
  await game.click('album')
  await expect(page.locator('.album-slot[data-state="won"][data-new]')).toBeInViewport({ ratio: 1 })
})

test('a round of words shows both sides of its last word', async ({ game }) => {
  await game.open({ settings: { wordPairs: 4 } })
  await game.click('words', 'start', 'resume')
  await expect(game.board.tiles).toHaveCount(8)
  await game.board.playAny(3)
  await expect(game.board.tiles).toHaveCount(2)
  const sides = await game.board.tiles.allTextContents()
  await game.board.playAny()
  const words = game.dialog('cleared').locator('.vignette-word')
  await expect.poll(async () => (await words.allTextContents()).sort()).toEqual(sides.sort())
  await expect(game.dialog('cleared').locator('.vignette image')).toHaveCount(0)
  const sheet = (await game.dialog('cleared').locator('.vignette').boundingBox())!
  const text = (await words.first().locator('bdi').boundingBox())!
  expect(text.height / sheet.height).toBeGreaterThan(0.07)
  expect(text.width / sheet.width).toBeLessThan(0.42)
})

test('any other win shows its last pair, can be made a picture, and keeps the rest behind More', async ({
  game,
}) => {
  await game.resume(runOn(classicStage('normal', 1), 'a a'))
  await game.board.playAny()
  await expect(game.dialog('cleared').locator('.vignette image')).toHaveCount(2)
  await game.click('picture')
  await expect(game.dialog('picture').getByRole('img')).toBeVisible()
  await game.click('close-picture')
  await expect(game.action('review')).toBeHidden()
  await game.click('more')
  await expect(game.action('review')).toBeVisible()
  await game.action('home').focus()
  await expect(game.action('review')).toBeHidden()
})

test('a season’s end is celebrated once, and its picture holds the whole scroll', async ({ game, page }) => {
  await game.open({ route: 'journey', records: { clears: journeyClears(17) } })
  await page.locator('[data-level="18"]').click()
  await game.click('resume')
  // Noted as they begin, since they may be over before a busy machine can be asked.
  await page.evaluate(() =>
    addEventListener('animationstart', ({ target }) =>
      (target as Element).closest('dialog')?.toggleAttribute('data-animated', true),
    ),
  )
  await game.clearBoard()
  const paintings = page.locator('.season-scroll img')
  const animations = (): Promise<number> =>
    game
      .dialog('cleared')
      .evaluate(
        (dialog) =>
          dialog.getAnimations({ subtree: true }).filter((each) => each instanceof CSSAnimation).length,
      )
  await expect(game.dialog('cleared')).toHaveAttribute('data-animated')

  await game.review()
  await game.click('back')
  await expect(paintings).toHaveCount(18)
  expect(await animations()).toBe(0)
  await game.click('more', 'challenge', 'back')
  expect(await animations()).toBe(0)

  const drawn = await page.evaluateHandle(() => {
    const sources = new Set<string>()
    const { drawImage } = CanvasRenderingContext2D.prototype
    CanvasRenderingContext2D.prototype.drawImage = function (
      image: HTMLImageElement,
      ...box: number[]
    ): void {
      sources.add(image.src)
      Reflect.apply(drawImage, this, [image, ...box])
    }
    return sources
  })
  await game.click('more', 'picture')
  await expect(game.dialog('picture').getByRole('img')).toBeVisible()
  expect(await drawn.evaluate(({ size }) => size)).toBe(18)
})
