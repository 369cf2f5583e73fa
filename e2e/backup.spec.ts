import { readFile } from 'node:fs/promises'
import type { Page } from '@playwright/test'
import { readBackup, writeBackup } from '../src/formats/backup/backup.ts'
import { backupOf, fixture } from '../src/formats/backup/testing/data.ts'
import { MAX_FILE_BYTES } from '../src/formats/decode-text.ts'
import { MODES } from '../src/modes/modes.ts'
import { text as backup } from '../src/web/app/backup-text.ts'
import { common } from '../src/web/i18n/common.ts'
import { GamePage } from './support/game-page.ts'
import { expect, test } from './support/test.ts'
import { en, refusal } from './support/wording.ts'

const BACKUP = fixture('backup-v1.json')

async function pick(game: GamePage, buffer: Buffer): Promise<void> {
  await game.goTo('')
  await game.click('more', 'open')
  await game.page.locator('input[type=file]').setInputFiles({ name: 'file', mimeType: 'text/plain', buffer })
}

async function backUp(game: GamePage): Promise<Buffer> {
  await game.goTo('settings')
  const download = game.page.waitForEvent('download')
  await game.click('backup')
  expect((await download).suggestedFilename()).toMatch(/^lianliankan-backup-2026-03-1\d\.json$/)
  return readFile(await (await download).path())
}

function stored(page: Page): Promise<object> {
  return page.evaluate(() => ({ ...localStorage }))
}

test('a backup carries everything to another browser, and changes nothing the second time', async ({
  game,
  browser,
}) => {
  await game.open()
  await pick(game, BACKUP)
  await game.click('import', 'home', 'classic', 'start')
  await game.board.playAny(2)
  const board = await game.board.text()
  await game.click('pause', 'home')
  const file = await backUp(game)

  const profile = await browser.newContext({ locale: 'en-US', offline: true })
  const other = new GamePage(await profile.newPage())
  await other.open({ seed: 2 })
  await pick(other, file)
  await expect(other.page.locator('[data-fate="new"]')).toHaveCount(9)
  expect(await stored(other.page)).toEqual({})
  await other.click('import')
  await expect(other.page.getByText(en(backup.states.imported))).toBeFocused()
  await other.page.reload()
  expect(readBackup(MODES, String(await backUp(other)))).toEqual(readBackup(MODES, String(file)))
  expect(await stored(other.page)).not.toHaveProperty(['lianliankan.browser'])

  // The home screen notes that it has asked for lasting storage.
  await other.goTo('')
  await expect(other.action('resume')).toBeVisible()
  const once = await stored(other.page)
  await pick(other, file)
  await expect(other.page.getByText(en(backup.states.nothingNew))).toBeVisible()
  expect(await stored(other.page)).toEqual(once)
  await other.click('home', 'resume')
  await other.expectStats({ score: 2 })
  expect(await other.board.text()).toBe(board)
  await profile.close()
})

test('a game under way is kept, and a finished one stays finished', async ({ game, page }) => {
  await game.start()
  await game.board.playAny(1)
  await game.click('pause', 'home')
  const own = await backUp(game)
  await pick(game, BACKUP)
  await expect(page.locator('[data-fate="new"]')).toHaveCount(8)
  await game.click('import', 'home', 'resume')
  await game.expectStats({ score: 1, level: 1 })
  await game.click('pause', 'give-up', 'confirm', 'home')
  await pick(game, own)
  await expect(page.locator('[data-fate]')).toContainText(en(backup.fates.finished))
  await expect(game.action('import')).toHaveCount(0)
})

test('a damaged or newer backup changes nothing', async ({ game, page }) => {
  await game.open({ settings: { theme: 'dark' } })
  const before = await stored(page)
  for (const [text, cause] of [
    [String(BACKUP).slice(0, -40), refusal('damaged-data')],
    [String(BACKUP).replace('"rival":"小明"', '"rival":7'), refusal('damaged-data', { part: 'games' })],
    [String(BACKUP).replace('learning","version":1', 'learning","version":2'), refusal('newer-version')],
  ]) {
    await pick(game, Buffer.from(text))
    await expect(page.getByRole('alert')).toContainText(cause)
  }
  expect(await stored(page)).toEqual(before)
})

test('a backup larger than other files may be is imported and kept', async ({ game, page }) => {
  const entries = Array.from(
    { length: 20_000 },
    (_, at) => [`${at}${'山'.repeat(45)}`, '水'.repeat(45)] as const,
  )
  const file = Buffer.from(writeBackup(MODES, backupOf({ lists: [{ id: 'long', name: 'Long', entries }] })))
  expect(file.length).toBeGreaterThan(MAX_FILE_BYTES)
  await game.open()
  await pick(game, file)
  await game.click('import')
  expect(readBackup(MODES, String(await backUp(game))).players[0].lists[0].entries).toHaveLength(
    entries.length,
  )
  await expect(page.getByRole('alert')).toHaveCount(0)
})

test('Setup.ini, picked or dropped, is one line on the hero board and in the backup', async ({
  game,
  page,
}) => {
  const lines = game.dialog('hero').getByRole('listitem')
  await game.open()
  await pick(game, fixture('Setup.ini'))
  await game.click('import')
  await expect(lines).toHaveText([new RegExp(`连连高手.*${en(common.levelN(7))}`)])
  await game.click('back')
  await expect(game.action('play')).toBeVisible()
  const dataTransfer = await page.evaluateHandle(
    (bytes) => {
      const transfer = new DataTransfer()
      transfer.items.add(new File([Uint8Array.from(bytes)], 'SETUP.INI'))
      return transfer
    },
    [...fixture('Setup.ini')],
  )
  await page.dispatchEvent('main', 'drop', { dataTransfer })
  await expect(page.getByRole('listitem')).toContainText('连连高手')
  await expect(game.action('import')).toHaveCount(0)
  await game.goTo('heroes')
  await page.reload()
  await expect(lines).toHaveCount(1)
  expect(readBackup(MODES, String(await backUp(game))).players[0].records.originals).toEqual([
    { name: '连连高手', level: 7 },
  ])
})
