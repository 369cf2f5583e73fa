import { type Board, EMPTY, type Place, STONE } from '../board.ts'
import { beside, type Mechanic } from './mechanic.ts'

/** The place and those around it, corners too. */
export function blastAround(board: Pick<Board, 'rows' | 'cols'>, place: Place): Place[] {
  return [-1, 0, 1]
    .flatMap((down) => [-1, 0, 1].map((right) => beside(board, place, down, right)))
    .filter((each) => each >= 0)
}

/** A pair with a firecracker on either tile breaks the ice and the bare stones around both. */
export const firecracker: Mechanic<'firecracker'> = {
  name: 'firecracker',
  on: 'tile',
  helps: 'surroundings',
  onPair(draft, layer, pair) {
    if (!pair.some((place) => layer[place])) return
    const { cells, layers } = draft
    for (const place of pair.flatMap((tile) => blastAround(draft, tile))) {
      if (layers.ice) layers.ice[place] = 0
      if (cells[place] === STONE && !draft.isPiece(place)) cells[place] = EMPTY
    }
  },
}
