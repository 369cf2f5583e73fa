import type { Board, Cell, Pair } from '../board.ts'
import type { Slide } from '../slide.ts'
import { lengthOf, referenceRemove, twinsOf } from './reference.ts'

/*
 * The rules of marks, written from their statement in docs/formats.md and sharing no code with the engine. Where the
 * engine keeps a layer for each mark, this keeps things that carry their own marks. Plain boards will do too.
 */

type Marks = Record<string, number>

/** A tile, or with kind -1 a stone. */
interface Thing {
  readonly kind: number
  readonly marks: Marks
}

interface Square extends Cell {
  thing: Thing | null
  readonly ground: Marks
}

/** As a firefly numbers them. */
const [LIT, DARK] = [1, 2]
const GROUND = ['stream', 'current']
const GOALS = ['rabbit', 'harvest', 'lantern']
/** As a current numbers them. */
const ARROWS: Record<number, Cell> = {
  1: { row: 0, col: 1 },
  2: { row: 1, col: 0 },
  3: { row: 0, col: -1 },
  4: { row: -1, col: 0 },
}

function squaresOf({ cols, cells, layers = {} }: Board): Square[] {
  const named = Object.entries(layers)
  return cells.map((kind, place) => {
    const [ground, marks]: [Marks, Marks] = [{}, {}]
    for (const [name, layer] of named)
      if (layer[place]) (GROUND.includes(name) ? ground : marks)[name] = layer[place]
    return { row: Math.floor(place / cols), col: place % cols, ground, thing: kind ? { kind, marks } : null }
  })
}

function squareAt(squares: readonly Square[], row: number, col: number): Square | undefined {
  const last = squares.at(-1)!
  const isInside = row >= 0 && col >= 0 && row <= last.row && col <= last.col
  return isInside ? squares[row * (last.col + 1) + col] : undefined
}

function marked(squares: readonly Square[], name: string): Square[] {
  return squares.filter(({ thing }) => thing?.marks[name])
}

function isOpen(squares: readonly Square[], { thing }: Square): boolean {
  if (!thing || thing.kind < 0 || thing.marks.bud || thing.marks.ice) return false
  if (thing.marks.firefly === DARK) return false
  return !marked(squares, 'lantern').some((other) => other.thing!.marks.lantern! < (thing.marks.lantern ?? 0))
}

/** Walks every path, cell by cell, and gives the shortest of those with the fewest turns. */
function bestPath(squares: readonly Square[], from: Square, to: Square): Cell[] | null {
  if (from === to || !isOpen(squares, from) || !isOpen(squares, to)) return null
  if (squares.some((each) => each.thing?.marks.harvest === 1 && each !== from && each !== to)) return null
  const mostTurns = from.thing!.marks.swallow || to.thing!.marks.swallow ? 3 : 2
  const last = squares.at(-1)!
  const found: Cell[][] = []
  function walk(corners: readonly Cell[], at: Cell, heading: Cell): void {
    const next = { row: at.row + heading.row, col: at.col + heading.col }
    if (next.row < -1 || next.col < -1 || next.row > last.row + 1 || next.col > last.col + 1) return
    const square = squareAt(squares, next.row, next.col)
    if (square === to) found.push([...corners, next])
    if (square?.thing) return
    walk(corners, next, heading)
    if (corners.length > mostTurns || square?.ground.stream) return
    walk([...corners, next], next, { row: heading.col, col: heading.row })
    walk([...corners, next], next, { row: -heading.col, col: -heading.row })
  }
  const start = { row: from.row, col: from.col }
  for (const heading of Object.values(ARROWS)) walk([start], start, heading)
  return found.sort((a, b) => a.length - b.length || lengthOf(a) - lengthOf(b))[0] ?? null
}

/** The best path between two tiles that may be taken together, whatever their kinds. */
export function markedPath(board: Board, [a, b]: Pair): Cell[] | null {
  const squares = squaresOf(board)
  return bestPath(squares, squares[a]!, squares[b]!)
}

export function markedPairs(board: Board): Pair[] {
  const squares = squaresOf(board)
  return twinsOf(board).filter(([a, b]) => bestPath(squares, squares[a]!, squares[b]!))
}

