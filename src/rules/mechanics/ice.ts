import { beside, type Mechanic, markedPlaces, WAYS } from './mechanic.ts'

/** Cannot be chosen until a tile beside it, not across a corner, is removed. */
export const ice: Mechanic<'ice'> = {
  name: 'ice',
  on: 'tile',
  limit({ closed }, layer) {
    for (const place of markedPlaces(layer)) closed.set(place, 'ice')
  },
  onPair(draft, layer, pair) {
    for (const place of pair) {
      for (const [down, right] of WAYS) {
        const next = beside(draft, place, down, right)
        if (next >= 0) layer[next] = 0
      }
    }
  },
}
