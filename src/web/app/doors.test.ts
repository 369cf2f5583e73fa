import { expect, test } from 'vitest'
import { fakeBrowser } from '../storage/testing/browser.ts'
import { DOORS } from './doors.ts'

test('a door counts only what was done behind it', async () => {
  const store = await fakeBrowser().tab()
  const counts = () => Object.fromEntries(DOORS.map(({ mode, count }) => [mode, count(store)]))
  store.records.update((all) => ({ ...all, reached: { 'classic-easy': 1 } }))
  expect(Math.max(...Object.values(counts()))).toBe(0)

  const clear = { id: 'a', ms: 1000, stars: 1, date: 0 }
  const keys = [
    'journey/1',
    'journey/2',
    'journey/3',
    'versus/1',
    'daily/2030-01-01',
    'daily/2030-01-03',
    'endgame/1',
  ]
  const clears = Object.fromEntries(keys.map((key) => [key, clear]))
  store.records.update((all) => ({
    ...all,
    clears,
    reached: { relax: 12, 'classic-easy': 6, 'classic-hard': 2 },
  }))
  store.learning.update(() => ({ nature: { a: [2, 0], b: [0, 0] } }))
  expect(counts()).toEqual({ journey: 3, relax: 12, versus: 1, classic: 6, daily: 2, words: 1 })
})
