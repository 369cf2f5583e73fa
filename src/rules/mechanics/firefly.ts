import { type Mechanic, markedPlaces } from './mechanic.ts'

export const LIT = 1
export const DARK = 2

/** Lit and dark in turn, changing after every pair. It can be chosen only while lit. */
export const firefly: Mechanic<'firefly'> = {
  name: 'firefly',
  on: 'tile',
  values: ['lit', 'dark'],
  counts: 'turn',
  limit({ closed }, layer) {
    for (const place of markedPlaces(layer)) if (layer[place] === DARK) closed.set(place, 'firefly')
  },
  onPair(_, layer) {
    for (const place of markedPlaces(layer)) layer[place] = layer[place] === LIT ? DARK : LIT
  },
}
