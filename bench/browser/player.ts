import { pathToFileURL } from 'node:url'
import type { Browser, Page } from '@playwright/test'
import { PAGE } from '../../scripts/paths.ts'
import { saveFormat } from '../../src/formats/save.ts'
import { type StoredSettings, settingsFormat } from '../../src/formats/settings.ts'
import { decode, encode } from '../../src/formats/versioned.ts'
import { cellAt, type Move } from '../../src/rules/board.ts'
import type { Slide } from '../../src/rules/slide.ts'

export const VIEWPORT = { width: 1366, height: 768 }
export const GAME_URL = pathToFileURL(PAGE).href

/** A blank tab in a fresh profile, where the game will find these settings. */
export async function newTab(browser: Browser, settings: StoredSettings = {}): Promise<Page> {
  const page = await browser.newPage({ viewport: VIEWPORT, locale: 'en-US' })
  await page.addInitScript(
    (text) => localStorage.setItem('lianliankan.settings', text),
    encode(settingsFormat, settings),
  )
  return page
}

/** Waits for the landscape, and for every animation to end. */
export async function settle(page: Page): Promise<void> {
  await page.locator('.scenery img').waitFor()
  await page.evaluate(() => Promise.allSettled(document.getAnimations().map(({ finished }) => finished)))
}

/** Follows a link to a Free play board, and returns the moves that clear it. */
export async function openBoard(page: Page, size: string, slide: Slide, seed: string): Promise<Move[]> {
  await page.goto(`${GAME_URL}#/free?size=${size}&slide=${slide}&seed=${seed}`)
  await page.waitForURL(/#\/play\/free/)
  await page.locator('[data-kind]').first().waitFor()
  const saved = await page.evaluate(() => localStorage.getItem('lianliankan.game.free'))
  const { game, solution } = decode(saveFormat, saved!).run
  const { board } = game.state.position
  return solution!.map(([a, b]) => [cellAt(board, a), cellAt(board, b)])
}

/** Plays with the mouse, each pair as soon as the tiles have landed, so earlier effects are still playing. */
export async function play(page: Page, moves: readonly Move[], msPerPress = 0): Promise<void> {
  for (const move of moves) {
    for (const { x, y } of await page.evaluate(centresOnceLanded, move)) {
      await page.mouse.move(x, y)
      await page.waitForTimeout(msPerPress)
      await page.mouse.down()
      // A release in the same frame, which no hand makes, would have Chromium put off the task that ends the timing.
      await page.waitForTimeout(msPerPress / 2)
      await page.mouse.up()
    }
  }
  const score = await page.locator('[data-stat="score"]').getAttribute('data-value')
  if (Number(score) < moves.length)
    throw new Error(`${moves.length} pairs were pressed, but scored ${score}.`)
}

async function centresOnceLanded(move: Move): Promise<{ x: number; y: number }[]> {
  const grid = document.querySelector('.board-grid')!
  await Promise.allSettled(grid.getAnimations({ subtree: true }).map(({ finished }) => finished))
  return move.map(({ row, col }) => {
    const box = grid.querySelector(`[data-row="${row}"][data-col="${col}"]`)!.getBoundingClientRect()
    return { x: box.x + box.width / 2, y: box.y + box.height / 2 }
  })
}
