import { pathToFileURL } from 'node:url'
import { expect, type Locator, type Page } from '@playwright/test'
import { PAGE } from '../../scripts/paths.ts'
import { saveFormat } from '../../src/formats/save.ts'
import { decode } from '../../src/formats/versioned.ts'
import type { Run } from '../../src/game/run.ts'
import { MODES } from '../../src/modes/modes.ts'
import { cellAt, type Move } from '../../src/rules/board.ts'
import { pairToHint } from '../../src/solver/safe-pairs.ts'
import { BoardOnPage } from './board.ts'
import { fillStorage, noteStepsBack, seedCrypto, TSX_NAMES } from './init-scripts.ts'
import { type StoredData, saveKey, storageEntries } from './stored.ts'

const NOW = Date.UTC(2026, 2, 14, 12)
const DAY_MS = 86_400_000

/** These may close a dialog, whose entry then leaves the history. A link or a reload must not cross that. */
const CLOSING = ['back', 'close', 'close-picture', 'confirm', 'keep']

type Stats = Partial<Record<'time' | 'score' | 'level' | 'hints' | 'shuffles', number>>

export interface Visit extends StoredData {
  /** What follows `#/` in the address. */
  readonly route?: string
  readonly seed?: number
  /** The date at which the clock stands, in milliseconds since 1970. */
  readonly now?: number
}

/** The clock waits for the first lesson, which most tests are not about. */
function taught(visit: Visit): Visit {
  return { ...visit, settings: { taught: true, ...visit.settings } }
}

/** The built game as a player meets it, except that chance is seeded and time passes only on request. */
export class GamePage {
  readonly page: Page
  readonly board: BoardOnPage
  /** What is announced to screen readers or shown for a moment. */
  readonly notices: Locator

  constructor(page: Page) {
    this.page = page
    this.board = new BoardOnPage(page)
    this.notices = page.getByRole('status')
  }

  /** Once per test. */
  async open({ route, seed = 1, now = NOW, ...stored }: Visit = {}): Promise<void> {
    // An installed clock runs, and can only be stopped at a time still to come.
    await this.page.clock.install({ time: now - DAY_MS })
    await this.page.clock.pauseAt(now)
    await this.page.addInitScript(TSX_NAMES)
    await this.page.addInitScript(seedCrypto, seed)
    await this.page.addInitScript(noteStepsBack)
    const filling = await this.page.addInitScript(fillStorage, storageEntries(stored))
    await this.page.goto(pathToFileURL(PAGE).href + (route ? `#/${route}` : ''))
    // After a reload the game must find what it wrote itself.
    await filling.dispose()
    // The page loads before the game has read its database, and until then keys and pastes go unheard.
    await this.page.locator('#app > *').first().waitFor({ state: 'attached' })
  }

  /** Opens the game and starts what the home screen offers first, for a player who needs no lesson. */
  async start(visit: Visit = {}): Promise<void> {
    await this.open(taught(visit))
    await this.click('play')
    await expect(this.board.tiles.first()).toBeVisible()
  }

  /** Opens the game and continues `run` from the home screen. */
  async resume(run: Run, visit: Visit = {}): Promise<void> {
    await this.open({ ...taught(visit), run })
    await this.click('resume')
    await expect(this.board.tiles.first()).toBeVisible()
  }

  /** Follows a link to a screen, without loading the page again. */
  async goTo(route: string): Promise<void> {
    await this.page.goto(`${pathToFileURL(PAGE).href}#/${route}`)
  }

  action(name: string): Locator {
    return this.page.locator(`[data-action="${name}"]`)
  }

  dialog(name: string): Locator {
    return this.page.locator(`[data-dialog="${name}"]`)
  }

