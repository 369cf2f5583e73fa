import type { Cell, Place } from '../../rules/board.ts'
import type { Slide } from '../../rules/slide.ts'

export interface Size {
  readonly rows: number
  readonly cols: number
}

export interface Point {
  readonly x: number
  readonly y: number
}

/** How a board lies on screen. `rows` and `cols` are the screen's; `width` and `height` are a tile's, in pixels. */
export interface Layout extends Size {
  /** A quarter turn clockwise, so that a wide board fills a tall screen. */
  readonly turned: boolean
  readonly width: number
  readonly height: number
}

/** The room kept around the grid for paths, in tiles. */
export const RING = 0.36
/** A tile's height over its width may vary this much to fill the window. */
const SQUATTEST = 1.04
const TALLEST = 1.26
/** No tile is wider than this share of the window's shorter side, or a tiny board would look absurd. */
const LARGEST = 0.24

function fit(size: Size, room: Point, turned: boolean): Layout {
  const { rows, cols } = turned ? { rows: size.cols, cols: size.rows } : size
  const across = Math.min(room.x / (cols + 2 * RING), Math.min(room.x, room.y) * LARGEST)
  const down = room.y / (rows + 2 * RING)
  const width = Math.max(1, Math.floor(Math.min(across, down / SQUATTEST)))
  return { rows, cols, turned, width, height: Math.max(1, Math.floor(Math.min(down, width * TALLEST))) }
}

export function layOut(size: Size, room: Point): Layout {
  const upright = fit(size, room, false)
  const turned = fit(size, room, true)
  return room.y > room.x && turned.width > upright.width ? turned : upright
}

export function enlarged(layout: Layout, width: number): Layout {
  return width > layout.width
    ? { ...layout, width, height: Math.round((layout.height * width) / layout.width) }
    : layout
}

/** A board cell's row and column on screen. It may be in the ring. */
export function onScreen(layout: Pick<Layout, 'turned' | 'cols'>, { row, col }: Cell): Cell {
  return layout.turned ? { row: col, col: layout.cols - 1 - row } : { row, col }
}

export function placeOnScreen(layout: Layout, place: Place): Cell {
  const cols = layout.turned ? layout.rows : layout.cols
  return onScreen(layout, { row: Math.floor(place / cols), col: place % cols })
}

export function placeShownAt(layout: Layout, { row, col }: Cell): Place {
  return layout.turned ? (layout.cols - 1 - col) * layout.rows + row : row * layout.cols + col
}

/** The middle of a screen cell, in pixels from the grid's corner. Ring cells hug the grid. */
export function centreOf(layout: Layout, { row, col }: Cell): Point {
  const along = (index: number, count: number): number =>
    Math.min(count + RING / 2, Math.max(-RING / 2, index + 0.5))
  return { x: along(col, layout.cols) * layout.width, y: along(row, layout.rows) * layout.height }
}

const QUARTER_TURNS: Partial<Record<Slide, Slide>> = {
  down: 'left',
  left: 'up',
  up: 'right',
  right: 'down',
  'apart-x': 'apart-y',
  'apart-y': 'apart-x',
  'together-x': 'together-y',
  'together-y': 'together-x',
  'shear-x': 'shear-y',
  'shear-y': 'shear-x',
}

/** What a slide looks like on a turned board. */
export function turnedSlide(slide: Slide): Slide {
  return QUARTER_TURNS[slide] ?? slide
}
