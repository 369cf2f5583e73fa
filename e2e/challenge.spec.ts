import { readFileSync } from 'node:fs'
import type { Browser, Locator } from '@playwright/test'
import { classicStage } from '../src/modes/classic.ts'
import { common } from '../src/web/i18n/common.ts'
import { titles } from '../src/web/i18n/titles.ts'
import { text } from '../src/web/modes/challenge/text.ts'
import { FIRST_PAIR, LAST_PAIR, THREE_PAIRS } from './support/boards.ts'
import { GamePage } from './support/game-page.ts'
import { hostPage } from './support/hosted-page.ts'
import { runOn } from './support/stored.ts'
import { expect, test } from './support/test.ts'
import { en, refusal } from './support/wording.ts'

const NAME = '<b>小明</b>'
const FIXTURE = readFileSync(new URL('../src/formats/fixtures/replay-v1.txt', import.meta.url), 'utf8')

/** Another player's browser profile, which shares no storage with the first. */
async function otherProfile(browser: Browser, faults: string[]): Promise<GamePage> {
  const page = await browser.newPage()
  page.on('pageerror', (error) => faults.push(`Page error: ${error.stack}`))
  return new GamePage(page)
}

async function clearAtPace(game: GamePage, secondsPerPair: number): Promise<void> {
  for (const move of await game.solution()) {
    await game.wait(secondsPerPair)
    await game.board.press(...move)
  }
}

async function openMessage(game: GamePage, message: string): Promise<void> {
  await game.page.getByRole('textbox').fill(message)
  await game.click('open-text')
}

function lane(game: GamePage, name: 'player' | 'ghost'): Locator {
  return game.page.locator(`.status [data-lane="${name}"]`)
}

test('a challenge made in one profile is watched and raced in another', async ({
  game,
  page,
  browser,
  faults,
}) => {
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write'])
  await game.open({ route: 'free?size=6x4&slide=down&seed=plum', records: { lastName: 'Bo' } })
  const board = await game.board.read()
  await clearAtPace(game, 2)
  await game.click('more', 'challenge')
  await expect(page.getByLabel(en(text.yourName))).toHaveValue('Bo')
  await expect(game.action('copy-link')).toHaveCount(0)
  await page.getByLabel(en(text.yourName)).fill(NAME)
  await game.click('copy-code')
  await expect(game.dialog('challenge').locator('[data-copy="copied"]')).toBeVisible()
  const code = await page.evaluate(() => navigator.clipboard.readText())

  const friend = await otherProfile(browser, faults)
  await friend.open({ route: 'open', seed: 2 })
  await openMessage(friend, `Beat this: ${code.slice(0, -30)}… Read more`)
  await expect(friend.page.getByRole('alert')).toContainText(refusal('code-cut-short'))
  await openMessage(friend, `21:04 小明：来比一比！\n> “${code.replace(/.{40}/g, '$&\u200b\n> ')}” good luck`)
  await expect(friend.page.locator('.challenger bdi')).toHaveText(NAME)
  await expect(friend.page.getByRole('definition')).toHaveText(['0:24', '0', '0'])

  await friend.click('watch')
  await expect(friend.board.tiles).toHaveCount(24)
  await friend.page.clock.runFor(2500)
  await expect(friend.board.tiles).toHaveCount(22)

  await friend.click('back', 'race')
  expect(await friend.board.read()).toEqual(board)
  await friend.wait(7)
  await expect(lane(friend, 'ghost')).toHaveAttribute('data-value', '3')
  await friend.click('shuffle')
  await clearAtPace(friend, 1)
  await expect(lane(friend, 'player')).toHaveAttribute('data-value', '12')
  await expect(friend.dialog('cleared')).toContainText(en(text.won(en(text.seconds('5.0')))))
  await expect(friend.page.locator('.celebration')).toHaveCount(1)

  await friend.click('restart')
  await clearAtPace(friend, 2.5)
  await expect(friend.dialog('cleared')).toContainText(en(text.lost(NAME, en(text.seconds('6.0')))))
  await expect(friend.page.locator('.celebration')).toHaveCount(0)
  await expect(friend.dialog('cleared').locator('.seal')).toHaveAttribute(
    'data-character',
    en(titles.seals.pity),
  )

  await friend.page.reload()
  await friend.click('watch')
  await expect(friend.board.tiles).toHaveCount(24)
  await friend.page.clock.runFor(2500)
  await expect(friend.board.tiles).toHaveCount(22)
  await friend.click('back')
  await expect(friend.dialog('cleared')).toBeVisible()
  await friend.page.close()
})

test('a file sent in the midst of a run keeps the run, and its race has the same clock', async ({
  game,
  page,
  browser,
  faults,
}) => {
  await game.resume(runOn(classicStage('normal', 2), THREE_PAIRS, { startScore: 42 }))
  await game.board.playAny(3)
  await game.click('more', 'challenge')
  const download = page.waitForEvent('download')
  await game.click('save-file')
  const file = await (await download).path()
  await page.keyboard.press('Escape')
  await expect(game.action('challenge')).toBeFocused()
  await game.click('next')
  await game.expectStats({ level: 3, score: 45 })

  const friend = await otherProfile(browser, faults)
  await friend.open({ route: 'open', seed: 2 })
  const chooser = friend.page.waitForEvent('filechooser')
  await friend.click('choose-file')
  await (await chooser).setFiles(file)
  await friend.click('race')
  await friend.expectStats({ time: 55, score: 0 })
  await friend.board.playAny()
  await friend.page.reload()
  await friend.click('resume')
  await friend.wait(60)
  await expect(friend.dialog('over')).toContainText(en(text.fellShort(en(common.anonymous), 2)))
  await friend.page.close()
})

test('a hosted game gives a link that opens the challenge', async ({ browser, faults }) => {
  const host = await hostPage()
  const site = `${host.origin}/games/`
  const [sender, friend] = [await otherProfile(browser, faults), await otherProfile(browser, faults)]
  try {
    await sender.page.goto(`${site}#/open`)
    await openMessage(sender, LAST_PAIR)
    await sender.board.play([FIRST_PAIR])
    await sender.click('more', 'challenge')
    await sender.page.getByLabel(en(text.yourName)).fill('Bo')
    // A page on plain HTTP has no clipboard, so the link is shown to be copied.
    await sender.click('copy-link')
    const link = await sender.page.locator('[data-copy]').getByRole('textbox').inputValue()
    expect(link).toContain(`${site}#/open/LLK`)

    await friend.page.goto(link)
    await friend.click('race')
    await expect(lane(friend, 'ghost')).toContainText('Bo')
    await friend.board.play([FIRST_PAIR])
    await expect(friend.page.locator('[data-winner]')).toBeVisible()
  } finally {
    await Promise.all([sender.page.close(), friend.page.close()])
    host.stop()
  }
})

test('the home screen opens what is pasted or dropped on it', async ({ game, page }) => {
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write'])
  await game.open()
  await expect(game.action('play')).toBeVisible()
  await page.evaluate((text) => navigator.clipboard.writeText(text), FIXTURE)
  await page.keyboard.press('ControlOrMeta+V')
  await expect(page.locator('.challenger bdi')).toHaveText('李清照')

  await game.click('back', 'back')
  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer()
    transfer.items.add(new File(['梅,梅\r\n兰,兰'], 'board.csv'))
    return transfer
  })
  await page.locator('.home').dispatchEvent('drop', { dataTransfer })
  await expect.poll(() => game.board.text()).toBe('梅 梅\n兰 兰')
})
