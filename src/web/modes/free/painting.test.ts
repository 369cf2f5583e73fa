import fc from 'fast-check'
import { expect, test } from 'vitest'
import { fixture } from '../../../formats/backup/testing/data.ts'
import { boardFormat } from '../../../formats/board-code.ts'
import { formatBoard } from '../../../formats/board-text.ts'
import { writeCode } from '../../../formats/code.ts'
import { openText } from '../../../formats/open.ts'
import { decode, encode } from '../../../formats/versioned.ts'
import { MODES } from '../../../modes/modes.ts'
import { requireSoundMarks } from '../../../rules/marks.ts'
import { MECHANICS } from '../../../rules/mechanics/all.ts'
import { boardOf } from '../../../rules/testing/boards.ts'
import { filled, painted, paintingFormat, resized } from './painting.ts'

test.each([
  ['a mark brings its tile', '. .', 'ice', 1, 'o .//marks/ice .'],
  ['a piece brings its stone', 'o o//marks/ice .', 'gate', 1, '# o//marks/gate .'],
  ['water flows under a tile', 'o o//marks/ice .', 'stream', 1, 'o o//marks/stream+ice .'],
  ['a mark ousts its like', 'o o//marks/ice .', 'bud', 3, 'o o//marks/bud:3 .'],
  ['a mark comes off its tile', 'o o//marks/ice .', 'ice', 0, 'o o'],
  ['a tile comes off with its mark', 'o o//marks/ice+stream .', 'tile', 0, '. o//marks/stream .'],
  ['the eraser takes everything', 'o o//marks/ice+stream .', 'eraser', 1, '. o'],
])('%s', (_, before, brush, value, after) => {
  expect(formatBoard(painted({ ...boardOf(before), words: ['o'] }, 0, brush, value))).toBe(
    after.replaceAll('/', '\n'),
  )
})

test('whatever is painted and resized is sound, and is stored whole', () => {
  const brush = fc.constantFrom('tile', 'stone', 'eraser', ...MECHANICS.map(({ name }) => name))
  const side = fc.integer({ min: 2, max: 4 })
  const check = (strokes, rows, cols) => {
    const board = strokes.reduce((before, stroke) => painted(before, ...stroke), filled(3, 3, true))
    const painting = { layout: resized(board, rows, cols), slide: 'down', seed: 's' }
    requireSoundMarks(painting.layout)
    expect(decode(paintingFormat, encode(paintingFormat, painting))).toEqual(painting)
  }
  fc.assert(fc.property(fc.array(fc.tuple(fc.nat(8), brush, fc.nat(1))), side, side, check), { seed: 13 })
})

test('a code in a chat message opens as the same board with its slide', async () => {
  const sent = { board: boardOf('A B #/B A #//marks/swallow . gate/. key .'), slide: 'left' }
  expect(await openText(MODES, String(fixture('board-v1.txt')))).toEqual({ type: 'board', ...sent })
  expect(await openText(MODES, `来玩！${writeCode(boardFormat, sent)} 加油`)).toEqual({
    type: 'board',
    ...sent,
  })
})
