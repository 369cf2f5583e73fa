import type { Board, Layer, Place } from '../../../rules/board.ts'
import { mechanicsOf } from '../../../rules/marks.ts'
import type { MarkName } from '../../../rules/mechanics/all.ts'
import { LIT } from '../../../rules/mechanics/firefly.ts'
import { markedPlaces } from '../../../rules/mechanics/mechanic.ts'
import type { Changes } from '../../../rules/move.ts'

/** Where something lay before a move, and where it lies after. */
export type Spot = readonly [from: Place, to: Place]

/** What a mechanic did in one move. */
export interface Happening {
  readonly name: MarkName
  readonly spots: readonly Spot[]
}

type Finder = (before: Layer, after: Layer, changes: Changes, cols: number) => Spot[]

const staying = (places: readonly Place[]): Spot[] => places.map((place) => [place, place])

const taken: Finder = (before, _, { pair }) => staying(pair.filter((place) => before[place]))

const freed: Finder = (before, after, { moved }) => {
  const ends = new Map(moved)
  return markedPlaces(before)
    .map((from): Spot => [from, ends.get(from) ?? from])
    .filter(([, to]) => !after[to])
}

/** A path holds its two ends as well as its corners. */
const TWO_TURNS = 4

const FINDERS: Readonly<Record<MarkName, Finder>> = {
  bud: freed,
  swallow: (_, __, { pair, path }) => (path.length > TWO_TURNS ? [pair] : []),
  stream: () => [],
  current: (before, _, { moved }) => moved.filter(([from]) => before[from]),
  firefly: (_, after) => staying(markedPlaces(after).filter((place) => after[place] === LIT)),
  ice: freed,
  firecracker: (before, _, { pair }) => (pair.some((place) => before[place]) ? staying(pair) : []),
  gate: (before, after) => staying(markedPlaces(before).filter((place) => !after[place])),
  key: taken,
  rabbit(before, after, _, cols) {
    // Rabbits keep to their columns and never pass one another.
    const inOrder = (layer: Layer): Place[] =>
      markedPlaces(layer).sort((a, b) => (a % cols) - (b % cols) || a - b)
    const ends = inOrder(after)
    return inOrder(before)
      .map((from, index): Spot => [from, ends[index]!])
      .filter(([from, to]) => from !== to)
  },
  harvest: taken,
  lantern: taken,
}

/** What the marks did in the move that led from one board to the other, for motion, sound and speech alike. */
export function happeningsOf(before: Board, after: Board, changes: Changes): Happening[] {
  return mechanicsOf(before)
    .map(({ name }) => ({
      name,
      spots: FINDERS[name](before.layers![name]!, after.layers?.[name] ?? [], changes, before.cols),
    }))
    .filter(({ spots }) => spots.length > 0)
}
