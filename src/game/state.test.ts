import { expect, test } from 'vitest'
import { classic, classicStage } from '../modes/classic.ts'
import { refusalOf } from '../rules/testing/boards.ts'
import { perform, tick } from './game.ts'
import { clockMs, msToNextSecond, shownSeconds } from './state.ts'
import { gameOn, matchAt, refused } from './testing/games.ts'

const SIX = 'a a b b c c'

test.each([
  ['normal', 1, 60, 60_000],
  ['easy', 1, 60, 100_000],
  ['hard', 1, 60, 48_000],
  ['normal', 2, 55, 52_381],
  ['normal', 10, 15, 10_345],
  ['hard', 41, 15, 4000],
])('%s level %i starts with %i s and runs out after %i ms', (difficulty, level, seconds, expiry) => {
  const game = gameOn(SIX, classic.rules(classicStage(difficulty, level)))
  expect(shownSeconds(game.state)).toBe(seconds)
  expect(tick(game, expiry - 1).state.phase).toBe('playing')
  expect(shownSeconds(tick(game, expiry - 1).state)).toBe(1)
  expect(tick(game, expiry).state.phase).toBe('out-of-time')
  expect(tick(game, expiry * 9).state).toMatchObject({ phase: 'out-of-time', elapsed: expiry })
  expect(shownSeconds(tick(game, expiry).state)).toBe(0)
})

test('at zero the game is over before any move of that instant', () => {
  expect(matchAt(gameOn(SIX), 59_999, 0, 1).state.phase).toBe('playing')
  expect(refusalOf(() => matchAt(gameOn(SIX), 60_000, 0, 1))).toMatchObject(refused('the game is over'))
})

test('bonus seconds have no cap, and the peak is the highest reading so far', () => {
  const first = matchAt(gameOn(SIX), 1000, 0, 1)
  expect([clockMs(first.state), first.state.peak]).toEqual([62_000, 62_000])
  const second = matchAt(first, 11_000, 2, 3)
  expect([clockMs(second.state), second.state.peak]).toEqual([55_000, 62_000])
})

test('the clock stands during a pause and on a dead board, and runs again after', () => {
  const paused = perform(tick(gameOn(SIX), 2000), { type: 'pause' })
  expect(clockMs(tick(perform(tick(paused, 500_000), { type: 'resume' }), 501_000).state)).toBe(57_000)
  const rescued = perform(tick(gameOn('a b/b a'), 500_000), { type: 'shuffle', cells: [1, 1, 2, 2] })
  expect(clockMs(tick(rescued, 501_000).state)).toBe(59_000)
})

test.each([classic.rules(classicStage('hard', 4)), { clock: null }])(
  'knows when the reading changes',
  (rules) => {
    const game = tick(gameOn(SIX, rules), 1234)
    const change = 1234 + msToNextSecond(game.state)
    expect(shownSeconds(tick(game, change - 1).state)).toBe(shownSeconds(game.state))
    expect(Math.abs(shownSeconds(tick(game, change).state) - shownSeconds(game.state))).toBe(1)
  },
)
