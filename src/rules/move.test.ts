import { expect, test } from 'vitest'
import type { Pair } from './board.ts'
import { playPair } from './move.ts'
import { boardOf, frozen, pictureOf, refusalOf } from './testing/boards.ts'

test('a move removes its pair and slides the rest', () => {
  expect(pictureOf(playPair(frozen(boardOf('b c / a a')), [3, 2], 'down'))).toBe('. . / b c')
})

test.each<[string, Pair]>([
  ['no-tile', [0, 2]],
  ['no-tile', [0, 5]],
  ['no-tile', [0, 99]],
  ['same-tile', [0, 0]],
  ['different-kinds', [0, 1]],
  ['blocked', [0, 4]],
])('an illegal move is refused as %s: %j', (reason, pair) => {
  const refusal = refusalOf(() => playPair(boardOf('a b . / b a #'), pair, 'none'))
  expect(refusal).toMatchObject({ code: 'illegal-move', details: { reason } })
})
