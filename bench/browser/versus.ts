import { setTimeout as sleep } from 'node:timers/promises'
import { usualKinds } from '../../src/modes/free.ts'
import { newMatch } from '../../src/modes/versus/boards.ts'
import { PLAIN, person } from '../../src/modes/versus/match.ts'
import { cellAt, type Move } from '../../src/rules/board.ts'
import { type Figure, percentile } from './figure.ts'
import {
  expectScore,
  type FreeBoard,
  goTo,
  openFree,
  type Presses,
  press,
  pressesOf,
  readTiles,
  settle,
  TILE,
  waitFor,
} from './player.ts'
import { MS_PER_PRESS, SLOWDOWN, timePresses } from './press.ts'
import { inFreshBrowser, type Tab } from './tab.ts'

const SEED = 'bench'
const PAIRS = 15
const MOST_RATIO = 1.5

const { sides } = newMatch({ ...PLAIN, key: '', owner: '', seed: SEED, seats: [person(), person()] })
const { rows, cols } = sides[0]!.run.game.start
const SINGLE: FreeBoard = { rows, cols, kinds: usualKinds(rows * cols), slide: 'none', seed: SEED }

/** The width and height of a tile, and of the room that its board is fitted to. */
function sizes({ page }: Tab): Promise<Record<'tile' | 'room', number[]>> {
  return page.evaluate((selector) => {
    const [tile = [], room = []] = [selector, '.board-room'].map((each) => {
      const { offsetWidth, offsetHeight } = document.querySelector<HTMLElement>(each)!
      return [offsetWidth, offsetHeight]
    })
    return { tile, room }
  }, TILE)
}

/** Each side presses at a quick player's pace, so that two sides press twice as often as one. */
async function play(tab: Tab, players: readonly Presses[][]): Promise<number[]> {
  // The first pair starts the sound, which happens once in a visit.
  for (const [first] of players) await press(tab, first!, MS_PER_PRESS)
  await sleep(1000)
  const points = players.map((moves) => moves.slice(1, 1 + PAIRS).flat())
  const inTurn = points[0]!.flatMap((_, index) => points.map((own) => own[index]!))
  const times = await timePresses(tab, inTurn.length, () => press(tab, inTurn, MS_PER_PRESS / players.length))
  await expectScore(tab, 1 + PAIRS)
  return times
}

export async function measureVersus(url: string): Promise<Figure[]> {
  const both = await inFreshBrowser(url, {}, async (tab) => {
    await goTo(tab, `versus?players=2&seed=${SEED}`)
    await waitFor(tab, TILE)
    await settle(tab)
    const players = await Promise.all(
      sides.map(async ({ run: { game, solution } }, seat) => {
        const moves = solution!.map(([a, b]): Move => [cellAt(game.start, a), cellAt(game.start, b)])
        return pressesOf(moves, await readTiles(tab, `[data-player="${seat + 1}"]`))
      }),
    )
    return { ...(await sizes(tab)), times: await play(tab, players) }
  })
  const single = await inFreshBrowser(url, {}, async (tab) => {
    // In the room that one side has, a board has that side's tiles.
    const [width, height] = both.room
    await goTo(tab, '')
    await tab.page.evaluate((css) => {
      const sheet = new CSSStyleSheet()
      sheet.replaceSync(css)
      document.adoptedStyleSheets = [sheet]
    }, `.board-room { flex: none; place-self: center; width: ${width}px; height: ${height}px }`)
    const moves = await openFree(tab, SINGLE)
    await settle(tab)
    const { tile } = await sizes(tab)
    if (`${tile}` !== `${both.tile}`)
      throw new Error(`The single board's tiles are ${tile}, not ${both.tile}.`)
    return play(tab, [moves])
  })
  return Object.entries({ median: 0.5, p95: 0.95 }).flatMap(([statistic, rank]) => {
    const [two, one] = [percentile(both.times, rank), percentile(single, rank)]
    return [
      {
        name: `Press to paint with two playing at ${SLOWDOWN}× throttling, ${statistic}`,
        value: two,
        unit: ' ms',
      },
      {
        name: `The same over a single board's, ${statistic}`,
        value: two / one,
        unit: '×',
        atMost: MOST_RATIO,
      },
    ]
  })
}
