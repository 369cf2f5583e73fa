import { expect, test } from 'vitest'
import { readBoardFile } from '../../formats/board-file.ts'
import { decodeText } from '../../formats/decode-text.ts'
import { applyMove, deal, parseBoard } from '../../index.ts'
import { refusalOf } from '../../rules/testing/boards.ts'
import { NO_CONNECTION } from '../browser/connection.ts'
import { explain } from './errors.ts'

const options = { kinds: 1, slide: 'none', seed: '' } as const

test.each([
  ['a ragged row', () => readBoardFile('a a b b\n\nc c d'), /3\D+3\D+4/],
  ['an odd kind', () => readBoardFile('a a .\n. . 猫'), /猫.+2\D+3/],
  ['too many rows', () => readBoardFile('a a\n'.repeat(31)), /31.+30×30/],
  ['too large a deal', () => deal({ ...options, rows: 32, cols: 2 }), /30×30/],
  ['odd places', () => deal({ ...options, rows: 3, cols: 3 }), /9/],
  ['a bad argument', () => deal({ ...options, rows: 0, cols: 2 }), /rows.+0/],
  [
    'a bad move',
    () =>
      applyMove(
        parseBoard('a b'),
        [
          { row: 0, col: 0 },
          { row: 0, col: 1 },
        ],
        'none',
      ),
    /1\D+1\D+1\D+2/,
  ],
  ['the wrong encoding', () => decodeText(Uint8Array.of(0x61), 'utf-16le'), /UTF-16LE/],
])('%s is explained with its details in every language', (_, refused, details) => {
  for (const text of explain(refusalOf(refused))) {
    expect(text).toMatch(details)
    expect(text).not.toMatch(/undefined|NaN/)
  }
})

test('an unexpected error keeps its message from the player', () => {
  expect(explain(new TypeError('x is null'))[0]).toBe('Something went wrong. Please try again.')
})

test.each([
  ['Chromium', 'Failed to fetch dynamically imported module: https://example.org/assets/xlsx.js'],
  ['Firefox', 'error loading dynamically imported module'],
  ['Safari', 'Importing a module script failed.'],
])('code that %s could not fetch is put down to the connection', (_, message) => {
  expect(explain(new TypeError(message))).toBe(NO_CONNECTION)
})
