import { type Board, type Layer, type Place, STONE } from '../board.ts'
import { beside, type Mechanic, markedPlaces, WAYS } from './mechanic.ts'

/**
 * Where each cell of a current sends what is on it. Arrows join cells into rings and rows; the last cell of a row
 * leads back to its first. Of two arrows into one cell, the first in reading order counts and the other ends a row.
 */
export function flowOf(board: Pick<Board, 'rows' | 'cols' | 'cells'>, layer: Layer): Map<Place, Place> {
  const places = markedPlaces(layer).filter((place) => board.cells[place] !== STONE)
  const flow = new Map<Place, Place>()
  const unreached = new Set(places)
  for (const place of places) {
    const [down, right] = WAYS[layer[place]! - 1]!
    const next = beside(board, place, down, right)
    if (unreached.delete(next)) flow.set(place, next)
  }
  for (const first of unreached) {
    let last = first
    while (flow.has(last)) last = flow.get(last)!
    flow.set(last, first)
  }
  return flow
}

/** A row or ring that moves on by one cell after each pair, gaps and all. */
export const current: Mechanic<'current'> = {
  name: 'current',
  on: 'ground',
  values: ['right', 'down', 'left', 'up'],
  moves: 'anything',
  beforeSlide: (draft, layer) => draft.move([...flowOf(draft, layer)]),
}
