import { EMPTY } from '../board.ts'
import { type Mechanic, markedPlaces } from './mechanic.ts'

/** A moon gate stands like a stone until the keys open it. */
export const gate: Mechanic<'gate'> = { name: 'gate', on: 'stone' }

/** The pair that takes the last key opens every gate. */
export const key: Mechanic<'key'> = {
  name: 'key',
  on: 'tile',
  onPair({ cells, layers }, layer, pair) {
    const keys = markedPlaces(layer)
    if (!layers.gate || keys.length === 0 || !keys.every((place) => pair.includes(place))) return
    for (const place of markedPlaces(layers.gate)) cells[place] = EMPTY
    layers.gate.fill(0)
  },
}
