import * as v from 'valibot'
import { boardSchema } from '../../../formats/game-data.ts'
import { checked, type Format, shortText } from '../../../formats/versioned.ts'
import { type Board, EMPTY, type Place, STONE, withLayers } from '../../../rules/board.ts'
import { canCarry } from '../../../rules/marks.ts'
import { type MarkName, MECHANICS, mechanicNamed } from '../../../rules/mechanics/all.ts'
import { SLIDES, type Slide } from '../../../rules/slide.ts'

export const LEAST_SIDE = 2
export const MOST_SIDE = 12

/** Any tile will do: the deal gives out the kinds. */
const TILE = 1

export type Brush = 'tile' | 'stone' | 'eraser' | MarkName

/** A layout being painted, and how it will be dealt. */
export interface Painting {
  readonly layout: Board
  readonly slide: Slide
  readonly seed: string
}

export const paintingFormat: Format<Painting> = {
  name: 'lianliankan-painting',
  version: 1,
  write: (painting) => painting,
  read: (data) =>
    checked(v.object({ layout: boardSchema, slide: v.picklist(SLIDES), seed: shortText(100) }), data),
}

export function filled(rows: number, cols: number, hasTiles: boolean): Board {
  return { rows, cols, cells: new Array(rows * cols).fill(hasTiles ? TILE : EMPTY), words: ['o'] }
}

/** Changes every layer in the same way, and leaves out those that are then empty. */
function changeLayers(
  board: Board,
  change: (layer: readonly number[], name: string) => readonly number[],
): Board {
  const layers = MECHANICS.map(
    ({ name }) => [name, change(board.layers?.[name] ?? board.cells.map(() => 0), name)] as const,
  )
  return withLayers(board, Object.fromEntries(layers.filter(([, layer]) => layer.some(Boolean))))
}

export function resized(board: Board, rows: number, cols: number): Board {
  const cut = (layer: readonly number[]): number[] =>
    Array.from({ length: rows * cols }, (_, place) =>
      place % cols < board.cols ? (layer[Math.floor(place / cols) * board.cols + (place % cols)] ?? 0) : 0,
    )
  return { ...changeLayers(board, cut), rows, cols, cells: cut(board.cells) }
}

/** Whether the brush has nothing to add here, so that a press takes its paint off again. */
export function isPainted(board: Board, place: Place, brush: Brush, value: number): boolean {
  if (brush === 'tile' || brush === 'stone') return board.cells[place] === (brush === 'tile' ? TILE : STONE)
  return brush !== 'eraser' && board.layers?.[brush]?.[place] === value
}

/** A `value` of 0 takes the brush's paint off. A mark brings the tile or stone that it needs, and ousts its like. */
export function painted(board: Board, place: Place, brush: Brush, value: number): Board {
  const mark = mechanicNamed(brush)
  const needs = mark?.on ?? brush
  // A mark on the ground, or one that comes off a tile, leaves the cell as it is.
  const keepsCell = needs === 'ground' || (mark?.on === 'tile' && !value)
  const laid = !value || needs === 'eraser' ? EMPTY : needs === 'tile' ? TILE : STONE
  const cell = keepsCell ? board.cells[place]! : laid
  const put = (layer: readonly number[], item: number): number[] =>
    layer.map((old, at) => (at === place ? item : old))
  return changeLayers({ ...board, cells: put(board.cells, cell) }, (layer, name) => {
    const other = mechanicNamed(name)!
    if (other === mark) return put(layer, value)
    return brush === 'eraser' || other.on === needs || !canCarry(other, cell) ? put(layer, 0) : layer
  })
}
