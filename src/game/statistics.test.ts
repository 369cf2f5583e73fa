import { expect, test } from 'vitest'
import { challenge } from '../modes/challenge/challenge.ts'
import { classic } from '../modes/classic.ts'
import { perform, tick } from './game.ts'
import { countBoard } from './statistics.ts'
import { gameOn, matchAt } from './testing/games.ts'
import { paceOverTime, tallyOf } from './totals.ts'

const won = (ms) => matchAt(matchAt(gameOn('a a b b'), 0, 0, 1), ms, 2, 3).state
const lost = tick(matchAt(gameOn('a a b b'), 0, 0, 1), 99_000).state
const ledgerOf = (...boards) =>
  boards.reduce(
    (ledger, [state, date]) =>
      countBoard(ledger, { mode: classic, stage: { mode: 'classic' }, game: { state } }, date),
    undefined,
  )

test('boards, wins, streaks and bests are counted per mode', () => {
  const here = ledgerOf(...[won(5000), won(3000), lost, won(9000)].map((state) => [state, '2030-01-01']))
  expect(tallyOf({ here }, 'classic', 'here')).toEqual({
    played: 4,
    won: 3,
    streak: 1,
    bestStreak: 2,
    bestScore: 2,
    bestPace: 1500,
  })
  expect(tallyOf({ here }, 'arcade', 'here').played).toBe(0)
})

test('a board left before its first pair was not played', () => {
  expect(ledgerOf([perform(gameOn('a a'), { type: 'give-up' }).state, '2030-01-01'])).toEqual({
    modes: {},
    days: {},
  })
})

test('ledgers of two browsers add up, and a long history is averaged', () => {
  const here = ledgerOf([won(2000), '2030-01-02'], [won(4000), '2030-01-03'])
  const there = ledgerOf([won(8000), '2030-01-01'], [won(6000), '2030-01-02'])
  expect(tallyOf({ here, there }, 'classic', 'here').won).toBe(4)
  expect(paceOverTime({ here, there }, 9).map((pace) => pace.secondsPerPair)).toEqual([4, 2, 2])
  expect(paceOverTime({ here, there }, 1)).toEqual([{ date: '2030-01-03', secondsPerPair: 2.5 }])
})

test.each([
  [3000, 1],
  [5000, 0],
])('a race cleared in %i ms against a ghost of 4000 is %i wins', (ms, wins) => {
  const race = {
    mode: challenge,
    stage: { mode: 'challenge', ghost: [1000, 4000] },
    game: { state: won(ms) },
  }
  expect(countBoard(undefined, race, '2030-01-01').modes.challenge).toMatchObject({ played: 1, won: wins })
})
