import fc from 'fast-check'
import { expect, test } from 'vitest'
import { parseBoard } from '../formats/board-text.ts'
import { type Board, EMPTY, STONE } from '../rules/board.ts'
import { isAtRest, SLIDES, type Slide } from '../rules/slide.ts'
import { anyEvenBoard, boardOf, refusalOf, shapeOf } from '../rules/testing/boards.ts'
import { referenceClears, referenceWinnable } from '../rules/testing/reference.ts'
import { needsOtherCells } from './clearing.ts'
import { hashOf } from './random.ts'
import { reshuffleBoard, reshuffleStably } from './reshuffle.ts'
import { clears } from './safe-pairs.ts'
import stony from './testing/stony.txt?raw'

const SEEDS = Array.from({ length: 20 }, (_, index) => String(index))

test.each(SLIDES)(
  'with slide %s the tiles are kept, can be won, and change cells only if they must',
  (slide) => {
    fc.assert(
      fc.property(anyEvenBoard(6), fc.string(), (before, seed) => {
        const stuck = !referenceWinnable(shapeOf(before), slide)
        expect(needsOtherCells(before, slide)).toBe(stuck)
        if (stuck && refusalOf(() => reshuffleBoard(before, slide, seed))?.code === 'undealable') {
          expect(everyShapeLike(before).some((shape) => referenceWinnable(shape, slide))).toBe(false)
          return
        }
        const { board, solution } = reshuffleBoard(before, slide, seed)
        const kinds = new Set(before.cells.filter((cell) => cell > EMPTY))
        expect(referenceClears(board, solution, slide)).toBe(true)
        expect(board.words).toEqual(before.words)
        expect(board.cells.toSorted()).toEqual(before.cells.toSorted())
        expect(board.cells.map((cell) => cell === STONE)).toEqual(before.cells.map((cell) => cell === STONE))
        expect(movedTiles(before, board) > 0).toBe(stuck)
        expect(board.cells.join() !== before.cells.join()).toBe(stuck || kinds.size > 1)
      }),
      { seed: 8, numRuns: 100 },
    )
  },
)

test.each<[string, Slide, string, number]>([
  ['one of the last pair is sealed in', 'none', '# # # . / # a # . / # # # a', 1],
  ['both are sealed in', 'none', '# # # # # / # a # a # / # # # # # / . . . . .', 2],
  ['the last pair is three turns apart', 'none', 'a # . / # a . / . . #', 1],
  ['a sealed tile among others', 'down', '# # # . . / # a # . b / # # # a b', 1],
  [
    'a stack stands on the tile that is cut off',
    'down',
    '# # # . / # b # . / # b # . / # a # . / # # # a',
    1,
  ],
])('when %s, few tiles move and the board is at rest', (_, slide, picture, expected) => {
  const before = boardOf(picture)
  expect(needsOtherCells(before, slide)).toBe(true)
  for (const seed of SEEDS) {
    const { board, solution } = reshuffleBoard(before, slide, seed)
    expect([movedTiles(before, board), isAtRest(board, slide)]).toEqual([expected, true])
    expect(referenceClears(board, solution, slide)).toBe(true)
  }
})

test('a seed always gives the same reshuffle, and another seed another', () => {
  const board = boardOf('a b c d / e f g h / h g f e / d c b a')
  expect(reshuffleBoard(board, 'left', 'one')).toEqual(reshuffleBoard(board, 'left', 'one'))
  expect(reshuffleBoard(board, 'left', 'one')).not.toEqual(reshuffleBoard(board, 'left', 'two'))
})

test.each([
  ['a a / . b', { code: 'odd-kind', details: { word: 'b', count: 1, row: 1, col: 1 } }],
  ['a # / # a', { code: 'undealable' }],
  ['a # # / # . # / # # a', { code: 'undealable' }],
])('%s is refused', (picture, refusal) => {
  expect(refusalOf(() => reshuffleBoard(boardOf(picture), 'none', ''))).toMatchObject(refusal)
})

test.each([reshuffleBoard, reshuffleStably])(
  'a maze that only the solver wins keeps its cells: %o',
  (reshuffle) => {
    const before = parseBoard(stony)
    const { board, solution } = reshuffle(before, 'none', 'a')
    expect([movedTiles(before, board), clears(board, 'none', solution)]).toEqual([0, true])
  },
)

test('the library keeps its released results', () => {
  const boards = ['a b # c / c # b a', '# # # . . / # a # . b / # # # a b', 'a b c / c a b'].map(boardOf)
  const deals = SLIDES.flatMap((slide) => boards.map((board) => reshuffleStably(board, slide, 'kept')))
  expect(hashOf(JSON.stringify(deals.map(({ board, solution }) => [board.cells, solution])))).toBe('80dntgkf')
})

test.each<[string, string, Record<string, number[]> | undefined]>([
  ['marks that can be won stay', 'a b b a // marks / ice . . ice', { ice: [1, 0, 0, 1] }],
  ['only the mechanic at fault goes', 'a b b a // marks / bud:9 . . ice', { ice: [0, 0, 0, 1] }],
  ['a goal is the last to go', 'a a b b // marks / lantern:1+ice ice ice ice', { lantern: [1, 0, 0, 0] }],
  [
    'two at fault go, and the third stays',
    'a a b b // marks / bud:9+ice ice+swallow ice ice',
    { swallow: [0, 1, 0, 0] },
  ],
  [
    'a harvest gets the least it needs',
    'a a b b // marks / harvest:1 harvest:1 harvest:1 .',
    { harvest: [4, 4, 4, 0] },
  ],
  [
    'a harvest is eased while another mechanic goes',
    'a a b b // marks / harvest:1+bud:9 harvest:1 harvest:1 .',
    { harvest: [4, 4, 4, 0] },
  ],
  ['all go if they must', 'a a // marks / bud:9+ice .', undefined],
])('among marks, %s', (_, picture, layers) => {
  const { board, solution } = reshuffleBoard(boardOf(picture), 'none', '')
  expect([board.layers, clears(board, 'none', solution)]).toEqual([layers, true])
})

function movedTiles(before: Board, after: Board): number {
  return after.cells.filter((cell, place) => cell > EMPTY && before.cells[place] === EMPTY).length
}

/** Every way to put as many tiles, all of one kind, among the same stones. */
function everyShapeLike(board: Board): Board[] {
  const fill = (cells: number[], left: number, from: number): number[][] =>
    left === 0
      ? [cells]
      : cells.flatMap((cell, place) =>
          place >= from && cell === EMPTY ? fill(cells.with(place, 1), left - 1, place) : [],
        )
  const bare = board.cells.map((cell) => Math.min(cell, EMPTY))
  return fill(bare, board.cells.filter((cell) => cell > EMPTY).length, 0).map((cells) => ({
    ...board,
    cells,
  }))
}
