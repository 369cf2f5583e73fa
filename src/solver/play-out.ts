import {
  type Board,
  cellAt,
  EMPTY,
  homeOf,
  type Pair,
  type Place,
  placesByKind,
  tilePlaces,
  tracked,
  withCells,
} from '../rules/board.ts'
import { canJoin, openPairs, tilesInReach } from '../rules/link.ts'
import { goalsOf, isComplete } from '../rules/marks.ts'
import { removePair, type Slide } from '../rules/slide.ts'
import { isOnRim } from './clearing.ts'
import { towardsGoal } from './goals.ts'
import { pick, type Random, shuffled } from './random.ts'

/** A board and moves that win it. */
export type Deal = { board: Board; solution: Pair[] }

/** A repair looks at this many tiles for an invisible swap before it accepts a faint pattern. */
const REPAIR_PATIENCE = 6
/** A new equal neighbour outweighs both the lesser patterns together. */
const NEIGHBOUR_FLAW = 3

/** Tiles are named by their homes throughout. */
interface Table {
  /** The starting board, whose kinds repairs rewrite. */
  readonly start: Board & { readonly cells: number[] }
  /** The tiles still in play, a group for each kind. */
  readonly groups: Map<number, Place[]>
  /** Where each tile is now. */
  readonly places: Place[]
  position: Board
}

/** `partner` can be joined to `tile`, and takes the kind of `twin`, which is of the same kind as `tile`. */
interface Repair {
  readonly tile: Place
  readonly partner: Place
  readonly twin: Place
}

/**
 * Plays a shuffled board to its end. Whenever play is stuck, two tiles still on the board swap kinds so as
 * to open a link, which cannot spoil the moves already made. The result is thus the shuffle itself, changed
 * only where it had to be. Null if stones or marks leave tiles that no path joins; nothing else can.
 */
export function playOut(board: Board, slide: Slide, random: Random): Deal | null {
  const cells = [...board.cells]
  const table: Table = {
    start: { ...board, cells },
    groups: placesByKind(board),
    places: cells.map((_, place) => place),
    position: tracked(board),
  }
  const solution: Pair[] = []
  const findTiles = goalsOf(board).length > 0 ? findUsefulTiles : findLinkingTiles
  while (!isComplete(table.position)) {
    const tiles = findTiles(table, random) ?? openLink(table, random)
    if (!tiles) return null
    solution.push(take(table, tiles, slide))
  }
  return { board: withCells(board, cells), solution }
}

function findLinkingTiles({ groups, places, position }: Table, random: Random): Pair | null {
  const all = [...groups.values()]
  const offset = random(all.length)
  for (let turn = 0; turn < all.length; turn++) {
    const group = all[(offset + turn) % all.length]!
    for (let i = 1; i < group.length; i++) {
      for (let j = 0; j < i; j++) {
        if (canJoin(position, places[group[j]!]!, places[group[i]!]!)) return [group[j]!, group[i]!]
      }
    }
  }
  return null
}

function findUsefulTiles({ start, position }: Table): Pair | null {
  const kinds = position.cells.map((cell) => (cell > EMPTY ? start.cells[cell - 1]! : cell))
  const [pair] = towardsGoal(position, openPairs(withCells(position, kinds)))
  return pair ? [homeOf(position, pair[0]), homeOf(position, pair[1])] : null
}

function take(table: Table, [a, b]: Pair, slide: Slide): Pair {
  const { start, groups, places } = table
  const pair: Pair = [places[a]!, places[b]!]
  const kind = start.cells[a]!
  const rest = groups.get(kind)!.filter((tile) => tile !== a && tile !== b)
  if (rest.length > 0) groups.set(kind, rest)
  else groups.delete(kind)
  table.position = removePair(table.position, pair, slide)
  const { cells } = table.position
  for (let place = 0; place < cells.length; place++) {
    if (cells[place]! > EMPTY) places[homeOf(table.position, place)] = place
  }
  return pair
}

function openLink(table: Table, random: Random): Pair | null {
  const repair = chooseRepair(table, random)
  if (!repair) return null
  const { tile, partner, twin } = repair
  const twinGroup = table.groups.get(table.start.cells[twin]!)!
  const partnerGroup = table.groups.get(table.start.cells[partner]!)!
  twinGroup[twinGroup.indexOf(twin)] = partner
  partnerGroup[partnerGroup.indexOf(partner)] = twin
  swap(table.start.cells, partner, twin)
  return [tile, partner]
}

function chooseRepair({ start, groups, position }: Table, random: Random): Repair | null {
  const untried = tilePlaces(position)
  let best: Repair | null = null
  let leastFlaw = Number.POSITIVE_INFINITY
  let patience = REPAIR_PATIENCE
  while (untried.length > 0 && patience > 0) {
    swap(untried, random(untried.length), untried.length - 1)
    const place = untried.pop()!
    const tile = homeOf(position, place)
    const twins = groups.get(start.cells[tile]!)!.filter((other) => other !== tile)
    for (const other of shuffled([...tilesInReach(position, place)], random)) {
      const repair = { tile, partner: homeOf(position, other), twin: pick(twins, random) }
      const flaw = flawOf(start, repair)
      if (flaw === 0) return repair
      if (flaw >= leastFlaw) continue
      best = repair
      leastFlaw = flaw
    }
    if (leastFlaw < NEIGHBOUR_FLAW) patience--
  }
  return best
}

/** How much a repair would show on the starting board: equal neighbours, twins in line, twins on the rim. */
function flawOf(start: Table['start'], { tile, partner, twin }: Repair): number {
  const before = equalNeighbours(start, partner) + equalNeighbours(start, twin)
  swap(start.cells, partner, twin)
  const after = equalNeighbours(start, partner) + equalNeighbours(start, twin)
  swap(start.cells, partner, twin)
  const a = cellAt(start, tile)
  const b = cellAt(start, partner)
  const inLine = a.row === b.row || a.col === b.col
  const onRim = isOnRim(start, tile) && isOnRim(start, partner)
  return NEIGHBOUR_FLAW * Math.max(0, after - before) + Number(inLine) + Number(onRim)
}

function equalNeighbours({ cols, cells }: Board, place: Place): number {
  const kind = cells[place]
  const col = place % cols
  return (
    Number(col > 0 && cells[place - 1] === kind) +
    Number(col < cols - 1 && cells[place + 1] === kind) +
    Number(place >= cols && cells[place - cols] === kind) +
    Number(place + cols < cells.length && cells[place + cols] === kind)
  )
}

function swap(items: number[], a: number, b: number): void {
  const item = items[a]!
  items[a] = items[b]!
  items[b] = item
}
