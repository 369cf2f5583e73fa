import { EMPTY, type Place, STONE, tilePlaces } from '../../rules/board.ts'
import { blastAround } from '../../rules/mechanics/firecracker.ts'
import type { Slide } from '../../rules/slide.ts'
import { pick, type Random, shuffled } from '../../solver/random.ts'
import { drawingsFor, plainDrawing } from './named-shape.ts'
import type { Plan, Terrain } from './plan.ts'
import {
  around,
  atRest,
  drawn,
  evenOut,
  insetOf,
  mark,
  middleOf,
  paperCut,
  placesWhere,
  type Size,
  type Sketch,
  sketchOf,
  TILE,
} from './shapes.ts'

/** A shape with the marks that decide which ways lead through it. */
export interface Layout {
  readonly sketch: Sketch
  /** It is a picture, or has a rabbit, and must not be turned. */
  readonly upright: boolean
  /** Tiles behind gates. They are dealt no partner there. */
  readonly guarded: readonly Place[]
}

/** By effort. Seven by ten is the most that leaves a tile 44 pixels wide on a phone of 360 by 640. */
// biome-ignore format: a table
const SIZES: readonly (readonly Size[])[] = [
  [[6, 4], [6, 5], [7, 5]],
  [[7, 5], [8, 5], [7, 6], [8, 6]],
  [[9, 6], [10, 6], [8, 7], [9, 7], [10, 7]],
]
// biome-ignore format: a table
const SMALL_SIZES: readonly (readonly Size[])[] = [
  [[5, 4], [6, 4]],
  [[6, 5], [7, 4], [7, 5]],
  [[7, 5], [8, 5]],
]

const ONE_WAY: readonly Slide[] = ['none', 'down', 'up', 'left', 'right']

function addStones(sketch: Sketch, random: Random): undefined {
  const inner = tilePlaces(sketch).filter((place) => Math.min(...insetOf(sketch, place)) > 0)
  const [x, y] = insetOf(sketch, pick(inner, random))
  const stones = placesWhere(sketch, (across, down) => across === x && down === y)
  for (const place of stones) sketch.cells[place] = STONE
  evenOut(sketch, STONE)
}

/** Each lays its ground on a shape, and gives the tiles that it guards if there are any. */
const TERRAINS: Readonly<Record<Terrain, (sketch: Sketch, random: Random) => Place[] | undefined>> = {
  stones: addStones,

  firecracker(sketch, random): undefined {
    addStones(sketch, random)
    const nearStone = (place: Place): boolean =>
      blastAround(sketch, place).some((each) => sketch.cells[each] === STONE)
    for (const place of shuffled(tilePlaces(sketch).filter(nearStone), random).slice(0, 2))
      mark(sketch, 'firecracker', place)
  },

  /** It runs from edge to edge between banks of tiles: along the middle, across it, or twice across. */
  stream(sketch, random): undefined {
    const [midX, midY] = middleOf(sketch)
    const isAlong = sketch.rows % 2 === 1 && random(2) === 0
    const across = sketch.cols % 2 === 1 ? midX : 2
    const bed = placesWhere(sketch, (x, y) => (isAlong ? y === midY : x === across))
    for (const place of bed) {
      sketch.cells[place] = EMPTY
      mark(sketch, 'stream', place)
    }
  },

  /** A ring, or two rows that run against each other. */
  current(sketch, random): undefined {
    const { rows, cols, cells } = sketch
    const isRing = random(3) > 0
    const side = cols > 7 ? 1 + random(2) : 1
    const bed = placesWhere(sketch, (x, y) => (isRing ? Math.min(x - side, y - 1) === 0 : y === 1))
    for (const place of bed) {
      const [row, col] = [Math.floor(place / cols), place % cols]
      const [right, down, left, up] = [1, 2, 3, 4]
      let way = row === 1 ? right : left
      if (isRing && col === cols - 1 - side && row < rows - 2) way = down
      if (isRing && col === side && row > 1) way = up
      cells[place] = TILE
      mark(sketch, 'current', place, way)
    }
  },

  /** A court in the middle, with gates all round it and a key outside. */
  gate(sketch, random) {
    const [midX, midY] = middleOf(sketch)
    const reach = sketch.cols % 2 === 1 || sketch.cols > 8 ? 1 : 0
    const court = placesWhere(sketch, (x, y) => x >= midX - reach && y === midY)
    const wall = court.flatMap((place) => around(sketch, place))
    for (const place of court) sketch.cells[place] = TILE
    for (const place of wall.filter((each) => !court.includes(each))) {
      sketch.cells[place] = STONE
      mark(sketch, 'gate', place)
    }
    const outside = tilePlaces(sketch).filter((place) => !court.includes(place))
    mark(sketch, 'key', pick(outside, random))
    return court
  },
}

