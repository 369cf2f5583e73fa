// Starting a game never destroys another, and help stays with a deal.
import { expect, test, vi } from 'vitest'
import { MOST_GAMES } from '../src/formats/save.ts'
import { triesAt } from '../src/game/history.ts'
import { arcade } from '../src/modes/arcade.ts'
import { classicHeroBoard, classicStage } from '../src/modes/classic.ts'
import { dailyStage } from '../src/modes/daily/boards.ts'
import { endgameStage } from '../src/modes/endgame/puzzles.ts'
import { journeyStage } from '../src/modes/journey/boards.ts'
import { packedLayout, wordsStage } from '../src/modes/words/round.ts'
import { boardOf } from '../src/rules/testing/boards.ts'
import { askHint } from '../src/web/session/advice.ts'
import { watchSolution } from '../src/web/session/hindsight.ts'
import { visit, withoutBrowser } from './support.ts'

withoutBrowser()

const free = (seed) => ({ mode: 'free', rows: 4, cols: 6, kinds: 6, slide: 'none', seed })
const entries = [...'abcd'].map((letter) => [letter, letter + letter])
const round = (id, seed, lesson = undefined) =>
  wordsStage({
    lesson: lesson && { id: lesson, name: lesson },
    list: { id, name: id, entries },
    entries,
    layout: packedLayout(4, 2),
    progress: {},
    timed: false,
    seed,
  })
const pairsIn = (run) => run.game.state.position.pairs

test.each([
  ['Journey board', journeyStage(1), journeyStage(2), journeyStage(1)],
  ['day', dailyStage('2030-01-02'), dailyStage('2030-01-01'), dailyStage('2030-01-02')],
  ['Endgame', endgameStage(1), endgameStage(2), endgameStage(1)],
  ['Free link', free('a'), { mode: 'free', slide: 'none', board: boardOf('ha ha') }, free('a')],
  ['lesson', round('x', '1', 'a'), round('x', '2', 'b'), round('x', '3', 'a')],
  ['list', round('x', '1'), round('y', '2'), round('x', '3')],
])('opening the same %s again resumes it, after another and a reload', async (_, stage, another, again) => {
  const first = await visit()
  first.games.start(stage)
  first.play(1)
  const { id } = first.run()
  first.games.start(again)
  expect(first.run().id).toBe(id)
  first.games.start(another)
  const later = await first.reload()
  later.games.start(again)
  expect([later.run().id, pairsIn(later.run())]).toEqual([id, 1])
  expect(later.browser.local.get(`lianliankan.game.${stage.mode}`)).toContain(id)
})

test.each(['none', 'local', 'database'])(
  'a new Classic game leaves the last, with %s storage failing',
  async (part) => {
    const page = await visit()
    page.games.start(classicStage('normal', 1))
    page.play(2)
    page.games.close()
    await vi.advanceTimersByTimeAsync(0)
    page.browser.faults[part] = true
    page.games.start(classicStage('normal', 1))
    page.play(1)
    const { games } = await page.reload()
    expect(games.unfinished().map(pairsIn)).toEqual([1, 2])
    expect(games.store.records.value.heroes).toEqual({})
  },
)

test('boards that were only glanced at do not pile up, nor come before a game', async () => {
  const { games, play } = await visit()
  games.start(journeyStage(1))
  play(1)
  for (const level of [1, 2, 3]) games.start(endgameStage(level))
  games.start(journeyStage(2))
  games.start({ mode: arcade.id, size: '12x7', level: 1 })
  expect(games.unfinished().map(({ stage }) => [stage.mode, stage.level])).toEqual([
    ['endgame', 3],
    ['journey', 1],
  ])
})

test('past the limit the oldest game ends, and its score counts', async () => {
  const page = await visit()
  page.games.start(classicStage('normal', 1))
  page.play(3)
  const begin = (seed) => {
    page.games.start(free(`${seed}`))
    page.play(1)
  }
  for (let game = 1; game < MOST_GAMES; game++) begin(game)
  page.games.start(free('1'))
  page.games.start(free('only looked at'))
  page.games.close()
  expect(page.games.unfinished().at(-1).stage.mode).toBe('classic')
  begin('one more')
  const { games } = await page.reload()
  expect(games.unfinished().map(({ stage }) => stage.mode)).toEqual(Array(MOST_GAMES).fill('free'))
  expect(games.store.records.value.heroes[classicHeroBoard('normal')]).toMatchObject([{ score: 3 }])
})

test('with no clocks the Daily waits and its result says so, while Classic keeps its clock', async () => {
  const { games, play, run } = await visit()
  games.store.settings.change({ noClocks: true })
  games.start(dailyStage('2030-01-07'))
  vi.advanceTimersByTime(3_600_000)
  play()
  expect(games.store.records.value.clears['daily/2030-01-07']).toMatchObject({ ms: 3_600_000, noClock: true })
  games.start(classicStage('normal', 1))
  expect(run().game.state.rules.clock).not.toBeNull()
})

test('a finished game is not offered, even while its hero is unnamed', async () => {
  const page = await visit()
  page.games.start(classicStage('normal', 1))
  page.play(1)
  page.session().giveUp()
  expect((await page.reload()).games.unfinished()).toEqual([])
})

const hint = (session) => askHint(session)
const solution = (session) => {
  session.pause()
  return watchSolution(session)
}
const nothing = () => vi.advanceTimersByTime(5000)

test.each([
  ['a Daily board', 'a hint', dailyStage('2030-01-07'), hint, [0]],
  ['a Daily board', 'no help', dailyStage('2030-01-07'), nothing, [1]],
  ['an Endgame', 'a hint', endgameStage(1), hint, [0]],
  ['an Endgame', 'no help', endgameStage(1), nothing, [1]],
  ['a Free board', 'a hint', free('a'), hint, []],
  ['a Free board', 'the solution', free('a'), solution, []],
  ['a Free board', 'no help', free('a'), nothing, [0]],
])('a second try at %s, after %s, is credited as what it is', async (_, __, stage, help, stars) => {
  const first = await visit()
  first.games.start(stage)
  await help(first.session())
  first.games.restart(first.run())
  const second = await first.reload()
  second.games.start(stage)
  second.play()
  const { games } = await second.reload()
  games.openSaved(() => true)
  const { records, history } = games.store
  expect(Object.values(records.value.clears)).toMatchObject(
    stars.map((count) => ({ stars: count, tries: 2 })),
  )
  expect(triesAt(history.value, games.session.value.run.value)).toMatchObject({
    count: 2,
    helped: help !== nothing,
  })
})

test('help stays with its own deal, and goes with a backup', async () => {
  const [desk, phone] = [await visit(), await visit()]
  desk.games.start(endgameStage(1))
  await askHint(desk.session())
  desk.session().giveUp()
  await phone.import(desk.backup())
  for (const level of [1, 2]) {
    phone.games.start(endgameStage(level))
    phone.play()
  }
  expect(phone.games.store.records.value.clears).toMatchObject({
    'endgame/1': { stars: 0 },
    'endgame/2': { stars: 1 },
  })
})
