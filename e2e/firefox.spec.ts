import { pathToFileURL } from 'node:url'
import { expect, test } from '@playwright/test'
import type { Page } from 'puppeteer-core'
import { PAGE } from '../scripts/paths.ts'
import { saveFormat } from '../src/formats/save.ts'
import { decode } from '../src/formats/versioned.ts'
import type { Run } from '../src/game/run.ts'
import { free } from '../src/modes/free.ts'
import { cellAt, type Pair } from '../src/rules/board.ts'
import { LEAVING } from './support/board.ts'
import { TRAP } from './support/boards.ts'
import { launchFirefox } from './support/firefox.ts'
import { fillStorage } from './support/init-scripts.ts'
import { freeRunOn, saveKey, storageEntries } from './support/stored.ts'

/** It comes without a solution, so only the worker can supply one. */
const UNSOLVED = freeRunOn(TRAP, 'down')

/** The game gives a worker a few seconds to answer, which a busy test machine may overstay. */
function stretchLongTimers(): void {
  const plain = window.setTimeout
  Object.assign(window, { setTimeout: (work: () => void, ms = 0) => plain(work, ms > 3000 ? ms * 100 : ms) })
}

function tiles(page: Page, mark = ''): Promise<string[]> {
  return page.$$eval(`[data-kind]${mark}`, (all) =>
    (all as HTMLElement[]).map(({ dataset }) => `${dataset.row},${dataset.col}=${dataset.kind}`),
  )
}

async function savedRun(page: Page): Promise<Run> {
  return decode(saveFormat(free), (await page.evaluate((key) => localStorage.getItem(key), saveKey('free')))!)
    .run
}

/** A locator sees neither that a slide is about to begin, nor the patch that awaits a double tap. */
function isAtRest(leaving: string): boolean {
  const animations = document.querySelector('[role=grid]')!.getAnimations({ subtree: true })
  return (
    !document.querySelector(`.patch, ${leaving}`) &&
    !animations.some(
      ({ effect, playState }) => effect!.getTiming().iterations === 1 && playState === 'running',
    )
  )
}

async function play(page: Page, pairs: readonly Pair[]): Promise<void> {
  for (const place of pairs.flat()) {
    const { row, col } = cellAt(UNSOLVED.game.start, place)
    await expect.poll(() => page.evaluate(isAtRest, LEAVING)).toBe(true)
    await page.locator(`[data-row="${row}"][data-col="${col}"][data-kind]`).click()
  }
}

test('in Firefox, the single file hints from its worker, survives a reload and clears a board', async () => {
  const browser = await launchFirefox()
  try {
    const page = await browser.newPage()
    const faults: string[] = []
    page.on('pageerror', (error) => faults.push(`Page error: ${error}`))
    page.on('console', (message) => message.type() === 'error' && faults.push(message.text()))
    await page.goto(pathToFileURL(PAGE).href)
    await page.evaluate(fillStorage, storageEntries({ run: UNSOLVED }))
    await page.reload()
    await page.evaluate(stretchLongTimers)

    await page.locator('[data-action=resume]').click()
    await page.locator('[data-action=hint]').click()
    await expect.poll(() => tiles(page, '[data-hinted]')).toHaveLength(2)
    const { solution } = await savedRun(page)
    expect(solution).toHaveLength(6)

    await play(page, solution!.slice(0, 2))
    const before = await tiles(page)
    expect(before).toHaveLength(8)
    await page.reload()
    await page.locator('[data-action=resume]').click()
    await expect.poll(() => tiles(page)).toEqual(before)

    await play(page, solution!.slice(2))
    await page.waitForSelector('[data-dialog=cleared]', { visible: true })
    expect(faults).toEqual([])
  } finally {
    await browser.close()
  }
})
