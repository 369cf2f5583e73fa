import { expect, test } from 'vitest'
import { withLayers } from '../../rules/board.ts'
import { openPairs } from '../../rules/link.ts'
import { MECHANICS } from '../../rules/mechanics/all.ts'
import { solveBoard } from '../../solver/search/solve.ts'
import { lessonBoard } from './lesson-boards.ts'

test.each(MECHANICS.map(({ name }) => name))(
  'the lesson on %s can be won, and not as if it were plain',
  (name) => {
    const board = lessonBoard(name)
    const play = (each) => [openPairs(each), solveBoard(each, 'none').moves?.length]
    expect(board.layers).toHaveProperty(name)
    expect(solveBoard(board, 'none').status).toBe('solved')
    expect(play(board)).not.toEqual(play(withLayers(board, {})))
  },
)
