import { type Board, EMPTY } from '../../rules/board.ts'

function layoutOf(
  rows: number,
  cols: number,
  tiles: number,
  isPlace: (row: number, col: number) => boolean,
): Board {
  let left = tiles
  const cells = Array.from({ length: rows * cols }, (_, place) =>
    isPlace(Math.floor(place / cols), place % cols) && left-- > 0 ? 1 : EMPTY,
  )
  return { rows, cols, cells, words: ['x'] }
}

/** Tiles side by side, in at most `mostRows` rows. */
export function packedLayout(pairs: number, mostRows: number): Board {
  const tiles = pairs * 2
  const squarest = Math.min(mostRows, Math.floor(Math.sqrt(tiles)))
  const rows = [squarest, squarest - 1].find((count) => count >= 3 && tiles % count === 0) ?? squarest
  return layoutOf(rows, Math.ceil(tiles / rows), tiles, () => true)
}

/** Tiles around an empty middle, with no corners. Any two of them link, so a path never blocks. */
export function spacedLayout(pairs: number, mostRows: number): Board {
  const rows = Math.max(3, Math.min(mostRows, Math.floor(pairs / 2) + 2))
  const cols = Math.max(3, pairs + 4 - rows)
  return layoutOf(rows, cols, pairs * 2, (row, col) => (row % (rows - 1) === 0) !== (col % (cols - 1) === 0))
}
