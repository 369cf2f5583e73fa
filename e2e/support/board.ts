import { expect, type Locator, type Page } from '@playwright/test'
import { parseBoard } from '../../src/formats/board-text.ts'
import { type Board, type Cell, cellAt, type Move, placeOf } from '../../src/rules/board.ts'
import { openPairs } from '../../src/rules/link.ts'
import { playPair } from '../../src/rules/move.ts'
import type { Slide } from '../../src/rules/slide.ts'
import type { Point } from '../../src/web/board/layout.ts'

const TILE = '[data-row][data-col][data-kind]'

/** A matched pair stays for a frame. Until it goes, tiles that will slide are hooked where they do not yet lie. */
export const LEAVING = '[role=grid] [data-tone="match"]'

export function at(row: number, col: number): Cell {
  return { row, col }
}

function tileAt({ row, col }: Cell): string {
  return `[data-row="${row}"][data-col="${col}"][data-kind]`
}

/** Throws unless the move is legal. */
export function afterMove(board: Board, [a, b]: Move, slide: Slide): Board {
  return playPair(board, [placeOf(board, a), placeOf(board, b)], slide)
}

/** The board on screen, read through the page hooks and played with the real mouse. */
export class BoardOnPage {
  readonly #page: Page
  readonly #within: string
  readonly tiles: Locator
  readonly selected: Locator
  readonly hinted: Locator

  /** `player` picks one side of a match. */
  constructor(page: Page, player?: number) {
    this.#page = page
    this.#within = player ? `[data-player="${player}"] ` : ''
    this.tiles = page.locator(this.#within + TILE)
    this.selected = page.locator(`${this.#within}${TILE}[data-selected]`)
    this.hinted = page.locator(`${TILE}[data-hinted]`)
  }

  tile(cell: Cell): Locator {
    return this.#page.locator(this.#within + tileAt(cell))
  }

  path(tone: 'match' | 'hint'): Locator {
    return this.#page.locator(`.link-path[data-tone="${tone}"]`)
  }

  /** The tiles in view as board text, up to the last row and column that hold one. Stones have no hook. */
  async text(): Promise<string> {
    const tiles = await this.#describe(this.tiles)
    const reach = (axis: keyof Cell): number => Math.max(-1, ...tiles.map((tile) => tile[axis])) + 1
    const rows = Array.from({ length: reach('row') }, () => new Array<string>(reach('col')).fill('.'))
    for (const { row, col, kind } of tiles) rows[row]![col] = kind
    return rows.map((row) => row.join(' ')).join('\n')
  }

  async read(): Promise<Board> {
    await expect(this.tiles.first()).toBeVisible()
    return parseBoard(await this.text())
  }

  /** The first pair that links, on a board without stones. */
  async findMove(): Promise<Move> {
    const board = await this.read()
    const [a, b] = openPairs(board)[0]!
    return [cellAt(board, a), cellAt(board, b)]
  }

  /** Waits for a hint to show. */
  async hintedMove(): Promise<Move> {
    await expect(this.hinted).toHaveCount(2)
    const [a, b] = await this.#describe(this.hinted)
    return [at(a!.row, a!.col), at(b!.row, b!.col)]
  }

  /** Where tiles are on screen. A slide, or the wait for a double tap, is skipped to its end, so that no press misses. */
  centres(cells: readonly Cell[]): Promise<Point[]> {
    return this.#page.evaluate(
      async ({ selectors, leaving }) => {
        // The controlled clock stops timers and frame callbacks, but not observers.
        while (document.querySelector(leaving)) {
          await new Promise((resolve) => {
            new MutationObserver((_, observer) => resolve(observer.disconnect())).observe(document.body, {
              childList: true,
              subtree: true,
            })
          })
        }
        for (const slide of document.querySelector('[role=grid]')!.getAnimations({ subtree: true })) {
          if (slide.effect!.getTiming().iterations === 1) slide.finish()
        }
        document.querySelector('.patch')?.remove()
        return selectors.map((selector) => {
          const box = document.querySelector(selector)?.getBoundingClientRect()
          if (!box) throw new Error(`No tile matches ${selector}.`)
          return { x: box.x + box.width / 2, y: box.y + box.height / 2 }
        })
      },
      { selectors: cells.map((cell) => this.#within + tileAt(cell)), leaving: LEAVING },
    )
  }

  /** Clicks where these tiles are now, one straight after another, as a fast player does. */
  async press(...cells: readonly Cell[]): Promise<void> {
    for (const { x, y } of await this.centres(cells)) await this.#page.mouse.click(x, y)
  }

  /** Each move names cells of the board as the slide before it left them. */
  async play(moves: readonly Move[]): Promise<void> {
    await expect(this.tiles.first()).toBeVisible()
    for (const move of moves) await this.press(...move)
  }

  async playAny(count = 1): Promise<void> {
    for (let played = 0; played < count; played++) await this.press(...(await this.findMove()))
  }

  #describe(tiles: Locator): Promise<(Cell & { kind: string })[]> {
    return tiles.evaluateAll((all) =>
      all.map(({ dataset }) => ({ row: Number(dataset.row), col: Number(dataset.col), kind: dataset.kind! })),
    )
  }
}
