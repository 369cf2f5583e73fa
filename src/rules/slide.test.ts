import fc from 'fast-check'
import { expect, test } from 'vitest'
import type { Pair } from './board.ts'
import { isAtRest, removePair, SLIDES, type Slide, settled } from './slide.ts'
import { anyBoard, boardOf, pictureOf } from './testing/boards.ts'
import { referenceRemove } from './testing/reference.ts'

test.each<[string, Slide, string, string]>([
  ['a stone holds up what is above it', 'down', 'b / a / # / c / a', '. / b / # / . / c'],
  ['the middle of an odd line is in the second half', 'apart-x', 'a b c a .', 'b . . . c'],
  ['no tile crosses the middle', 'together-x', 'b c . a a', 'b c . . .'],
  ['the middle row of an odd board goes right', 'shear-x', 'a b / c a / d .', 'b . / . c / . d'],
  ['the left half falls and the right half rises', 'shear-y', 'b a / a c', '. c / b .'],
  [
    'rows close before columns',
    'outward',
    'b a a . / . c . . / . . . . / . . . .',
    'b . . . / c . . . / . . . . / . . . .',
  ],
  ['lines that the move did not touch close too', 'left', 'a a / . b', '. . / b .'],
])('%s', (_, slide, before, after) => {
  const board = boardOf(before)
  const kind = board.words.indexOf('a') + 1
  const pair: Pair = [board.cells.indexOf(kind), board.cells.lastIndexOf(kind)]
  expect(pictureOf(removePair(board, pair, slide))).toBe(after)
})

test.each(SLIDES)('%s moves every tile where the reference does', (slide) => {
  fc.assert(
    fc.property(anyBoard(9), fc.nat(), fc.nat(), (shape, a, b) => {
      const board = { ...shape, cells: shape.cells.map((cell, place) => (cell > 0 ? place + 1 : cell)) }
      const pair: Pair = [a % board.cells.length, b % board.cells.length]
      expect(removePair(board, pair, slide).cells).toEqual(referenceRemove(board, pair, slide).cells)
      const slid = referenceRemove(board, [-1, -1], slide)
      expect(isAtRest(board, slide)).toBe(slid.cells.join() === board.cells.join())
      expect(isAtRest(settled(board, slide), slide)).toBe(true)
    }),
    { seed: 3, numRuns: 300 },
  )
})
