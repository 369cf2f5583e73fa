import { expect, test } from 'vitest'
import { parseBoard } from '../formats/board-text.ts'
import { isCleared } from '../rules/board.ts'
import { openPairs } from '../rules/link.ts'
import { playPair } from '../rules/move.ts'
import { SLIDES } from '../rules/slide.ts'
import { dealBoard } from './deal.ts'
import { clears, followSolution, pairToHint } from './safe-pairs.ts'

test.each(SLIDES)('following hints clears a deal under %s', (slide) => {
  for (const [cols, rows, kinds] of [
    [6, 4, 6],
    [12, 7, 21],
    [9, 6, 27],
    [18, 10, 42],
  ]) {
    let { board, solution } = dealBoard({ rows, cols, kinds, slide, seed: 'hints' })
    while (!isCleared(board)) {
      const pair = pairToHint(board, slide, solution)
      solution = followSolution(board, slide, solution, pair)
      board = playPair(board, pair, slide)
    }
    expect(solution).toEqual([])
  }
})

test.each(SLIDES)('a solution adapted to another move under %s still clears the board', (slide) => {
  const adapted = ['a', 'b', 'c', 'd'].flatMap((seed) => {
    const { board, solution } = dealBoard({ rows: 5, cols: 8, kinds: 8, slide, seed })
    return openPairs(board).flatMap((pair) => {
      const moves = followSolution(board, slide, solution, pair)
      return moves ? [clears(board, slide, [pair, ...moves])] : []
    })
  })
  expect(adapted.length).toBeGreaterThan(8)
  expect(adapted).not.toContain(false)
})

test('a hint prefers the fewest turns', () => {
  const board = parseBoard('a b b a')
  expect(
    pairToHint(board, 'none', [
      [0, 3],
      [1, 2],
    ]),
  ).toEqual([1, 2])
  expect(pairToHint(board, 'none', null)).toEqual([1, 2])
})

test('a hint passes over a simple pair that loses', () => {
  const board = parseBoard('a a b\na b a')
  const solution = [
    [0, 3],
    [1, 5],
    [2, 4],
  ]
  const lost = playPair(board, [0, 3], 'none')
  expect(openPairs(lost)).toEqual([])
  expect(clears(board, 'none', solution)).toBe(false)
  const winning = [
    [0, 1],
    [3, 5],
    [2, 4],
  ]
  expect(followSolution(board, 'none', winning, [0, 3])).toBeNull()
  expect(pairToHint(board, 'none', winning)).toEqual([0, 1])
})
