import { expect, test } from 'vitest'
import { countResting, lessonsOf } from './lessons.ts'
import { afterRound, entryKey } from './word-list.ts'

const listOf = (fronts, ...lessons) => ({
  id: 'x',
  name: 'x',
  entries: [...fronts].map((front) => [front, front + front]),
  lessons: lessons.map(([name, from]) => ({ name, from })),
})

test('every word is in one lesson, and every lesson has words and a name of its own', () => {
  const lessons = lessonsOf(listOf('abcde', ['Unit', 1], ['Empty', 3], ['Unit', 3], ['Beyond', 9]))
  expect(lessons.map(({ name, entries }) => [name, entries.map(([front]) => front).join('')])).toEqual([
    ['a …', 'a'],
    ['Unit', 'bc'],
    ['Unit (2)', 'de'],
  ])
  expect(new Set(lessons.map(({ id }) => id)).size).toBe(3)
})

test('one lesson is no choice', () => {
  expect([lessonsOf(listOf('ab')), lessonsOf(listOf('ab', ['Only', 0]))]).toEqual([[], []])
})

test('a lesson is still itself after another is put before it', () => {
  const before = lessonsOf(listOf('ab', ['One', 0], ['Two', 1]))
  const after = lessonsOf(listOf('zab', ['Start', 0], ['One', 1], ['Two', 2]))
  expect(after.slice(1)).toEqual(before)
})

test('a missed word rests from being put right until the next day', () => {
  const word = ['人', 'rén']
  const missed = afterRound(undefined, true, 10)
  const mended = afterRound(missed, false, 10)
  const resting = (standing, day) => countResting([word], { [entryKey(word)]: standing }, day)
  expect([resting(undefined, 10), resting(missed, 10), resting(mended, 10)]).toEqual([0, 0, 1])
  expect([resting(mended, 11), resting(afterRound(mended, false, 11), 11)]).toEqual([0, 0])
})
