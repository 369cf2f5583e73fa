import { expect, test } from 'vitest'
import { tick } from '../game/game.ts'
import { NO_RECORDS, type Records, recordBoard } from '../game/records.ts'
import { performIn, type Run, reshuffleRun } from '../game/run.ts'
import { followSolutionFor } from '../game/testing/games.ts'
import { countTiles } from '../rules/board.ts'
import { boardOf, refusalOf } from '../rules/testing/boards.ts'
import {
  type DealtStage,
  FREE_SIZES,
  MAX_SEED_LENGTH,
  MOST_KINDS,
  presetKey,
  readFreeLink,
  usualKinds,
} from './free.ts'
import { startRun } from './modes.ts'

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

function read(query: Readonly<Record<string, string>>): DealtStage {
  return readFreeLink((name) => query[name] ?? null, 'fresh')
}

test('a link names columns first, then rows', () => {
  expect(read({ size: '16x9', kinds: '36', slide: 'down', seed: '连 连', generator: '1' })).toEqual({
    mode: 'free',
    cols: 16,
    rows: 9,
    kinds: 36,
    slide: 'down',
    seed: '连 连',
  })
})

test('what a link leaves out is the classic board, freshly dealt', () => {
  expect(read({})).toEqual({ mode: 'free', cols: 12, rows: 7, kinds: 21, slide: 'none', seed: 'fresh' })
})

test.each(['6X4', '6×4', '6*4', ' 6x4 '])('the size may be written "%s"', (size) => {
  expect(read({ size })).toMatchObject({ cols: 6, rows: 4 })
})

test('the limits themselves are allowed, and there are no more kinds than pairs', () => {
  const seed = 's'.repeat(MAX_SEED_LENGTH)
  expect(read({ size: '30x30', seed })).toMatchObject({ cols: 30, rows: 30, seed })
  expect(read({ size: '2x1', kinds: '99', seed: '' })).toMatchObject({ kinds: 1, seed: '' })
})

test.each([
  ['size', '31x2'],
  ['size', '2x31'],
  ['size', '0x4'],
  ['size', '12'],
  ['size', '6x4x2'],
  ['slide', 'sideways'],
  ['kinds', '0'],
  ['kinds', '2.5'],
  ['kinds', ''],
  ['generator', '2'],
])('%s=%s is refused by name', (argument, found) => {
  expect(refusalOf(() => read({ [argument]: found }))).toMatchObject({
    code: 'bad-argument',
    details: { argument, found },
  })
})

test('a seed that is too long is refused, and not quoted whole', () => {
  const refusal = refusalOf(() => read({ seed: 's'.repeat(MAX_SEED_LENGTH + 1) }))
  expect(refusal?.details).toMatchObject({ argument: 'seed', found: 's'.repeat(40) })
})

test('an odd number of places is refused with that number', () => {
  expect(refusalOf(() => read({ size: '5x3' }))).toMatchObject({ code: 'odd-places', details: { count: 15 } })
})
