import { expect, test } from 'vitest'
import type { WordList } from '../../../../game/word-list.ts'
import { codeIfItFits, packList, unpackList } from './handout.ts'

function listOf(count: number): WordList {
  const entries = Array.from({ length: count }, (_, at) => [`</script>${at}`, `=${at ** 3}`] as const)
  return { id: 'own', name: '"第一课"', entries }
}

test.each([
  { count: 4, fitsCode: true },
  { count: 20_000, fitsCode: false },
])('a page carries a list of $count pairs unchanged', ({ count, fitsCode }) => {
  const list = listOf(count)
  expect(codeIfItFits(list) !== null).toBe(fitsCode)
  expect({ ...unpackList(packList(list)), id: list.id }).toEqual(list)
})

test('a handed list has the same id each time, and a changed one has another', () => {
  const idOf = (count: number): string => unpackList(packList(listOf(count))).id
  expect(idOf(4)).toBe(idOf(4))
  expect(idOf(5)).not.toBe(idOf(4))
})

test('a page that has lost its list is refused', () => {
  expect(() => unpackList('nothing')).toThrow('holds no word list')
  expect(() => unpackList(packList(listOf(4)).slice(0, -9))).toThrow('cut short')
})
