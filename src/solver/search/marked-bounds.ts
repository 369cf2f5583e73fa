import {
  type Board,
  EMPTY,
  type Pair,
  type Place,
  placesByKind,
  withCells,
  withLayers,
} from '../../rules/board.ts'
import { canJoin } from '../../rules/link.ts'
import { eased, goalsOf, mechanicsOf } from '../../rules/marks.ts'
import { removePair, type Slide } from '../../rules/slide.ts'
import type { Budget } from './budget.ts'
import {
  codeOf,
  countsOn,
  isStill,
  layersThat,
  neededTiles,
  needsTiming,
  WORK_PER_CELL,
} from './marked-facts.ts'

/** Whether counting alone shows the board to be lost. It is cheap enough to ask of every position. */
export function countsProveLost(board: Board, slide: Slide): boolean {
  return missesDeadline(board, slide) || waitsForEver(board) || isOutOfTurn(board)
}

function missesDeadline(board: Board, slide: Slide): boolean {
  const deadlines = countsOn(board, 'deadline')
  if (deadlines.length === 0) return false
  const mustDig = isStill(board, slide) && layersThat(board, ({ helps }) => helps === 'reach').length === 0
  const waits = new Map(countsOn(board, 'wait'))
  const weigh = (place: Place): number => Number(board.cells[place]! > EMPTY)
  const unpaired = new Set<number>()
  let pairs = 0
  return deadlines.some(([place, left]) => {
    const kind = board.cells[place]!
    if (!unpaired.delete(kind)) {
      unpaired.add(kind)
      pairs++
    }
    if (pairs > left || (waits.get(place) ?? 0) >= left) return true
    // Each pair before its own takes at most two tiles out of its way.
    return mustDig && lightestPath(board, place, weigh) > 2 * (left - 1)
  })
}

/** Even if every two tiles of a kind could be joined, too few pairs would be made to open those that wait. */
function waitsForEver(board: Board): boolean {
  const waits = new Map(countsOn(board, 'wait'))
  if (waits.size === 0 || goalsOf(board).length > 0) return false
  const unpaired = new Set<number>()
  let pairs = 0
  const open = (kind: number): void => void (unpaired.delete(kind) ? pairs++ : unpaired.add(kind))
  for (const [place, kind] of board.cells.entries()) if (kind > EMPTY && !waits.has(place)) open(kind)
  for (const [place, wait] of waits) {
    if (wait > pairs) return true
    open(board.cells[place]!)
  }
  return false
}

/** Tiles of one turn need partners of that turn or of none, and some kind has too few. */
function isOutOfTurn(board: Board): boolean {
  if (goalsOf(board).length > 0) return false
  return layersThat(board, ({ counts }) => counts === 'turn').some((turns) =>
    [...placesByKind(board).values()].some((places) => {
      const having = (turn: number): number => places.filter((place) => turns[place] === turn).length
      return (having(1) % 2) + (having(2) % 2) > having(0)
    }),
  )
}

/** The least that lies on a path of at most two turns from a tile to another of its kind, by the weights of its cells. */
export function lightestPath(board: Board, from: Place, weigh: (place: Place) => number): number {
  const { rows, cols, cells } = board
  let least = Number.POSITIVE_INFINITY
  // As in a link, two legs run along `u`, and a bridge between them along `v`.
  const tryBridges = (
    uA: number,
    vA: number,
    uB: number,
    vB: number,
    count: number,
    uStride: number,
    vStride: number,
  ): void => {
    if (vA === vB) return
    for (let u = -1; u <= count; u++) {
      let sum = 0
      for (const [end, v] of [
        [uA, vA],
        [uB, vB],
      ] as const) {
        const last = Math.min(count - 1, u < end ? end - 1 : u)
        for (let at = Math.max(0, u > end ? end + 1 : u); at <= last && u !== end && sum < least; at++)
          sum += weigh(at * uStride + v * vStride)
      }
      if (u >= 0 && u < count) {
        for (let v = Math.min(vA, vB) + 1; v < Math.max(vA, vB) && sum < least; v++)
          sum += weigh(u * uStride + v * vStride)
      }
      least = Math.min(least, sum)
    }
  }
  const [row, col] = [Math.floor(from / cols), from % cols]
  for (
    let twin = cells.indexOf(cells[from]!);
    twin >= 0 && least > 0;
    twin = cells.indexOf(cells[from]!, twin + 1)
  ) {
    tryBridges(row, col, Math.floor(twin / cols), twin % cols, rows, cols, 1)
    tryBridges(col, row, twin % cols, Math.floor(twin / cols), cols, 1, cols)
  }
  return least
}

/**
 * For a still board. Plays an easier game, without deadlines or turns, in which a piece that moves vanishes and a tile
 * that has gone can be the partner of any number of others. A needed tile that stays even there can never be taken.
 */
export function isDeadlocked(start: Board, banned: ReadonlySet<number>, budget: Budget): boolean {
  const needed = neededTiles(start)
  const kept = mechanicsOf(start).filter((each) => !needsTiming(each))
  const turns = layersThat(start, ({ counts }) => counts === 'turn')
  const layersOf = (mechanics: typeof kept): Board['layers'] & object =>
    Object.fromEntries(mechanics.map(({ name }) => [name, start.layers![name]!]))
  const helping = layersOf(kept.filter(({ helps }) => helps))
  const blasting = layersThat(start, ({ helps }) => helps === 'surroundings')
  let board = eased(start, layersOf(kept))
  let waiting = [...placesByKind(start).values()]
    .flatMap((places) => places.flatMap((a, index) => places.slice(index + 1).map((b): Pair => [a, b])))
    .filter((pair) => !banned.has(codeOf(pair)))
    .filter(([a, b]) => turns.every((layer) => !layer[a] || !layer[b] || layer[a] === layer[b]))
  for (let before = Number.POSITIVE_INFINITY; waiting.length < before; ) {
    before = waiting.length
    waiting = waiting.filter((pair) => {
      const [a, b] = pair
      const cells = board.cells as number[]
      const [atA, atB] = [cells[a]!, cells[b]!]
      const isIdle = atA === EMPTY && atB === EMPTY && !blasting.some((layer) => layer[a] || layer[b])
      if (isIdle || budget.stopped) return false
      cells[a] = cells[b] = start.cells[a]!
      const joins = canJoin(board, a, b)
      budget.spend(joins ? WORK_PER_CELL * cells.length : 10)
      if (joins) {
        const after = withoutMovedPieces(removePair(board, pair, 'none'), start)
        board = withLayers(after, { ...after.layers, ...helping })
      } else [cells[a], cells[b]] = [atA, atB]
      return !joins
    })
    if (budget.stopped || needed.every((place) => board.cells[place] === EMPTY)) return false
  }
  return true
}

function withoutMovedPieces(board: Board, start: Board): Board {
  const cells = [...board.cells]
  const layers = { ...board.layers }
  for (const { name } of mechanicsOf(board).filter(({ moves }) => moves)) {
    layers[name] = layers[name]!.map((value, place) => {
      if (!value || start.layers![name]![place]) return value
      cells[place] = EMPTY
      return 0
    })
  }
  return withLayers(withCells(board, cells), layers)
}
