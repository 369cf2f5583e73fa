import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { parseBoard } from '../../formats/board-text.ts'
import { canShuffle, newGame } from '../../game/game.ts'
import { startRun } from '../../modes/modes.ts'
import { removePair } from '../../rules/slide.ts'
import { boardOf } from '../../rules/testing/boards.ts'
import { findReshuffle } from '../../solver/reshuffle.ts'
import { clears } from '../../solver/safe-pairs.ts'
import stony from '../../solver/testing/stony.txt?raw'
import { askShuffle, press } from './intents.ts'
import { realClock, Session } from './session.ts'
import { Solver } from './solver.ts'

vi.mock('../../rules/slide.ts', { spy: true })

const STONES = boardOf('a a # b / c b # c')
const MARKS = boardOf('a b b a // marks / ice . . ice')

const runOn = (board) => startRun('own', { mode: 'free', slide: 'none', board })

/** Like a worker, it answers later and with a copy. */
const slowly = (question) =>
  new Promise((resolve) => setTimeout(() => resolve(structuredClone(findReshuffle(...question))), 500))

function open(run, way = slowly) {
  const worker = vi.fn(way)
  const solver = new Solver(async () => ({ status: 'unknown' }), worker)
  const session = new Session({ run, solver, clock: realClock, saver: { save() {}, holds: () => true } })
  const events = []
  session.on(({ type }) => events.push(type))
  return { session, events, worker, state: () => session.run.value.game.state }
}

beforeEach(() => void vi.useFakeTimers())
afterEach(() => void vi.useRealTimers())

test.each([
  ['a plain board', runOn(boardOf('a b / b a'))],
  [
    'a known solution',
    {
      ...runOn(MARKS),
      solution: [
        [1, 2],
        [0, 3],
      ],
    },
  ],
])('with %s a reshuffle is made at once', (_, run) => {
  const { session, events } = open(run)
  askShuffle(session)
  expect(events).toEqual(['shuffle'])
})

test.each([STONES, MARKS])(
  'a reshuffle that needs a search is owned up to, and a double press spends one',
  async (board) => {
    const { session, events, worker, state } = open(runOn(board))
    askShuffle(session)
    askShuffle(session)
    await vi.advanceTimersByTimeAsync(2000)
    expect([events, worker.mock.calls.length, state().used.shuffles]).toEqual([['thinking', 'shuffle'], 1, 1])
    expect(clears(state().position.board, 'none', session.run.value.solution)).toBe(true)
    expect(session.run.value.game.log.at(-1)).not.toHaveProperty('layers')
  },
)

test('a reshuffle that comes after the board has changed is dropped', async () => {
  const { session, events, state } = open(runOn(STONES))
  askShuffle(session)
  await vi.advanceTimersByTimeAsync(100)
  for (const place of [0, 1]) press(session, place)
  await vi.advanceTimersByTimeAsync(2000)
  expect([events.includes('shuffle'), state().used.shuffles, state().position.pairs]).toEqual([false, 0, 1])
})

test.each([
  [STONES, 'shuffle'],
  [boardOf('a # / # a'), 'shuffle-hopeless'],
])('when the worker fails, the page searches itself', async (board, event) => {
  const { session, events } = open(runOn(board), () => Promise.reject(new Error('no worker')))
  await askShuffle(session)
  expect(events.at(-1)).toBe(event)
})

test('on the largest board a free reshuffle is offered on one glance, and withdrawn if it proves needless', async () => {
  const run = runOn(parseBoard(stony))
  const game = newGame({ ...run.game.state.rules, shuffles: 1 }, run.game.start)
  const spent = { ...run, game: { ...game, state: { ...game.state, shuffles: 0 } } }
  vi.mocked(removePair).mockClear()
  expect([canShuffle(spent.game.state), canShuffle(spent.game.state)]).toEqual([true, true])
  expect(vi.mocked(removePair).mock.calls.length).toSatisfy((moves) => moves > 0 && moves < 300)
  const { session, events, state } = open(spent, async ([board]) => ({ board, solution: [] }))
  await askShuffle(session)
  expect([events, canShuffle(state())]).toEqual([['no-shuffles'], false])
})
