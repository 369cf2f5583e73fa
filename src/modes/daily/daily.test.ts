import { createHash } from 'node:crypto'
import * as v from 'valibot'
import { expect, test } from 'vitest'
import { formatBoard } from '../../formats/board-text.ts'
import { countTiles, STONE } from '../../rules/board.ts'
import { clears } from '../../solver/safe-pairs.ts'
import { dailyConditions, dailyStage } from './boards.ts'
import { daily } from './daily.ts'
import { addDays } from './dates.ts'

/** From a Monday, over a year end and a leap day. */
const DATES = Array.from({ length: 140 }, (_, day) => addDays('2027-12-06', day))
const STAGES = DATES.map(dailyStage)

// Players have cleared these boards: never update the expected values to suit a change.
test('a date keeps its board for ever', () => {
  expect(formatBoard(dailyStage('2028-02-29').board)).toMatchInlineSnapshot(`
    "2 12 2 10 7 3 8 10 11 4
    11 5 # 1 9 9 3 # 2 11
    6 12 12 14 1 7 8 6 14 14
    4 13 3 13 9 8 10 3 6 5
    6 7 # 13 4 5 11 # 4 13
    14 5 7 1 9 1 2 10 12 8"
  `)
  const frozen = STAGES.map(({ board, rules: { slide, clock, hints, shuffles } }) => [
    board.cols,
    board.cells,
    [slide, clock?.seconds, clock?.bonusSeconds, clock?.drain, hints, shuffles],
  ])
  expect(createHash('sha256').update(JSON.stringify(frozen)).digest('hex')).toMatchInlineSnapshot(
    `"9946271bd23ea565bd746f110bf804991482ae537d19f2fe5b36ab30128fb7dd"`,
  )
})

test('every day has a board of its own, which its solution clears and a save can hold', () => {
  expect(new Set(STAGES.map(({ board }) => board.cells.join())).size).toBe(DATES.length)
  for (const stage of STAGES) {
    expect(clears(stage.board, stage.rules.slide, stage.solution!), stage.date).toBe(true)
    expect(v.parse(daily.schema, stage)).toEqual(stage)
  }
})

test('the conditions shown beforehand are those of the board', () => {
  for (const { date, board, rules } of STAGES) {
    const conditions = dailyConditions(date)
    expect(conditions.rules).toEqual(rules)
    expect(conditions.layout.cells).toEqual(board.cells.map((cell) => (cell === STONE ? STONE : 1)))
  }
})

test('boards suit a phone, and grow through the week', () => {
  const week = STAGES.slice(0, 7).map(({ board }) => board)
  expect(week.map(countTiles)).toEqual([48, 56, 70, 84, 92, 112, 108])
  expect(week.filter(({ cols, rows }) => cols > 14 || rows > 8)).toEqual([])
})
