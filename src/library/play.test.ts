import { expect, test } from 'vitest'
import { applyMove, deal, formatBoard, parseBoard, solve } from '../index.ts'
import { frozen, refusalOf } from '../rules/testing/boards.ts'

const crossed = frozen(parseBoard('a b\nb a'))

/** What a caller without types might pass. */
const wrong = (value: unknown): never => value as never

test('a solution is told in cells, and the arguments are left alone', () => {
  const { board } = frozen(deal({ rows: 7, cols: 12, kinds: 21, slide: 'down', seed: 'solve' }))
  const result = solve(board, frozen({ slide: 'down' }))
  const moves = result.status === 'solved' ? result.moves : []
  const end = moves.reduce((position, move) => applyMove(position, move, 'down'), board)
  expect(formatBoard(end)).toMatch(/^[. \n]+$/)
})

test('the other answers carry nothing else', () => {
  expect(solve(crossed, { slide: 'none' })).toEqual({ status: 'impossible' })
  expect(solve(crossed, { slide: 'none', shouldStop: () => true })).toEqual({ status: 'unknown' })
  expect(solve(parseBoard('. #'), { slide: 'up' })).toEqual({ status: 'solved', moves: [] })
})

test.each<[string, () => unknown]>([
  ['board', () => solve(wrong(null), { slide: 'none' })],
  ['board.cells[0]', () => solve({ ...crossed, cells: [9, 1, 1, 9] }, { slide: 'none' })],
  ['options', () => solve(crossed, wrong(undefined))],
  ['slide', () => solve(crossed, wrong({}))],
  ['shouldStop', () => solve(crossed, { slide: 'none', shouldStop: wrong(100) })],
])('a bad %s is named', (argument, call) => {
  expect(refusalOf(call)).toMatchObject({ code: 'bad-argument', details: { argument } })
})
