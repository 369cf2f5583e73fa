import type { Page } from '@playwright/test'
import { classicStage } from '../src/modes/classic.ts'
import { common } from '../src/web/i18n/common.ts'
import { titles } from '../src/web/i18n/titles.ts'
import { at } from './support/board.ts'
import { THREE_PAIRS } from './support/boards.ts'
import { freeRunOn, runOn } from './support/stored.ts'
import { expect, test } from './support/test.ts'
import { en, SAID } from './support/wording.ts'

const LEVEL_1 = classicStage('normal', 1)

async function pressKeys(page: Page, keys: string): Promise<void> {
  for (const key of keys.split(' ')) await page.keyboard.press(key)
}

test('a game is played from the home screen to the hero board by keyboard alone', async ({ game, page }) => {
  await game.open({ run: runOn(LEVEL_1, THREE_PAIRS) })
  const resume = game.action('resume')
  await expect(async () => {
    await page.keyboard.press('Tab')
    expect(await resume.and(page.locator(':focus')).count()).toBe(1)
  }).toPass({ intervals: [0], timeout: 20_000 })
  await page.keyboard.press('Enter')
  await expect(game.board.tiles).toHaveCount(6)
  await expect(game.action('hint').locator('.key')).toHaveAttribute('data-key', 'H')

  await pressKeys(page, 'ArrowDown Enter ArrowRight Space p')
  await expect(game.dialog('paused')).toBeVisible()
  await page.keyboard.press('Escape')
  await expect(page.locator(':focus')).toHaveAccessibleName(`${SAID.empty}, row 1, column 2`)
  await pressKeys(page, 'PageDown Enter Home Enter ArrowUp Enter End Enter')
  await expect(game.action('next')).toBeFocused()
  await page.keyboard.press('Enter')
  await game.expectStats({ level: 2, score: 3 })

  const taken = await page.evaluate(() =>
    ['ctrlKey', 'altKey', 'metaKey'].flatMap((modifier) =>
      ['h', 'r', 'p', 'k', 'ArrowLeft', 'Home'].filter(
        (key) =>
          !document
            .querySelector('[role=gridcell]')!
            .dispatchEvent(
              new KeyboardEvent('keydown', { key, [modifier]: true, bubbles: true, cancelable: true }),
            ),
      ),
    ),
  )
  expect(taken, 'keys with a modifier are left to the browser').toEqual([])
  await pressKeys(page, 'r h')
  await game.expectStats({ hints: 3, shuffles: 3 })

  await page.keyboard.press('p')
  await expect(resume).toBeFocused()
  await pressKeys(page, 'Tab Tab Enter')
  await expect(game.action('keep')).toBeFocused()
  await pressKeys(page, 'Tab Enter')
  await expect(page.getByRole('textbox')).toBeFocused()
  await pressKeys(page, 'M e i Enter')
  await expect.poll(async () => (await game.heroes())[0]?.slice(0, 4)).toEqual(['1', 'Mei', '2', '3'])
})

test('play is spoken, the jump key finds a twin, and results say that it was on', async ({ game, page }) => {
  const spoken = page.locator('.notices')
  const focus = page.locator(':focus')
  await game.resume(runOn(LEVEL_1, 'A B C C / B A D D'))
  await pressKeys(page, 'ArrowDown j')
  await expect(focus).toHaveAccessibleName(/^\w.*, row 1, column 1$/)
  const [name] = (await focus.getAttribute('aria-label'))!.split(',')

  await game.click('pause', 'settings')
  await game.dialog('settings').getByRole('checkbox').last().check()
  await game.click('back', 'resume')
  await game.board.tile(at(0, 0)).focus()
  await page.keyboard.press('Enter')
  await expect(spoken).toContainText(SAID.selected(name!))
  await expect(focus).toHaveAttribute('aria-selected', 'true')
  await page.keyboard.press('j')
  await expect(focus).toHaveAccessibleName(`${name}, row 2, column 2`)
  await page.keyboard.press('Enter')
  await expect(spoken).toContainText(SAID.blocked)
  await pressKeys(page, 'ArrowRight Enter')
  await expect(spoken).toContainText(SAID.different)
  await pressKeys(page, 'j Enter')
  await expect(spoken).toContainText(SAID.linked('', 3))

  await game.wait(53)
  await expect(spoken).toContainText(SAID.tenSeconds)
  await game.wait(10)
  await expect(game.dialog('over')).toContainText(en(common.jumpKeyOn))
  await game.click('home')
  await game.goTo('heroes')
  await expect(game.dialog('hero').locator('tbody')).toContainText(
    en(common.anonymous) + en(common.jumpKeyOn),
  )
})

