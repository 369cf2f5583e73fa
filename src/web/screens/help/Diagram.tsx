import type { JSX } from 'preact'
import { type Cell, cellAt, hasTile, type Place } from '../../../rules/board.ts'
import { DEFAULT_TILES } from '../../tiles/sets.ts'
import { EXAMPLE_WORDS, type Example } from './examples.ts'

const CELL_WIDTH = 44
const CELL_HEIGHT = 48
/** Every diagram is three rows tall; a shorter board leaves room above for a path round the outside. */
const FRAME_ROWS = 3
const MARGIN = 8

function centre({ row, col }: Cell): string {
  return `${(col + 0.5) * CELL_WIDTH} ${(row + 0.5) * CELL_HEIGHT}`
}

function Tile({ example: { board, pair }, place }: { example: Example; place: Place }): JSX.Element {
  const word = board.words[board.cells[place]! - 1]!
  const face = DEFAULT_TILES[EXAMPLE_WORDS.indexOf(word)]!
  return (
    <g
      class={pair.includes(place) ? 'help-tile help-tile-chosen' : 'help-tile'}
      transform={`translate(${centre(cellAt(board, place))})`}
    >
      <rect class="help-tile-back" x="-20" y="-18" width="40" height="41" rx="7" />
      <rect class="help-tile-front" x="-20" y="-22" width="40" height="41" rx="7" />
      <image href={face.src} x="-15" y="-16.5" width="30" height="30" />
    </g>
  )
}

/** A corner of the path, numbered so that the turns can be counted. The third is one too many. */
function Turn({ cell, count }: { cell: Cell; count: number }): JSX.Element {
  const allowed = count <= 2
  return (
    <g class={allowed ? 'help-turn' : 'help-turn help-turn-refused'} transform={`translate(${centre(cell)})`}>
      <circle r={allowed ? 9 : 12} />
      {allowed ? <text y="4.3">{count}</text> : <path d="M-4.5-4.5l9 9m0-9l-9 9" />}
    </g>
  )
}

export function Diagram({ example, label }: { example: Example; label: string }): JSX.Element {
  const { board, path, detour } = example
  const route = path ?? detour ?? []
  const top = (board.rows - FRAME_ROWS) * CELL_HEIGHT - MARGIN
  const size = `${board.cols * CELL_WIDTH + 2 * MARGIN} ${FRAME_ROWS * CELL_HEIGHT + 2 * MARGIN}`
  return (
    <svg
      class={path ? 'help-diagram' : 'help-diagram help-diagram-blocked'}
      viewBox={`${-MARGIN} ${top} ${size}`}
      role="img"
      aria-label={label}
    >
      <path class="help-path" d={`M${route.map(centre).join('L')}`} />
      {board.cells.map(
        (_, place) => hasTile(board, place) && <Tile key={place} example={example} place={place} />,
      )}
      {route.slice(1, -1).map((cell, index) => (
        <Turn key={centre(cell)} cell={cell} count={index + 1} />
      ))}
    </svg>
  )
}
