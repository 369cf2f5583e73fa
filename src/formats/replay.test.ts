import { readFileSync } from 'node:fs'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { type Game, replayGame } from '../game/game.ts'
import { relaxedRules } from '../game/mode.ts'
import { continueRun, performIn, reshuffleRun, withReshuffle } from '../game/run.ts'
import { type Action, AIDS } from '../game/state.ts'
import { followSolutionFor, gameOn, matchAt, NORMAL } from '../game/testing/games.ts'
import { classicStage } from '../modes/classic.ts'
import { MODES, startRun } from '../modes/modes.ts'
import { LianliankanError } from '../rules/error.ts'
import { SLIDES } from '../rules/slide.ts'
import { refusalOf } from '../rules/testing/boards.ts'
import { reshuffleBoard } from '../solver/reshuffle.ts'
import { parseBoard } from './board-text.ts'
import { findCode, writeCode } from './code.ts'
import { openFile } from './open.ts'
import {
  MAX_ACTIONS,
  MAX_SHUFFLES_AMONG_STONES,
  playOnly,
  REPLAY_AIDS,
  REPLAY_SLIDES,
  replayFormat,
  resultOf,
} from './replay.ts'

const FIXTURE = readFileSync(new URL('fixtures/replay-v1.txt', import.meta.url))

function sent(game: Game, name = ''): string {
  return writeCode(replayFormat, { name, game })
}

function roundTrip(game: Game, name = ''): Game {
  const played = playOnly(game)
  expect(findCode(replayFormat, sent(played, name))).toEqual({ name, game: played })
  return played
}

test('a Classic board takes a few hundred characters', () => {
  const { game } = followSolutionFor(startRun('a', classicStage('normal', 1)), 42, 2345)
  expect(sent(roundTrip(game, '李清照')).length).toBeLessThan(450)
})

test('a run quit after a later level sends that board alone', () => {
  const first = followSolutionFor(startRun('a', classicStage('hard', 1)))
  const second = followSolutionFor(continueRun(first, classicStage('hard', 2)), 42, 100)
  const { state } = roundTrip(performIn(second, { type: 'give-up' }).game)
  expect(resultOf(state)).toEqual({ score: 42, ms: 4200, hints: 0, shuffles: 0 })
})

test('pauses and dead boards take no time', () => {
  const game = replayGame(NORMAL, parseBoard('A A B C\n. . C B'), [
    { at: 400, type: 'pause' },
    { at: 90_000, type: 'aid', aid: 'jump' },
    { at: 100_000, type: 'resume' },
    { at: 100_600, type: 'match', pair: [0, 1] },
    { at: 200_000, type: 'shuffle', cells: [0, 0, 2, 2, 0, 0, 3, 3] },
    { at: 200_500, type: 'match', pair: [2, 3] },
    { at: 201_000, type: 'match', pair: [6, 7] },
  ])
  expect(roundTrip(game).log.map(({ at }) => at)).toEqual([400, 1000, 1000, 1500, 2000])
})

test('hints, reshuffles, undo, redo and aids come back under every slide', () => {
  for (const slide of SLIDES) {
    let run = startRun('a', { mode: 'free', rows: 4, cols: 5, kinds: 6, slide, seed: slide })
    run = followSolutionFor(performIn(run, { type: 'hint', pair: run.solution![0]! }), 3, 70_001)
    run = performIn(performIn(run, { type: 'undo', steps: 2 }), { type: 'redo' })
    run = AIDS.reduce((aided, aid) => performIn(aided, { type: 'aid', aid }), run)
    const { game } = followSolutionFor(reshuffleRun(run))
    expect(resultOf(roundTrip(game).state)).toEqual(resultOf(game.state))
  }
})