test('right-click and long press show a kind only where no clock runs', async ({ game, page }) => {
  const lit = page.locator('[data-same-kind]')
  const longPress = async (): Promise<void> => {
    await game.board.tile(at(0, 0)).hover()
    await page.mouse.down()
    await game.wait(0.5)
    await page.mouse.up()
  }
  await game.resume(freeRunOn('A B A / A B A', 'none'))
  await game.board.tile(at(0, 1)).click({ button: 'right' })
  await expect(lit).toHaveCount(2)
  await expect(game.board.selected).toHaveCount(0)
  await longPress()
  await expect(lit).toHaveCount(4)

  await game.click('pause', 'home', 'play')
  await expect(game.board.tiles).toHaveCount(84)
  await game.board.tile(at(0, 1)).click({ button: 'right' })
  await longPress()
  await expect(game.board.selected).toHaveCount(1)
  await expect(lit).toHaveCount(0)
})

test('Traditional Chinese and full screen are chosen on the first screen', async ({ game, page }) => {
  const isFullScreen = (): Promise<boolean> => page.evaluate(() => document.fullscreenElement !== null)
  await game.open()
  await page.getByRole('combobox').selectOption('zh-Hant')
  await expect(page.getByRole('heading', { level: 1 })).toContainText(titles.game[2])
  await game.click('full-screen')
  await expect.poll(isFullScreen).toBe(true)
  await game.click('play')
  await expect(game.board.tile(at(0, 1))).toHaveAccessibleName(/^\p{Script=Han}+, 第 1 列第 2 欄$/u)
  await game.click('pause')
  await page.keyboard.press('f')
  await expect.poll(isFullScreen).toBe(false)
})

test('with reduced motion things only fade, and in forced colours marks still show', async ({
  game,
  page,
}) => {
  const moving = (): Promise<string[]> =>
    page.evaluate(() =>
      document
        .getAnimations()
        .flatMap(({ effect }) => (effect as KeyframeEffect).getKeyframes())
        .flatMap((frame) => Object.entries(frame))
        .filter(([name, value]) => /transform|translate|scale|rotate/.test(name) && value !== 'scale(1)')
        .map(([name]) => name),
    )
  await page.emulateMedia({ reducedMotion: 'reduce', forcedColors: 'active' })
  await game.resume(runOn(LEVEL_1, 'C C / B B / A A', { slide: 'down' }))
  await game.freezeAnimations()
  await game.board.press(at(2, 0), at(2, 1))
  await expect(game.board.path('match')).toBeAttached()
  expect(await moving()).toEqual([])

  await game.click('hint')
  await game.board.press((await game.board.hintedMove())[0])
  const frames = await game.board.hinted.evaluateAll((tiles) =>
    tiles.map((tile) => getComputedStyle(tile.firstElementChild!).outlineStyle),
  )
  expect(frames).toEqual(['solid', 'dashed'])

  await game.board.press((await game.board.hintedMove())[1])
  await game.board.playAny()
  await expect(game.dialog('cleared')).toBeAttached()
  expect(await moving()).toEqual([])
  await page.emulateMedia({ reducedMotion: 'no-preference' })
  await expect.poll(moving).not.toEqual([])
})
