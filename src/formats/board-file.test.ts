import fc from 'fast-check'
import { expect, test } from 'vitest'
import { anyBoard, refusalOf } from '../rules/testing/boards.ts'
import { readBoardFile, readLayoutFile } from './board-file.ts'
import { formatBoard, parseBoard } from './board-text.ts'

test.each([
  ['typed text', '\uFEFF . a  b\r\n\r\nb\u3000# a\r\n\x1a'],
  ['full-width forms', '。 ａ ｂ\nb ＃ a\u200b'],
  ['a tab among spaces', '. a\tb\nb # a\t'],
  ['an indent of tabs', '\t. a b\n\tb # a'],
  ['a paste with blank cells', '\ta\tb\r\nb\t#\ta\r\n'],
  ['a block from a chat', '```text\n. a b\nb # a\n```\n'],
  ['CSV', ',a,b\nb,#,a'],
  ['CSV with spaces', '., a, b\nb, #, a'],
  ['quoted CSV', '"";"a";="b"\r"b"; "#" ;"a "'],
  ['a sep= line', 'sep=:\n:a:b\nb:#:a'],
  ['blank margins', ',,,,,\n,,a,b,,\n,b,#,a,,\n"","",,,,\n'],
  ['Chinese commas', '．，a，b\nb，#，a'],
  ['typed rows in one column', '". a b",,\n"b # a",,'],
  ['typed rows in quotes', '". a b"\n"b # a"'],
])('reads %s', (_, text) => {
  expect(formatBoard(readBoardFile(text))).toBe('. a b\nb # a')
})

test.each([
  ['an empty row within', 'a,a\n,\nb,b', 'a a\n. .\nb b'],
  ['commas in typed words', 'a,b c\nc a,b', 'a,b c\nc a,b'],
  ['commas in pasted words', 'a,b,c\td\nd\ta,b,c', 'a,b,c d\nd a,b,c'],
  ['separators and quotes in quotes', '"a,b","5"""\n"5""","a,b"', 'a,b 5"\n5" a,b'],
  ['pasted cells of two words', 'red fox\tblue jay\nblue jay\tred fox', 'red_fox blue_jay\nblue_jay red_fox'],
  ['cells of two words', 'red fox,cat\ncat,red fox', 'red_fox cat\ncat red_fox'],
])('keeps %s', (_, text, board) => {
  expect(formatBoard(readBoardFile(text))).toBe(board)
})

test.each([
  ['nothing', ',,\n\n', 'empty-board', {}],
  ['no tiles', '. #', 'empty-board', {}],
  ['a short CSV row', 'sep=,\na,b,c\n\nc,b\na,d,d', 'ragged-row', { line: 4, found: 2, expected: 3 }],
  ['a long CSV row', 'a,b\nb,a,c\nc,c', 'ragged-row', { line: 2, found: 3, expected: 2 }],
  ['a title', 'Mine\na b\nb a', 'ragged-row', { line: 1, found: 1, expected: 2 }],
  ['an odd kind', 'a,a\nb,', 'odd-kind', { word: 'b', count: 1, row: 1, col: 0 }],
  ['31 columns', 'a,'.repeat(31), 'board-too-large', { line: 1, side: 'columns' }],
  ['31 rows', 'a\ta\n'.repeat(31), 'board-too-large', { line: 31, side: 'rows' }],
])('refuses %s', (_, text, code, details) => {
  expect(refusalOf(() => readBoardFile(text))).toMatchObject({ code, details })
})

test('a board reads the same with any separator', () => {
  fc.assert(
    fc.property(anyBoard(30), fc.constantFrom(...' \t,;，'), (board, separator) => {
      fc.pre(board.cells.some((cell) => cell > 0))
      const text = formatBoard(board)
      return formatBoard(readLayoutFile(text.replaceAll(' ', separator))) === text
    }),
    { seed: 7 },
  )
})

test('any text is refused with a code, or gives a board that board text can hold', () => {
  const piece = fc.constantFrom(...'aab.#  \n\r\t,;"=，。\uFEFF\u2028', 'sep=')
  fc.assert(
    fc.property(fc.string({ unit: piece, maxLength: 30 }), (text) => {
      if (refusalOf(() => readLayoutFile(text))) return
      const board = readLayoutFile(text)
      expect(parseBoard(formatBoard(board))).toEqual(board)
    }),
    { seed: 8, numRuns: 3000 },
  )
})
