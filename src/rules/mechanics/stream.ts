import { type Mechanic, markedPlaces } from './mechanic.ts'

/** Paths may cross it, run along it and end on a tile that stands in it, but not turn on it. */
export const stream: Mechanic<'stream'> = {
  name: 'stream',
  on: 'ground',
  limit({ noTurn }, layer) {
    for (const place of markedPlaces(layer)) noTurn.add(place)
  },
}
