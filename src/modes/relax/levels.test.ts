import { expect, test } from 'vitest'
import { formatBoard } from '../../formats/board-text.ts'
import { requireEvenKinds, STONE } from '../../rules/board.ts'
import { requireSoundMarks } from '../../rules/marks.ts'
import { flowOf } from '../../rules/mechanics/current.ts'
import { blastAround } from '../../rules/mechanics/firecracker.ts'
import { markedPlaces } from '../../rules/mechanics/mechanic.ts'
import { isAtRest, removePair, SLIDES } from '../../rules/slide.ts'
import { hashOf } from '../../solver/random.ts'
import { clears } from '../../solver/safe-pairs.ts'
import { DRAWINGS, SMALL_DRAWINGS } from './drawings.ts'
import { dealLevel, HARVEST_SLACK } from './levels.ts'
import { planOf } from './plan.ts'
import { bringsIdea } from './relax.ts'
import { around } from './shapes.ts'

const range = (from, count) => Array.from({ length: count }, (_, index) => from + index)

const DEALS = [...range(1, 300), ...range(999_999_999_999_900, 50)].flatMap((level) =>
  [false, true].map((small) => ({ level, small, ...dealLevel(level, `seed ${level}`, small) })),
)

const dealsWith = (name) => DEALS.filter(({ board }) => board.layers?.[name])

function ideasOf(level) {
  const { slide, terrain, marks, goal } = planOf(level)
  return [slide, terrain, ...marks, goal].filter((idea) => idea && idea !== 'none')
}

test('every level is sound, stands still, has what its plan says, and is won by its solution', () => {
  for (const { level, board, slide, solution } of DEALS) {
    requireSoundMarks(board)
    requireEvenKinds(board)
    expect(isAtRest(board, slide) && clears(board, slide, solution), `level ${level}`).toBe(true)
    const present = [slide, board.cells.includes(STONE) && 'stones', ...Object.keys(board.layers ?? {})]
    expect(present, `level ${level}`).toEqual(expect.arrayContaining(ideasOf(level)))
  }
})

test('every drawing is a rectangle with an even number of tiles', () => {
  for (const drawing of [...SMALL_DRAWINGS, ...DRAWINGS]) {
    expect(new Set(drawing.map((row) => row.length)).size).toBe(1)
    expect(drawing.join('').replaceAll('.', '').length % 2).toBe(0)
  }
})

test('a board fits seven by ten cells, or five by eight if small, and a rabbit’s is never turned', () => {
  for (const { board, small, upright } of DEALS) {
    const [across, down] = upright ? [board.cols, board.rows] : [board.rows, board.cols]
    expect(across).toBeLessThanOrEqual(small ? 5 : 7)
    expect(down).toBeLessThanOrEqual(small ? 8 : 10)
    if (board.layers?.rabbit) expect(upright).toBe(true)
  }
})

test('a mark first comes alone, on a level that introduces it, and every third level is a rest', () => {
  const met = new Set()
  for (const level of range(1, 53)) {
    const ideas = ideasOf(level)
    const fresh = ideas.filter((idea) => !met.has(idea))
    expect(fresh, `level ${level}`).toEqual(bringsIdea(level) ? [ideas[0]] : [])
    if (bringsIdea(level)) expect(ideas).toHaveLength(1)
    if (level % 3 === 2) expect(ideas).toEqual([])
    for (const idea of fresh) met.add(idea)
  }
  const later = range(54, 500).flatMap(ideasOf)
  expect(later.filter((idea) => !met.has(idea) && !SLIDES.includes(idea))).toEqual([])
})

test('the levels from 500 still differ in ideas and in shape', () => {
  const levels = range(500, 30)
  const shapeOf = (level) => dealLevel(level, 'abc').board.cells.map(Math.sign).join('')
  expect(new Set(levels.flatMap(ideasOf)).size).toBeGreaterThanOrEqual(14)
  expect(new Set(levels.map(shapeOf)).size).toBeGreaterThanOrEqual(27)
})

test('a firecracker lies beside a stone, and gates enclose some tiles but not the key', () => {
  for (const { board } of dealsWith('firecracker'))
    for (const place of markedPlaces(board.layers.firecracker))
      expect(blastAround(board, place).map((each) => board.cells[each])).toContain(STONE)
  for (const { board } of dealsWith('gate')) {
    const outside = new Set(markedPlaces(board.layers.key))
    for (const place of board.cells.keys()) if (around(board, place).includes(-1)) outside.add(place)
    for (const place of outside)
      if (place >= 0 && !board.layers.gate[place]) for (const next of around(board, place)) outside.add(next)
    expect(board.cells.filter((cell, place) => cell > 0 && !outside.has(place)).length).toBeGreaterThan(1)
  }
})

test('a stream runs from edge to edge, and a current in one ring or two whole rows', () => {
  for (const { board } of dealsWith('stream'))
    expect([board.cols, board.rows, 2 * board.rows]).toContain(markedPlaces(board.layers.stream).length)
  for (const { board } of dealsWith('current')) {
    const flow = flowOf(board, board.layers.current)
    const jumps = [...flow].filter(([from, to]) => !around(board, from).includes(to))
    expect(jumps.map(([from, to]) => Math.abs(from - to) + 1)).toEqual(
      jumps.length ? [board.cols, board.cols] : [],
    )
  }
})

test('a harvest leaves pairs to spare', () => {
  for (const { board, slide, solution } of dealsWith('harvest')) {
    let position = board
    for (const pair of solution) {
      expect(Math.min(...position.layers.harvest.filter(Boolean))).toBeGreaterThan(HARVEST_SLACK)
      position = removePair(position, pair, slide)
    }
  }
})

// Links rely on these. If one changes, mend the dealer and not the hash.
test('a level and a seed give the board that they always have', () => {
  const frozen = (levels, seed) =>
    hashOf(
      levels
        .map((level) => dealLevel(level, seed))
        .map(({ slide, board }) => slide + formatBoard(board))
        .join(),
    )
  expect([
    frozen([40], 'abc'),
    frozen(range(1, 60), 'plum'),
    frozen(range(500, 60), '梅'),
  ]).toMatchInlineSnapshot(`
    [
      "19e30wthy",
      "36ltwxdm",
      "tiuvdgfv",
    ]
  `)
  expect(frozen([40], 'abd')).not.toBe(frozen([40], 'abc'))
})
