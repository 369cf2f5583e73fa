import { ARCADE_SIZES, arcadeHeroBoard } from '../src/modes/arcade.ts'
import { classicHeroBoard, classicStage } from '../src/modes/classic.ts'
import { common } from '../src/web/i18n/common.ts'
import { titles } from '../src/web/i18n/titles.ts'
import { text as dialogs } from '../src/web/play/dialog-text.ts'
import { THREE_PAIRS } from './support/boards.ts'
import { runOn } from './support/stored.ts'
import { expect, test } from './support/test.ts'
import { en, SAID } from './support/wording.ts'

const TODAY = 'Mar 14, 2026'

test.use({ timezoneId: 'UTC' })

test('a name is recorded and found after a reload, and markup in it stays text', async ({ game, page }) => {
  const name = '<img src=x>小明&lt;'
  await game.start()
  await game.board.playAny(2)
  await game.click('pause', 'give-up', 'confirm')
  await expect(game.dialog('hero')).toContainText(en(titles.topRecord))
  await expect(page.getByRole('textbox')).toHaveValue(en(common.anonymous))
  await expect(page.getByRole('textbox')).toBeFocused()
  await page.keyboard.type(name)
  await page.keyboard.press('Enter')
  await expect.poll(() => game.heroes()).toEqual([['1', name, '1', '2', TODAY]])
  await game.click('home')
  await game.goTo('heroes')
  await page.reload()
  await expect.poll(() => game.heroes()).toEqual([['1', name, '1', '2', TODAY]])
  await game.choose(classicHeroBoard('easy'))
  await expect(game.dialog('hero')).toContainText(SAID.noHeroes)
})

test('restart records the result under the last name', async ({ game }) => {
  await game.start({ records: { lastName: 'Mei' } })
  const first = await game.board.text()
  await game.board.playAny()
  await game.click('pause', 'restart', 'confirm')
  await expect(game.board.tiles).toHaveCount(84)
  await expect(game.dialog('hero')).toBeHidden()
  expect(await game.board.text()).not.toBe(first)
  await game.goTo('heroes')
  await expect.poll(() => game.heroes()).toEqual([['1', 'Mei', '1', '1', TODAY]])
})

test('a result takes its place among ten, and the last drops out', async ({ game, page }) => {
  const scores = [100, 90, 80, 70, 60, 50, 40, 30, 20, 10]
  const heroes = scores.map((score) => ({ id: `${score}`, name: 'Mei', level: 1, score, date: 0 }))
  await game.resume(runOn(classicStage('normal', 1), THREE_PAIRS, { startScore: 85 }), {
    records: { heroes: { [classicHeroBoard('normal')]: heroes }, lastName: 'Bo' },
  })
  await game.click('pause', 'give-up', 'confirm')
  await expect(page.getByRole('textbox', { name: en(dialogs.ranked(3)) })).toHaveValue('Bo')
  await expect(game.dialog('hero')).not.toContainText(en(titles.topRecord))
  await game.click('save-name')
  await expect
    .poll(async () => (await game.heroes()).map(([, , , score]) => Number(score)))
    .toEqual([100, 90, 85, 80, 70, 60, 50, 40, 30, 20])
})

test('the page opens on the board of the latest result', async ({ game }) => {
  const arcade = arcadeHeroBoard(ARCADE_SIZES[1])
  const hero = (score: number, date: number) => ({ id: `${date}`, name: 'Mei', level: 1, score, date })
  const heroes = { [classicHeroBoard('normal')]: [hero(90, 2)], [arcade]: [hero(50, 1), hero(5, 3)] }
  await game.open({ route: 'heroes', records: { heroes } })
  await expect(game.option(arcade)).toBeChecked()
})

test('the original’s record is shown before it is entered, and can be removed and put back', async ({
  game,
  page,
}) => {
  const lines = page.getByRole('listitem')
  await game.open({ route: 'open', records: { originals: [{ name: 'Bo', level: 3 }] } })
  await page.getByRole('textbox').fill('[HERO]\nname=Mei\nlevel=7')
  await game.click('open-text')
  await expect(lines).toContainText(['Mei'])
  await game.goTo('heroes')
  await expect(lines).toHaveText([/Bo/])

  await game.click('remove-hero', 'restore-hero')
  await page.reload()
  await game.action('remove-hero').dblclick()
  await expect(game.action('restore-hero')).toBeVisible()
  await page.reload()
  await expect(game.dialog('hero')).toContainText(SAID.noHeroes)
  await expect(lines).toHaveCount(0)
})