/** One rabbit or two, on top of a hill that has no gap beneath them. */
function rabbitHill(effort: number, small: boolean, random: Random): Sketch {
  const [cols, rows] = small ? [5, 5] : [7, 4 + effort]
  const hill = paperCut([cols, rows], random, 2)
  const sketch = sketchOf([cols, rows + 1], [...Array(cols).fill(EMPTY), ...hill.cells])
  const middle = cols >> 1
  const apart = effort > 1 ? random(middle) : 0
  for (const col of [middle - apart, middle + apart]) {
    for (let row = 1; row <= rows; row++) sketch.cells[row * cols + col] = TILE
    sketch.cells[col] = STONE
    mark(sketch, 'rabbit', col)
  }
  if (tilePlaces(sketch).length % 2 === 0) return sketch
  if (apart > 0) {
    sketch.cells[cols + middle] = sketch.cells[cols + middle] ? EMPTY : TILE
    return sketch
  }
  // A lone rabbit evens out the tiles by settling into the top of its hill.
  const sunk = sketchOf([cols, rows], sketch.cells.slice(cols))
  sunk.cells[middle] = STONE
  mark(sunk, 'rabbit', middle)
  return sunk
}

/** Ice comes in mirror images, no piece beside another, so that each has a neighbour to thaw it. */
function addIce(sketch: Sketch, count: number, random: Random): void {
  const isFree = (place: Place): boolean => sketch.cells[place] === TILE && !sketch.layers.ice?.[place]
  const canFreeze = (place: Place): boolean =>
    isFree(place) &&
    !isMarked(sketch, place) &&
    around(sketch, place).filter(isFree).length > 1 &&
    !around(sketch, place).some((each) => sketch.layers.ice?.[each])
  let left = count
  for (const place of shuffled(tilePlaces(sketch), random)) {
    const mirrored = place + sketch.cols - 1 - 2 * (place % sketch.cols)
    if (left <= 0) return
    for (const each of [place, mirrored]) {
      if (!canFreeze(each)) break
      mark(sketch, 'ice', each)
      left--
    }
  }
}

/** Whether the tile here wears a mark already. One each is enough to read. */
export function isMarked({ layers }: Sketch, place: Place): boolean {
  return Object.entries(layers).some(([name, layer]) => name !== 'current' && layer[place])
}

function shapeOf(plan: Plan, level: number, small: boolean, random: Random): Layout {
  const { slide, terrain, goal, effort } = plan
  if (goal === 'rabbit') return { sketch: rabbitHill(effort, small, random), upright: true, guarded: [] }
  const mayBeDrawn = !terrain && slide === 'none' && effort > 0
  const drawing =
    plainDrawing(plan, level, small) ??
    (mayBeDrawn && random(3) === 0 ? pick(drawingsFor(plan, small), random) : null)
  if (drawing) return { sketch: drawn(drawing), upright: true, guarded: [] }
  // Gates and streams take room from the tiles.
  const isRoomy = terrain === 'gate' || terrain === 'stream'
  const sizes = (small ? SMALL_SIZES : SIZES)[isRoomy ? 2 : effort]!
  const [cols, rows] = pick(sizes, random)
  // A slide that parts a board in halves would leave one of odd sides lopsided.
  const size: Size = ONE_WAY.includes(slide) ? [cols, rows] : [cols + (cols % 2), rows - (rows % 2)]
  // Notches and windows would slide into a comb, and a terrain needs the middle.
  const sketch = paperCut(size, random, slide !== 'none' ? 1 : terrain ? 2 : 3)
  const guarded = (terrain && TERRAINS[terrain](sketch, random)) || []
  evenOut(sketch)
  return { sketch: slide === 'none' ? sketch : atRest(sketch, slide), upright: false, guarded }
}

export function layOutLevel(plan: Plan, level: number, small: boolean, random: Random): Layout {
  const layout = shapeOf(plan, level, small, random)
  const { sketch } = layout
  const few = 1 + Math.floor(tilePlaces(sketch).length / 20)
  if (plan.marks.includes('ice')) addIce(sketch, 2 * few, random)
  if (plan.marks.includes('swallow')) {
    const bare = tilePlaces(sketch).filter((place) => !isMarked(sketch, place))
    for (const place of shuffled(bare, random).slice(0, few + 1)) mark(sketch, 'swallow', place)
  }
  return layout
}
