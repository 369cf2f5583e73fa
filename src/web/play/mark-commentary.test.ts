import { expect, test } from 'vitest'
import { parseBoard } from '../../formats/board-text.ts'
import type { GameState } from '../../game/state.ts'
import { type Board, numberTiles, type Pair } from '../../rules/board.ts'
import { step } from '../../rules/move.ts'
import { layOut } from '../board/layout.ts'
import { happeningsOf } from '../board/marks/happenings.ts'
import { MARK_TEXTS } from '../board/marks/text.ts'
import { isStoppedByHarvest, markReason, text } from './mark-commentary.ts'

const marked = (cells: string, marks: string) =>
  parseBoard(`${cells}\n\nmarks\n${marks}`.replaceAll('/', '\n'))
const stateOn = (board: Board, before?: Board) =>
  ({ position: { board }, past: before && { position: { board: before } } }) as GameState

function happenings(board: Board, pair: Pair) {
  const { position, changes } = step({ board, tiles: numberTiles(board) }, pair, 'down')
  return Object.fromEntries(
    happeningsOf(board, position.board, changes).map(({ name, spots }) => [name, spots]),
  )
}

test('ice that only slides has not broken, and ice that breaks is followed to its new cell', () => {
  const board = marked('B . / B . / A A', 'ice . / ice . / . .')
  expect(happenings(board, [4, 5])).toEqual({ ice: [[2, 4]] })
})

test('each rabbit hops down its own column', () => {
  const board = marked('# . / A # / A B / . B', 'rabbit . / . rabbit / . . / . .')
  expect(happenings(board, [2, 4])).toEqual({ rabbit: [[0, 6]] })
})

test('a board with a rabbit is never turned', () => {
  const board = marked('A A # B B C C', '. . rabbit . . . .')
  const phone = { x: 300, y: 600 }
  expect(layOut({ rows: 1, cols: 7 }, phone).turned).toBe(true)
  expect(layOut(board, phone).turned).toBe(false)
})

test('the stream is blamed only where the pair would link without it', () => {
  const reason = (corner: string) => {
    const board = marked(
      `# # # # / # A ${corner} # / # # A # / # # # #`,
      '. . . . / . . stream . / . . . . / . . . .',
    )
    return markReason({ type: 'blocked', pair: [5, 10] }, stateOn(board))
  }
  expect(reason('.')).toBe(MARK_TEXTS.stream.rule)
  expect(reason('#')).toBe(undefined)
})

test('a reshuffle says what it eased, and nothing if it eased nothing', () => {
  const before = marked('A A B B', 'harvest:2 . ice .')
  const reason = (marks: string) => markReason({ type: 'shuffle' }, stateOn(marked('A B B A', marks), before))
  expect(reason('harvest:2 . ice .')).toBe(undefined)
  expect(reason('harvest:5 . ice .')).toBe(text.moreTime)
  expect(reason('harvest:2 . . .')).toEqual(text.takenOff(['Ice']))
})

test('the harvest is blamed for a dead board only if a pair would be open without it', () => {
  expect(isStoppedByHarvest(marked('A B C / B A C', 'harvest:1 . . / . . .'))).toBe(true)
  expect(isStoppedByHarvest(marked('A B / B A', 'harvest:1 . / . .'))).toBe(false)
})
