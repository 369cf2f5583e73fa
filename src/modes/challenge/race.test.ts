import * as v from 'valibot'
import { expect, test } from 'vitest'
import { parseBoard } from '../../formats/board-text.ts'
import { lineOf, replayGame } from '../../game/game.ts'
import { relaxedRules } from '../../game/mode.ts'
import type { Action } from '../../game/state.ts'
import { markedBoardOf } from '../../rules/testing/marked-boards.ts'
import { type ChallengeStage, challenge } from './challenge.ts'
import { arrivalTimes, ghostBoards, ghostPairs, progressOn, raceAgainst, rivalGame } from './race.ts'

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

const MATCHES: Action[] = [
  { at: 200, type: 'match', pair: [0, 1] },
  { at: 300, type: 'match', pair: [2, 3] },
]
const RESHUFFLED: Action[] = [{ at: 100, type: 'shuffle', cells: [2, 2, 1, 1] }, ...MATCHES]

test.each([
  [MATCHES, ['1122', '0022', '0000'], [0, 200, 300]],
  [RESHUFFLED, ['1122', '2211', '0011', '0000'], [0, 100, 200, 300]],
])('a saved race can still show the rival’s game', (log, boards, times) => {
  const game = rivalGame(v.parse(challenge.schema, JSON.parse(JSON.stringify(raceOf(log)))))
  expect(lineOf(game.state).map(({ board }) => board.cells.join(''))).toEqual(boards)
  expect(arrivalTimes(game)).toEqual(times)
})

test('a log that was dropped or damaged leaves nothing to watch', () => {
  const { log, ...older } = raceOf(RESHUFFLED)
  expect([rivalGame(older), rivalGame({ ...older, log: [...log, ...log] })]).toEqual([null, null])
})

test('a race to a goal is measured in steps to it, however many pairs are made', () => {
  const start = markedBoardOf('#+rabbit b b / a a c+lantern:1 / d d c')
  const pairs = [
    [1, 2],
    [3, 4],
    [5, 8],
    [6, 7],
  ] as const
  const log = pairs.map((pair, at): Action => ({ type: 'match', pair, at }))
  const stage = raceAgainst({ name: 'Bo', game: replayGame(relaxedRules('none'), start, log) })
  const progress = ghostBoards(stage).map((board) => progressOn(start, board))
  expect(progress).toEqual([0, 0, 1, 2, 3].map((done) => ({ done, all: 3 })))
})
