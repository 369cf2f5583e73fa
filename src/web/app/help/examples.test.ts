import { expect, test } from 'vitest'
import { cellAt, hasTile, placeOf } from '../../../rules/board.ts'
import { EXAMPLES } from './examples.ts'

test.each([
  ['straight', 0],
  ['oneTurn', 1],
  ['twoTurns', 2],
  ['outside', 2],
] as const)('the %s example links with %i turns', (name, turns) => {
  expect(EXAMPLES[name].path).toHaveLength(turns + 2)
})

test('the outside example passes over the top of the board', () => {
  expect(EXAMPLES.outside.path?.[1]?.row).toBe(-1)
})

test('the blocked example is refused, and its detour joins the pair by three empty corners', () => {
  const { board, pair, path, detour } = EXAMPLES.blocked
  expect(path).toBeNull()
  expect([detour[0], detour.at(-1)]).toEqual(pair.map((place) => cellAt(board, place)))
  expect(detour.slice(1, -1).map((cell) => hasTile(board, placeOf(board, cell)))).toEqual([
    false,
    false,
    false,
  ])
})
