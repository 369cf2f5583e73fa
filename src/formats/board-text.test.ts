import fc from 'fast-check'
import { expect, test } from 'vitest'
import { anyBoard, refusalOf } from '../rules/testing/boards.ts'
import { formatBoard, parseBoard } from './board-text.ts'

test('kinds are numbered as they first appear, and any word will do', () => {
  expect(parseBoard('猫 . __proto__\n# ## 猫')).toEqual({
    rows: 2,
    cols: 3,
    cells: [1, 0, 2, -1, 3, 1],
    words: ['猫', '__proto__', '##'],
  })
})

test.each([
  ['a byte-order mark', '\uFEFFa b\nb a'],
  ['Windows line ends', 'a b\r\nb a\r\n'],
  ['old Mac line ends', 'a b\rb a\r'],
  ['tabs from a spreadsheet', 'a\tb\nb\ta\t'],
  ['full-width and repeated spaces', ' a\u3000b \nb  \u00A0 a'],
  ['blank lines around', '\n \n\r\na b\nb a\n\t\n\n'],
])('accepts %s', (_, text) => {
  expect(formatBoard(parseBoard(text))).toBe('a b\nb a')
})

test.each([
  ['a blank cell between tabs is empty', '\ta\tb\r\n\t\t\r\nb\ta\t\r\n', '. a b\n. . .\nb a .'],
  ['tabs that only line words up are spaces', 'a\t\tlonger\nlonger\ta', 'a longer\nlonger a'],
  ['commas and quotes belong to their words', 'a,b "c"\n"c" a,b', 'a,b "c"\n"c" a,b'],
])('%s', (_, text, board) => {
  expect(formatBoard(parseBoard(text))).toBe(board)
})

test('accepts 30×30', () => {
  expect(parseBoard(`${'a '.repeat(30)}\n`.repeat(30)).cells).toHaveLength(900)
})

test.each([
  ['nothing', '', 'empty-board', {}],
  ['only blanks', ' \n'.repeat(1e6), 'empty-board', {}],
  ['a short row', '\r\n\na b\nb', 'ragged-row', { line: 4, found: 1, expected: 2 }],
  ['a blank line within', 'a b\r\n\r\nb a', 'ragged-row', { line: 2, found: 0 }],
  ['31 columns', 'a '.repeat(31), 'board-too-large', { line: 1, side: 'columns' }],
  ['31 rows', 'a\n'.repeat(31), 'board-too-large', { line: 31, side: 'rows' }],
  ['millions of columns', 'a '.repeat(1e7), 'board-too-large', { line: 1 }],
  ['millions of rows', 'a\n'.repeat(1e7), 'board-too-large', { line: 31 }],
])('refuses %s', (_, text, code, details) => {
  expect(refusalOf(() => parseBoard(text))).toMatchObject({ code, details })
})

test('what is written reads back', () => {
  fc.assert(
    fc.property(anyBoard(30), (board) => formatBoard(parseBoard(formatBoard(board))) === formatBoard(board)),
    { seed: 4 },
  )
})

test('any text is refused with a code, or read without losing a word', () => {
  const piece = fc.oneof(
    fc.constantFrom(...'a.#  \n\r\t\uFEFF\u2028'),
    fc.string({ unit: 'binary', maxLength: 2 }),
  )
  fc.assert(
    fc.property(fc.string({ unit: piece, maxLength: 40 }), (text) => {
      if (refusalOf(() => parseBoard(text))) return
      const board = parseBoard(text)
      const filled = (written: string): string[] =>
        written.split(/\s+/).filter((word) => word && word !== '.')
      expect(filled(formatBoard(board))).toEqual(filled(text))
      expect(parseBoard(formatBoard(board))).toEqual(board)
    }),
    { seed: 5, numRuns: 3000 },
  )
})
