import { TRACK_IDS } from '../src/web/audio/tracks.ts'
import { text as daily } from '../src/web/modes/daily/text.ts'
import { text as dialogs } from '../src/web/play/dialog-text.ts'
import { clearedDays } from './support/daily.ts'
import { playUntilLost } from './support/endgame.ts'
import { expect, test } from './support/test.ts'
import { en, SAID } from './support/wording.ts'

test.use({ timezoneId: 'UTC', permissions: ['clipboard-read', 'clipboard-write'] })

test('the Daily dot comes at midnight, a result is copied with its own streak, and muting keeps the piece', async ({
  game,
  page,
}) => {
  await game.open({
    now: Date.UTC(2026, 2, 14, 23, 59),
    records: clearedDays('2026-03-03', '2026-03-04', '2026-03-12', '2026-03-13', '2026-03-14'),
    settings: { music: TRACK_IDS[1]! },
  })
  await expect(game.action('daily')).not.toHaveAttribute('data-waiting')
  await game.wait(61)
  await expect(game.action('daily')).toHaveAttribute('data-waiting')

  await game.click('daily', 'more')
  await page.locator('[data-date="2026-03-04"]').click()
  await game.click('copy')
  await expect(page.locator('[data-copy="copied"]')).toBeVisible()
  expect(await page.evaluate(() => navigator.clipboard.readText())).toContain(en(daily.streak(2)))

  await game.click('back', 'music')
  await page.reload()
  await game.click('music', 'settings')
  await expect(game.option(TRACK_IDS[1]!)).toBeChecked()
})

test('a lost Endgame’s hint shows the losing move and offers a retry; a win says who has the seal', async ({
  game,
  page,
}) => {
  await game.open({ route: 'endgame' })
  await game.click('start')
  const move = await playUntilLost(game)
  await game.click('hint')
  await expect(game.dialog('lost')).toContainText(SAID.lostAt(move))
  await expect(page.locator('.move-picture [data-marked]')).toHaveCount(2)
  await game.click('restart')
  await game.clearBoard()
  await expect(page.locator('[data-seal]')).toHaveAttribute('data-seal', 'earned')
  await expect(page.locator('[data-try]')).toContainText(en(dialogs.nthTry(2)))

  await game.click('next', 'hint')
  await game.board.play([await game.board.hintedMove()])
  await game.click('pause', 'restart', 'confirm')
  await page.reload()
  await game.click('resume')
  await game.clearBoard()
  await expect(page.locator('[data-seal]')).toHaveAttribute('data-seal', 'missed')
  await expect(page.locator('[data-try]')).toContainText(en(dialogs.helpedBefore))
  await game.click('list')
  await expect(page.locator('[data-status="solvedWithHints"]')).toHaveText(['2'])
})
