import fc from 'fast-check'
import { expect, test } from 'vitest'
import type { Board } from '../../rules/board.ts'
import { isAtRest, SLIDES, settled } from '../../rules/slide.ts'
import { anyBoard } from '../../rules/testing/boards.ts'
import { centreOf, layOut, placeOnScreen, placeShownAt, RING, turnedSlide } from './layout.ts'

const CLASSIC = { rows: 7, cols: 12 }

test.each([
  [1350, 690, false],
  [3800, 2000, false],
  [380, 690, true],
  [640, 380, false],
])('the board and its ring fill %i×%i without spilling', (x, y, turned) => {
  const layout = layOut(CLASSIC, { x, y })
  const fill = Math.max(
    (layout.width * (layout.cols + 2 * RING)) / x,
    (layout.height * (layout.rows + 2 * RING)) / y,
  )
  expect(layout.turned).toBe(turned)
  expect(fill).toBeGreaterThan(0.96)
  expect(fill).toBeLessThanOrEqual(1)
})

test('a turned board is a quarter turn clockwise, and every place has one spot', () => {
  const layout = layOut(CLASSIC, { x: 380, y: 690 })
  expect(placeOnScreen(layout, 0)).toEqual({ row: 0, col: 6 })
  expect(placeOnScreen(layout, 83)).toEqual({ row: 11, col: 0 })
  for (let place = 0; place < 84; place++)
    expect(placeShownAt(layout, placeOnScreen(layout, place))).toBe(place)
})

test('a path around the outside runs within the ring', () => {
  const layout = { rows: 2, cols: 2, turned: false, width: 100, height: 100 }
  expect(centreOf(layout, { row: -1, col: 2 })).toEqual({ x: expect.closeTo(218), y: expect.closeTo(-18) })
})

/** A quarter turn clockwise: the bottom row becomes the left column. */
function rotated(board: Board): Board {
  const { rows, cols, cells } = board
  const turned = cells.map(
    (_, place) => cells[(rows - 1 - (place % rows)) * cols + Math.floor(place / rows)]!,
  )
  return { ...board, rows: cols, cols: rows, cells: turned }
}

// The middle one of an odd number of rows belongs to the lower half, which no slide's name expresses.
const evenHeightBoard = anyBoard(6).filter(({ rows }) => rows % 2 === 0)

test.each(SLIDES)('on a turned board, %s looks like the slide that its arrow shows', (slide) => {
  // These two slide along both axes, in an order that turning swaps, so only where tiles rest is alike.
  const bothAxes = slide === 'inward' || slide === 'outward'
  fc.assert(
    fc.property(evenHeightBoard, (board) => {
      const seen = rotated(settled(board, slide))
      expect(isAtRest(seen, turnedSlide(slide))).toBe(true)
      if (!bothAxes) expect(seen).toEqual(settled(rotated(board), turnedSlide(slide)))
    }),
    { seed: 1 },
  )
})
