import type { JSX } from 'preact'
import { type Board, STONE } from '../../../rules/board.ts'
import { onScreen } from '../../board/layout.ts'

interface DayBoardProps {
  readonly board: Pick<Board, 'rows' | 'cols' | 'cells'>
  readonly turned: boolean
}

/** The backs of the tiles, lying as they will in play. */
export function DayBoard({ board, turned }: DayBoardProps): JSX.Element {
  const [rows, cols] = turned ? [board.cols, board.rows] : [board.rows, board.cols]
  return (
    <div class="day-tiles" style={{ '--rows': rows }}>
      {board.cells.map((cell, place) => {
        const { row, col } = onScreen(
          { turned, cols },
          { row: Math.floor(place / board.cols), col: place % board.cols },
        )
        return (
          <i
            key={place}
            data-stone={cell === STONE || undefined}
            style={{ gridArea: `${row + 1} / ${col + 1}` }}
          />
        )
      })}
    </div>
  )
}