  /** Clicks the buttons of these actions in turn. */
  async click(...actions: readonly string[]): Promise<void> {
    // A tab behind another draws one frame a second, and a click waits for two.
    if (this.page.context().pages().length > 1) await this.page.bringToFront()
    for (const name of actions) {
      await this.action(name).click()
      // The way home is through the browser's history, and the screen before stays until that answers.
      if (name === 'home') await this.page.locator('.home').waitFor()
      if (CLOSING.includes(name))
        await this.page.locator('[data-stepping-back]').waitFor({ state: 'detached' })
    }
  }

  /** The radio button that stands for this value, whatever it is called. */
  option(value: string): Locator {
    return this.page.getByRole('radio').and(this.page.locator(`[value="${value}"]`))
  }

  async choose(value: string): Promise<void> {
    await this.option(value).click()
  }

  /** Opens the review, whose search begins a frame later. */
  async review(): Promise<void> {
    // A cleared board's is behind More.
    await this.action('review').waitFor({ state: 'attached' })
    if (await this.action('more').count()) await this.click('more')
    await this.click('review')
    await expect(this.page.locator('[data-review]')).toBeVisible()
    await this.page.clock.runFor(200)
  }

  stats(): Promise<Stats> {
    return this.page
      .locator('[data-stat][data-value]')
      .evaluateAll((all) =>
        Object.fromEntries(all.map(({ dataset }) => [dataset.stat, Number(dataset.value)])),
      )
  }

  async expectStats(expected: Stats): Promise<void> {
    await expect.poll(() => this.stats()).toMatchObject(expected)
  }

  /** Jumps the clock, firing each timer that is due once. */
  async wait(seconds: number): Promise<void> {
    await this.page.clock.fastForward(Math.round(seconds * 1000))
  }

  /** A headless page is never hidden, so this tells it what a minimised window would. */
  async setHidden(hidden: boolean): Promise<void> {
    await this.page.evaluate((value) => {
      Object.defineProperties(document, {
        hidden: { value, configurable: true },
        visibilityState: { value: value ? 'hidden' : 'visible', configurable: true },
      })
      document.dispatchEvent(new Event('visibilitychange'))
    }, hidden)
  }

  /** Stops animations, which the controlled clock does not reach, so that a passing moment can be tested. */
  async freezeAnimations(): Promise<void> {
    const session = await this.page.context().newCDPSession(this.page)
    await session.send('Animation.setPlaybackRate', { playbackRate: 0 })
  }

  /** The saved game of the mode being played. */
  async savedRun(): Promise<Run> {
    const [, mode] = /#\/play\/([^?]+)/.exec(await this.page.evaluate(() => location.hash))!
    const text = await this.page.evaluate((key) => localStorage.getItem(key), saveKey(mode!))
    return decode(saveFormat(MODES.get(mode!)!), text!).run
  }

  async solution(): Promise<Move[]> {
    // After a reshuffle it may still be on its way from the worker.
    await expect.poll(async () => (await this.savedRun()).solution).not.toBeNull()
    const { game, solution } = await this.savedRun()
    if (!solution) throw new Error('The saved game knows no solution.')
    const { board } = game.state.position
    return solution.map(([a, b]) => [cellAt(board, a), cellAt(board, b)])
  }

  /** Takes the easiest pair to see, again and again, until none is left. */
  async playSimplestPairs(): Promise<void> {
    await expect(this.board.tiles.first()).toBeVisible()
    for (;;) {
      const { position, rules } = (await this.savedRun()).game.state
      const pair = pairToHint(position.board, rules.slide, null)
      if (!pair) return
      await this.board.press(...pair.map((place) => cellAt(position.board, place)))
    }
  }

  async clearBoard(): Promise<void> {
    await this.board.play(await this.solution())
  }

  /** The rows of the hero table in view, each as rank, name, level, score and date. */
  heroes(): Promise<string[][]> {
    return this.dialog('hero')
      .locator('tbody tr')
      .evaluateAll((rows) => rows.map((row) => [...row.children].map((cell) => cell.textContent)))
  }
}
