import { readFileSync } from 'node:fs'
import { deflateSync } from 'fflate'
import { expect, test } from 'vitest'
import { pictureSide } from '../../game/word-list.ts'
import { writeCode } from '../code.ts'
import { codeIfItFits, firstReleaseId, listFormat, packList, unpackList } from './list-code.ts'

const edition = { of: 'teacher', number: 7, past: ['abc'], firstId: 'handed-x' }

function listOf(count) {
  const entries = Array.from({ length: count }, (_, at) => [`</script>${at}`, `=${at ** 3}`])
  return { name: '"第一课"', entries }
}

test.each([
  { count: 4, fitsCode: true },
  { count: 20_000, fitsCode: false },
])('a page of either version carries a list of $count pairs unchanged', ({ count, fitsCode }) => {
  const plain = listOf(count)
  const full = {
    ...plain,
    entries: plain.entries.with(0, [pictureSide('animals/3', 'cat'), '猫']),
    lessons: [{ name: 'One', from: 0 }],
    languages: ['zh', ''],
    edition,
  }
  expect(codeIfItFits(full) !== null).toBe(fitsCode)
  for (const list of [plain, full]) expect(unpackList(packList(list))).toEqual(list)
})

test('a list has the id that the first release gave it', () => {
  const packed = readFileSync(new URL('../fixtures/words-v1.txt', import.meta.url), 'utf8')
  expect(firstReleaseId(unpackList(packed))).toBe('handed-m6w7bm2l')
})

test('a page that has lost its list is refused', () => {
  expect(() => unpackList('nothing')).toThrow('holds no word list')
  expect(() => unpackList(packList(listOf(4)).slice(0, -9))).toThrow('cut short')
})

test.each([
  ['no words', '["",[],null,[],null]'],
  ['a lesson past its end', '["",[["a","b"]],null,[["One",2]],null]'],
  ['lessons out of order', '["",[["a","b"]],null,[["One",1],["Two",0]],null]'],
  ['an id that is no name', '["",[["a","b"]],["../x",1,[],"x"],[],null]'],
])('a code with %s is refused', (_, json) => {
  const code = writeCode(
    { ...listFormat, write: () => deflateSync(Buffer.from(json)) },
    { ...listOf(1), edition },
  )
  expect(() => unpackList(code)).toThrow('damaged')
})
