import { countDown, type Mechanic, markedPlaces } from './mechanic.ts'

/** Closed until as many more pairs have been made as it shows. */
export const bud: Mechanic<'bud'> = {
  name: 'bud',
  on: 'tile',
  values: 99,
  counts: 'wait',
  limit({ closed }, layer) {
    for (const place of markedPlaces(layer)) closed.set(place, 'bud')
  },
  onPair: countDown,
}
