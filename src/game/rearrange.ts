import { type Board, EMPTY, STONE } from '../rules/board.ts'
import type { Position } from './state.ts'

/** The position with its tiles laid out as `cells`, or `null` unless those are its very tiles and stones. */
export function rearrange(position: Position, cells: readonly number[]): Position | null {
  const before = position.board.cells
  if (cells.length !== before.length) return null
  const waiting = new Map<number, number[]>()
  before.forEach((kind, place) => {
    if (kind > EMPTY) waiting.set(kind, [...(waiting.get(kind) ?? []), position.tiles[place]!])
  })
  const tiles: number[] = []
  for (const [place, cell] of cells.entries()) {
    if ((cell === STONE) !== (before[place] === STONE)) return null
    const tile = cell === EMPTY || cell === STONE ? cell : waiting.get(cell)?.shift()
    if (tile === undefined) return null
    tiles.push(tile)
  }
  if ([...waiting.values()].some((left) => left.length > 0)) return null
  return { ...position, board: { ...position.board, cells }, tiles, changes: null }
}

export function sameCells(board: Board, cells: readonly number[]): boolean {
  return board.cells.every((cell, place) => cell === cells[place])
}

export function sameOccupiedCells(board: Board, cells: readonly number[]): boolean {
  return board.cells.every((cell, place) => cell > EMPTY === cells[place]! > EMPTY)
}
