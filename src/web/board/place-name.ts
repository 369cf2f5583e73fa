import { type Board, cellAt, type Place } from '../../rules/board.ts'
import { t } from '../i18n/translate.ts'
import { onScreen } from './layout.ts'
import { boardIsTurned } from './turned.ts'

export function placeName(board: Board, place: Place): string {
  const { row, col } = onScreen({ turned: boardIsTurned.peek(), cols: board.rows }, cellAt(board, place))
  return t([
    `row ${row + 1}, column ${col + 1}`,
    `第 ${row + 1} 行第 ${col + 1} 列`,
    `第 ${row + 1} 列第 ${col + 1} 欄`,
  ])
}
