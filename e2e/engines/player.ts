import assert from 'node:assert/strict'
import { writeFileSync } from 'node:fs'
import { parseBoard } from '../../src/formats/board-text.ts'
import { solve } from '../../src/index.ts'
import type { Board, Cell } from '../../src/rules/board.ts'
import type { Slide } from '../../src/rules/slide.ts'
import { type StoredData, storageEntries } from '../support/stored.ts'
import { type Driver, until } from './driver.ts'
import * as inPage from './in-page.ts'

export const TILE = '[data-row][data-col][data-kind]'

export const action = (name: string): string => `[data-action="${name}"]`
export const dialog = (name: string): string => `[data-dialog="${name}"]`

/** Smaller than this, in CSS pixels, and a tile cannot be read or pressed. */
const SMALLEST_TILE = 20

/** Plays the built game in any engine, by its page hooks and on the real clock. */
export class Player {
  readonly driver: Driver
  readonly #address: string
  readonly #pictures: string | undefined

  /** `pictures` is how the paths of screenshots begin, if any are wanted. */
  constructor(driver: Driver, address: string, pictures: string | undefined) {
    this.driver = driver
    this.#address = address
    this.#pictures = pictures
  }

  /** Runs a function in the page, and fails as soon as the game has crashed. */
  async run<A extends unknown[], R>(work: (...args: A) => R, ...args: A): Promise<Awaited<R>> {
    // tsx wraps inner functions in `__name`.
    const [trouble, value] = (await this.driver.evaluate(`(async (__name) => {
      return [(${inPage.trouble})(), await (${work})(...${JSON.stringify(args)})]
    })((value) => value)`)) as [string, Awaited<R>]
    if (trouble) throw new Error(`Page error: ${trouble}`)
    return value
  }

  /** Fails as soon as the page reports an error. */
  until<T>(what: string, ask: () => Promise<T>): Promise<NonNullable<T>> {
    return until(what, async () => {
      const errors = this.driver.takeErrors()
      if (errors.length > 0) throw new Error(`Page error: ${errors.join('\n')}`)
      return ask()
    })
  }

  async see(selector: string): Promise<void> {
    await this.until(selector, () => this.run(inPage.isShown, selector))
  }

  /** Loads the page afresh, at the home screen. */
  async load(): Promise<void> {
    await this.driver.goTo('about:blank')
    await this.driver.goTo(this.#address)
    await this.run(inPage.installSpy)
    await this.see(action('play'))
  }

  /** Loads the page as if an earlier visit had left this in the browser. */
  async loadWith(stored: StoredData): Promise<void> {
    await this.run(inPage.store, storageEntries(stored))
    await this.load()
  }

  /** Follows a link, by way of the home screen, so that nothing of the last screen is taken for the next. */
  async goTo(route: string): Promise<void> {
    await this.run(() => location.replace('#/'))
    await this.see(action('play'))
    if (route) await this.run((to) => location.replace(`#/${to}`), route)
  }

  async press(selector: string): Promise<void> {
    const point = await this.until(`${selector} to be free to press`, async () => {
      await this.run(inPage.finishAnimations)
      return this.run(inPage.aimAt, selector)
    })
    await this.driver.click(point)
  }

  async click(...actions: readonly string[]): Promise<void> {
    for (const name of actions) await this.press(action(name))
  }

  async chooseFile(name: string, content: Uint8Array): Promise<void> {
    await this.see(action('choose-file'))
    await this.run(inPage.chooseFile, name, [...content])
  }

  /** Waits for a screen, checks its layout and takes its picture. */
  async look(name: string, landmark: string): Promise<void> {
    await this.see(landmark)
    if (this.#pictures) await this.see('[data-scenery]')
    await this.run(inPage.nextFrame)
    await this.until('fonts and images', () => this.run(inPage.isLoaded))
    await this.run(inPage.finishAnimations)
    // WebKit would picture the frame before.
    if (this.#pictures) await this.run(inPage.nextFrame)
    await this.takePicture(name)
    assert.deepEqual(await this.run(inPage.flaws), [], `The screen "${name}" has flaws`)
  }

  async lookAtBoard(name: string): Promise<void> {
    await this.look(name, TILE)
    for (const { width, height, inView } of await this.tiles()) {
      assert(Math.min(width, height) >= SMALLEST_TILE, `A tile of "${name}" is ${width} × ${height} px`)
      assert(inView, `A tile of "${name}" is out of view`)
    }
  }

  async takePicture(name: string): Promise<void> {
    if (this.#pictures) writeFileSync(`${this.#pictures}${name}.png`, await this.driver.screenshot())
  }

  async tiles(): Promise<inPage.Tile[]> {
    await this.see(TILE)
    return this.run(inPage.tiles)
  }

  /** Up to the last row and column that hold a tile. Stones have no hook. */
  async board(): Promise<Board> {
    const tiles = await this.tiles()
    const reach = (axis: keyof Cell): number => Math.max(...tiles.map((tile) => tile[axis])) + 1
    const rows = Array.from({ length: reach('row') }, () => new Array<string>(reach('col')).fill('.'))
    for (const { row, col, kind } of tiles) rows[row]![col] = kind
    return parseBoard(rows.map((row) => row.join(' ')).join('\n'))
  }

  async match(pair: readonly Cell[]): Promise<void> {
    const left = (await this.tiles()).length - 2
    for (const { row, col } of pair) await this.press(`[data-row="${row}"][data-col="${col}"][data-kind]`)
    // A dead end hides the rest as well.
    await this.until('the pair to go', async () => (await this.run(inPage.tiles)).length <= left)
  }

  async askHint(): Promise<Cell[]> {
    await this.click('hint')
    await this.see('[data-hinted]')
    return (await this.tiles()).filter(({ hinted }) => hinted)
  }

  /** Solves the board as the page shows it. */
  async solution(slide: Slide): Promise<readonly (readonly Cell[])[]> {
    const result = solve(await this.board(), { slide })
    assert(result.status === 'solved', 'The board cannot be cleared')
    return result.moves
  }

  async clearBoard(slide: Slide): Promise<void> {
    for (const move of await this.solution(slide)) await this.match(move)
    await this.see(dialog('cleared'))
  }
}
