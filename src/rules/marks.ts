import {
  type Board,
  cellAt,
  EMPTY,
  isCleared,
  type Layer,
  type Layers,
  numberTiles,
  type Pair,
  type Place,
  STONE,
  withCells,
  withLayers,
} from './board.ts'
import { LianliankanError } from './error.ts'
import { type MarkName, MECHANICS, mechanicNamed } from './mechanics/all.ts'
import { type Draft, type Limits, type Mechanic, markedPlaces } from './mechanics/mechanic.ts'

/** The mechanics that a board has, in the order in which they act. */
export function mechanicsOf({ layers = {} }: Pick<Board, 'layers'>): Mechanic<MarkName>[] {
  return MECHANICS.filter(({ name }) => name in layers)
}

export function goalsOf(board: Pick<Board, 'layers'>): Mechanic<MarkName>[] {
  return mechanicsOf(board).filter(({ wants }) => wants)
}

/** The marks on one cell, with their values. */
export function marksAt(
  board: Pick<Board, 'layers'>,
  place: Place,
): (readonly [name: MarkName, value: number])[] {
  return mechanicsOf(board)
    .map(({ name }) => [name, board.layers![name]![place]!] as const)
    .filter(([, value]) => value)
}

export function isMet(board: Board, goal: Mechanic): boolean {
  const layer = board.layers![goal.name]!
  return goal.isMet?.(board, layer) ?? !layer.some(Boolean)
}

/** Whether the board is won: it has no tile left, or it has goals and all are met. */
export function isComplete(board: Board): boolean {
  const goals = board.layers ? goalsOf(board) : []
  return (goals.length > 0 && goals.every((goal) => isMet(board, goal))) || isCleared(board)
}

/** The tiles that the board's goals need gone next. */
export function wantedTiles(board: Board): Place[] {
  return goalsOf(board).flatMap(({ name, wants }) => wants!(board, board.layers![name]!))
}

const knownLimits = new WeakMap<Layers, Limits>()

export function limitsOf(layers: Layers): Limits {
  let limits = knownLimits.get(layers)
  if (!limits) {
    limits = { closed: new Map(), due: [], thirdTurn: new Set(), noTurn: new Set() }
    for (const { name, limit } of mechanicsOf({ layers })) limit?.(limits, layers[name]!)
    knownLimits.set(layers, limits)
  }
  return limits
}

/** `removePair` for a board with marks. `slide` closes up the cells that it is given. */
export function removeAmongMarks(board: Board, pair: Pair, slide: (cells: number[]) => boolean): Board {
  const mechanics = mechanicsOf(board)
  const cells = [...board.cells]
  const layers = Object.fromEntries(mechanics.map(({ name }) => [name, [...board.layers![name]!]]))
  const carried = [cells, ...mechanics.filter(({ on }) => on !== 'ground').map(({ name }) => layers[name]!)]
  const move: Draft['move'] = (moves) => {
    for (const layer of carried) {
      const taken = moves.map(([from]) => layer[from]!)
      for (const [from] of moves) layer[from] = 0
      for (const [index, [, to]] of moves.entries()) layer[to] = taken[index]!
    }
  }
  const isPiece = (place: Place): boolean =>
    mechanics.some(({ name, on }) => on === 'stone' && layers[name]![place])
  const draft: Draft = { rows: board.rows, cols: board.cols, cells, layers, move, isPiece }
  for (const { name, onPair } of mechanics) onPair?.(draft, layers[name]!, pair)
  for (const layer of carried) for (const place of pair) layer[place] = 0
  for (const { name, beforeSlide } of mechanics) beforeSlide?.(draft, layers[name]!)
  do {
    const origins = numberTiles(draft)
    if (slide(origins))
      move(origins.flatMap((origin, to) => (origin > EMPTY ? [[origin - 1, to] as const] : [])))
  } while (mechanics.some(({ name, afterSlide }) => afterSlide?.(draft, layers[name]!)))
  // A spent layer goes, so that the board may become a plain one. An empty goal stays, to say that it is met.
  for (const { name, wants } of mechanics) if (!wants && !layers[name]!.some(Boolean)) delete layers[name]
  return withLayers(withCells(board, cells), layers)
}

