import { expect, test } from 'vitest'
import { careful, careless, lossRate } from '../bench/balance/choices.ts'
import { JOURNEY, journeyStage } from '../src/modes/journey/boards.ts'
import { layOut } from '../src/web/board/layout.ts'

/** What the bars and a goal leave for the board on a 360×640 screen. */
const PHONE_ROOM = { x: 350, y: 477 }

test('every Journey board has tiles that fit a finger on a small phone', () => {
  const small = JOURNEY.filter(({ layout }) => layOut(layout, PHONE_ROOM, 'shape').width < 38)
  expect(small.map(({ name }) => name[0])).toEqual([])
})

function losses(level, chooser, games) {
  const { board, rules } = journeyStage(level)
  return lossRate(board, rules.slide, chooser, games, 'test')
}

test('careless play gets through the first term', () => {
  for (const level of [1, 2, 3]) expect(losses(level, careless, 20)).toBeLessThanOrEqual(0.05)
})

test.each([36, 54, 72])('the finale at level %i rewards thought', (level) => {
  expect(losses(level, careless, 20)).toBeGreaterThanOrEqual(0.25)
  expect(losses(level, careful, 6)).toBeLessThan(0.2)
})
