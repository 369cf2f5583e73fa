import type { Pair } from '../rules/board.ts'
import type { Slide } from '../rules/slide.ts'
import { afterMatch, type GameState, type Position } from './state.ts'

/** Positions in the order of play. Between two of them lies a match or a reshuffle. */
export type Line = readonly Position[]

/** The way to the present position, without the moves that were taken back. */
export function lineOf({ position, past }: GameState): Line {
  const line = [position]
  for (let trail = past; trail; trail = trail.rest) line.push(trail.position)
  return line.reverse()
}

/** The line that `moves` would make from a position. */
export function lineFrom(start: Position, slide: Slide, moves: readonly Pair[]): Line {
  const line = [start]
  for (const pair of moves) line.push(afterMatch(line.at(-1)!, pair, slide, 0))
  return line
}

/** The pair that was matched at a step, in reading order: `null` before a reshuffle, and at the end. */
export function pairPlayed(line: Line, step: number): Pair | null {
  const pair = line[step + 1]?.changes?.pair
  return pair ? [Math.min(...pair), Math.max(...pair)] : null
}

/** The first and last step of each stretch of play between reshuffles. */
export function stretchesOf(line: Line): (readonly [first: number, last: number])[] {
  const firsts = [...line.keys()].filter((step) => line[step]!.pairs === (line[step - 1] ?? line[0]!).pairs)
  return firsts.map((first, index) => [first, (firsts[index + 1] ?? line.length) - 1])
}
