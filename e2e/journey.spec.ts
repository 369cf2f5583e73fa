import type { Locator } from '@playwright/test'
import { parseBoard } from '../src/formats/board-text.ts'
import { relaxedRules } from '../src/game/mode.ts'
import { performIn } from '../src/game/run.ts'
import { TERMS } from '../src/modes/journey/terms.ts'
import { MARK_TEXTS } from '../src/web/board/marks/text.ts'
import { lettering as classic } from '../src/web/modes/classic/names.ts'
import { termName } from '../src/web/modes/journey/names.ts'
import { FINALES, text } from '../src/web/modes/journey/text.ts'
import type { GamePage } from './support/game-page.ts'
import { journeyClears, runOn } from './support/stored.ts'
import { expect, test } from './support/test.ts'
import { en, SAID } from './support/wording.ts'

const [SPRING, RAIN, INSECTS] = [0, 1, 2].map((term) => en(termName(term)))
const [SOLSTICE, MINOR_HEAT, MAJOR_HEAT] = [9, 10, 11].map((term) => en(termName(term)))

function board(game: GamePage, level: number): Locator {
  return game.page.locator(`[data-level="${level}"]`)
}

function station(game: GamePage, name: string): Locator {
  return game.page.getByRole('radio', { name })
}

test('the first board earns its stars, which stay on the scroll and open one more board', async ({
  game,
  page,
}) => {
  await game.open({ route: 'journey' })
  await expect(board(game, 3)).toBeEnabled()
  await station(game, RAIN).check()
  await expect(page.getByText(en(TERMS[1].dates))).toBeVisible()
  await expect(board(game, 4)).toBeDisabled()

  await station(game, SPRING).check()
  await board(game, 1).click()
  await expect(game.dialog('intro')).toContainText(en(TERMS[0].dates))
  await game.click('resume')
  await expect(page.locator('[data-scenery]')).toHaveAttribute('data-term', '0')
  await game.click('hint')
  await game.clearBoard()
  await expect(game.dialog('cleared').getByRole('listitem')).toHaveText([
    `${en(text.earned)} ${en(text.clear)}`,
    new RegExp(`^${en(text.earned)} ${en(text.within('\\d:\\d\\d'))}$`),
    `${en(text.missed)} ${en(text.unaided)}`,
  ])
  await game.click('next')
  await expect(game.dialog('intro')).toContainText(`${SPRING} · 2/3`)

  await game.goTo('journey')
  await page.reload()
  await expect(page.getByRole('img', { name: SAID.stars(2, 216) })).toBeVisible()
  await expect(station(game, SPRING)).toHaveAccessibleName(new RegExp(SAID.stars(2, 9)))
  await expect(board(game, 1)).toHaveAccessibleName(new RegExp(SAID.stars(2, 3)))
  await expect(board(game, 2)).toHaveAttribute('aria-current', 'step')
  await station(game, RAIN).check()
  await expect(board(game, 4)).toBeEnabled()
  await expect(board(game, 5)).toBeDisabled()
})

test('a new mechanic has a lesson, and a finale says so before and after, in tiles that fit a finger', async ({
  game,
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 640 })
  await game.open({ route: 'journey', records: { clears: journeyClears(53) } })
  await expect(board(game, 54)).toContainText(en(text.finale))
  await expect(board(game, 54)).toContainText(en(MARK_TEXTS.gate.name))
  await board(game, 54).click()
  await expect(game.dialog('intro')).toContainText(en(FINALES[2].title))
  await expect(game.dialog('intro')).toContainText(en(MARK_TEXTS.rabbit.rule))
  await game.click('resume')
  expect((await game.board.tiles.first().boundingBox()).width).toBeGreaterThanOrEqual(38)
  await game.clearBoard()
  await expect(game.dialog('cleared')).toContainText(en(FINALES[2].won))
  await expect(game.dialog('cleared').locator('.season-scroll img')).toHaveCount(18)
  await expect(game.action('album')).toContainText('Autumn')
  await expect(game.action('next')).toBeInViewport({ ratio: 1 })

  await game.click('next')
  await game.goTo('journey')
  await board(game, 56).click()
  await expect(game.dialog('intro').locator('[data-lesson="ice"]')).toBeVisible()
  await expect(game.action('resume')).toBeInViewport({ ratio: 1 })
})

test('the news of a season’s seal leads to it, however far down the album it is', async ({ game, page }) => {
  await page.setViewportSize({ width: 740, height: 360 })
  await game.open({ route: 'journey', records: { clears: journeyClears(17) } })
  await board(game, 18).click()
  await game.click('resume')
  await game.clearBoard()
  await game.click('album')
  await expect(page.locator('[data-seal="spring"][data-new]')).toBeInViewport({ ratio: 1 })
})

