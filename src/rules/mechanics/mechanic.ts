import type { Board, Layer, Pair, Place } from '../board.ts'

/** What a board's marks change about which tiles can be joined. */
export interface Limits {
  /** Tiles that cannot be chosen, each with the name of the mark that is the cause. */
  readonly closed: Map<Place, string>
  /** Tiles that the next pair must include. */
  readonly due: Place[]
  /** Tiles whose pair may turn three times. */
  readonly thirdTurn: Set<Place>
  /** Cells on which no path may turn. */
  readonly noTurn: Set<Place>
}

/** A board in the middle of a move. */
export interface Draft extends Pick<Board, 'rows' | 'cols'> {
  readonly cells: number[]
  readonly layers: Record<string, number[]>
  /** Whether the stone here is a gate or another piece. */
  isPiece(place: Place): boolean
  /** Moves what is on each first place to the second, all at once. Marks on tiles and stones go along. */
  move(moves: readonly (readonly [from: Place, to: Place])[]): void
}

/**
 * One kind of mark, and all that it does. No mechanic looks at the kinds of tiles, so a dealer can find a way
 * through a layout first and give out the kinds afterwards.
 */
export interface Mechanic<Name extends string = string> {
  readonly name: Name
  /** A mark on a tile goes where the tile goes. One on a stone makes a piece of it. One on the ground lies under anything. */
  readonly on: 'tile' | 'stone' | 'ground'
  /** The highest number that a mark shows, or what its values from 1 are called. Without, the value is 1. */
  readonly values?: number | readonly string[]
  /*
   * For the search. It takes it that a pair made sooner never hinders another, but for what these declare.
   */
  /** What it can carry into a path that was open: anything, or only its own pieces. */
  readonly moves?: 'anything' | 'itself'
  /**
   * What its value is: the pairs to be made before its tile can go, those within which it must, or which of two turns
   * is its own. Turns change with every pair, so an open tile closes again, and tiles of different turns never join.
   */
  readonly counts?: 'wait' | 'deadline' | 'turn'
  /** Beyond the plain rules, it lets its tile join more tiles, or clears the way around both tiles of the pair. */
  readonly helps?: 'reach' | 'surroundings'
  limit?(limits: Limits, layer: Layer): void
  /** Called as a pair is taken, while its tiles and their marks still stand. */
  onPair?(draft: Draft, layer: number[], pair: Pair): void
  /** Called once the pair is gone, before the slide. */
  beforeSlide?(draft: Draft, layer: Layer): void
  /** Called after the slide, which runs again if this says that it moved something. */
  afterSlide?(draft: Draft, layer: Layer): boolean
  /** It makes the mechanic a goal: these are the tiles that must go next. */
  wants?(board: Board, layer: Layer): Place[]
  /** Whether the goal is reached, if that is not when its last mark is gone. */
  isMet?(board: Board, layer: Layer): boolean
  /** A gentler layer, for a reshuffle to try before it takes the mechanic off. Values may only rise. */
  ease?(layer: Layer): Layer
}

export function markedPlaces(layer: Layer): Place[] {
  const places: Place[] = []
  for (let place = 0; place < layer.length; place++) if (layer[place]) places.push(place)
  return places
}

/** Each number shown goes down by one. */
export function countDown(_: Draft, layer: number[]): void {
  for (const place of markedPlaces(layer)) layer[place]!--
}

/** The place some rows and columns away, or -1 off the board. */
export function beside(
  { rows, cols }: Pick<Board, 'rows' | 'cols'>,
  place: Place,
  down: number,
  right: number,
): Place {
  const [row, col] = [Math.floor(place / cols) + down, (place % cols) + right]
  return row < 0 || row >= rows || col < 0 || col >= cols ? -1 : row * cols + col
}

/** Right, down, left and up, as rows and columns. */
export const WAYS = [
  [0, 1],
  [1, 0],
  [0, -1],
  [-1, 0],
] as const
