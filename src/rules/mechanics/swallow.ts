import { type Mechanic, markedPlaces } from './mechanic.ts'

/** A pair with a swallow on either tile may take a third turn. */
export const swallow: Mechanic<'swallow'> = {
  name: 'swallow',
  on: 'tile',
  helps: 'reach',
  limit({ thirdTurn }, layer) {
    for (const place of markedPlaces(layer)) thirdTurn.add(place)
  },
}
