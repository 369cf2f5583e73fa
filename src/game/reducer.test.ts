import { describe, expect, test } from 'vitest'
import { formatBoard } from '../formats/board-text.ts'
import { refusalOf } from '../rules/testing/boards.ts'
import { canShuffle, extendGame, perform, replayGame } from './game.ts'
import { gameOn, matchAt, NORMAL, refused } from './testing/games.ts'

const SIX = 'a a b b c c'
const hint = (a, b) => ({ type: 'hint', pair: [a, b] })
const shuffle = (...cells) => ({ type: 'shuffle', cells })

test('a match scores, slides, and keeps each tile’s identity', () => {
  const { position } = matchAt(gameOn('b b/a a', { slide: 'down', startScore: 42 }), 0, 2, 3).state
  expect(formatBoard(position.board)).toBe('. .\nb b')
  expect(position).toMatchObject({ tiles: [0, 0, 1, 2], score: 43, pairs: 1 })
})

test('a streak grows within its window, up to its cap, and starts again after it', () => {
  let game = gameOn('a a b b c c d d e e', {
    scoring: { pair: 10, streakStep: 5, streakCap: 2, streakMs: 3000 },
  })
  const scores = [0, 3000, 4000, 5000, 8001].map((at, pair) => {
    game = matchAt(game, at, pair * 2, pair * 2 + 1)
    return game.state.position.score
  })
  expect(scores).toEqual([10, 25, 45, 65, 75])
  expect(game.state.phase).toBe('cleared')
})

test.each([{ type: 'match', pair: [0, 1] }, hint(0, 1), shuffle(3, 3, 2, 2, 1, 1), { type: 'pause' }])(
  'a pause refuses $type',
  (action) => {
    const paused = perform(gameOn(SIX), { type: 'pause' })
    expect(refusalOf(() => perform(paused, action))).toMatchObject(refused('the game is paused'))
  },
)

describe('hints', () => {
  test('cost one until the board changes', () => {
    const hinted = perform(perform(gameOn(SIX), hint(0, 1)), hint(0, 1))
    expect(hinted.state).toMatchObject({ hints: 2, hinted: [0, 1] })
    expect(matchAt(hinted, 0, 2, 3).state.hinted).toBeNull()
  })

  test('must link, and must be left', () => {
    expect(refusalOf(() => perform(gameOn(SIX), hint(1, 2)))).toMatchObject(
      refused('those two tiles do not link'),
    )
    expect(refusalOf(() => perform(gameOn(SIX, { hints: 0 }), hint(0, 1)))).toMatchObject(
      refused('no hint is left'),
    )
  })
})

describe('reshuffles', () => {
  test('a dead board is noticed at once, and ends the game only when no reshuffle is left', () => {
    const game = gameOn('a b c/b a c', { shuffles: 1 })
    expect(matchAt(game, 0, 2, 5).state.phase).toBe('stuck')
    expect(matchAt(perform(game, shuffle(2, 1, 3, 1, 2, 3)), 0, 2, 5).state.phase).toBe('dead-board')
  })

  test.each([
    ['changes a kind', [1, 1, 1, 1, 3, 3]],
    ['drops tiles', [1, 1, 2, 2, 0, 0]],
    ['adds a stone', [1, 1, 2, 2, 3, -1]],
    ['is too long', [1, 1, 2, 2, 3, 3, 0]],
  ])('one that %s is refused', (_fault, cells) => {
    const error = refusalOf(() => perform(gameOn(SIX), shuffle(...cells)))
    expect(error).toMatchObject(refused('a reshuffle must keep the tiles and stones'))
  })

  test('other cells are free where stones demand them, and refused elsewhere', () => {
    const walled = gameOn('# # # #/# a # a/# # # .')
    const cells = [-1, -1, -1, -1, -1, 0, -1, 1, -1, -1, -1, 1]
    expect(perform(walled, shuffle(...cells)).state).toMatchObject({ phase: 'playing', shuffles: 3 })
    expect(refusalOf(() => perform(gameOn('a . a'), shuffle(1, 1, 0))).code).toBe('illegal-action')
  })

  test('with none left, one is offered only where stones demand it; elsewhere a dead board ends the game', () => {
    const spent = (rows, ...cells) => perform(gameOn(rows, { shuffles: 1 }), shuffle(...cells))
    const walled = spent('# # # b/# a # b/# # # a', -1, -1, -1, 1, -1, 2, -1, 2, -1, -1, -1, 1)
    const stuck = matchAt(walled, 0, 3, 11).state
    expect([stuck.phase, stuck.shuffles, canShuffle(stuck)]).toEqual(['stuck', 0, true])
    const open = spent('a a #/b b .', 1, 2, -1, 2, 1, 0)
    expect([open.state.phase, canShuffle(open.state)]).toEqual(['dead-board', false])
    expect(replayGame(open.state.rules, open.start, open.log)).toEqual(open)
    expect(gameOn('# # # b/# a # b/# # # a', { shuffles: 0 }).state).toSatisfy((state) => !canShuffle(state))
  })

  test('a log may hold a free one among stones that this search would not have offered', () => {
    const dead = perform(gameOn('a a #/b b .', { shuffles: 1 }), shuffle(1, 2, -1, 2, 1, 0))
    const rescue = { ...shuffle(1, 1, -1, 0, 2, 2), at: 5 }
    const whole = replayGame(dead.state.rules, dead.start, [...dead.log, rescue])
    expect(whole.state).toMatchObject({ phase: 'playing', shuffles: 0, used: { shuffles: 1 } })
    expect(extendGame(dead, [rescue])).toEqual(whole)
    expect(refusalOf(() => perform(dead, rescue))).toMatchObject(refused('the game is over'))
    const never = { ...dead.state.rules, shuffles: 0 }
    expect(refusalOf(() => replayGame(never, dead.start, [rescue])).code).toBe('illegal-action')
  })

  test('one that changes nothing costs nothing', () => {
    expect(perform(gameOn('a a'), shuffle(1, 1)).state.shuffles).toBe(3)
  })
})

test('undo and redo step through positions, and a new move forgets the future', () => {
  const played = matchAt(matchAt(gameOn(SIX, { undo: true }), 0, 0, 1), 0, 2, 3)
  const undone = perform(played, { type: 'undo', steps: 2 })
  expect(undone.state.position.board).toEqual(played.start)
  expect(perform(perform(undone, { type: 'redo' }), { type: 'redo' }).state.position).toBe(
    played.state.position,
  )
  expect(refusalOf(() => perform(matchAt(undone, 0, 4, 5), { type: 'redo' })).code).toBe('illegal-action')
  expect(refusalOf(() => perform(played, { type: 'undo', steps: 3 })).code).toBe('illegal-action')
  expect(refusalOf(() => perform(matchAt(gameOn(SIX), 0, 0, 1), { type: 'undo', steps: 1 })).code).toBe(
    'illegal-action',
  )
})

test('a replay names the first action that it refuses', () => {
  const { start, log } = matchAt(matchAt(gameOn(SIX), 500, 0, 1), 900, 2, 3)
  expect(replayGame(NORMAL, start, log).state.position.score).toBe(2)
  const error = refusalOf(() => replayGame(NORMAL, start, log.toReversed()))
  expect(error.message).toBe('Action 2 (match) is refused: its time is out of order.')
})
