import { expect, test } from 'vitest'
import { lessonsOf } from './lessons.ts'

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
