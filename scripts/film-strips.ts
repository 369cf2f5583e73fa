import { expect, type Locator, type Page } from '@playwright/test'
import type { GamePage, Visit } from '../e2e/support/game-page.ts'
import type { Cell, Move } from '../src/rules/board.ts'

interface Box {
  readonly x: number
  readonly y: number
  readonly width: number
  readonly height: number
}

/** The press to film, and the part of the window to show: all of it unless given. */
interface Shot {
  readonly press: Locator
  readonly crop?: Box
}

export interface Film {
  readonly visit: Visit
  /** When each frame is taken, in milliseconds after the press. */
  readonly times: readonly number[]
  readonly prepare: (game: GamePage) => Promise<Shot>
}

interface Frame {
  readonly label: string
  readonly png: Buffer
}

/** An animation that a timer starts is late by at most this. */
const STEP_MS = 50
const STRIP_WIDTH = 2100
const GAP = 8

/** The tiles at these cells, with a margin counted in tiles. */
async function around(game: GamePage, cells: readonly Cell[], margin: number): Promise<Box> {
  const centres = await game.board.centres(cells)
  const tile = (await game.board.tile(cells[0]!).boundingBox())!
  const [xs, ys] = [centres.map(({ x }) => x), centres.map(({ y }) => y)]
  const reach = (margin + 0.5) * Math.max(tile.width, tile.height)
  const [x, y] = [Math.max(0, Math.min(...xs) - reach), Math.max(0, Math.min(...ys) - reach)]
  return { x, y, width: Math.max(...xs) + reach - x, height: Math.max(...ys) + reach - y }
}

/** Plays the solution up to the first move that is `wanted`, and chooses that move's first tile. */
async function playUpTo(game: GamePage, wanted: (move: Move, index: number) => boolean): Promise<Move> {
  const solution = await game.solution()
  const index = solution.findIndex(wanted)
  if (index < 0) throw new Error('The solution has no move that suits this film.')
  await game.board.play(solution.slice(0, index))
  await game.board.press(solution[index]![0])
  return solution[index]!
}

/** The first pair with a turn in it, once a streak is at least this long. */
function streakFilm(pairs: number): Film {
  return {
    visit: { route: 'free?size=12x7&slide=none&seed=abc' },
    times: [0, 50, 120, 220, 420],
    async prepare(game) {
      const move = await playUpTo(
        game,
        ([a, b], index) => index >= pairs - 1 && a.row !== b.row && a.col !== b.col,
      )
      return { press: game.board.tile(move[1]), crop: await around(game, move, 1.5) }
    },
  }
}

async function lastPair(game: GamePage): Promise<Shot> {
  const last = (await game.solution()).length - 1
  return { press: game.board.tile((await playUpTo(game, (_, index) => index === last))[1]) }
}

export const FILMS: Readonly<Record<string, Film>> = {
  'film-match': {
    visit: { route: 'free?size=12x7&slide=none&seed=abc' },
    times: [0, 50, 100, 170, 240, 320, 480, 700],
    async prepare(game) {
      const move = await playUpTo(game, ([a, b]) => a.row !== b.row && a.col !== b.col)
      return { press: game.board.tile(move[1]), crop: await around(game, move, 1.5) }
    },
  },
  'film-slide': {
    visit: { route: 'free?size=12x7&slide=down&seed=abc' },
    times: [0, 70, 100, 140, 200, 280, 480, 700],
    async prepare(game) {
      const move = await playUpTo(game, ([a, b]) => Math.min(a.row, b.row) >= 3 && a.col !== b.col)
      const falling = await game.board.tiles.evaluateAll((all) =>
        all.map(({ dataset }) => ({ row: Number(dataset.row), col: Number(dataset.col) })),
      )
      const cells = falling.filter(({ row, col }) => move.some((end) => end.col === col && end.row >= row))
      return { press: game.board.tile(move[1]), crop: await around(game, cells, 1) }
    },
  },
  'film-reshuffle': {
    visit: { route: 'free?size=12x7&slide=none&seed=abc' },
    times: [0, 30, 60, 100, 160, 260, 380, 600],
    async prepare(game) {
      await game.board.play((await game.solution()).slice(0, 12))
      return { press: game.action('shuffle') }
    },
  },
  'film-streak': {
    visit: { settings: { taught: true } },
    times: [0, 80, 180, 320, 500, 700, 1000, 1700],
    async prepare(game) {
      // A long path near the top of the screen passes closest to the banner. A streak begins at the third pair.
      const centres = await game.board.centres((await game.solution()).flat())
      const ranks = Array.from({ length: centres.length / 2 }, (_, index) => {
        const [a, b] = [centres[2 * index]!, centres[2 * index + 1]!]
        return index < 2 ? -Infinity : Math.abs(a.x - b.x) / 2 - a.y - b.y
      })
      const move = await playUpTo(game, (_, index) => ranks[index] === Math.max(...ranks))
      return { press: game.board.tile(move[1]) }
    },
  },
  'film-win': {
    visit: { route: 'free?size=6x4&slide=none&seed=abc' },
    times: [0, 120, 280, 450, 600, 900, 1500, 3000],
    prepare: lastPair,
  },
  'film-blossoms': streakFilm(5),
  'film-gold': streakFilm(10),
  'film-painting': {
    visit: { route: 'relax?level=1&seed=abc', records: { reached: { relax: 2 } } },
    times: [0, 300, 600, 800, 950, 1100, 1400, 1800],
    prepare: lastPair,
  },
}

