import { expect, test } from './support/test.ts'

for (const { locale, lang, label } of [
  { locale: 'zh-CN', lang: 'zh-Hans', label: '设置' },
  { locale: 'zh-TW', lang: 'zh-Hant', label: '設定' },
  { locale: 'fr-FR', lang: 'en', label: 'Settings' },
]) {
  test.describe(`a browser set to ${locale}`, () => {
    test.use({ locale })

    test(`is greeted in ${lang}`, async ({ game, page }) => {
      await game.open()
      await expect(page.locator('html')).toHaveAttribute('lang', lang)
      await expect(game.action('settings')).toHaveAccessibleName(label)
    })
  })
}

test('the language is switched on the first screen, and stays switched', async ({ game, page }) => {
  await game.open()
  await page.getByRole('combobox', { name: 'Language' }).selectOption('简体中文')
  await expect(game.action('settings')).toHaveAccessibleName('设置')
  await page.reload()
  await expect(game.action('settings')).toHaveAccessibleName('设置')
})

test('settings apply at once and survive a reload', async ({ game, page }) => {
  const volume = page.getByRole('slider', { name: 'Effects volume' })
  await game.open()
  await game.click('settings')
  await game.choose('Theme', 'Night')
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark')
  await game.choose('Music', 'Off')
  await volume.press('ArrowLeft')
  await page.reload()
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark')
  await expect(page.getByRole('group', { name: 'Music' }).getByRole('radio', { name: 'Off' })).toBeChecked()
  await expect(volume).toHaveValue('75')
})

test('changing the language in mid-game costs neither time nor the board', async ({ game }) => {
  await game.start()
  const board = await game.board.text()
  await game.click('pause', 'settings')
  await game.choose('Language', '简体中文')
  await game.wait(100)
  await game.click('back', 'resume')
  await expect(game.action('pause')).toContainText('暂停')
  await game.expectStats({ time: 60 })
  expect(await game.board.text()).toBe(board)
})

test('help draws each kind of link and explains time, hints, reshuffles and keys', async ({ game, page }) => {
  await game.open()
  await game.click('help')
  for (const name of [/straight line/, /letter L/, /letter Z/, /leaves the top/, /third turn/]) {
    await expect(page.getByRole('figure').getByRole('img', { name })).toBeVisible()
  }
  for (const name of [/time/i, /hint/i, /reshuffle/i, /key/i]) {
    await expect(page.getByRole('heading', { name }).first()).toBeVisible()
  }
  await page.keyboard.press('Escape')
  await game.click('about')
  await expect(page.getByRole('main')).toContainText('MIT')
})
