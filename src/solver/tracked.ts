import { type Board, EMPTY, numberTiles, type Place, STONE, withCells } from '../rules/board.ts'

/*
 * A tracked board holds, in place of each tile's kind, its home (the place where it began) plus one.
 * Paths and slides ignore kinds, so a dealer can play on it first and settle the kinds as it goes.
 */

export function tracked(board: Board): Board {
  return withCells(board, numberTiles(board))
}

export function homeOf(position: Board, place: Place): Place {
  return position.cells[place]! - 1
}

export function tilePlaces({ cells }: Board): Place[] {
  const places: Place[] = []
  for (let place = 0; place < cells.length; place++) {
    if (cells[place]! > EMPTY) places.push(place)
  }
  return places
}

export function hasStones(board: Board): boolean {
  return board.cells.includes(STONE)
}
