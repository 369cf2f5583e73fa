import { expect, test } from 'vitest'
import { seededRandom, shuffled } from './random.ts'

test('similar seeds start differently', () => {
  const seeds = [
    '',
    '\0',
    '\0\0',
    'ab',
    'ba',
    '连',
    '連',
    ...Array.from({ length: 1000 }, (_, index) => String(index)),
  ]
  expect(new Set(seeds.map((seed) => seededRandom(seed)(2 ** 32))).size).toBe(seeds.length)
})

test('consecutive seeds give every order about equally often', () => {
  const counts = new Map<string, number>()
  for (let seed = 0; seed < 6000; seed++) {
    const order = shuffled([1, 2, 3], seededRandom(String(seed))).join()
    counts.set(order, (counts.get(order) ?? 0) + 1)
  }
  expect(counts.size).toBe(6)
  for (const count of counts.values()) expect(Math.abs(count - 1000)).toBeLessThan(100)
})
