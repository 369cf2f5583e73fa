import { beforeEach, vi } from 'vitest'
import { seededRandom } from '../src/solver/random.ts'

// The page reads the date and draws its own seeds. Here both are the same at every run.
beforeEach(({ task }) => {
  const random = seededRandom(task.name)
  vi.setSystemTime(new Date(2026, 11, 1, 12))
  crypto.getRandomValues = (words) => words.map(() => random(2 ** 32))
})
