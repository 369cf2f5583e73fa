import fc from 'fast-check'
import { expect, test } from 'vitest'
import { SLIDES } from '../../rules/slide.ts'
import { anyMarkedBoard, MARK_SETS, markedBoardOf } from '../../rules/testing/marked-boards.ts'
import { markedWinnable, markedWins } from '../../rules/testing/marked-reference.ts'
import { Budget } from './budget.ts'
import { MarkedMoveSearch } from './marked-moves.ts'
import { solveBoard } from './solve.ts'

/** Most shortcuts hold only without a slide. */
const anySlide = fc.oneof(fc.constant('none'), fc.constantFrom(...SLIDES))

test.each(MARK_SETS)('with %s the verdict is that of brute force, and the same each time', (_, names) => {
  fc.assert(
    fc.property(anyMarkedBoard(4, names), anySlide, (board, slide) => {
      const isWinnable = markedWinnable(board, slide)
      const verdict = solveBoard(board, slide)
      expect(verdict.status).toBe(isWinnable ? 'solved' : 'impossible')
      if (isWinnable) expect(markedWins(board, verdict.moves, slide)).toBe(true)
      expect(solveBoard(board, slide)).toEqual(verdict)
      // On a small board with a goal, this search would never get its turn.
      const alone = new MarkedMoveSearch(slide, new Budget(), solveBoard)
      expect(alone.attempt(board, Number.POSITIVE_INFINITY)).toBe(isWinnable ? 'won' : 'lost')
    }),
    { seed: 13, numRuns: 200 },
  )
})

/** Four rows of free tiles, which can be taken in more orders than could ever be tried. */
const CROWD = Array.from(
  { length: 4 },
  (_, row) => `${row}a ${row}a ${row}b ${row}b ${row}a ${row}a ${row}b ${row}b`,
).join(' / ')

function within(polls) {
  let asked = 0
  return () => asked++ > polls
}

test.each([
  ['ice that nothing can thaw', 'none', '. . . . . . . . / x+ice . x . . . . .'],
  ['a bud that waits too long', 'down', 'x+bud:17 x . . . . . .'],
  ['twin fireflies that are never lit together', 'down', 'x+firefly:lit x+firefly:dark . . . . . .'],
  ['a lantern whose twin is never lit with it', 'none', 'x+firefly:lit+lantern:1 x+firefly:dark . . . . . .'],
  ['a key behind its gate', 'none', '# # # . . . . . / # x+key #+gate x . . . . / # # # . . . . .'],
  ['more sheaves than pairs', 'left', 'x+harvest:2 x y+harvest:2 y z+harvest:2 z . .'],
  ['a rabbit on a walled tile', 'none', '# #+rabbit # . . . . . / # x # x . . . . / # # # . . . . .'],
])('%s is proved lost without trying the other tiles', (_, slide, rest) => {
  expect(solveBoard(markedBoardOf(`${CROWD} / ${rest}`), slide, within(100)).status).toBe('impossible')
})

test('a pair that is open may have to wait, so that a firefly is lit when its way is clear', () => {
  const board = markedBoardOf('a a # # # # # # / # # # x+firefly:dark b b x #/ # # # # # # # #')
  expect(solveBoard(board, 'none').moves).toEqual([
    [12, 13],
    [11, 14],
    [0, 1],
  ])
})

test('the way to a goal leaves the other tiles alone', () => {
  const board = markedBoardOf(`${CROWD} / # # # # # # # # / # x+lantern:1 y y x z z # / # # # # # # # #`)
  expect(solveBoard(board, 'none')).toEqual({
    status: 'solved',
    moves: [
      [42, 43],
      [41, 44],
    ],
  })
})

test('a search that is stopped claims nothing', () => {
  const board = markedBoardOf(`${CROWD} / x+ice x y y z+lantern:1 w w z`)
  const statuses = Array.from({ length: 60 }, (_, polls) => solveBoard(board, 'none', within(polls)).status)
  expect([...new Set([...statuses, solveBoard(board, 'none').status])]).toEqual(['unknown', 'solved'])
})
