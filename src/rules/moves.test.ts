import fc from 'fast-check'
import { expect, test } from 'vitest'
import { hasOpenPair, openPairs } from './moves.ts'
import { anyBoard } from './testing/boards.ts'
import { referencePairs } from './testing/reference.ts'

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
