import { expect, test } from 'vitest'
import { tick } from '../game/game.ts'
import { performIn, reshuffleRun } from '../game/run.ts'
import { followSolutionFor } from '../game/testing/games.ts'
import { classic, classicStage } from '../modes/classic.ts'
import { startRun } from '../modes/modes.ts'
import { refusalOf } from '../rules/testing/boards.ts'
import { saveFormat } from './save.ts'
import { decode, encode } from './versioned.ts'

function playedSave() {
  const shuffled = reshuffleRun(followSolutionFor(startRun('id', classicStage('easy', 3)), 5, 700))
  const run = performIn(shuffled, { type: 'hint', pair: shuffled.solution[0] })
  return { run: { ...run, game: tick(run.game, 9000) }, savedAt: 123 }
}

function altered(change) {
  const data = JSON.parse(encode(saveFormat(classic), playedSave()))
  change(data)
  return JSON.stringify(data)
}

test('a save comes back whole: board, clock, hint and solution', () => {
  expect(decode(saveFormat(classic), encode(saveFormat(classic), playedSave()))).toEqual(playedSave())
})

test.each([
  ['cut short', encode(saveFormat(classic), playedSave()).slice(0, 200), 'damaged-data'],
  ['from a newer version', altered((data) => Object.assign(data, { version: 2 })), 'newer-version'],
  ['with a cell missing', altered((data) => data.game.start.cells.pop()), 'damaged-data'],
  ['with a move made twice', altered((data) => data.game.log.unshift(data.game.log[0])), 'illegal-action'],
])('a save %s is refused', (_fault, text, code) => {
  expect(refusalOf(() => decode(saveFormat(classic), text)).code).toBe(code)
})

test('a stored solution that does not clear the board is dropped, and the game kept', () => {
  const { run } = decode(
    saveFormat(classic),
    altered((data) => data.solution.pop()),
  )
  expect([run.solution, run.game.state.position.score]).toEqual([null, 5])
})
