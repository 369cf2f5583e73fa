import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { type Board, countTiles, type Place, placesByKind } from '../rules/board.ts'
import { SLIDES } from '../rules/slide.ts'
import { anyEvenBoard, boardOf, pictureOf, refusalOf, shapeOf } from '../rules/testing/boards.ts'
import { referenceClears, referenceWinnable } from '../rules/testing/reference.ts'
import { areNeighbours, isOnRim } from './clearing.ts'
import { dealBoard } from './deal.ts'
import { dealLayout } from './layouts.ts'

const POCKET = ['# # # # # ', '# # x x # ', '# # # x x ', '# x # x x ', '# x x x # ']
/** Sealed pockets that a careless move spoils, so that only the search clears them all. */
const POCKETS = boardOf(
  [...POCKET, ...POCKET, ...POCKET, ...POCKET, POCKET[0]!].map((row) => `${row.repeat(4)}#`).join('/'),
)

describe.each(SLIDES)('with slide %s', (slide) => {
  test('a rectangle of any shape is spread evenly over the kinds and cleared by its solution', () => {
    const side = fc.integer({ min: 1, max: 13 })
    fc.assert(
      fc.property(side, side, fc.integer({ min: 1, max: 90 }), fc.string(), (rows, cols, kinds, seed) => {
        fc.pre((rows * cols) % 2 === 0)
        const { board, solution } = dealBoard({ rows, cols, kinds, slide, seed })
        const counts = [...placesByKind(board).values()].map((places) => places.length)
        expect(countTiles(board)).toBe(rows * cols)
        expect([counts.length, board.words.length]).toEqual(Array(2).fill(Math.min(kinds, (rows * cols) / 2)))
        expect(Math.max(...counts) - Math.min(...counts)).toBeLessThanOrEqual(2)
        expect(referenceClears(board, solution, slide)).toBe(true)
      }),
      { seed: 6, numRuns: 25 },
    )
  })

  test('so is the largest board', () => {
    const { board, solution } = dealBoard({ rows: 30, cols: 30, kinds: 42, slide, seed: 'large' })
    expect(referenceClears(board, solution, slide)).toBe(true)
  })

  test('a layout is dealt as it stands, and refused only if no deal could be won', () => {
    fc.assert(
      fc.property(anyEvenBoard(6), fc.string(), (layout, seed) => {
        fc.pre(countTiles(layout) > 0)
        const options = { layout, kinds: 4, slide, seed }
        if (refusalOf(() => dealLayout(options))) {
          expect(referenceWinnable(shapeOf(layout), slide)).toBe(false)
          return
        }
        const { board, solution } = dealLayout(options)
        expect(shapeOf(board)).toEqual(shapeOf(layout))
        expect(referenceClears(board, solution, slide)).toBe(true)
      }),
      { seed: 7, numRuns: 80 },
    )
  })

  test.each([
    [4, 6, 12],
    [7, 12, 21],
    [7, 12, 42],
    [5, 8, 3],
  ])('%i rows of %i with %i kinds look like a uniform shuffle', (rows, cols, kinds) => {
    const boards = Array.from(
      { length: 100 },
      (_, seed) => dealBoard({ rows, cols, kinds, slide, seed: `${seed}` }).board,
    )
    const onRim = (place: Place): boolean => isOnRim(boards[0]!, place)
    const neighbours = twinRatio(boards, (a, b) => areNeighbours(boards[0]!, a, b))
    expect(Math.abs(neighbours - 1)).toBeLessThan(0.25)
    expect(Math.abs(twinRatio(boards, (a, b) => onRim(a) && onRim(b)) - 1)).toBeLessThan(0.25)
  })
})

test('a layout of many tight pockets is dealt', () => {
  const { board, solution } = dealLayout({ layout: POCKETS, kinds: 9, slide: 'none', seed: 'tight' })
  expect(referenceClears(board, solution, 'none')).toBe(true)
})

test.each([
  ['x x x', 'odd-places'],
  ['. #', 'empty-board'],
  ['x # / # x', 'undealable'],
])('the layout %s is refused as %s', (picture, code) => {
  const options = { layout: boardOf(picture), kinds: 1, slide: 'none', seed: '' } as const
  expect(refusalOf(() => dealLayout(options))?.code).toBe(code)
})

// Shared links and Daily dates depend on these. If one fails, restore the generator: never update the snapshot.
describe('generator 1 never changes', () => {
  test('on a small board', () => {
    expect(
      pictureOf(dealBoard({ rows: 4, cols: 6, kinds: 8, slide: 'down', seed: '连连看' }).board),
    ).toMatchInlineSnapshot(`"8 6 2 5 4 3 / 7 3 4 2 8 4 / 4 2 2 1 7 1 / 3 1 6 5 1 3"`)
  })

  test('on large boards with every slide', () => {
    const deals = SLIDES.flatMap((slide) =>
      [21, 72].map((kinds) => dealBoard({ rows: 9, cols: 16, kinds, slide, seed: 'golden' })),
    )
    expect(checksum(deals)).toMatchInlineSnapshot(`3795119706`)
  })

  test('among stones', () => {
    const garden = boardOf('. x x x x . / x x # # x x / x # x x # x / x x x x x x / # x x x x #')
    const deals = SLIDES.map((slide) => dealLayout({ layout: garden, kinds: 7, slide, seed: 'golden' }))
    const tight = dealLayout({ layout: POCKETS, kinds: 9, slide: 'none', seed: 'golden' })
    expect(checksum([...deals, tight])).toMatchInlineSnapshot(`2828660260`)
  })
})

/** How often two related places hold one kind, over how often any two do, which is a uniform shuffle's rate. */
function twinRatio(boards: readonly Board[], related: (a: Place, b: Place) => boolean): number {
  const places = [...boards[0]!.cells.keys()]
  const pairs = places.flatMap((a) => places.slice(a + 1).map((b) => [a, b] as const))
  const rate = (among: typeof pairs): number =>
    boards.reduce((sum, { cells }) => sum + among.filter(([a, b]) => cells[a] === cells[b]).length, 0) /
    among.length
  return rate(pairs.filter(([a, b]) => related(a, b))) / rate(pairs)
}

function checksum(deals: readonly { board: Board; solution: unknown }[]): number {
  const text = deals.map(({ board, solution }) => `${board.cells} ${solution}`).join()
  return [...text].reduce((sum, letter) => (Math.imul(sum, 31) + letter.charCodeAt(0)) >>> 0, 0)
}
