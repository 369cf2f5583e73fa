import type { Layer, Place } from '../board.ts'
import { type Mechanic, markedPlaces } from './mechanic.ts'

function nextToLight(layer: Layer): Place[] {
  const lowest = Math.min(...layer.filter(Boolean))
  return markedPlaces(layer).filter((place) => layer[place] === lowest)
}

/** A goal: each lantern is lit by taking its tile, and only the lowest number on the board can be chosen. */
export const lantern: Mechanic<'lantern'> = {
  name: 'lantern',
  on: 'tile',
  values: 9,
  limit({ closed }, layer) {
    const next = nextToLight(layer)
    for (const place of markedPlaces(layer)) if (!next.includes(place)) closed.set(place, 'lantern')
  },
  wants: (_, layer) => nextToLight(layer),
}
