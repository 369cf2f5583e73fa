import { expect, test } from 'vitest'
import { dealLevel } from './levels.ts'
import { DRAWING_NAMES, drawingAt, drawingOn } from './named-shape.ts'
import { planOf } from './plan.ts'

const DEALS = Array.from({ length: 120 }, (_, index) => index + 1).flatMap((level) =>
  [false, true].map((small) => ({ level, small, ...dealLevel(level, `seed ${level}`, small) })),
)

test('the first levels are a heart and a flower, and the third is no drawing', () => {
  expect([1, 2, 3].map((level) => drawingAt(level, false))).toEqual(['heart', 'first-flower', null])
})

test('a level is dealt on the drawing that is foretold, and every drawing has its turn', () => {
  const foretold = DEALS.filter(({ level, small }) => drawingAt(level, small))
  for (const deal of foretold) expect(drawingOn(deal)).toBe(drawingAt(deal.level, deal.small))
  expect(new Set(foretold.map(drawingOn))).toEqual(new Set(DRAWING_NAMES))
})

test('a drawing is known under its marks, and no other shape is taken for one', () => {
  expect(DEALS.some((deal) => deal.board.layers && drawingOn(deal))).toBe(true)
  for (const deal of DEALS)
    expect(Boolean(drawingOn(deal))).toBe(deal.upright && planOf(deal.level).goal !== 'rabbit')
})
