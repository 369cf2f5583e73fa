import { expect, test } from 'vitest'
import {
  applyMove,
  deal,
  findLink,
  findMoves,
  formatBoard,
  isWon,
  parseBoard,
  reshuffle,
  solve,
} from '../index.ts'
import { frozen, refusalOf } from '../rules/testing/boards.ts'

const TEXT = 'a a b b\nc c d d\n\nmarks\n. . ice harvest:2\n. . . .'
const board = frozen(parseBoard(TEXT))
const [first, second] = [0, 1].map((col) => ({ row: 0, col }))
const options = { slide: 'none', seed: 'a' } as const

test('marks are read, written and obeyed', () => {
  expect(formatBoard(board)).toBe(TEXT)
  expect(findLink(board, { row: 0, col: 2 }, { row: 0, col: 3 })).toBeNull()
  expect(findMoves(board)).toHaveLength(3)
  expect(applyMove(board, [first, second], 'none').layers).toEqual({ harvest: [0, 0, 0, 1, 0, 0, 0, 0] })
})

test.each([
  ['solve', () => ({ board, solution: solve(board, options).moves })],
  ['deal', () => deal({ layout: TEXT, kinds: 4, ...options })],
  ['reshuffle', () => reshuffle(board, options)],
])('%s gives moves that reach the goal', (_, call) => {
  const { board: start, solution } = call()
  const end = solution.reduce((position, move) => applyMove(position, move, 'none'), start)
  expect([start.layers, solution.length, isWon(start), isWon(end)]).toEqual([board.layers, 2, false, true])
})

test('a plain board is won when it has no tiles, and gains no field', () => {
  const end = applyMove(parseBoard('a a #'), [first, second], 'none')
  expect([isWon(parseBoard('a a')), isWon(end), Object.keys(end)]).toEqual([
    false,
    true,
    ['rows', 'cols', 'cells', 'words'],
  ])
})

test('a caller may change its own layers between calls', () => {
  const own = { ...parseBoard('a a'), layers: { ice: [1, 0] } }
  expect(findMoves(own)).toEqual([])
  own.layers.ice[0] = 0
  expect(findMoves(own)).toEqual([[first, second]])
})

test.each([
  [null, 'bad-argument'],
  ['ice', 'bad-argument'],
  [{}, 'bad-argument'],
  [[[1, 0, 0]], 'bad-argument'],
  [{ ice: null }, 'bad-argument'],
  [{ ice: [1] }, 'bad-argument'],
  [{ fire: [1, 0, 0] }, 'bad-mark'],
  [{ ice: ['1', 0, 0] }, 'bad-mark'],
  [{ ice: Array(3) }, 'bad-mark'],
  [{ current: [5, 0, 0] }, 'bad-mark'],
  [{ ice: [0, 0, 1] }, 'bad-mark'],
])('the layers %j are refused by every function as %s', (layers, code) => {
  const bad = { ...parseBoard('a a #'), layers } as never
  const calls = [
    () => formatBoard(bad),
    () => findLink(bad, first, second),
    () => findMoves(bad),
    () => applyMove(bad, [first, second], 'none'),
    () => isWon(bad),
    () => solve(bad, options),
    () => reshuffle(bad, options),
  ]
  expect(calls.map((call) => refusalOf(call)?.code)).toEqual(calls.map(() => code))
})