/** The board after a pair, which is not checked. Any positive numbers do as kinds, so tiles can be followed. */
export function markedRemove(board: Board, pair: Pair, slide: Slide): Board {
  const squares = squaresOf(board)
  take(squares, [squares[pair[0]]!, squares[pair[1]]!])
  flow(squares)
  do closeUp(board, squares, slide)
  while (dropRabbits(squares))
  const layers = Object.keys(board.layers ?? {})
    .map(
      (name) => [name, squares.map(({ ground, thing }) => ground[name] ?? thing?.marks[name] ?? 0)] as const,
    )
    .filter(([name, layer]) => GOALS.includes(name) || layer.some((value) => value > 0))
  const { rows, cols, words } = board
  const cells = squares.map(({ thing }) => thing?.kind ?? 0)
  return { rows, cols, cells, words, ...(layers.length > 0 && { layers: Object.fromEntries(layers) }) }
}

function take(squares: readonly Square[], taken: readonly Square[]): void {
  const [bangs, unlocks] = ['firecracker', 'key'].map((name) => marked(taken, name).length > 0)
  for (const square of taken) square.thing = null
  const opensGates = unlocks && marked(squares, 'key').length === 0
  for (const square of squares) {
    if (!square.thing) continue
    const { kind, marks } = square.thing
    const distances = taken.map(({ row, col }) => Math.hypot(row - square.row, col - square.col))
    const isInBlast = bangs && Math.min(...distances) < 2
    if (marks.bud) marks.bud--
    if (marks.harvest) marks.harvest--
    if (marks.firefly) marks.firefly = marks.firefly === DARK ? LIT : DARK
    if (isInBlast || distances.includes(1)) marks.ice = 0
    if (marks.gate ? opensGates : kind < 0 && !marks.rabbit && isInBlast) square.thing = null
  }
}

function flow(squares: readonly Square[]): void {
  const water = squares.filter(({ ground, thing }) => ground.current && thing?.kind !== -1)
  const pointedAt = ({ row, col, ground }: Square): Square | undefined =>
    squareAt(squares, row + ARROWS[ground.current!]!.row, col + ARROWS[ground.current!]!.col)
  const feederOf = (square: Square): Square | undefined => water.find((each) => pointedAt(each) === square)
  const endOfRow = (square: Square): Square => {
    const next = water.find((each) => feederOf(each) === square)
    return next ? endOfRow(next) : square
  }
  const arriving = water.map((square) => (feederOf(square) ?? endOfRow(square)).thing)
  for (const [index, square] of water.entries()) square.thing = arriving[index]!
}

function closeUp(board: Board, squares: readonly Square[], slide: Slide): void {
  const things = squares.map(({ thing }) => thing)
  const cells = things.map((thing, place) => (thing ? (thing.kind < 0 ? -1 : place + 1) : 0))
  for (const [place, cell] of referenceRemove({ ...board, cells }, [-1, -1], slide).cells.entries())
    if (cell >= 0) squares[place]!.thing = things[cell - 1] ?? null
}

/** Lets rabbits fall a cell at a time until none can, and says whether any did. */
function dropRabbits(squares: readonly Square[]): boolean {
  for (const square of marked(squares, 'rabbit')) {
    const below = squareAt(squares, square.row + 1, square.col)
    if (!below || below.thing) continue
    below.thing = square.thing
    square.thing = null
    dropRabbits(squares)
    return true
  }
  return false
}

export function markedIsWon(board: Board): boolean {
  if (board.cells.every((cell) => cell <= 0)) return true
  const squares = squaresOf(board)
  return (
    GOALS.some((name) => board.layers?.[name]) &&
    marked(squares, 'rabbit').every(({ row }) => row === board.rows - 1) &&
    marked(squares, 'harvest').length + marked(squares, 'lantern').length === 0
  )
}

/** Whether the moves are all legal, and the board is won by the last and no sooner. */
export function markedWins(start: Board, moves: readonly Pair[], slide: Slide): boolean {
  let board = start
  for (const pair of moves) {
    if (markedIsWon(board) || board.cells[pair[0]] !== board.cells[pair[1]] || !markedPath(board, pair))
      return false
    board = markedRemove(board, pair, slide)
  }
  return markedIsWon(board)
}

/** Exhaustive, so only for a handful of tiles. */
export function markedWinnable(board: Board, slide: Slide, lost: Set<string> = new Set()): boolean {
  if (markedIsWon(board)) return true
  if (lost.size === lost.add(JSON.stringify([board.cells, board.layers])).size) return false
  return markedPairs(board).some((pair) => markedWinnable(markedRemove(board, pair, slide), slide, lost))
}
