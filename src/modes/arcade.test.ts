import { expect, test } from 'vitest'
import { NO_RECORDS, recordBoard } from '../game/records.ts'
import { continueRun, hasEnded, isBeingIntroduced, nextStage, performIn } from '../game/run.ts'
import { followSolutionFor } from '../game/testing/games.ts'
import { startRun } from './modes.ts'

const ORDER = 'none down left apart-y apart-x together-y together-x shear-x shear-y outward inward'.split(' ')

test.each([
  ['12x7', 42, 21, 4, 2],
  ['14x8', 56, 28, 6, 3],
  ['16x9', 72, 36, 8, 4],
  ['18x10', 90, 42, 10, 5],
])('%s runs through the eleven slides to its own hero board', (size, pairs, kinds, hints, shuffles) => {
  let run = startRun('arcade', { mode: 'arcade', size, level: 1 })
  for (const [index, slide] of ORDER.entries()) {
    if (index > 0) run = continueRun(run, nextStage(run))
    expect(isBeingIntroduced(run)).toBe(true)
    expect(run.game.state).toMatchObject({
      rules: { slide },
      hints: hints + index,
      shuffles: shuffles + index,
    })
    expect(new Set(run.game.start.cells).size).toBe(kinds)
    run = followSolutionFor(performIn(run, { type: 'resume' }))
  }
  expect(hasEnded(run)).toBe(true)
  // One unbroken streak: 10, 12 … 28, and then 30 a pair.
  const score = 11 * (190 + 30 * (pairs - 10))
  expect(recordBoard(NO_RECORDS, run, 1).heroes[`arcade-${size}`]).toMatchObject([{ level: 11, score }])
})
