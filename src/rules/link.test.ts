import fc from 'fast-check'
import { expect, test } from 'vitest'
import { type Board, type Cell, cellAt, EMPTY } from './board.ts'
import { canLink, hasOpenPair, linkPath, openPairs } from './link.ts'
import { anyBoard, boardOf } from './testing/boards.ts'
import { contentOf, lengthOf, referenceLink, referencePairs } from './testing/reference.ts'

test.each([
  ['neighbours', 'a a', '0,0 0,1'],
  ['straight down a gap', 'a / . / a', '0,0 2,0'],
  ['one turn', 'a . / x a', '0,0 0,1 1,1'],
  ['a zigzag', 'a . x / x . a', '0,0 0,1 1,1 1,2'],
  ['over the top', 'a x a / x x x', '0,0 -1,0 -1,2 0,2'],
  ['under the bottom', 'x x x / a # a', '1,0 2,0 2,2 1,2'],
  ['round the left', 'a x / x x / a x', '0,0 0,-1 2,-1 2,0'],
  ['round the right', 'x a / x x / x a', '0,1 0,2 2,2 2,1'],
  ['the nearer of two detours', '. . . / . . . / a x a / . x . / . . .', '2,0 1,0 1,2 2,2'],
  ['one turn before two of the same length', 'a . . / . . . / x . a', '0,0 0,2 2,2'],
  ['crossed diagonals', 'a x / x a', null],
  ['round a corner of the ring, which takes three turns', 'x a x / a x x / x x x', null],
  ['a zigzag whose middle is blocked', 'a . x / x x x / x . a', null],
  ['from the end of a row to the start of the next', 'x x x / x x a / a x x / x x x', null],
  ['through a stone', '# # # / a # a / # # #', null],
])('%s', (_, picture, expected) => {
  const board = boardOf(picture)
  const kind = board.words.indexOf('a') + 1
  const path = linkPath(board, board.cells.indexOf(kind), board.cells.lastIndexOf(kind))
  expect(path?.map(({ row, col }) => `${row},${col}`).join(' ') ?? null).toBe(expected)
})

test('the longest link of the largest board', () => {
  const cells = Array.from({ length: 900 }, (_, place): number =>
    place % 30 === 0 || place % 30 === 29 ? EMPTY : 2,
  )
  const board = { rows: 30, cols: 30, cells: cells.with(0, 1).with(29, 1).with(870, 2), words: ['a', 'x'] }
  const far = { ...board, cells: cells.with(0, 1).with(899, 1) }
  expect(lengthOf(linkPath(board, 0, 29)!)).toBe(31)
  expect(lengthOf(linkPath(far, 0, 899)!)).toBe(60)
})

test.each([-1, 2, 0.5, Number.NaN, Number.POSITIVE_INFINITY])('%d is no place', (place) => {
  const board = boardOf('a a')
  expect([canLink(board, 0, place), canLink(board, place, 1), linkPath(board, place, 0)]).toEqual([
    false,
    false,
    null,
  ])
})

test('any two cells link as the reference says, by an open path that is as good', () => {
  const agrees = (board: Board): void => {
    for (const a of board.cells.keys()) {
      for (const b of board.cells.keys()) {
        const expected = referenceLink(board, cellAt(board, a), cellAt(board, b))
        const path = linkPath(board, a, b)
        if (!expected && !path && !canLink(board, a, b)) continue
        expect([canLink(board, a, b), summary(board, path)]).toEqual([true, summary(board, expected)])
      }
    }
  }
  fc.assert(fc.property(anyBoard(8), agrees), { seed: 1, numRuns: 400 })
})

function summary(board: Board, path: Cell[] | null): unknown {
  if (!path) return null
  const walked = path.slice(1).flatMap((to, index) => {
    const from = path[index]!
    return Array.from({ length: lengthOf([from, to]) }, (_, step) => ({
      row: from.row + Math.sign(to.row - from.row) * (step + 1),
      col: from.col + Math.sign(to.col - from.col) * (step + 1),
    }))
  })
  return {
    ends: [path[0], path.at(-1)],
    points: path.length,
    straight: path
      .slice(1)
      .every((to, index) => (to.row === path[index]!.row) !== (to.col === path[index]!.col)),
    passes: walked.map((cell) => contentOf(board, cell)),
  }
}

test('the open pairs are those of the reference, in reading order', () => {
  fc.assert(
    fc.property(anyBoard(10), (board) => {
      const expected = referencePairs(board)
      expect(openPairs(board)).toEqual(expected)
      expect(hasOpenPair(board)).toBe(expected.length > 0)
    }),
    { seed: 2, numRuns: 600 },
  )
})

test('a full 30×30 of one kind links its neighbours and along each side', () => {
  const board = { rows: 30, cols: 30, cells: Array(900).fill(1), words: ['a'] }
  expect(openPairs(board)).toHaveLength(2 * 30 * 29 + 4 * ((30 * 29) / 2 - 29))
})
