import { expect, test } from 'vitest'
import { startRun } from '../modes/modes.ts'
import { isCleared } from '../rules/board.ts'
import { SLIDES, type Slide } from '../rules/slide.ts'
import { choose, lineOf } from './game.ts'
import { lineFrom, pairPlayed, stretchesOf } from './line.ts'
import { performIn, type Run, reshuffleRun } from './run.ts'
import { followSolutionFor, gameOn } from './testing/games.ts'

function deal(slide: Slide): Run {
  return startRun('id', { mode: 'free', rows: 4, cols: 6, kinds: 6, slide, seed: 'line' })
}

test.each(SLIDES)('a line foreseen is the line played, and gives back its moves, under %s', (slide) => {
  const run = deal(slide)
  const moves = run.solution!
  const played = lineOf(followSolutionFor(run).game.state)
  const foreseen = lineFrom(run.game.state.position, slide, moves)
  expect(foreseen).toEqual(played.map((position) => ({ ...position, score: 0 })))
  expect(isCleared(foreseen.at(-1)!.board)).toBe(true)
  expect(played.map((_, step) => pairPlayed(played, step))).toEqual([
    ...moves.map((pair) => pair.toSorted((a, b) => a - b)),
    null,
  ])
})

test('moves that were taken back are not in the line', () => {
  const run = followSolutionFor(deal('down'), 3)
  const undone = performIn(run, { type: 'undo', steps: 2 })
  expect(lineOf(undone.game.state)).toEqual(lineOf(run.game.state).slice(0, 2))
})

test('a reshuffle is a step without a pair, and begins a new stretch', () => {
  const run = followSolutionFor(reshuffleRun(reshuffleRun(followSolutionFor(deal('down'), 2))), 1)
  const line = lineOf(run.game.state)
  expect(line.map((_, step) => pairPlayed(line, step) !== null)).toEqual([
    true,
    true,
    false,
    false,
    true,
    false,
  ])
  expect([line[0]!.changes, line[3]!.changes]).toEqual([null, null])
  expect(stretchesOf(line)).toEqual([
    [0, 2],
    [3, 3],
    [4, 5],
  ])
})

test('a board not yet touched is one stretch of one step', () => {
  expect(stretchesOf(lineOf(deal('none').game.state))).toEqual([[0, 0]])
})

test.each([
  [null, 0, 'select'],
  [0, 0, 'release'],
  [0, 1, 'different'],
  [0, 5, 'blocked'],
  [2, 6, 'match'],
  [0, 3, 'nothing'],
  [0, 7, 'nothing'],
])('with %s selected, choosing %i is %s', (selected, place, type) => {
  expect(choose(gameOn('a b c ./b a c #').start, selected, place).type).toBe(type)
})
