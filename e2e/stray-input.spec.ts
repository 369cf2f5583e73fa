import type { Locator, Page } from '@playwright/test'
import { classicStage } from '../src/modes/classic.ts'
import { text as dialogs } from '../src/web/play/dialog-text.ts'
import { DEAD_END, FIRST_PAIR, THREE_PAIRS, TRAP, TRAP_MOVES } from './support/boards.ts'
import type { GamePage } from './support/game-page.ts'
import { freeRunOn, runOn } from './support/stored.ts'
import { expect, test } from './support/test.ts'
import { en } from './support/wording.ts'

const STAGE = classicStage('normal', 1)

async function middleOf(control: Locator): Promise<[x: number, y: number]> {
  await control.click({ trial: true })
  const { x, y, width, height } = (await control.boundingBox())!
  return [x + width / 2, y + height / 2]
}

/** The game waits for stray input by the clock of the animations, so this holds that moment until it is let go. */
async function holdTheMoment(page: Page): Promise<() => Promise<unknown>> {
  const session = await page.context().newCDPSession(page)
  await session.send('Animation.setPlaybackRate', { playbackRate: 0 })
  return () => session.send('Animation.setPlaybackRate', { playbackRate: 1 })
}

/** The button that would do most harm is put under the pointer, as some window size or language would put it. */
async function putUnder(control: Locator, [x, y]: readonly [number, number]): Promise<void> {
  await control.evaluate(
    (button, [left, top]) => {
      Object.assign(button.style, { position: 'fixed', left: `${left - 40}px`, top: `${top - 20}px` })
    },
    [x, y] as const,
  )
}

async function expectKeptAtHome(game: GamePage): Promise<void> {
  await expect(game.page.locator('.home')).toBeVisible()
  await game.click('resume')
  await game.expectStats({ score: 1 })
}

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true })

  test('a double tap on Save and leave starts nothing', async ({ game, page }) => {
    await game.resume(runOn(STAGE, THREE_PAIRS))
    await game.board.playAny()
    await game.click('pause')
    const [x, y] = await middleOf(game.action('home'))
    const letGo = await holdTheMoment(page)
    await page.touchscreen.tap(x, y)
    await putUnder(game.action('play'), [x, y])
    await page.touchscreen.tap(x + 8, y - 6)
    await letGo()
    await expectKeptAtHome(game)
  })
})

test('a double click on Save and leave, quick or slow, starts nothing and stays on the site', async ({
  game,
  page,
}) => {
  await game.resume(runOn(STAGE, THREE_PAIRS))
  await game.board.playAny()
  await game.click('pause')
  await game.action('home').dblclick()
  await expectKeptAtHome(game)

  await game.click('pause')
  const spot = await middleOf(game.action('home'))
  await page.mouse.click(...spot)
  await putUnder(game.action('play'), spot)
  await expect(page.locator('.patch')).toHaveCount(0)
  await page.mouse.down({ clickCount: 2 })
  await page.mouse.up({ clickCount: 2 })
  await page.reload()
  await expectKeptAtHome(game)
})

test('a double click on End game does not answer its own question, and Escape keeps the game', async ({
  game,
  page,
}) => {
  await game.resume(runOn(STAGE, THREE_PAIRS))
  await game.board.playAny()
  await game.click('pause')
  for (const action of ['give-up', 'restart']) {
    await game.action(action).dblclick()
    await expect(game.action('keep')).toBeFocused()
    await page.keyboard.press('Escape')
    await expect(game.dialog('confirm')).toHaveCount(0)
    await expect(game.dialog('paused')).toBeVisible()
  }
  await game.click('resume')
  await game.expectStats({ score: 1 })
})

test('keys pressed as time runs out neither rename the result nor skip it', async ({ game, page }) => {
  await game.resume(runOn(STAGE, THREE_PAIRS), { records: { lastName: 'Anna' } })
  await game.board.playAny()
  const letGo = await holdTheMoment(page)
  await game.wait(100)
  await expect(game.dialog('over')).toBeAttached()
  for (const key of ['h', 'Enter', 'ArrowRight', 'Enter', 'Space']) await page.keyboard.press(key)
  await letGo()
  const name = game.dialog('hero').getByRole('textbox')
  await expect(name).toBeFocused()
  await expect(name).toHaveValue('Anna')
  await page.keyboard.press('Enter')
  await expect.poll(async () => (await game.heroes())[0]?.slice(1, 4)).toEqual(['Anna', '1', '1'])

  await game.click('home')
  await expect(game.action('play')).toBeVisible()
  await expect(game.action('resume')).toHaveCount(0)
})

test('keys that would have followed a hint spend nothing when the board turns out lost', async ({
  game,
  page,
}) => {
  await game.resume(freeRunOn(TRAP, 'down'))
  await game.board.play(TRAP_MOVES.slice(0, 2))
  const letGo = await holdTheMoment(page)
  await page.keyboard.press('h')
  await expect(game.dialog('lost')).toBeAttached()
  for (const key of ['Enter', 'h']) await page.keyboard.press(key)
  await letGo()
  await expect(game.action('shuffle').and(page.locator('dialog *'))).toBeFocused()
  expect((await game.savedRun()).game.state.used).toMatchObject({ hints: 0, shuffles: 0 })
})

test('a dead board and a won one can be left and taken up again, and stopping is not giving up', async ({
  game,
  page,
}) => {
  await game.resume(runOn(STAGE, DEAD_END))
  await game.board.press(...FIRST_PAIR)
  await game.click('list')
  await expect(page).toHaveURL(/#\/classic$/)
  await game.click('resume', 'home', 'resume', 'shuffle')
  await game.clearBoard()
  await expect(game.dialog('cleared').locator('[data-action="home"]')).toHaveText(en(dialogs.leave))
  await game.click('home')
  await page.reload()
  await game.click('resume', 'more', 'give-up', 'confirm')
  await expect(page.locator('[data-cause]')).toHaveText(en(dialogs.stopped))
  await game.click('list')
  await expect(game.action('start')).toBeVisible()
  await expect(game.action('resume')).toHaveCount(0)
})

test('a notice shows above the dialog that is open', async ({ game, page }) => {
  await game.open({ run: runOn({ mode: 'arcade', size: '14x8', level: 1 }, THREE_PAIRS) })
  await game.click('resume', 'resume')
  await game.board.playAny()
  await game.click('pause', 'restart', 'confirm')
  const notice = game.dialog('intro').locator('.toast')
  await expect(notice).toBeInViewport({ ratio: 1 })
  await expect(page.locator('.toast')).toHaveCount(1)
})
