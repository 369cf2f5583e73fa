import { expect, test } from 'vitest'
import { parseBoard } from '../../formats/board-text.ts'
import { followSolutionFor } from '../../game/testing/games.ts'
import { isAtRest } from '../../rules/slide.ts'
import { chanceOfRandomWin } from '../../solver/analysis.ts'
import { solveBoard } from '../../solver/search/solve.ts'
import { startRun } from '../modes.ts'
import { GRADE_BOUNDS, PUZZLES_PER_GRADE } from './puzzle.ts'
import { endgameStage, PUZZLES } from './puzzles.ts'

test.each([
  ['a a', 1],
  ['a b\nb a', 0],
  // Of the three open pairs, the one down the left side loses, and the top pair and the bottom pair win.
  ['a a b\na b a', 2 / 3],
])('random play clears %j with chance %d', (text, chance) => {
  expect(chanceOfRandomWin(parseBoard(text), 'none', 100)).toBeCloseTo(chance)
})

test('there are 120 different puzzles', () => {
  expect(new Set(PUZZLES.map(({ board }) => board.cells.join())).size).toBe(120)
})

test.each(PUZZLES.map((puzzle, index) => [index + 1, puzzle]))(
  'puzzle %i can be won, at the odds of its grade',
  (level, { board, slide, chance }) => {
    const grade = Math.floor((level - 1) / PUZZLES_PER_GRADE)
    expect(isAtRest(board, slide)).toBe(true)
    expect(solveBoard(board, slide).status).toBe('solved')
    expect(followSolutionFor(startRun('test', endgameStage(level))).game.state.phase).toBe('cleared')
    expect(chanceOfRandomWin(board, slide, 10_000)).toBeCloseTo(chance, 3)
    expect(chance).toBeLessThan(GRADE_BOUNDS[grade])
    expect(chance).toBeGreaterThanOrEqual(GRADE_BOUNDS[grade + 1] ?? 0.01)
  },
)
