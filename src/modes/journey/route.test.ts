import { expect, test } from 'vitest'
import { formatSheet, parseSheet } from './route.ts'

const TEXT = 'name: Fish / 鱼 / 魚\nslide: down\nkinds: 2\nseed: fish-1\nclock: 60\npar: 20\n\no . #\no o o\n'

test('a sheet is read, and written back as it was', () => {
  const sheet = parseSheet(TEXT, 'fish.txt')
  expect(sheet).toEqual({
    name: ['Fish', '鱼', '魚'],
    slide: 'down',
    kinds: 2,
    seed: 'fish-1',
    seconds: 60,
    parSeconds: 20,
    layout: { rows: 2, cols: 3, cells: [1, 0, -1, 1, 1, 1], words: ['o'] },
  })
  expect(formatSheet(sheet)).toBe(TEXT)
})

test('Windows line ends make no difference', () => {
  expect(formatSheet(parseSheet(TEXT.replaceAll('\n', '\r\n'), 'fish.txt'))).toBe(TEXT)
})

test.each([
  ['name', ' / 魚', ''],
  ['slide', 'down', 'sideways'],
  ['kinds', 'kinds: 2', 'kinds: 0'],
  ['seed', 'fish-1', ''],
  ['clock', '60', '1.5'],
  ['par', 'par: 20\n', ''],
])('a bad %s is refused, naming the file and the field', (field, good, bad) => {
  expect(() => parseSheet(TEXT.replace(good, bad), 'fish.txt')).toThrow(`fish.txt: "${field}" must be`)
})
