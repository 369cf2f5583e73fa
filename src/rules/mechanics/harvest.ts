import { countDown, type Mechanic, markedPlaces } from './mechanic.ts'

const MOST_PAIRS = 99
/** What a reshuffle adds when the harvest can no longer be brought in. */
const MORE_PAIRS = 3

/** A goal: each sheaf must be gathered within as many pairs as it shows. At 1, no other pair can be taken. */
export const harvest: Mechanic<'harvest'> = {
  name: 'harvest',
  on: 'tile',
  values: MOST_PAIRS,
  counts: 'deadline',
  limit({ due }, layer) {
    due.push(...markedPlaces(layer).filter((place) => layer[place] === 1))
  },
  onPair: countDown,
  wants: (_, layer) => markedPlaces(layer),
  ease: (layer) => layer.map((pairs) => pairs && Math.min(MOST_PAIRS, pairs + MORE_PAIRS)),
}