/** The board with gentler layers in place of its own. The pieces of a mechanic that is left out go too. */
export function eased(board: Board, layers: Layers): Board {
  const cells = [...board.cells]
  for (const { name, on } of mechanicsOf(board)) {
    if (on === 'stone' && !layers[name])
      for (const place of markedPlaces(board.layers![name]!)) cells[place] = EMPTY
  }
  return withLayers(withCells(board, cells), layers)
}

/** Whether `layers` are the board's own, but for some that are left out or eased. */
export function mayEaseTo(board: Board, layers: Layers): boolean {
  return Object.entries(layers).every(([name, layer]) => {
    const mechanic = mechanicsOf(board).find((each) => each.name === name)
    const own = mechanic && board.layers![name]!
    const fits = (value: number, place: Place): boolean =>
      value === layer[place] ||
      (value > 0 &&
        mechanic!.ease !== undefined &&
        value < layer[place]! &&
        layer[place]! <= highestValue(mechanic!))
    return own?.length === layer.length && own.every(fits)
  })
}

export function highestValue({ values = 1 }: Mechanic): number {
  return typeof values === 'number' ? values : values.length
}

export function canCarry({ on }: Mechanic, cell: number): boolean {
  return on === 'ground' || (on === 'tile' ? cell > EMPTY : cell === STONE)
}

const MARK_FAULTS = {
  unknown: `is no known mark. The marks are ${MECHANICS.map(({ name }) => name).join(', ')}`,
  'wrong-size': 'has a layer of another size than the board',
  'bad-value': 'has a wrong or missing value',
  twice: 'is written twice in one cell',
  'needs-tile': 'must be on a tile',
  'needs-stone': 'must be on a stone (#)',
  'two-pieces': 'shares its stone with another mark',
  'already-met': 'is at its goal before any move, so there is nothing to play',
} as const

export function badMark(
  board: Board,
  name: string,
  reason: keyof typeof MARK_FAULTS,
  place: Place,
): LianliankanError {
  const mark = name.slice(0, 40)
  const { row, col } = cellAt(board, place)
  const values = mechanicNamed(name)?.values
  const forms =
    typeof values === 'number'
      ? `${mark}:1 … ${mark}:${values}`
      : values?.map((value) => `${mark}:${value}`).join(' / ')
  const advice = reason === 'bad-value' ? { expected: forms ?? mark } : null
  const message = `"${mark}" in row ${row + 1}, column ${col + 1} ${MARK_FAULTS[reason]}.`
  return new LianliankanError('bad-mark', advice ? `${message} Write it as "${advice.expected}".` : message, {
    mark,
    reason,
    row,
    col,
    ...advice,
  })
}

/** What is wrong, unless every layer is a mechanic's, fits the board, and has its marks where they can be. */
export function faultOfMarks(board: Board): LianliankanError | null {
  const pieces = new Set<Place>()
  for (const [name, layer] of Object.entries<Layer>(board.layers ?? {})) {
    const mechanic = mechanicNamed(name)
    if (!mechanic) return badMark(board, name, 'unknown', Math.max(0, layer.findIndex(Boolean)))
    if (layer.length !== board.cells.length) return badMark(board, name, 'wrong-size', 0)
    for (const [place, value] of layer.entries()) {
      if (value === 0) continue
      if (!Number.isInteger(value) || value < 0 || value > highestValue(mechanic))
        return badMark(board, name, 'bad-value', place)
      if (!canCarry(mechanic, board.cells[place]!))
        return badMark(board, name, mechanic.on === 'tile' ? 'needs-tile' : 'needs-stone', place)
      if (mechanic.on === 'stone' && pieces.size === pieces.add(place).size)
        return badMark(board, name, 'two-pieces', place)
    }
  }
  return null
}

export function requireSoundMarks(board: Board): void {
  const fault = faultOfMarks(board)
  if (fault) throw fault
}
