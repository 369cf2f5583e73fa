import { expect, test } from './support/test.ts'

const PAGES = ['classic', 'arcade', 'daily', 'endgame', 'relax/garden', 'versus', 'words', 'free', 'paint']

const SIZES = [
  [1366, 768],
  [1024, 600],
  [844, 390],
  [390, 844],
  [320, 568],
] as const

for (const large of [false, true]) {
  test(`every page has its one Start in view at every size, in ${large ? 'large' : 'usual'} text`, async ({
    game,
    page,
  }) => {
    await game.open({ settings: { large } })
    for (const route of PAGES) {
      await game.goTo('')
      await expect(game.action('play')).toBeVisible()
      await game.goTo(route)
      for (const [width, height] of SIZES) {
        await page.setViewportSize({ width, height })
        const where = `${route} at ${width}×${height}`
        await expect(game.action('start'), where).toBeInViewport({ ratio: 0.99 })
        expect(await page.evaluate(() => document.documentElement.scrollWidth), where).toBe(width)
      }
    }
  })
}

test('modes that share a door are tabs with their own addresses, and Back leads home', async ({
  game,
  page,
}) => {
  await game.open()
  for (const [door, other] of [
    ['classic', 'arcade'],
    ['daily', 'endgame'],
  ] as const) {
    await game.click(door, other)
    await expect(page).toHaveURL(new RegExp(`#/${other}$`))
    await expect(page.getByRole('heading', { level: 1 })).toBeFocused()
    await expect(game.action(door)).toBeVisible()
    await page.goBack()
    await expect(game.action('play')).toBeVisible()
  }
})

test('a Classic level beyond the first flight of stairs can be started', async ({ game, page }) => {
  await game.open({ route: 'classic', records: { reached: { 'classic-normal': 10 } } })
  await page.getByRole('combobox').selectOption('9')
  await expect(game.option('11')).toBeDisabled()
  await game.choose('10')
  await game.click('start')
  await game.expectStats({ level: 10 })
})
