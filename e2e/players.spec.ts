import { readFile } from 'node:fs/promises'
import { classicStage } from '../src/modes/classic.ts'
import { text } from '../src/web/app/player-text.ts'
import { THREE_PAIRS } from './support/boards.ts'
import type { GamePage } from './support/game-page.ts'
import { runOn } from './support/stored.ts'
import { expect, test } from './support/test.ts'
import { en } from './support/wording.ts'

const FIRST = en(text.unnamed(1))

async function saveName(game: GamePage, name: string): Promise<void> {
  await game.page.getByRole('textbox').fill(name)
  await game.page.keyboard.press('Enter')
}

/** The two taps from home. */
async function switchTo(game: GamePage, name: string): Promise<void> {
  await game.click('players')
  await game.action('switch').filter({ hasText: name }).click()
  await expect(game.action('players')).toContainText(name)
}

test('players keep their own games and settings, share the heroes, and come back from a backup', async ({
  game,
  page,
}) => {
  await game.resume(runOn(classicStage('normal', 1), THREE_PAIRS), { settings: { theme: 'dark' } })
  await game.board.playAny()
  await game.click('pause', 'home')
  await expect(game.action('resume')).toBeVisible()
  await expect(game.action('players')).toHaveCount(0)

  await game.click('settings', 'players', 'add-player')
  const picture = page.locator('.portraits .portrait').first()
  expect((await picture.boundingBox())!.width).toBeGreaterThan(30)
  await saveName(game, ' ')
  await expect(page.getByRole('alert')).toHaveText(en(text.needsName))
  await saveName(game, FIRST.toUpperCase())
  await expect(page.getByRole('alert')).toHaveText(en(text.nameTaken))
  await saveName(game, 'Mei')
  await game.click('back')

  await switchTo(game, 'Mei')
  await expect(game.action('resume')).toHaveCount(0)
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'light')
  await game.click('play')
  await game.board.playAny(3)
  await game.click('pause', 'restart', 'confirm')
  await game.board.playAny(2)
  await game.click('pause', 'home')
  await expect(game.action('players')).toBeVisible()
  await page.reload()
  await expect(game.action('players')).toContainText('Mei')

  await switchTo(game, FIRST)
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark')
  await game.click('resume')
  await game.expectStats({ score: 1 })
  await game.click('pause', 'home')
  await game.goTo('heroes')
  await expect.poll(async () => (await game.heroes()).map((row) => row[1])).toEqual(['Mei'])

  await game.click('back', 'players')
  await page.getByRole('button', { name: en(text.edit('Mei')) }).click()
  await game.click('delete-player', 'keep', 'delete-player')
  const download = page.waitForEvent('download')
  await game.click('backup')
  const buffer = await readFile(await (await download).path())
  await game.click('confirm')
  await expect(game.action('switch')).toHaveText([FIRST])

  await game.click('back', 'more', 'open')
  await page.locator('input[type=file]').setInputFiles({ name: 'backup', mimeType: 'text/plain', buffer })
  await game.click('import', 'home')
  await switchTo(game, 'Mei')
  await game.click('resume')
  await game.expectStats({ score: 2 })
})

test('the one who is playing can be deleted, even the first, and the other takes over', async ({
  game,
  page,
}) => {
  await game.open({ route: 'players', run: runOn(classicStage('normal', 1), THREE_PAIRS) })
  await game.click('edit-player')
  await expect(game.action('delete-player')).toHaveCount(0)
  await saveName(game, 'Nana')
  await game.click('add-player')
  await saveName(game, 'Mei')
  await page.getByRole('button', { name: en(text.edit('Nana')) }).click()
  await game.click('delete-player', 'confirm')
  await expect(game.action('switch')).toHaveText(['Mei'])
  await page.reload()
  await expect(game.action('switch').and(page.locator('[aria-current]'))).toHaveText('Mei')
  await game.click('back')
  await expect(game.action('play')).toBeVisible()
  await expect(game.action('resume').or(game.action('players'))).toHaveCount(0)
})
