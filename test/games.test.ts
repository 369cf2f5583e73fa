// Whole games, through the sessions, records and store that the page uses, on a fake clock.
import { expect, test, vi } from 'vitest'
import { FIRST_PAIR, LAST_PAIR, THREE_PAIRS } from '../e2e/support/boards.ts'
import { runOn } from '../e2e/support/stored.ts'
import { shownSeconds } from '../src/game/state.ts'
import { followSolutionFor } from '../src/game/testing/games.ts'
import { classicHeroBoard, classicStage } from '../src/modes/classic.ts'
import { MODES, startRun } from '../src/modes/modes.ts'
import { countTiles, placeOf } from '../src/rules/board.ts'
import { solveBoard } from '../src/solver/search/solve.ts'
import { Games } from '../src/web/play/games.ts'
import { askHint } from '../src/web/session/advice.ts'
import { rewind } from '../src/web/session/hindsight.ts'
import { askShuffle, press } from '../src/web/session/intents.ts'
import { realClock } from '../src/web/session/session.ts'
import { Solver } from '../src/web/session/solver.ts'
import { fakeBrowser } from '../src/web/storage/testing/browser.ts'
import { withoutBrowser } from './support.ts'

const LEVEL_1 = classicStage('normal', 1)

/** Continues `run` as a later visit does, from storage. */
async function resume(run, search = async (board, slide) => solveBoard(board, slide)) {
  const browser = fakeBrowser()
  ;(await browser.tab()).saves.save(run)
  const views = new Map([...MODES.keys()].map((id) => [id, {}]))
  const games = new Games(await browser.tab(), views, new Solver(search), realClock)
  games.resume(run)
  const session = () => games.session.value
  const state = () => session().run.value.game.state
  return {
    browser,
    session,
    state,
    play: (pair = session().run.value.solution[0]) => pair.map((place) => press(session(), place)),
    restart: () => games.restart(session().run.value),
    stats: () => ({
      level: session().run.value.stage.level,
      time: shownSeconds(state()),
      score: state().position.score,
      hints: state().hints,
      shuffles: state().shuffles,
    }),
  }
}

const wait = (seconds) => vi.advanceTimersByTime(seconds * 1000)

withoutBrowser()

test.each([
  { difficulty: 'easy', allowance: 5, after20s: 48, bonus: 5 },
  { difficulty: 'hard', allowance: 2, after20s: 35, bonus: 2 },
])(
  '$difficulty has its own clock, bonus and allowances',
  async ({ difficulty, allowance, after20s, bonus }) => {
    const { stats, play } = await resume(startRun('a', classicStage(difficulty, 1)))
    expect(stats()).toMatchObject({ time: 60, hints: allowance, shuffles: allowance })
    wait(20)
    expect(stats()).toMatchObject({ time: after20s })
    play()
    expect(stats()).toMatchObject({ time: after20s + bonus, score: 1 })
  },
)

test('a tile is selected, let go, or replaced by one of another kind', async () => {
  const { session } = await resume(runOn(LEVEL_1, THREE_PAIRS))
  const selections = [0, 2, 2].map((place) => {
    press(session(), place)
    return session().selected.value
  })
  expect(selections).toEqual([0, 2, null])
})

test('"solvable" deals: a reshuffle can be cleared under the slide it is played with', async () => {
  const { session, state, stats, play } = await resume(
    runOn(LEVEL_1, 'A B C A / D C B D / E F F E', { slide: 'down' }),
  )
  askShuffle(session())
  expect(stats().shuffles).toBe(2)
  for (const pair of session().run.value.solution) play(pair)
  expect(state().phase).toBe('cleared')
})

test('clock: a late level starts with 15 s, and restart resets it', async () => {
  const { session, state, stats, play, restart } = await resume(runOn(classicStage('normal', 20), LAST_PAIR))
  play(FIRST_PAIR.map((cell) => placeOf(state().position.board, cell)))
  session().nextLevel()
  expect(stats()).toMatchObject({ level: 21, time: 15 })
  wait(5)
  expect(stats()).toMatchObject({ time: 5 })
  session().pause()
  restart()
  expect(stats()).toMatchObject({ level: 20, time: 15, score: 0 })
})

test('records: kept after a hint, a time-out and an immediate retry', async () => {
  const { browser, session, state, stats, play, restart } = await resume(runOn(LEVEL_1, THREE_PAIRS))
  await askHint(session())
  play(state().hinted)
  wait(63)
  expect(state().phase).toBe('out-of-time')
  restart()
  expect(stats()).toMatchObject({ time: 60, score: 0 })
  const { heroes } = (await browser.tab()).records.value
  expect(heroes[classicHeroBoard('normal')]).toMatchObject([{ name: '', level: 1, score: 1 }])
})

test('after a reload, a rewind recalls the deal’s solution though no search succeeds', async () => {
  const dealt = startRun('id', { mode: 'free', rows: 4, cols: 6, kinds: 6, slide: 'down', seed: 'e' })
  const { session, state } = await resume({ ...followSolutionFor(dealt, 3), solution: null }, async () => ({
    status: 'unknown',
  }))
  await rewind(session())
  expect([countTiles(state().position.board), session().run.value.solution?.length]).toEqual([18, 9])
})
