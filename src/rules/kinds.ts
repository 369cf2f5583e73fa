import { type Board, cellAt, EMPTY, type Place } from './board.ts'
import { LianliankanError } from './error.ts'

/** The places of each kind's tiles, in reading order. */
export function placesByKind({ cells }: Board): Map<number, Place[]> {
  const groups = new Map<number, Place[]>()
  cells.forEach((kind, place) => {
    if (kind <= EMPTY) return
    const group = groups.get(kind)
    if (group) group.push(place)
    else groups.set(kind, [place])
  })
  return groups
}

/** Throws `odd-kind` if some tile could never have a partner. */
export function requireEvenKinds(board: Board): void {
  for (const [kind, places] of placesByKind(board)) {
    const count = places.length
    if (count % 2 === 0) continue
    const word = board.words[kind - 1]!.slice(0, 40)
    const { row, col } = cellAt(board, places[0]!)
    throw new LianliankanError(
      'odd-kind',
      `"${word}" has an odd number of tiles (${count}); the first is in row ${row + 1}, column ${col + 1}.`,
      { word, count, row, col },
    )
  }
}
