import { expect, test } from 'vitest'
import { countTiles } from '../../rules/board.ts'
import { boardOf } from '../../rules/testing/boards.ts'
import { tick } from '../game.ts'
import { NO_RECORDS, type Records, recordBoard } from '../records.ts'
import { performIn, type Run, reshuffleRun, startRun } from '../run.ts'
import { followSolutionFor } from '../testing/games.ts'
import { type DealtStage, FREE_SIZES, MOST_KINDS, presetKey, usualKinds } from './free.ts'

const STAGE: DealtStage = { mode: 'free', rows: 4, cols: 6, kinds: 6, slide: 'down', seed: 'a' }

function clear(run: Run, msPerMove = 1000, records = NO_RECORDS): Records {
  const cleared = followSolutionFor(run, undefined, msPerMove)
  expect(cleared.game.state.phase).toBe('cleared')
  return recordBoard(records, cleared, 0)
}

test.each(FREE_SIZES)('%i×%i is dealt full, with a picture for every kind', (cols, rows) => {
  const { start } = startRun('id', { ...STAGE, rows, cols, kinds: usualKinds(rows * cols) }).game
  expect([start.cols, start.rows, countTiles(start)]).toEqual([cols, rows, rows * cols])
  expect(start.words).toHaveLength(Math.min(MOST_KINDS, (rows * cols) / 4))
})

test('the seed alone decides the deal', () => {
  const { start } = startRun('one', STAGE).game
  expect(startRun('other', STAGE).game.start).toEqual(start)
  expect(startRun('one', { ...STAGE, seed: 'b' }).game.start).not.toEqual(start)
})

test('neither time, hints nor reshuffles run out', () => {
  const { state } = tick(startRun('id', STAGE).game, 86_400_000)
  expect(state).toMatchObject({ phase: 'playing', hints: null, shuffles: null })
})

test('each preset keeps its fastest clear, whatever the seed', () => {
  const first = clear(startRun('first', STAGE))
  expect(clear(startRun('slower', STAGE), 2000, first).clears).toEqual(first.clears)
  expect(clear(startRun('faster', { ...STAGE, seed: 'b' }), 500, first).clears).toMatchObject({
    'free/6x4/6/down': { id: 'faster', ms: 6000 },
  })
  const others = [{}, { rows: 6, cols: 4 }, { kinds: 5 }, { slide: 'up' as const }]
  expect(new Set(others.map((change) => presetKey({ ...STAGE, ...change }))).size).toBe(others.length)
})

test.each<[string, (run: Run) => Run]>([
  ['a hint', (run) => performIn(run, { type: 'hint', pair: run.solution![0]! })],
  ['a reshuffle', reshuffleRun],
  [
    'undo',
    (run) => ({
      ...performIn(followSolutionFor(run, 1), { type: 'undo', steps: 1 }),
      solution: run.solution,
    }),
  ],
  ['the light', (run) => performIn(run, { type: 'aid', aid: 'light' })],
  ['the solution', (run) => performIn(run, { type: 'aid', aid: 'solution' })],
])('a clear with %s sets no best time', (_, assist) => {
  expect(clear(assist(startRun('id', STAGE))).clears).toEqual({})
})

test('an own board is played as it stands, and sets no best time', () => {
  const stage = { mode: 'free', slide: 'down', board: boardOf('A A / . #') } as const
  const run = startRun('id', stage)
  expect(run.game.start).toEqual(stage.board)
  expect(clear({ ...run, solution: [[0, 1]] }).clears).toEqual({})
})
