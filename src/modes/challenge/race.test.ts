import { expect, test } from 'vitest'
import { parseBoard } from '../../formats/board-text.ts'
import { replayGame } from '../../game/game.ts'
import { relaxedRules } from '../../game/mode.ts'
import type { Action } from '../../game/state.ts'
import type { ChallengeStage } from './challenge.ts'
import { ghostPairs, raceAgainst } from './race.ts'

function raceOf(log: readonly Action[]): ChallengeStage {
  return raceAgainst({ name: 'Bo', game: replayGame(relaxedRules('none'), parseBoard('A A B B'), log) })
}

test('the ghost counts a pair from when it was made for good', () => {
  const stage = raceOf([
    { at: 100, type: 'match', pair: [0, 1] },
    { at: 200, type: 'undo', steps: 1 },
    { at: 300, type: 'match', pair: [2, 3] },
    { at: 400, type: 'match', pair: [0, 1] },
  ])
  expect([299, 300, 399, 9000].map((ms) => ghostPairs(stage, ms))).toEqual([0, 1, 1, 2])
  expect(stage.solution?.flat()).toEqual([2, 3, 0, 1])
})

test('a reshuffle is no pair, and leaves no known solution', () => {
  const stage = raceOf([
    { at: 100, type: 'shuffle', cells: [2, 2, 1, 1] },
    { at: 200, type: 'match', pair: [0, 1] },
    { at: 300, type: 'match', pair: [2, 3] },
  ])
  expect(stage).toMatchObject({ ghost: [200, 300], solution: null })
})
