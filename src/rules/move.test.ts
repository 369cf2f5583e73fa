import fc from 'fast-check'
import { expect, test } from 'vitest'
import { cellAt, numberTiles, type Pair } from './board.ts'
import { openPairs } from './link.ts'
import { playPair, step } from './move.ts'
import { SLIDES } from './slide.ts'
import { anyBoard, boardOf, frozen, pictureOf, refusalOf } from './testing/boards.ts'
import { referenceRemove } from './testing/reference.ts'

test('a step tells its pair, its path and the tiles that slid', () => {
  const { position, changes } = step(
    frozen({ board: boardOf('b c . / a c a'), tiles: [7, 8, 0, 9, 5, 6] }),
    [5, 3],
    'down',
  )
  expect(pictureOf(position.board)).toBe('. c . / b c .')
  expect(position.tiles).toEqual([0, 8, 0, 7, 5, 0])
  expect(changes).toEqual({
    pair: [5, 3],
    path: [
      { row: 1, col: 2 },
      { row: 2, col: 2 },
      { row: 2, col: 0 },
      { row: 1, col: 0 },
    ],
    moved: [[0, 3]],
  })
})

test.each(SLIDES)('under %s, the changes of a step lead from its old tiles to its new ones', (slide) => {
  fc.assert(
    fc.property(anyBoard(7), fc.nat(), (board, index) => {
      const pairs = openPairs(board)
      fc.pre(pairs.length > 0)
      const pair = pairs[index % pairs.length]!
      const tiles = numberTiles(board).map((tile) => (tile > 0 ? 100 - tile : tile))
      const { position, changes } = step({ board, tiles }, pair, slide)
      expect(position.board).toEqual(referenceRemove(board, pair, slide))
      expect(position.board).toEqual(playPair(board, pair, slide))
      expect(position.tiles).toEqual(referenceRemove({ ...board, cells: tiles }, pair, slide).cells)
      expect([changes.path[0], changes.path.at(-1)]).toEqual(pair.map((place) => cellAt(board, place)))
      const followed = [...tiles]
      for (const place of [...pair, ...changes.moved.map(([from]) => from)]) followed[place] = 0
      for (const [from, to] of changes.moved) followed[to] = tiles[from]!
      expect(followed).toEqual(position.tiles)
      expect(changes.moved.filter(([from, to]) => from === to)).toEqual([])
    }),
    { seed: 4, numRuns: 100 },
  )
})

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
  const board = boardOf('a b . / b a #')
  const refusal = refusalOf(() => playPair(board, pair, 'none'))
  expect(refusalOf(() => step({ board, tiles: numberTiles(board) }, pair, 'none'))).toEqual(refusal)
  expect(refusal).toMatchObject({ code: 'illegal-move', details: { reason } })
})
