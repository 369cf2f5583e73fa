import { expect, test } from 'vitest'
import { wordsStage } from '../../../modes/words/round.ts'
import { countTiles } from '../../../rules/board.ts'
import { openPairs } from '../../../rules/link.ts'
import { arrange, wordsThatFit } from './fit.ts'

const SCREENS = { phone: { x: 360, y: 640 }, sideways: { x: 740, y: 360 }, laptop: { x: 1366, y: 768 } }
const listOf = (back) => Array.from({ length: 24 }, (_, at) => [String.fromCharCode(0x4e00 + at), back + at])

function roundOf(words, pairs, isOpen, screen, seed = 's') {
  const entries = wordsThatFit(words, pairs, isOpen, screen)
  const list = { id: 'x', name: 'x', entries }
  return wordsStage({ list, entries, ...arrange(entries, isOpen, screen), progress: {}, timed: false, seed })
}

test.each(Object.entries(SCREENS))(
  'every right answer links from the start on a %s screen',
  (_name, screen) => {
    for (const back of ['a', 'mountain', 'a journey of a thousand miles begins with a single step ']) {
      for (const pairs of [1, 2, 3, 4, 5, 7, 8, 12, 13, 16, 23, 24]) {
        const { board, entries, rules } = roundOf(listOf(back).slice(0, pairs), pairs, true, screen)
        expect(countTiles(board)).toBe(entries.length * 2)
        expect(openPairs(board)).toHaveLength(entries.length)
        // Where a reshuffle is allowed, any two tiles link.
        const alike = { ...board, cells: board.cells.map((kind) => Math.min(1, kind)) }
        if (rules.shuffles !== 0)
          expect(openPairs(alike)).toHaveLength(entries.length * (entries.length * 2 - 1))
      }
    }
  },
)

test('short words fill the largest round even on a phone, and long ones make a smaller round', () => {
  for (const screen of [SCREENS.phone, SCREENS.laptop])
    expect(roundOf(listOf('a'), 24, true, screen).entries).toHaveLength(24)
  expect(roundOf(listOf('internationalisation'), 24, true, SCREENS.phone).entries.length).toBeLessThan(12)
})

test('in lanes a partner may be anywhere along the lane', () => {
  const partners = Array.from({ length: 40 }, (_, seed) => {
    const { cells } = roundOf(listOf('a'), 24, true, SCREENS.phone, `${seed}`).board
    return cells.lastIndexOf(cells[0])
  })
  expect(new Set(partners).size).toBeGreaterThan(8)
})

test('the harder layout does block', () => {
  expect(openPairs(roundOf(listOf('a'), 24, false, SCREENS.laptop).board).length).toBeLessThan(24)
})
