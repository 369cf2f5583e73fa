import { expect, test, vi } from 'vitest'
import { tick } from '../../game/game.ts'
import { relaxedRules } from '../../game/mode.ts'
import { NO_RECORDS } from '../../game/records.ts'
import { performIn } from '../../game/run.ts'
import { startRun } from '../../modes/modes.ts'
import { boardOf } from '../../rules/testing/boards.ts'
import { markedBoardOf } from '../../rules/testing/marked-boards.ts'
import { layOut } from '../board/layout.ts'
import { Session } from '../session/session.ts'
import { layTable, soundOf } from './table.ts'

vi.mock('../audio/sound.ts', () => ({}))
vi.mock('../board/tiles.ts', () => ({}))
vi.mock('../board/view.ts', () => ({ BoardView: class {} }))

test.each([
  [999, 'win'],
  [1001, 'lose'],
])('a board cleared in %i ms against a rival’s 1000 sounds as: %s', (ms, sound) => {
  const board = { rules: relaxedRules('none'), board: boardOf('A A'), solution: null }
  const race = startRun('a', { mode: 'challenge', ...board, rival: 'Bo', ghost: [1000] })
  const run = performIn({ ...race, game: tick(race.game, ms) }, { type: 'match', pair: [0, 1] })
  expect(soundOf({ type: 'cleared', wasFinished: false }, run, NO_RECORDS)).toBe(sound)
})

test('a board that began with a rabbit stays upright when a reshuffle has taken it off', () => {
  const board = markedBoardOf('#+rabbit a a b b c c / d d e e f f .')
  const run = startRun('a', { mode: 'free', slide: 'none', board })
  const { fit } = layTable(
    new Session({
      run,
      clock: { now: () => 0, after: () => () => {} },
      saver: { save() {}, holds: () => true },
    }),
    {},
    {},
  )
  const [plain, phone] = [
    { rows: 2, cols: 7 },
    { x: 360, y: 500 },
  ]
  expect([layOut(plain, phone).turned, layOut(plain, phone, fit).turned]).toEqual([true, false])
})
