import type { Pair } from '../rules/board.ts'
import type { Slide } from '../rules/slide.ts'
import type { Line } from './game.ts'
import { afterMatch, type Position } from './state.ts'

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
