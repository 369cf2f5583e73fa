import { setTimeout as sleep } from 'node:timers/promises'
import { type Cell, deal, type Move, parseBoard, type Slide, solve } from '../../src/index.ts'
import type { Tab } from './tab.ts'

export const TILE = '[data-row][data-col][data-kind]'
/** The old build has no hook for its scenery. */
export const SCENERY = '[data-scenery], .scenery img'

/** The Journey's page has no `start`. */
export const FIRST_JOURNEY_LEVEL = '[data-level="1"]'

export interface Point {
  readonly x: number
  readonly y: number
}

/** A move, as two places on screen. All are found before play, so that no measurement includes looking for them. */
export type Presses = readonly Point[]

interface TileOnScreen extends Cell, Point {
  readonly kind: string
}

export interface FreeBoard {
  readonly cols: number
  readonly rows: number
  readonly kinds: number
  readonly slide: Slide
  readonly seed: string
}

export const LARGE_BOARD: FreeBoard = { cols: 16, rows: 9, kinds: 36, slide: 'down', seed: 'bench' }

export function freeRoute({ cols, rows, kinds, slide, seed }: FreeBoard): string {
  return `free?size=${cols}x${rows}&kinds=${kinds}&slide=${slide}&seed=${seed}`
}

export async function goTo({ page, url }: Tab, route: string): Promise<void> {
  await page.goto(`${url}#/${route}`)
}

/** Keeps no handle, which would count as a leak. */
export async function waitFor({ page }: Tab, selector: string): Promise<void> {
  await page
    .waitForFunction((wanted) => !!document.querySelector(wanted), { polling: 20 }, selector)
    .catch((cause) => Promise.reject(new Error(`${page.url()} did not show ${selector}.`, { cause })))
}

/** Waits for the scenery to be drawn, and for entrances and effects to end. A time bar's animation is not one. */
export async function settle(tab: Tab): Promise<void> {
  await waitFor(tab, SCENERY)
  await tab.page.evaluate(async () => {
    const brief = document
      .getAnimations()
      .filter(({ effect }) => Number(effect!.getComputedTiming().endTime) < 5000)
    await Promise.allSettled(brief.map(({ finished }) => finished))
    // Frames wait for the raster of those before them.
    for (let frame = 0; frame < 4; frame++) await new Promise(requestAnimationFrame)
  })
}

export function action(name: string): string {
  return `[data-action="${name}"]`
}

export async function placeOf(tab: Tab, selector: string): Promise<Point> {
  await waitFor(tab, selector)
  return tab.page.evaluate((wanted) => {
    const button = document.querySelector(wanted)!
    button.scrollIntoView({ block: 'nearest', behavior: 'instant' })
    const { x, y, width, height } = button.getBoundingClientRect()
    return { x: x + width / 2, y: y + height / 2 }
  }, selector)
}

export async function click(tab: Tab, selector: string): Promise<void> {
  const { x, y } = await placeOf(tab, selector)
  await tab.page.mouse.click(x, y)
}

export function readTiles({ page }: Tab, within = ''): Promise<TileOnScreen[]> {
  return page.evaluate(
    (selector) =>
      Array.from(document.querySelectorAll<HTMLElement>(selector), (tile) => {
        const { x, y, width, height } = tile.getBoundingClientRect()
        const { row, col, kind } = tile.dataset
        return { row: Number(row), col: Number(col), kind: kind!, x: x + width / 2, y: y + height / 2 }
      }),
    `${within} ${TILE}`,
  )
}

/** `tiles` are those of a full board, so they give every cell's place. */
export function pressesOf(moves: readonly Move[], tiles: readonly TileOnScreen[]): Presses[] {
  return moves.map((move) =>
    move.map(({ row, col }) => tiles.find((at) => at.row === row && at.col === col)!),
  )
}

/** Follows a link to a Free play board, and returns the presses that clear it. */
export async function openFree(tab: Tab, board: FreeBoard): Promise<Presses[]> {
  await goTo(tab, freeRoute(board))
  await tab.page.waitForFunction(
    (selector, count) =>
      location.hash.startsWith('#/play/') && document.querySelectorAll(selector).length === count,
    { polling: 20 },
    TILE,
    board.rows * board.cols,
  )
  return pressesOf(deal(board).solution, await readTiles(tab))
}

/** Starts Classic with a real click, which lets sound begin, and returns the presses that clear the board. */
export async function openClassic(tab: Tab): Promise<Presses[]> {
  await goTo(tab, '')
  await settle(tab)
  await click(tab, action('play'))
  await waitFor(tab, TILE)
  await settle(tab)
  const tiles = await readTiles(tab)
  const rows: string[][] = []
  for (const { row, col, kind } of tiles) {
    rows[row] ??= []
    rows[row][col] = kind
  }
  const result = solve(parseBoard(rows.map((row) => row.join(' ')).join('\n')), { slide: 'none' })
  if (result.status !== 'solved') throw new Error(`The Classic board is ${result.status}.`)
  return pressesOf(result.moves, tiles)
}

/** Presses at an even pace, however fast the game answers, and releases at once. The pointer arrives half a beat early. */
export async function press({ page }: Tab, points: readonly Point[], msEach: number): Promise<void> {
  const start = performance.now()
  const until = (beats: number): Promise<void> =>
    sleep(Math.max(0, start + beats * msEach - performance.now()))
  for (const [index, { x, y }] of points.entries()) {
    await page.mouse.move(x, y)
    await until(index + 0.5)
    await Promise.all([page.mouse.down(), page.mouse.up()])
    await until(index + 1)
  }
}

export function readStat({ page }: Tab, name: string): Promise<number> {
  return page.evaluate(
    (selector) => Number(document.querySelector(selector)?.getAttribute('data-value')),
    `[data-stat="${name}"]`,
  )
}

export async function expectScore(tab: Tab, pairs: number): Promise<void> {
  const score = await readStat(tab, 'score')
  if (score !== pairs) throw new Error(`The score should be ${pairs}, but is ${score}.`)
}
