import { arcadeHeroBoard } from '../src/modes/arcade.ts'
import { SLIDE_NAMES } from '../src/web/board/SlideArrow.tsx'
import { lettering as arcade, SIZE_NAMES } from '../src/web/modes/arcade/names.ts'
import { lettering as headlines } from '../src/web/play/names.ts'
import { LAST_PAIR } from './support/boards.ts'
import { freeRunOn, runOn } from './support/stored.ts'
import { expect, test } from './support/test.ts'
import { en, SAID } from './support/wording.ts'

test('Arcade shows each slide first, scores streaks, and carries on to the next level', async ({
  game,
  page,
}) => {
  await game.open()
  await game.goTo('arcade')
  await game.click('start')
  await expect(game.dialog('intro')).toContainText(en(SLIDE_NAMES.none))
  await game.wait(30)
  await game.click('resume')
  await game.expectStats({ level: 1, hints: 4, shuffles: 2 })
  await game.clearBoard()
  await game.expectStats({ score: 190 + 32 * 30 })

  await game.click('next')
  await expect(page.locator('.slide-demo figcaption')).toContainText(en(SLIDE_NAMES.down))
  await game.click('resume')
  await game.board.play((await game.solution()).slice(0, 3))
  await game.expectStats({ level: 2, hints: 5, shuffles: 3, score: 1150 + 36 })

  await game.click('pause', 'give-up', 'confirm', 'home')
  await game.goTo('statistics')
  await expect(
    page.getByRole('row', { name: new RegExp(`^${en(arcade.title)}`) }).getByRole('cell'),
  ).toContainText(['2', '1', '0 / 1', '1186'])
  await expect(page.locator('.pace-chart circle')).toHaveCount(1)
})

test('Statistics has no best score for a mode that only counts pairs', async ({ game, page }) => {
  await game.resume(freeRunOn(LAST_PAIR, 'none'))
  await game.board.playAny()
  await game.click('home')
  await game.goTo('statistics')
  await expect(page.getByRole('cell').nth(3)).toHaveText('–')
})

test('Arcade ends after level 11, on the hero board of its size', async ({ game }) => {
  await game.open({
    run: runOn({ mode: 'arcade', size: '14x8', level: 11 }, 'A A / B B', { startScore: 9000 }),
  })
  await game.click('resume', 'resume')
  await game.board.playAny(2)
  await expect(game.dialog('cleared')).toContainText(en(headlines.triumph))
  await expect(game.dialog('cleared')).toContainText(en(SIZE_NAMES['14x8']))
  await game.dialog('hero').getByRole('textbox').fill('Mulan')
  await game.click('home')
  await game.goTo('heroes')
  await expect(game.option(arcadeHeroBoard('14x8'))).toBeChecked()
  await expect(game.option(arcadeHeroBoard('14x8'))).toHaveAccessibleName(en(SIZE_NAMES['14x8']))
  expect((await game.heroes())[0]!.slice(0, 4)).toEqual(['1', 'Mulan', '11', '9022'])
})

test('an endgame shows the losing move of a failed try, and is sealed when solved', async ({
  game,
  page,
}) => {
  await game.open()
  await game.goTo('endgame')
  await game.click('start')
  // It allows no reshuffle, and its score only counts pairs.
  await game.expectStats({ shuffles: 0, score: 0 })
  await expect(game.action('shuffle')).toHaveCount(0)
  await expect(page.locator('[data-stat="score"]')).toBeHidden()
  await game.playSimplestPairs()
  await expect(game.dialog('over')).toContainText(new RegExp(SAID.lostAt('\\d')))
  await expect(page.locator('.move-picture [data-marked]')).toHaveCount(2)

  await game.click('restart')
  await game.clearBoard()
  await game.click('next')
  await game.expectStats({ level: 2 })
  await game.goTo('endgame')
  await expect(page.locator('[data-status="solved"]')).toHaveText(['1'])
})
