import './picture.css'
import type { ComponentChildren, JSX } from 'preact'
import { type Board, type Cell, EMPTY, type Pair, type Place, STONE } from '../../rules/board.ts'
import { lazyFrom } from '../ui/lazy.tsx'
import { brushOutline } from './brush.ts'
import type { TileSet } from './face.ts'
import { onScreen, type Point } from './layout.ts'
import type { StoneLooks } from './marks/stone-looks.ts'

/** A cell, in the picture's own units. */
const CELL = { width: 100, height: 112 }

const Marks = lazyFrom(() => import('./marks/PictureMarks.tsx'))('PictureMarks', { optional: true })

interface PictureProps {
  readonly board: Pick<Board, 'rows' | 'cols' | 'cells' | 'layers'>
  readonly class: string
  readonly turned?: boolean
  readonly stones?: StoneLooks | undefined
  /** The image on a tile. Without them the tiles lie face down. */
  readonly imageAt?: (place: Place) => string | undefined
  /** Two tiles to pick out, and the path to draw between them. */
  readonly pair?: Pair
  readonly path?: readonly Cell[]
  /** Where each tile slides to, again and again. */
  readonly slideOf?: (place: Place) => Place
  /** Room above the board, in rows. */
  readonly headroom?: number
  readonly label?: string
  /** Draws more, given where a cell's middle lies. */
  readonly children?: (centre: (cell: Cell) => Point) => ComponentChildren
}

/** A small, still board that scales to its box. Every picture of tiles outside play is one of these. */
export function Picture({
  board,
  turned = false,
  imageAt,
  pair,
  path,
  slideOf,
  ...props
}: PictureProps): JSX.Element {
  const [rows, cols] = turned ? [board.cols, board.rows] : [board.rows, board.cols]
  const top = (props.headroom ?? 0) * CELL.height
  const centre = (cell: Cell): Point => {
    const { row, col } = onScreen({ turned, cols }, cell)
    const y = Math.min(rows + 0.2, Math.max(-(props.headroom ?? 0.4) / 2, row + 0.45))
    return { x: Math.min(cols + 0.2, Math.max(-0.2, col + 0.5)) * CELL.width, y: y * CELL.height }
  }
  const moveTo = (place: Place): string => {
    const { x, y } = centre({ row: Math.floor(place / board.cols), col: place % board.cols })
    return `translate(${x}px, ${y}px)`
  }
  const tile = (place: Place): JSX.Element => (
    <g
      key={place}
      data-marked={pair?.includes(place) || undefined}
      style={{ '--from': slideOf && moveTo(place), '--to': moveTo(slideOf?.(place) ?? place) }}
    >
      <rect x="-47" y="-38" width="94" height="96" rx="14" />
      <rect x="-47" y="-48" width="94" height="97" rx="14" />
      {imageAt && <image href={imageAt(place)} x="-37" y="-40" width="74" height="80" />}
    </g>
  )
  const marks = (part: 'under' | 'over'): JSX.Element | false =>
    (board.layers || board.cells.includes(STONE)) && (
      <Marks board={board} part={part} turned={turned} stones={props.stones} {...CELL} />
    )
  return (
    <svg
      class={`picture ${props.class}`}
      viewBox={`0 ${-top} ${cols * CELL.width} ${rows * CELL.height + top}`}
      data-backs={!imageAt || undefined}
      role="img"
      aria-label={props.label}
      aria-hidden={!props.label}
    >
      {marks('under')}
      {board.cells.map((cell, place) => cell > EMPTY && tile(place))}
      {marks('over')}
      {path && <path class="picture-path" d={brushOutline(path.map(centre), 12)} />}
      {props.children?.(centre)}
    </svg>
  )
}

/** Some of a set's tiles side by side. */
export function rowOf(kinds: readonly number[], set: TileSet): Pick<PictureProps, 'board' | 'imageAt'> {
  return {
    board: { rows: 1, cols: kinds.length, cells: kinds },
    imageAt: (place) => set[kinds[place]! - 1]?.src,
  }
}
