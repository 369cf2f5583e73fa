import type { ModeId } from '../../src/modes/modes.ts'
import { cellAt } from '../../src/rules/board.ts'
import { openPairs } from '../../src/rules/link.ts'
import { pick, type Random } from '../../src/solver/random.ts'
import type { GamePage } from '../support/game-page.ts'
import { aim, type Sight } from './in-page.ts'
import { CHALLENGE, ENTRANCES, KEYS, ROUTES, TEXTS, WINDOWS } from './inputs.ts'

const CONTROL = 'button, a[href^="#"], summary, input:not([type=file]), textarea'
const FIELD = 'textarea, input[type=text], input:not([type])'
const ONWARD = '[data-main], .button.primary, [data-action=start], [data-action=race]'

type Input = () => Promise<unknown>

/** Uses the game at random, but with enough sense to start boards and clear them. */
export class Monkey {
  /** What it did, in order. */
  readonly diary: string[] = []
  readonly #game: GamePage
  readonly #random: Random
  readonly #favourite: ModeId

  constructor(game: GamePage, random: Random, favourite: ModeId) {
    this.#game = game
    this.#random = random
    this.#favourite = favourite
  }

  async act({ playable, mode }: Sight): Promise<void> {
    const { page } = this.#game
    const inputs: readonly (readonly [weight: number, Input])[] = [
      [playable ? 170 : 0, () => this.#playPair()],
      [playable ? 15 : 0, () => this.#press('.cell')],
      [playable ? 0 : 45, () => this.#goOnward()],
      [mode ? 0 : 20, () => this.#enterFavourite()],
      [mode ? 2 : 10, () => this.#type(this.#pick(TEXTS))],
      [mode ? 0 : 3, () => this.#select()],
      [playable ? 10 : 40, () => this.#press(CONTROL)],
      [8, () => this.#pressAnywhere()],
      [20, () => this.#try('key', KEYS, (key) => page.keyboard.press(key))],
      [3, () => this.#try('resize', WINDOWS, (size) => this.#resize(size))],
      [2, () => this.#try('wait', [1, 3, 10, 100], (seconds) => this.#game.wait(seconds))],
      [mode ? 2 : 8, () => this.#try('route', ROUTES, (route) => this.#game.goTo(route))],
      [2, () => this.#try('history', ['goBack', 'goBack', 'goForward'] as const, (way) => page[way]())],
      [1, () => this.#try('page', ['reload'] as const, (how) => page[how]())],
    ]
    await this.#pick(inputs.flatMap(([weight, input]) => Array<Input>(weight).fill(input)))()
  }

  #pick<T>(choices: readonly T[]): T {
    return pick(choices, this.#random)
  }

  async #try<T>(name: string, choices: readonly T[], work: (choice: T) => Promise<unknown>): Promise<void> {
    const choice = this.#pick(choices)
    this.diary.push(`${name} ${JSON.stringify(choice)}`)
    await work(choice)
  }

  /** Says whether there was anything to press. */
  async #press(selector: string): Promise<boolean> {
    const { page } = this.#game
    const target = await page.evaluate(aim, [selector, this.#random(1000) / 1000] as const)
    if (!target) return false
    const clickCount = this.#random(25) === 0 ? 2 : 1
    this.diary.push(`${clickCount === 2 ? 'double-click' : 'press'} ${target.name}`)
    await page.mouse.click(target.x, target.y, { clickCount })
    return true
  }

  async #pressAnywhere(): Promise<void> {
    const { page } = this.#game
    const { width, height } = page.viewportSize()!
    const [x, y] = [this.#random(width), this.#random(height)]
    await this.#try(`at ${x},${y}`, ['left', 'left', 'right'] as const, (button) =>
      page.mouse.click(x, y, { button }),
    )
  }

  /** Mostly the pair that wins, and now and then any that links. */
  async #playPair(): Promise<void> {
    const { game, solution } = await this.#game.savedRun()
    const { board } = game.state.position
    const pair = (this.#random(10) > 0 && solution?.[0]) || this.#pick(openPairs(board))
    for (const { row, col } of pair.map((place) => cellAt(board, place)))
      await this.#press(`[data-row="${row}"][data-col="${col}"]:not([data-selected])`)
  }

  async #goOnward(): Promise<void> {
    if (!(await this.#press(ONWARD))) await this.#press(CONTROL)
  }

  async #enterFavourite(): Promise<void> {
    await this.#try('route', [ENTRANCES[this.#favourite]], (route) => this.#game.goTo(route))
    await this.#game.page.clock.runFor(50)
    if (this.#favourite === 'challenge') {
      await this.#type(CHALLENGE)
      await this.#press('[data-action=open-text]')
    }
    await this.#goOnward()
  }

  async #type(text: string): Promise<void> {
    if (!(await this.#press(FIELD))) return
    const { keyboard } = this.#game.page
    this.diary.push(`type ${JSON.stringify(text.slice(0, 30))}`)
    await keyboard.press('ControlOrMeta+a')
    await keyboard.insertText(text)
  }

  async #select(): Promise<void> {
    if (!(await this.#press('select'))) return
    const { keyboard } = this.#game.page
    await this.#try('key', ['ArrowDown', 'ArrowUp', 'End'], (key) => keyboard.press(key))
    await keyboard.press('Enter')
  }

  async #resize(size: { width: number; height: number }): Promise<void> {
    const { page } = this.#game
    // A window cannot be resized while it fills the screen.
    await page.evaluate(() => document.fullscreenElement && document.exitFullscreen())
    await page.setViewportSize(size)
  }
}