test('a board of any words comes back, with stones and a free reshuffle', () => {
  const word = fc.string({ unit: 'binary', minLength: 1 }).filter((text) => /^(?![.#]$)\S+$/.test(text))
  fc.assert(
    fc.property(word, (kind) => {
      const board = parseBoard(`. # . .\n# ${kind} # ${kind}\n. # . .`)
      const run = startRun('a', { mode: 'free', slide: 'none', board })
      roundTrip(
        followSolutionFor(withReshuffle(run, reshuffleBoard(board, 'none', ''))).game,
        '<b>😀 =1+1</b>',
      )
    }),
    { seed: 1, numRuns: 20 },
  )
})

const HALF_WAY = matchAt(gameOn('A A/B B'), 1000, 0, 1)
const CLEARED = matchAt(HALF_WAY, 2000, 2, 3)
const { state, log } = CLEARED
const BAD_MOVE: Action = { at: 1500, type: 'match', pair: [0, 3] }

test.each<[string, Partial<Game>, string, object]>([
  ['an illegal move', { log: log.with(1, BAD_MOVE) }, 'illegal-action', { action: 2 }],
  [
    'a move after time ran out',
    { log: log.with(1, { ...log[1]!, at: 63_000 }) },
    'illegal-action',
    { action: 2 },
  ],
  ['an uncleared board', HALF_WAY, 'not-cleared', { pairs: 1 }],
  ['a board with no tiles', gameOn('. #'), 'empty-board', {}],
  ['a better time', { state: { ...state, elapsed: 1999 } }, 'wrong-result', { claim: 'ms', actual: 2000 }],
  [
    'a better score',
    { state: { ...state, position: { ...state.position, score: 3 } } },
    'wrong-result',
    { claim: 'score' },
  ],
  [
    'a hidden hint',
    { log: [{ at: 0, type: 'hint', pair: [0, 1] }, ...log] },
    'wrong-result',
    { claim: 'hints' },
  ],
])('%s is refused', (_, change, code, details) => {
  expect(refusalOf(() => findCode(replayFormat, sent({ ...CLEARED, ...change })))).toMatchObject({
    code,
    details,
  })
})

test('a log past the limits is refused', () => {
  const walled = gameOn('A A #', relaxedRules('none'))
  const shuffle: Action = { at: 0, type: 'shuffle', cells: walled.start.cells }
  for (const game of [
    { ...CLEARED, log: new Array(MAX_ACTIONS + 1).fill(BAD_MOVE) },
    { ...walled, log: new Array(MAX_SHUFFLES_AMONG_STONES + 1).fill(shuffle) },
  ])
    expect(refusalOf(() => sent(game)).code).toBe('code-too-long')
})

test('the version 1 file opens', async () => {
  expect(await openFile(MODES, FIXTURE)).toMatchObject({
    type: 'replay',
    name: '李清照',
    game: { state: { phase: 'cleared', elapsed: 19_500, used: { hints: 1, shuffles: 1, undos: 1 } } },
  })
})

test('slides and aids keep the numbers that version 1 gives them', () => {
  expect(REPLAY_SLIDES.join(' ')).toBe(
    'none down left apart-y apart-x together-y together-x shear-x shear-y outward inward up right',
  )
  expect(REPLAY_AIDS).toEqual(['light', 'solution', 'jump'])
})

test('mutated bytes under a sound checksum give a cleared board or a coded error', () => {
  const original = replayFormat.write(findCode(replayFormat, FIXTURE.toString())!)
  const edit = fc.tuple(fc.nat(original.length), fc.nat(2), fc.uint8Array({ maxLength: 2 }))
  fc.assert(
    fc.property(fc.array(edit, { minLength: 1, maxLength: 3 }), (edits) => {
      const bytes = edits.reduce((all, [at, lost, added]) => all.toSpliced(at, lost, ...added), [...original])
      let outcome: string
      try {
        outcome = replayFormat.read(Uint8Array.from(bytes), 1).game.state.phase
      } catch (error) {
        if (error instanceof LianliankanError) return
        throw error
      }
      expect(outcome).toBe('cleared')
    }),
    { seed: 1, numRuns: 1000 },
  )
})
