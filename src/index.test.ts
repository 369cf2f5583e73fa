import fc from 'fast-check'
import { expect, test } from 'vitest'
import {
  applyMove,
  type Board,
  deal,
  findLink,
  findMoves,
  formatBoard,
  parseBoard,
  reshuffle,
  SLIDES,
} from './index.ts'
import { frozen, refusalOf } from './rules/testing/boards.ts'

const board = frozen(parseBoard('a b a\n# b .'))
const a = frozen({ row: 0, col: 0 })
const b = frozen({ row: 0, col: 2 })
const options = frozen({ rows: 2, cols: 3, kinds: 2, slide: 'down', seed: 's' } as const)
const layoutOptions = frozen({ layout: 'x x # x x', kinds: 2, slide: 'left', seed: 's' } as const)

/** What a caller without types might pass. */
const wrong = (value: unknown): never => value as never

test('links and moves are told in cells', () => {
  expect(findLink(board, a, b)).toEqual([a, { row: -1, col: 0 }, { row: -1, col: 2 }, b])
  expect(findLink(board, a, { row: 1, col: 0 })).toBeNull()
  expect(findMoves(board)).toEqual([
    [a, b],
    [
      { row: 0, col: 1 },
      { row: 1, col: 1 },
    ],
  ])
  expect(formatBoard(applyMove(board, [a, b], 'left'))).toBe('b . .\n# b .')
})

test.each(SLIDES)('a game with slide %s can be played on frozen boards that went through JSON', (slide) => {
  const stored = (position: Board): Board => frozen(JSON.parse(JSON.stringify(position)))
  const dealt = deal({ rows: 5, cols: 8, kinds: 9, slide, seed: 'game' })
  const begun = applyMove(stored(dealt.board), frozen(dealt.solution[0]!), slide)
  const mixed = reshuffle(stored(begun), frozen({ slide, seed: 'again' }))
  const end = mixed.solution.reduce((position, move) => applyMove(stored(position), move, slide), mixed.board)
  expect(formatBoard(end)).toMatch(/^[. \n]+$/)
})

test('a layout is board text, and generator 1 is the default', () => {
  expect(formatBoard(deal(layoutOptions).board)).toMatch(/^[12] [12] # [12] [12]$/)
  expect(deal({ ...options, generator: 1 })).toEqual(deal(options))
})

test.each<[string, () => unknown]>([
  ['text', () => parseBoard(wrong(7))],
  ['board', () => findMoves(wrong(null))],
  ['board.rows', () => findMoves({ ...board, rows: 0 })],
  ['board.cells', () => findMoves({ ...board, cols: 2 })],
  ['board.cells[1]', () => findMoves({ ...board, cells: board.cells.with(1, 3) })],
  ['board.cells[2]', () => findLink({ ...board, cells: board.cells.with(2, 0.5) }, a, b)],
  ['board.words', () => findMoves({ ...board, words: wrong('ab') })],
  ['board.words[1]', () => formatBoard({ ...board, words: ['a', 'a'] })],
  ['board.words[0]', () => formatBoard({ ...board, words: ['a b', 'c'] })],
  ['a.row', () => findLink(board, { row: -1, col: 0 }, b)],
  ['b.col', () => findLink(board, a, { row: 0, col: 3 })],
  ['move', () => applyMove(board, wrong([a]), 'none')],
  ['move[1].row', () => applyMove(board, [a, { row: 0.5, col: 0 }], 'none')],
  ['slide', () => applyMove(board, [a, b], wrong('constructor'))],
  ['options', () => reshuffle(board, wrong(undefined))],
  ['seed', () => deal({ ...options, seed: wrong(1) })],
  ['kinds', () => deal({ ...options, kinds: 0 })],
  ['generator', () => deal({ ...options, generator: 2 })],
  ['rows', () => deal(wrong({ ...options, layout: 'x x' }))],
])('a bad %s is named', (argument, call) => {
  expect(refusalOf(call)).toMatchObject({ code: 'bad-argument', details: { argument } })
})

test('sizes that cannot be dealt have codes of their own', () => {
  expect(refusalOf(() => deal({ ...options, cols: 31 }))?.code).toBe('board-too-large')
  expect(refusalOf(() => deal({ ...options, rows: 3 }))?.code).toBe('odd-places')
})

test('whatever is passed, the only errors are coded ones', () => {
  const junk = fc.oneof(
    fc.anything({ withBigInt: true, withNullPrototype: true }),
    fc.constant(Symbol('junk')),
  )
  fc.assert(
    fc.property(junk.map(wrong), (value) => {
      const spoiled = <Whole extends object>(whole: Whole): Whole[] => [
        value,
        ...Object.keys(whole).map((key) => ({ ...whole, [key]: value })),
      ]
      for (const bad of [
        ...spoiled(board),
        { ...board, cells: board.cells.with(0, value) },
        { ...board, words: ['a', value] },
      ]) {
        refusalOf(() => formatBoard(bad))
        refusalOf(() => findMoves(bad))
        refusalOf(() => findLink(bad, a, b))
        refusalOf(() => reshuffle(bad, options))
      }
      for (const bad of spoiled(a)) refusalOf(() => applyMove(board, [bad, b], 'up'))
      for (const bad of [...spoiled(options), ...spoiled(layoutOptions)]) refusalOf(() => deal(bad))
    }),
    { seed: 9, numRuns: 300 },
  )
})