test('a saved game of a board that was since redrawn opens, without the new board’s name or marks', async ({
  game,
}) => {
  const rows = 'a b a b/c d d c'
  const rules = { ...relaxedRules('none'), clock: { seconds: 60, bonusSeconds: 1, drain: 10_000 } }
  const stage = {
    mode: 'journey',
    level: 5,
    parSeconds: 30,
    rules,
    board: parseBoard(rows.replace('/', '\n')),
    solution: null,
  }
  const run = [{ type: 'pause' }, { type: 'resume' }, { type: 'match', pair: [5, 6] }].reduce(
    performIn,
    runOn(stage, rows),
  )
  await game.open({ route: 'journey', run, records: { clears: journeyClears(4) } })
  await expect(board(game, 5)).toContainText(en(text.earlierBoard))
  await expect(board(game, 5)).not.toContainText(en(MARK_TEXTS.bud.name))
  await board(game, 5).click()
  await expect(game.board.tiles).toHaveCount(6)
})

test('the scroll opens at the player’s place, marks today, and moves by keys, drag and wheel', async ({
  game,
  page,
}) => {
  await game.open({ route: 'journey', records: { clears: journeyClears(30) } })
  await expect(station(game, MINOR_HEAT)).toBeChecked()
  await expect(station(game, MINOR_HEAT)).toBeInViewport()
  await expect(station(game, en(text.today))).toHaveAccessibleName(new RegExp(INSECTS))

  const rolled = (): Promise<number> => page.getByRole('radiogroup').evaluate((pane) => pane.scrollLeft)
  const opened = await rolled()
  await station(game, MAJOR_HEAT).hover()
  await page.mouse.down()
  await page.mouse.move(200, 300, { steps: 3 })
  await page.mouse.up()
  const dragged = await rolled()
  expect(dragged).toBeGreaterThan(opened + 300)
  await expect(station(game, MINOR_HEAT)).toBeChecked()
  await page.mouse.wheel(0, -500)
  await expect.poll(rolled).toBeLessThan(dragged - 300)

  await station(game, MINOR_HEAT).press('ArrowLeft')
  await expect(page.getByRole('heading', { name: SOLSTICE })).toBeVisible()
  await expect(station(game, SOLSTICE)).toBeInViewport()
  await game.click('later')
  await expect(station(game, MINOR_HEAT)).toBeChecked()
})

test('the time star counts down in play, and goes out when it can no longer be earned', async ({
  game,
  page,
}) => {
  await game.open({ route: 'journey' })
  await board(game, 1).click()
  await game.click('resume')
  const par = page.locator('.par')
  await expect(par).toHaveText('0:20')
  await game.wait(20)
  await expect(par).toHaveText('0:00')
  await expect(par).toHaveAccessibleName(en(text.parLeft))
  await game.wait(1)
  await expect(par).toHaveAccessibleName(en(text.parMissed))
})

test('the home screen continues a half-played game rather than a board that has ended', async ({ game }) => {
  await game.open()
  await game.click('play')
  await game.board.playAny()
  await game.wait(1)
  await game.goTo('journey')
  await board(game, 1).click()
  await game.click('resume')
  await game.wait(1)
  await game.clearBoard()
  await game.click('list', 'back')
  await expect(game.action('resume')).toContainText(en(classic.title))
})

test('with large text the page fits a phone, and a small one still shows the boards', async ({
  game,
  page,
}) => {
  await page.setViewportSize({ width: 390, height: 844 })
  await game.open({ route: 'journey', settings: { large: true } })
  await expect(page.locator('.term-card')).toBeInViewport({ ratio: 1 })
  await page.setViewportSize({ width: 320, height: 568 })
  await expect(board(game, 3)).toBeInViewport({ ratio: 1 })
})

test('the page fits the smallest phone, and the scroll keeps its place when the phone is turned', async ({
  game,
  page,
}) => {
  await page.setViewportSize({ width: 320, height: 568 })
  await game.open({ route: 'journey', records: { clears: journeyClears(30) } })
  await expect(page.locator('.term-card')).toBeInViewport({ ratio: 1 })
  await expect(station(game, MINOR_HEAT)).toBeInViewport()
  await page.setViewportSize({ width: 844, height: 390 })
  await expect
    .poll(async () => (await page.locator('.handscroll-painting').boundingBox())!.height)
    .toBeGreaterThan(240)
  await expect(station(game, MINOR_HEAT)).toBeInViewport()
})

test('with large text on a phone the named arrows stay above every signpost', async ({ game, page }) => {
  await page.setViewportSize({ width: 360, height: 640 })
  await game.open({ route: 'journey', settings: { large: true } })
  await expect(game.action('earlier').locator('.unseen')).toHaveCSS('position', 'static')
  const highest = await page
    .locator('.station-slip')
    .evaluateAll((slips) => Math.min(...slips.map((slip) => slip.getBoundingClientRect().top)))
  for (const action of ['earlier', 'later']) {
    const { y, height } = (await game.action(action).boundingBox())!
    expect(y + height).toBeLessThanOrEqual(highest)
  }
})
