import { expect, test } from 'vitest'
import { STONE } from '../../../rules/board.ts'
import { jointsOf, stonesByLook } from './stones.ts'

function drawn(...rows) {
  const cells = [...rows.join('')].map((cell) => (cell === '#' ? STONE : 0))
  return { rows: rows.length, cols: rows[0].length, cells }
}

function joints(board, isStalk) {
  return jointsOf(board, stonesByLook(board, {}).get('rock'), isStalk).map((joint) => joint.join('-'))
}

test('a look holds from its row until the next, and a gate is no stone', () => {
  const board = { ...drawn('#.', '#.', '##', '.#'), layers: { gate: [0, 0, 0, 0, 0, 1, 0, 0] } }
  expect(Object.fromEntries(stonesByLook(board, { 1: 'eye', 3: 'stem' }))).toEqual({
    rock: [0],
    eye: [2, 4],
    stem: [7],
  })
})

test('stones join by a corner only where no side joins them, and never round the edge of the board', () => {
  expect(joints(drawn('#..', '##.', '..#', '#..'))).toEqual(['0-3', '3-4', '4-8'])
})

test('a square of stones is filled, unless they are stalks', () => {
  expect(joints(drawn('##', '##'))).toContain('0-1-3-2')
  expect(joints(drawn('##', '##'), true)).toEqual(['0-2', '1-3'])
})
