import type { JSX } from 'preact'
import type { Position } from '../../../game/state.ts'
import { EMPTY, type Pair, STONE } from '../../../rules/board.ts'
import { linkPath } from '../../../rules/link.ts'
import { brushOutline } from '../../board/brush.ts'
import { centreOf, type Layout, onScreen, placeShownAt } from '../../board/layout.ts'
import { placeName } from '../../board/place-name.ts'
import { boardIsTurned } from '../../board/turned.ts'
import { currentFaces } from '../../play/faces.ts'

interface MovePictureProps {
  readonly position: Position
  readonly pair: Pair
}

/** A small, still copy of the board, lying as the real one does, with one move marked. */
export function MovePicture({ position: { board, tiles }, pair }: MovePictureProps): JSX.Element {
  const turned = boardIsTurned.value
  const [rows, cols] = turned ? [board.cols, board.rows] : [board.rows, board.cols]
  const layout: Layout = { rows, cols, turned, width: 100, height: 112 }
  const places = board.cells.map((_, index) =>
    placeShownAt(layout, { row: Math.floor(index / cols), col: index % cols }),
  )
  const face = (place: number): { name: string; src?: string } =>
    currentFaces.value(board.cells[place]!, tiles[place]!)
  const path = linkPath(board, ...pair)!.map((cell) => centreOf(layout, onScreen(layout, cell)))
  const label = `${face(pair[0]).name}: ${pair.map((place) => placeName(board, place)).join('; ')}`
  return (
    <div class="move-picture" role="img" aria-label={label} style={{ '--cols': cols }}>
      {places.map((place) =>
        board.cells[place]! > EMPTY ? (
          <div key={place} class="cell tile" data-tone={pair.includes(place) ? 'mistake' : undefined}>
            <img src={face(place).src} alt="" />
          </div>
        ) : (
          <div key={place} class={board.cells[place] === STONE ? 'cell stone' : 'cell'} />
        ),
      )}
      <svg
        class="link-path"
        data-tone="mistake"
        viewBox={`0 0 ${cols * layout.width} ${rows * layout.height}`}
        aria-hidden="true"
      >
        <path d={brushOutline(path, 11)} />
      </svg>
    </div>
  )
}
