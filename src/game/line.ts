import { EMPTY, type Pair } from '../rules/board.ts'
import { playPair } from '../rules/move.ts'
import { removePair, type Slide } from '../rules/slide.ts'
import type { GameState, Position } from './state.ts'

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
  for (const pair of moves) {
    const { board, tiles, pairs, score } = line.at(-1)!
    line.push({
      board: playPair(board, pair, slide),
      tiles: removePair(tiles, board, pair, slide),
      pairs: pairs + 1,
      score,
    })
  }
  return line
}

/** The pair that was matched at a step: `null` before a reshuffle, and at the end. */
export function pairPlayed(line: Line, step: number): Pair | null {
  const next = line[step + 1]
  if (!next) return null
  const kept = new Set(next.tiles)
  const [a, b] = line[step]!.tiles.flatMap((tile, place) => (tile > EMPTY && !kept.has(tile) ? [place] : []))
  return a === undefined || b === undefined ? null : [a, b]
}

/** The first and last step of each stretch of play between reshuffles. */
export function stretchesOf(line: Line): (readonly [first: number, last: number])[] {
  const firsts = [...line.keys()].filter((step) => line[step]!.pairs === (line[step - 1] ?? line[0]!).pairs)
  return firsts.map((first, index) => [first, (firsts[index + 1] ?? line.length) - 1])
}
