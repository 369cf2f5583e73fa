import * as boardText from '../formats/board-text.ts'
import type { Board } from '../rules/board.ts'
import { requireBoard, requireString, requireWords } from './arguments.ts'

/** Reads board text: a row per line, cells apart by spaces; `.` is empty, `#` a stone, any other word a kind. */
export function parseBoard(text: string): Board {
  requireString(text, 'text')
  return boardText.parseBoard(text)
}

/** Writes board text, with the words that `parseBoard` read. */
export function formatBoard(board: Board): string {
  requireBoard(board)
  requireWords(board)
  return boardText.formatBoard(board)
}
