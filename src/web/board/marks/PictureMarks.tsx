import './marks.css'
import type { JSX } from 'preact'
import { type Board, cellAt } from '../../../rules/board.ts'
import { onScreen } from '../layout.ts'
import { artAt, type MarkedBoard } from './art.ts'
import { groundOf, type Lie } from './ground.ts'
import type { StoneLooks } from './stone-looks.ts'
import { stonesOf } from './stones.ts'

interface PictureMarksProps extends Lie {
  readonly board: MarkedBoard
  readonly stones: StoneLooks | undefined
  readonly part: 'under' | 'over'
}

/** The part of a picture's stones and marks that lies under its tiles, or the part over them. */
export function PictureMarks({ board, stones, part, ...lie }: PictureMarksProps): JSX.Element {
  const onCell = (_: number, place: number): string => {
    const { row, col } = onScreen({ turned: lie.turned, cols: board.rows }, cellAt(board as Board, place))
    return artAt(
      board,
      place,
      { x: col * lie.width + 3, y: row * lie.height + 2.4, width: 94, height: 97 },
      50,
    )
  }
  const ground = groundOf(board, lie)
  const art =
    part === 'under'
      ? ground.under + stonesOf(board, lie, stones)
      : board.cells.map(onCell).join('') + ground.over
  return <g class="mark-art" dangerouslySetInnerHTML={{ __html: art }} />
}
