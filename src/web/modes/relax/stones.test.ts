import { expect, test } from 'vitest'
import { dealLevel } from '../../../modes/relax/levels.ts'
import { stonesByLook } from '../../board/marks/stones.ts'
import { stoneLooksOf } from './stones.ts'

const looksAt = (level: number) => [
  ...stonesByLook(dealLevel(level, 'abc').board, stoneLooksOf(level) ?? {}).keys(),
]

test('stones follow the seasons, year after year', () => {
  expect([10, 31, 109, 67, 144].flatMap(looksAt)).toEqual(['stamp', 'leaf', 'lattice', 'snow', 'stamp'])
})

test('the levels that teach stones and firecrackers have the rocks of their lessons', () => {
  expect([9, 30].flatMap(looksAt)).toEqual(['rock', 'rock'])
})
