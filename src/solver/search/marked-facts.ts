import { type Board, type Layer, type Pair, type Place, tilePlaces } from '../../rules/board.ts'
import { goalsOf, mechanicsOf, wantedTiles } from '../../rules/marks.ts'
import { type Mechanic, markedPlaces } from '../../rules/mechanics/mechanic.ts'
import type { Slide } from '../../rules/slide.ts'

/** The work of making a move by the rules themselves, or of listing the moves, for each cell of the board. */
export const WORK_PER_CELL = 40

export function layersThat(board: Board, test: (mechanic: Mechanic) => unknown): Layer[] {
  return mechanicsOf(board)
    .filter(test)
    .map(({ name }) => board.layers![name]!)
}

/** Whether every tile stays where it is until it is taken. */
export function isStill(board: Board, slide: Slide): boolean {
  return slide === 'none' && mechanicsOf(board).every(({ moves }) => moves !== 'anything')
}

/** Whether a pair made elsewhere can spoil the chance to take this mechanic's tile. */
export function needsTiming({ counts }: Mechanic): boolean {
  return counts === 'deadline' || counts === 'turn'
}

/** Whether an open pair of any solution can be moved to its front. Then only who goes with whom can lose the board. */
export function isOrderFree(board: Board, slide: Slide): boolean {
  return slide === 'none' && mechanicsOf(board).every((each) => !each.moves && !needsTiming(each))
}

/** Tiles that every solution takes, if the board is still. Elsewhere a slide may do a goal's work. */
export function neededTiles(board: Board): Place[] {
  if (goalsOf(board).length === 0) return tilePlaces(board)
  const marked = layersThat(board, ({ on, wants }) => wants && on === 'tile').flatMap(markedPlaces)
  return [...new Set([...wantedTiles(board), ...marked])]
}

/** The tiles that show a count of one sort, each with its number, the lowest first. */
export function countsOn(board: Board, sort: Mechanic['counts']): (readonly [place: Place, pairs: number])[] {
  return layersThat(board, ({ counts }) => counts === sort)
    .flatMap((layer) => markedPlaces(layer).map((place) => [place, layer[place]!] as const))
    .sort((one, other) => one[1] - other[1])
}

/** A number for a pair with its lower place first. */
export function codeOf([a, b]: Pair): number {
  return a * 1024 + b
}
