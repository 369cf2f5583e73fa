import { type Board, keyOf, withCells } from '../../rules/board.ts'
import { LianliankanError } from '../../rules/error.ts'
import type { JourneyStage } from './journey.ts'
import { type JourneyBoard, readRoute, stageOf } from './route.ts'

export const JOURNEY: readonly JourneyBoard[] = readRoute(
  import.meta.glob<string>('./boards/*.txt', { query: '?raw', import: 'default', eager: true }),
)

/** A level's rules and deal, which are the same at every try. */
export function journeyStage(level: number): JourneyStage {
  const board = JOURNEY[level - 1]
  if (board) return stageOf(board)
  throw new LianliankanError('bad-argument', `The Journey has no level ${level}.`, { level })
}

function drawingOf(board: Board): string {
  return `${board.cols} ${keyOf(withCells(board, board.cells.map(Math.sign)))}`
}

/** The board that a stage was dealt on, or undefined if it was saved before its level was redrawn. */
export function boardOf({ level, board, rules }: JourneyStage): JourneyBoard | undefined {
  const today = JOURNEY[level - 1]!
  return today.slide === rules.slide && drawingOf(today.layout) === drawingOf(board) ? today : undefined
}