/** Runs in the page. Moves every animation on by `ms`, once a frame has started those that are due. */
async function advanceAnimations(ms: number): Promise<void> {
  // The controlled clock has taken over requestAnimationFrame, but observers still report after real frames.
  const frame = (): Promise<void> =>
    new Promise((resolve) => {
      const observer = new IntersectionObserver(() => resolve(observer.disconnect()))
      observer.observe(document.body)
    })
  await frame()
  await frame()
  for (const animation of document.getAnimations()) {
    const time = Number(animation.currentTime) + ms
    if (time >= Number(animation.effect!.getComputedTiming().endTime)) animation.finish()
    else {
      animation.pause()
      animation.currentTime = time
    }
  }
}

async function advance(page: Page, ms: number): Promise<void> {
  await page.evaluate(advanceAnimations, ms)
  await page.clock.runFor(ms)
}

/** Lays the frames out in a page of their own. A PNG gives its width at byte 16 and its height at 20. */
async function compose(page: Page, frames: readonly Frame[], path: string): Promise<void> {
  const frameWidth = frames[0]!.png.readUInt32BE(16)
  const upright = frames[0]!.png.readUInt32BE(20) > frameWidth
  const columns = upright ? Math.ceil(frames.length / 2) : 3
  const width = Math.min(frameWidth, Math.floor(STRIP_WIDTH / columns))
  const figures = frames.map(
    ({ label, png }) =>
      `<div>${label}<br><img width="${width}" src="data:image/png;base64,${png.toString('base64')}"></div>`,
  )
  const sheet = await page.context().browser()!.newPage()
  await sheet.setContent(
    `<body style="display: inline-grid; grid-template-columns: repeat(${columns}, auto); gap: ${GAP}px;
      margin: 0; padding: ${GAP}px; background: #222; color: #fff; font: 20px/1.5 sans-serif">${figures.join('')}`,
  )
  await sheet.locator('body').screenshot({ path })
  await sheet.close()
}

/** Time moves only when it is told to, so a busy machine takes the same frames as an idle one. */
export async function shoot(game: GamePage, { visit, times, prepare }: Film, path: string): Promise<void> {
  const { page } = game
  await (visit.route ? game.open(visit) : game.start(visit))
  await expect(game.board.tiles.first()).toBeVisible()
  await page.clock.runFor(STEP_MS)
  await sceneryShown(page)
  const { press, crop } = await prepare(game)
  // Earlier effects run out by themselves: Chromium goes on showing one that is stopped as it starts.
  await expect(page.locator('.board-effects > [data-tone="match"], .bonus')).toHaveCount(0)
  await game.freezeAnimations()
  await page.evaluate(advanceAnimations, 60_000)
  const take = async (label: string): Promise<Frame> => ({
    label,
    png: await page.screenshot(crop && { clip: crop }),
  })

  const frames = [await take('before')]
  const { x, y, width, height } = (await press.boundingBox())!
  await page.mouse.click(x + width / 2, y + height / 2)
  await page.mouse.move(0, 0)
  let now = 0
  for (const time of times) {
    for (; now < time; now = Math.min(time, now + STEP_MS)) await advance(page, Math.min(STEP_MS, time - now))
    await advance(page, 0)
    frames.push(await take(`${time} ms`))
  }
  await compose(page, frames, path)
}

export async function sceneryShown(page: Page): Promise<void> {
  await page.locator('[data-scenery]').first().waitFor({ state: 'attached' })
  await expect(page.locator('[aria-busy]')).toHaveCount(0)
  await page.evaluate(() => Promise.allSettled([...document.images].map((image) => image.decode())))
}
