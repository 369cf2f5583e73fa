import { inLanguage } from '../src/formats/phrase.ts'
import { text as help } from '../src/web/app/help/text.ts'
import { common } from '../src/web/i18n/common.ts'
import { titles } from '../src/web/i18n/titles.ts'
import { expect, test } from './support/test.ts'
import { en } from './support/wording.ts'

for (const { locale, lang } of [
  { locale: 'zh-CN', lang: 'zh-Hans' },
  { locale: 'zh-TW', lang: 'zh-Hant' },
  { locale: 'fr-FR', lang: 'en' },
] as const) {
  test.describe(`a browser set to ${locale}`, () => {
    test.use({ locale })

    test(`is greeted in ${lang}`, async ({ game, page }) => {
      await game.open()
      await expect(page.locator('html')).toHaveAttribute('lang', lang)
      await expect(game.action('settings')).toHaveAccessibleName(inLanguage(titles.settings, lang))
    })
  })
}

test('the language, chosen on the first screen, and the settings apply at once and survive a reload', async ({
  game,
  page,
}) => {
  await game.open()
  await page.getByRole('combobox', { name: en(common.language) }).selectOption('zh-Hans')
  await expect(game.action('settings')).toHaveAccessibleName(titles.settings[1])
  await page.reload()
  await expect(game.action('settings')).toHaveAccessibleName(titles.settings[1])

  const volume = page.getByRole('slider').last()
  await game.click('settings')
  await game.choose('dark')
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark')
  await game.choose('off')
  await volume.press('ArrowLeft')
  await page.reload()
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark')
  await expect(game.option('off')).toBeChecked()
  await expect(volume).toHaveValue('75')
})

test('changing the language in mid-game costs neither time nor the board', async ({ game }) => {
  await game.start()
  const board = await game.board.text()
  await game.click('pause', 'settings')
  await game.choose('zh-Hans')
  await game.wait(100)
  await game.click('back', 'resume')
  await expect(game.action('pause')).toContainText(common.pause[1])
  await game.expectStats({ time: 60 })
  expect(await game.board.text()).toBe(board)
})

test('help draws each kind of link and explains time, hints, reshuffles and keys', async ({ game, page }) => {
  await game.open()
  await game.click('help')
  for (const { picture } of [help.straight, help.oneTurn, help.twoTurns, help.outside, help.blocked]) {
    await expect(page.getByRole('figure').getByRole('img', { name: en(picture) })).toBeVisible()
  }
  for (const { name } of [help.time, help.hints, help.shuffles, help.keys]) {
    await expect(page.getByRole('heading', { name: en(name) }).first()).toBeVisible()
  }
  await page.keyboard.press('Escape')
  await game.click('more', 'about')
  await expect(page.getByRole('main')).toContainText('MIT')
})
