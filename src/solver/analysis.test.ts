import fc from 'fast-check'
import { expect, test, vi } from 'vitest'
import { findTurningPoint } from './analysis.ts'
import type { Verdict } from './search/solve.ts'

/** A judge for a line written as a letter a step: Won, Lost or unknown. A step's moves name the step. */
function judgeOf(line: string): (step: number) => Promise<Verdict> {
  return async (step) =>
    line[step] === 'W'
      ? { status: 'solved', moves: [[step, step]] }
      : { status: line[step] === 'L' ? 'impossible' : 'unknown' }
}

test.each([
  ['WWLLL', 1, true],
  ['WL', 0, true],
  ['WW??L', 1, false],
  ['??W', 2, false],
  ['W????WLL', 5, true],
])('%s turns after step %i (proved: %s)', async (line, step, proved) => {
  expect(await findTurningPoint(0, line.length - 1, judgeOf(line))).toEqual({
    step,
    moves: [[step, step]],
    proved,
  })
})

test.each(['L', 'LLL', '??L'])('%s has no step known to be winnable', async (line) => {
  expect(await findTurningPoint(0, line.length - 1, judgeOf(line))).toBeNull()
})

test('a long line takes few searches, all within the stretch', async () => {
  for (let won = 1; won <= 240; won++) {
    const judge = vi.fn(judgeOf(`LLL${'W'.repeat(won).padEnd(240, 'L')}WWW`))
    expect(await findTurningPoint(3, 242, judge)).toMatchObject({ step: won + 2, proved: won < 240 })
    expect(judge.mock.calls.length).toBeLessThanOrEqual(won === 240 ? 1 : 9)
    expect(judge.mock.calls.filter(([step]) => step < 3 || step > 242)).toEqual([])
  }
})

test('wherever the search gives up, nothing is claimed that it did not show', async () => {
  await fc.assert(
    fc.asyncProperty(fc.stringMatching(/^[W?]{1,12}[L?]{0,12}$/), async (line) => {
      const point = await findTurningPoint(0, line.length - 1, judgeOf(line))
      if (line[0] === 'W') expect(point).not.toBeNull()
      if (!point) return
      expect(line[point.step]).toBe('W')
      expect(point.proved).toBe(line[point.step + 1] === 'L')
    }),
    { seed: 1, numRuns: 500 },
  )
})
