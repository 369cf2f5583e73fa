import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { shownSeconds } from '../../game/state.ts'
import { classicStage } from '../../modes/classic.ts'
import { startRun } from '../../modes/modes.ts'
import { boardOf } from '../../rules/testing/boards.ts'
import { solveBoard } from '../../solver/search/solve.ts'
import { fakeBrowser } from '../storage/testing/browser.ts'
import { askHint, followOutlook } from './advice.ts'
import { press } from './intents.ts'
import { realClock, Session } from './session.ts'
import { Solver } from './solver.ts'

const CLASSIC = startRun('a', classicStage('normal', 1))

function open(run, { saves: saver }, search = async (board, slide) => solveBoard(board, slide)) {
  const session = new Session({ run, saver, clock: realClock, solver: new Solver(search) })
  const events = []
  session.on(({ type }) => events.push(type))
  followOutlook(session)
  const play = (pair = session.run.value.solution[0]) => pair.map((place) => press(session, place))
  return { session, events, play, state: () => session.run.value.game.state }
}

beforeEach(() => void vi.useFakeTimers())
afterEach(() => void vi.useRealTimers())

test('two sessions side by side share nothing', async () => {
  const browser = fakeBrowser()
  const [left, right] = [open(CLASSIC, await browser.tab('left')), open(CLASSIC, await browser.tab('right'))]
  press(right.session, 0)
  left.play()
  right.session.pause()
  vi.advanceTimersByTime(10_000)
  expect([left, right].map(({ state }) => [state().position.score, shownSeconds(state())])).toEqual([
    [1, 53],
    [0, 60],
  ])
  expect([left.events, right.events, right.session.selected.value]).toEqual([
    ['select', 'match'],
    ['select'],
    0,
  ])
})

test('the clock warns, runs out and stops, and a pause does not enter the log', async () => {
  const { session, events, state } = open(CLASSIC, await fakeBrowser().tab())
  session.pause()
  vi.advanceTimersByTime(3_600_000)
  session.playOn()
  vi.advanceTimersByTime(70_000)
  expect(events).toEqual([...Array(10).fill('low-time'), 'over'])
  expect([state().phase, state().at, vi.getTimerCount()]).toEqual(['out-of-time', 60_000, 0])
})

test('a held clock lets the board be played, and runs on from where it stood', async () => {
  const { session, play, state } = open(CLASSIC, await fakeBrowser().tab())
  session.holdClock(true)
  vi.advanceTimersByTime(100_000)
  play()
  vi.advanceTimersByTime(100_000)
  expect([state().position.pairs, shownSeconds(state()), state().at]).toEqual([1, 63, 0])
  session.holdClock(false)
  vi.advanceTimersByTime(5000)
  expect([shownSeconds(state()), state().at]).toEqual([58, 5000])
})

test('a tab lets go of a game that another has opened, and writes nothing over it', async () => {
  const browser = fakeBrowser()
  const first = open(CLASSIC, await browser.tab())
  first.play()
  const store = await browser.tab()
  open(store.saves.all[0].run, store).play()
  first.play()
  first.session.pause()
  expect([first.session.status.value, first.state().position.score]).toEqual(['taken', 1])
  expect((await browser.tab()).saves.all[0].run.game.state.position.score).toBe(2)
})

test('a hint that comes after the board has changed is dropped', async () => {
  const answers = []
  const search = (board, slide) =>
    new Promise((resolve) => answers.push(() => resolve(solveBoard(board, slide))))
  const run = startRun('own', { mode: 'free', slide: 'none', board: boardOf('A A / B B / C C') })
  const { session, events, play, state } = open(run, await fakeBrowser().tab(), search)
  const hint = askHint(session)
  await vi.advanceTimersByTimeAsync(400)
  play([0, 1])
  answers[0]()
  await hint
  expect(events).toEqual(['thinking', 'select', 'match'])
  expect([state().hinted, state().used.hints, session.run.value.solution]).toEqual([null, 0, null])
})
