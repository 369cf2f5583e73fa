import type { Locator, Page } from '@playwright/test'
import { formatBoard } from '../src/formats/board-text.ts'
import { dailyStage } from '../src/modes/daily/boards.ts'
import { text } from '../src/web/modes/daily/text.ts'
import { clearedDays } from './support/daily.ts'
import { expect, test } from './support/test.ts'
import { en } from './support/wording.ts'

const MONDAY = '2026-03-09'
const MONDAY_BOARD = formatBoard(dailyStage(MONDAY).board)

function day(page: Page, date: string): Locator {
  return page.locator(`[data-date="${date}"]`)
}

async function expectShown(page: Page, date: string, streak: number): Promise<void> {
  await expect(page.locator('[data-day]')).toHaveAttribute('data-day', date)
  await expect(page.locator('[data-streak]')).toHaveAttribute('data-streak', String(streak))
}

test.describe('in Shanghai', () => {
  test.use({ timezoneId: 'Asia/Shanghai', permissions: ['clipboard-read', 'clipboard-write'] })

  test('a board finished after midnight counts for its own day, and only its first clear', async ({
    game,
    page,
  }) => {
    const now = Date.parse(`${MONDAY}T23:59:50+08:00`)
    await game.open({ route: 'daily', now, records: clearedDays('2026-03-08') })
    await game.click('start')
    await expect.poll(() => game.board.text()).toBe(MONDAY_BOARD)
    await game.wait(20)
    await game.clearBoard()
    await game.click('copy')
    await expect(page.locator('[data-copy="copied"]')).toBeVisible()
    expect((await page.evaluate(() => navigator.clipboard.readText())).split(/\r?\n/)).toEqual([
      en(text.heading(MONDAY)),
      '🟥⬜⬜⬜⬜⬜⬜',
      `⏱️ ${en(text.clearedIn('0:20'))}`,
      `⭐ ${en(text.unaided)}`,
      `🔥 ${en(text.streak(2))}`,
    ])
    await game.click('list')
    await expectShown(page, '2026-03-10', 2)

    await page.locator(`[data-recent="${MONDAY}"]`).click()
    await game.click('start')
    await game.wait(5)
    await game.clearBoard()
    await expect(game.dialog('cleared')).toContainText(en(text.firstCounts('0:20')))
  })

  test('the calendar works by keyboard, and days to come cannot be played', async ({ game, page }) => {
    await game.open({ route: 'daily', now: Date.parse('2026-01-01T12:00+08:00') })
    await game.click('more')
    await day(page, '2026-01-01').focus()
    for (const [key, date, playable] of [
      ['ArrowRight', '2026-01-02', false],
      ['PageDown', '2026-01-02', false],
      ['ArrowUp', '2025-12-26', true],
      ['Home', '2025-12-22', true],
      ['PageUp', '2025-11-22', true],
    ] as const) {
      await page.keyboard.press(key)
      await expect(day(page, date)).toBeFocused()
      await expect(game.action('start')).toHaveCount(Number(playable))
    }
  })
})

test.describe('in Los Angeles', () => {
  test.use({ timezoneId: 'America/Los_Angeles' })

  test('Monday comes after a 23-hour Sunday, with the same board, and a miss can be retried', async ({
    game,
    page,
  }) => {
    const now = Date.parse('2026-03-08T00:00-08:00')
    await game.open({ route: 'daily', now, records: clearedDays('2026-03-07') })
    await expectShown(page, '2026-03-08', 1)
    await game.wait(23 * 3600 - 1)
    await expectShown(page, '2026-03-08', 1)
    await game.wait(1)
    await expectShown(page, MONDAY, 0)

    await game.click('start')
    await expect.poll(() => game.board.text()).toBe(MONDAY_BOARD)
    await game.board.playAny()
    await game.wait(600)
    await expect(game.dialog('over')).toBeVisible()
    await game.click('restart')
    await expect.poll(() => game.board.text()).toBe(MONDAY_BOARD)
  })

  test('a day cleared further east still shows, and waking up brings the date up to date', async ({
    game,
    page,
  }) => {
    const now = Date.parse('2026-03-31T18:00-07:00')
    await game.open({ route: 'daily', now, records: clearedDays('2026-03-31', '2026-04-01') })
    await expectShown(page, '2026-03-31', 2)
    await game.click('more', 'next-month')
    await expect(day(page, '2026-04-01')).toHaveAttribute('data-state', 'cleared')
    await game.click('today')

    await game.setHidden(true)
    await page.clock.setSystemTime(Date.parse('2026-04-02T09:00-07:00'))
    await game.setHidden(false)
    await expectShown(page, '2026-04-02', 2)
  })

  test('a refused clipboard leaves the result selected', async ({ game, page }) => {
    await page.addInitScript(() => {
      navigator.clipboard.writeText = (): Promise<void> => Promise.reject(new Error('Not allowed'))
    })
    await game.open({ route: 'daily', records: clearedDays('2026-03-14') })
    await game.click('copy')
    await expect(page.getByRole('textbox')).toBeFocused()
    const selected = await page
      .getByRole('textbox')
      .evaluate((field: HTMLTextAreaElement) => field.value.slice(field.selectionStart, field.selectionEnd))
    expect(selected).toMatch(
      new RegExp(`^${en(text.heading('2026-03-14'))}\n.*2:05.*${en(text.unaided)}$`, 's'),
    )
  })
})
