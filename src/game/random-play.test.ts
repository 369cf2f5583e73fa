import fc from 'fast-check'
import { expect, test } from 'vitest'
import { saveFormat } from '../formats/save.ts'
import { decode, encode } from '../formats/versioned.ts'
import { free } from '../modes/free.ts'
import { EMPTY, type Pair, requireEvenKinds, STONE } from '../rules/board.ts'
import { hasOpenPair, openPairs } from '../rules/link.ts'
import { SLIDES, type Slide } from '../rules/slide.ts'
import { anyEvenBoard, refusalOf } from '../rules/testing/boards.ts'
import { pick, type Random, seededRandom, shuffled } from '../solver/random.ts'
import { reshuffleBoard } from '../solver/reshuffle.ts'
import { clears } from '../solver/safe-pairs.ts'
import { type Game, newGame, replayGame, tick } from './game.ts'
import { reduce } from './reducer.ts'
import { performIn, type Run, withSolution } from './run.ts'
import {
  AIDS,
  advance,
  clockMs,
  type GameState,
  isFinished,
  isRunning,
  POINT_A_PAIR,
  REAL_TIME,
  type Rules,
  type UntimedAction,
} from './state.ts'

const STEPS = 60

function anyRules(slide: Slide): fc.Arbitrary<Rules> {
  const allowance = fc.constantFrom(null, 0, 1, 3)
  const clock = fc.record({
    seconds: fc.integer({ min: 1, max: 40 }),
    bonusSeconds: fc.nat(5),
    drain: fc.integer({ min: 1, max: 2 * REAL_TIME }),
  })
  return fc.record({
    slide: fc.constant(slide),
    clock: fc.option(clock, { freq: 2 }),
    hints: allowance,
    shuffles: allowance,
    undo: fc.boolean(),
    scoring: fc.constantFrom(POINT_A_PAIR, { pair: 10, streakStep: 2, streakCap: 3, streakMs: 1000 }),
    startScore: fc.nat(100),
  })
}

function anyPair({ position }: GameState, random: Random): Pair {
  const place = (): number =>
    random(8) > 0 ? random(position.tiles.length) : pick([-1, 0.5, position.tiles.length, Number.NaN], random)
  return [place(), place()]
}

function likelyPair(state: GameState, random: Random): Pair {
  const open = openPairs(state.position.board)
  return open.length > 0 && random(4) > 0 ? pick(open, random) : anyPair(state, random)
}

/** A true reshuffle, a blind one that moves stones too, or one that gains or loses tiles. */
function likelyCells({ position: { board }, rules }: GameState, random: Random): readonly number[] {
  const fair = (): readonly number[] => reshuffleBoard(board, rules.slide, String(random(1000))).board.cells
  const blind = (): number[] => shuffled(board.cells, random)
  const altered = (): number[] => board.cells.with(random(board.cells.length), random(7) - 2)
  return pick([fair, fair, fair, blind, altered, () => board.cells.slice(1)], random)()
}

const ACTIONS: {
  [Type in UntimedAction['type']]: (state: GameState, random: Random) => UntimedAction & { type: Type }
} = {
  match: (state, random) => ({ type: 'match', pair: likelyPair(state, random) }),
  hint: (state, random) => ({ type: 'hint', pair: likelyPair(state, random) }),
  miss: (state, random) => ({ type: 'miss', pair: anyPair(state, random) }),
  shuffle: (state, random) => ({ type: 'shuffle', cells: likelyCells(state, random) }),
  undo: (_, random) => ({ type: 'undo', steps: pick([1, 1, 1, 2, 5, 0, -1, 1.5, 2 ** 53], random) }),
  redo: () => ({ type: 'redo' }),
  aid: (_, random) => ({ type: 'aid', aid: pick(AIDS, random) }),
  pause: () => ({ type: 'pause' }),
  resume: () => ({ type: 'resume' }),
  'give-up': () => ({ type: 'give-up' }),
}
const TYPES = Object.keys(ACTIONS) as UntimedAction['type'][]

