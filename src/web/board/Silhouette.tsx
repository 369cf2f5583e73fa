import './silhouette.css'
import type { JSX } from 'preact'
import { type Board, cellAt, EMPTY, STONE } from '../../rules/board.ts'

/** A board's shape in little: its tiles as squares and its stones as dark pebbles. */
export function Silhouette({ board }: { readonly board: Board }): JSX.Element {
  const marks = (shown: (cell: number) => boolean, mark: string): string =>
    board.cells
      .map((cell, place) => {
        const { row, col } = cellAt(board, place)
        return shown(cell) ? `M${col} ${row}${mark}` : ''
      })
      .join('')
  return (
    <svg class="silhouette" viewBox={`0 0 ${board.cols} ${board.rows}`} aria-hidden="true">
      <path d={marks((cell) => cell > EMPTY, 'm.08 .08h.84v.84h-.84z')} />
      <path d={marks((cell) => cell === STONE, 'm.5 .06a.44 .44 0 1 0 .01 0z')} />
    </svg>
  )
}
