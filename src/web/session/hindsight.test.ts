import { afterEach, expect, test, vi } from 'vitest'
import { saveFormat } from '../../formats/save.ts'
import { decode, encode } from '../../formats/versioned.ts'
import { lineOf } from '../../game/game.ts'
import { performIn, reshuffleRun } from '../../game/run.ts'
import { startRun } from '../../modes/modes.ts'
import { boardOf } from '../../rules/testing/boards.ts'
import { clears, pairToHint } from '../../solver/safe-pairs.ts'
import { solveBoard } from '../../solver/search/solve.ts'
import { followOutlook } from './advice.ts'
import { examine, rewind } from './hindsight.ts'
import { redo, undo } from './intents.ts'
import { realClock, Session } from './session.ts'
import { Solver } from './solver.ts'

const givesUp = async () => ({ status: 'unknown' })
const solves = async (board, slide) => solveBoard(board, slide)
const always = () => true

const dealt = (cols, rows, kinds, seed) =>
  startRun('a', { mode: 'free', cols, rows, kinds, slide: 'inward', seed })
const played = (run, ...pairs) =>
  pairs.reduce((before, pair) => performIn(before, { type: 'match', pair }), run)

/** Winnable as it is dealt and after its first move; the second loses. */
const TRAPPED = played(
  startRun('a', { mode: 'free', slide: 'down', board: boardOf('A C B A / D A B B / C D B A') }),
  [2, 6],
  [3, 11],
  [10, 11],
)

function followHints(run, count) {
  if (count === 0) return run
  const pair = pairToHint(run.game.state.position.board, run.stage.slide, run.solution)
  return followHints(played(run, pair), count - 1)
}

const sessions = []
afterEach(() => {
  for (const session of sessions.splice(0)) session.close()
})

/** The run as a new page finds it: saved, read again, and with nothing known to the solver. */
async function reload(saved, search) {
  const format = saveFormat(saved.mode)
  const { run } = decode(format, encode(format, { run: saved, savedAt: 0 }))
  const saver = { save() {}, holds: always }
  const session = new Session({ run, saver, clock: realClock, solver: new Solver(search) })
  sessions.push(session)
  const rewinds = []
  session.on((event) => event.type === 'rewind' && rewinds.push([event.steps, event.proved]))
  followOutlook(session)
  await vi.waitUntil(() => session.outlook.value !== 'searching')
  return { session, rewinds }
}

test('after 40 hints, a reload and an undo, a rewind takes back nothing', async () => {
  const search = vi.fn(givesUp)
  const { session, rewinds } = await reload(followHints(dealt(30, 16, 42, 'qa0'), 40), search)
  undo(session)
  await rewind(session)
  const { game, solution } = session.run.value
  expect([rewinds, game.state.position.pairs, search.mock.calls]).toEqual([[[0, true]], 39, []])
  expect(clears(game.state.position.board, 'inward', solution)).toBe(true)
})

test.each([
  ['the deal', dealt(8, 6, 12, 'a')],
  ['a reshuffle', reshuffleRun(followHints(dealt(8, 6, 12, 'a'), 2))],
])(
  'moves that kept to the solution of %s are known to be right, though the save has none',
  async (_, run) => {
    const { session, rewinds } = await reload({ ...followHints(run, 6), solution: null }, givesUp)
    await rewind(session)
    expect(rewinds).toEqual([[0, true]])
  },
)

test('a rewind over a losing move is proved', async () => {
  const { session, rewinds } = await reload(TRAPPED, solves)
  await rewind(session)
  expect(rewinds).toEqual([[2, true]])
})

test('a rewind over moves that it could not judge says so, and redo restores them', async () => {
  const search = (board, slide) =>
    board.cells.filter(Boolean).length === 8 ? givesUp() : solves(board, slide)
  const { session, rewinds } = await reload(TRAPPED, search)
  await rewind(session)
  expect(rewinds).toEqual([[2, false]])
  redo(session)
  redo(session)
  expect(session.position.value.board).toEqual(TRAPPED.game.state.position.board)
})

test.each([
  ['runs out of time', givesUp],
  ['fails', () => Promise.reject(new Error('The worker died.'))],
])('a search that %s is not the answer, and a longer one finds it', async (_, short) => {
  const solver = new Solver((board, slide, ms) => (ms < 2000 ? short() : solves(board, slide)))
  const line = lineOf(TRAPPED.game.state)
  expect(await examine(solver, line, 'down', always)).toEqual({
    turns: [],
    otherwise: 'unsure',
    isOpen: true,
  })
  expect(await examine(solver, line, 'down', always, 2000)).toMatchObject({
    turns: [{ step: 1, proved: true }],
    isOpen: false,
  })
})

test('two who ask at once share a search, and one who asks later gets another', async () => {
  const search = vi.fn(givesUp)
  const solver = new Solver(search)
  const ask = () => solver.judge(lineOf(TRAPPED.game.state)[0], 'down', always)
  await Promise.all([ask(), ask()])
  expect(search).toHaveBeenCalledTimes(1)
  await ask()
  expect(search).toHaveBeenCalledTimes(2)
})

test('a solution is not carried back over a reshuffle', async () => {
  const { session } = await reload(reshuffleRun(TRAPPED), givesUp)
  const verdicts = lineOf(session.run.value.game.state).map((each) => session.solver.verdictOn(each)?.status)
  expect(verdicts).toEqual([undefined, undefined, undefined, undefined, 'solved'])
})