/** Leans towards what keeps a game going, so that its end is reached by play too. */
function likelyType(state: GameState, random: Random): UntimedAction['type'] {
  if (isFinished(state)) return pick(TYPES, random)
  if (random(3) === 0) return state.paused ? 'resume' : 'match'
  const type = pick(TYPES, random)
  return type === 'give-up' && random(8) > 0 ? 'undo' : type
}

function expectSound({ start, state }: Game): void {
  const { board, tiles, pairs } = state.position
  const isTile = (cell: number): boolean => cell > EMPTY
  const isStone = (cell: number): boolean => cell === STONE
  const left = start.cells.filter(isTile).length - 2 * pairs
  requireEvenKinds(board)
  expect([board.cells.filter(isTile).length, new Set(tiles.filter(isTile)).size]).toEqual([left, left])
  expect(board.cells.map(isStone).join()).toBe(start.cells.map(isStone).join())
  for (const name of ['hints', 'shuffles'] as const) {
    const granted = state.rules[name]
    expect(state[name]).toBe(granted === null ? null : granted - state.used[name])
    expect(state[name] ?? 0).toBeGreaterThanOrEqual(0)
  }
  expect(state.elapsed >= 0 && state.elapsed <= state.at).toBe(true)
  if (clockMs(state) === 0) expect(isRunning(advance(state, state.at))).toBe(false)
  else expect(state.phase).not.toBe('out-of-time')
  if (!isFinished(state)) expect(hasOpenPair(board)).toBe(state.phase === 'playing')
}

/** Adds to `met` what was accepted and what refused. */
function playAtRandom(first: Run, random: Random, met: Set<string>): Run {
  let run = first
  for (let step = 0, afterEnd = 0; step < STEPS && afterEnd < 3; step++) {
    run = { ...run, game: tick(run.game, run.game.state.at + pick([0, 1, 333, 1500], random)) }
    const { state } = run.game
    if (isFinished(state)) afterEnd++
    const type = likelyType(state, random)
    const refusal = refusalOf(() => {
      run = performIn(run, ACTIONS[type](state, random))
    })
    // Stones may leave nowhere to deal to.
    if (refusal) expect(['illegal-action', 'undealable']).toContain(refusal.code)
    met.add(`${type} ${refusal ? 'refused' : 'accepted'}`).add(run.game.state.phase)
    expectSound(run.game)
  }
  return run
}

test('under random actions a game stays sound, and comes back from its log and from a save', () => {
  const met = new Set<string>()
  for (const [seed, slide] of SLIDES.entries()) {
    fc.assert(
      fc.property(anyRules(slide), anyEvenBoard(6), fc.nat(), (rules, board, chance) => {
        const dealt = refusalOf(() => reshuffleBoard(board, slide, 'a'))
          ? null
          : reshuffleBoard(board, slide, 'a')
        const start = (chance % 2 && dealt?.board) || board
        const stage = { mode: 'free', slide, board: start } as const
        const first = withSolution(
          { id: 'a', mode: free, stage, game: newGame(rules, start), solution: null },
          dealt?.solution ?? null,
        )
        const run = playAtRandom(first, seededRandom(String(chance)), met)
        const { log, state } = run.game

        if (run.solution) expect(clears(state.position.board, slide, run.solution)).toBe(true)
        expect(tick(replayGame(rules, start, log), state.at).state).toEqual(state)
        expect(decode(saveFormat(run.mode), encode(saveFormat(run.mode), { run, savedAt: 0 })).run).toEqual(
          run,
        )
        for (const at of [state.at - 1, state.at + 0.5, Number.NaN])
          expect(refusalOf(() => reduce(state, { type: 'give-up', at }))?.code).toBe('illegal-action')
      }),
      { seed, numRuns: 40 },
    )
  }
  const phases = ['playing', 'stuck', 'cleared', 'out-of-time', 'dead-board', 'gave-up']
  expect(met).toEqual(
    new Set([...phases, ...TYPES.flatMap((type) => [`${type} accepted`, `${type} refused`])]),
  )
})
