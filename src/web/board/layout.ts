import type { Phrase } from '../../formats/phrase.ts'
import { type Board, type Cell, cellAt, type Layers, type Place } from '../../rules/board.ts'
import type { Slide } from '../../rules/slide.ts'

export interface Size {
  readonly rows: number
  readonly cols: number
  readonly layers?: Layers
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

/** The room kept around the grid for paths, in tiles' shorter sides. */
export const RING = 0.36
/** `pictures` turn to fit a tall window; a `shape` is a picture itself, and stays upright; a `box` is filled, and never turned or zoomed; `text` wants wide tiles. */
export type Fit = 'pictures' | 'shape' | 'box' | 'text'

/** A tile's height over its width may vary this much to fill the window. */
const SQUATTEST: Readonly<Record<Fit, number>> = { pictures: 1.04, shape: 1.04, box: 1.04, text: 0.36 }
const TALLEST = 1.26
/** No tile's shorter side is more than this share of the window's, or a tiny board would look absurd. */
const LARGEST = 0.24

function fitted(size: Size, room: Point, fit: Fit, turned: boolean): Layout {
  const { rows, cols } = turned ? { rows: size.cols, cols: size.rows } : size
  const largest = Math.min(room.x, room.y) * (fit === 'box' ? 1 / 3 : LARGEST)
  const down = Math.min(room.y / (rows + 2 * RING), fit === 'text' ? Math.max(largest, 130) : room.y)
  // The ring is measured by a tile's shorter side.
  const across = Math.max(room.x / (cols + 2 * RING), (room.x - 2 * RING * down) / cols)
  const widest = fit === 'text' ? Math.max(largest * 1.5, 170) : largest
  const width = Math.max(1, Math.floor(Math.min(across, widest, down / SQUATTEST[fit])))
  return { rows, cols, turned, width, height: Math.max(1, Math.floor(Math.min(down, width * TALLEST))) }
}

/** A rabbit drops to the ground, which must be at the foot of the screen. A game asks once, of its start, so that it never turns midway. */
export function fitFor({ layers }: Size, fit: Fit = 'pictures'): Fit {
  return fit === 'pictures' && layers?.rabbit ? 'shape' : fit
}

export function layOut(size: Size, room: Point, fit: Fit = 'pictures'): Layout {
  const upright = fitted(size, room, fit, false)
  const turned = fitted(size, room, fit, true)
  const mayTurn = fitFor(size, fit) !== 'shape' && fit !== 'box'
  return mayTurn && room.y > room.x && turned.width > upright.width ? turned : upright
}

export function shorterSide({ width, height }: Layout): number {
  return Math.min(width, height)
}

/** A tile's front, in whole pixels, so that the sheet lies on the screen's own. */
export function faceSize(layout: Layout): Point {
  return {
    x: Math.round(layout.width - 0.06 * shorterSide(layout)),
    y: Math.round(layout.height - 0.14 * shorterSide(layout)),
  }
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
  const ring = (RING / 2) * shorterSide(layout)
  const along = (index: number, count: number, tile: number): number =>
    Math.min(count * tile + ring, Math.max(-ring, (index + 0.5) * tile))
  return { x: along(col, layout.cols, layout.width), y: along(row, layout.rows, layout.height) }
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

/** Characters as wide as they are tall: Chinese, kana, full-width forms, emoji. A line may break at any of them. */
const WIDE = /[\u2e80-\u{10ffff}]/gu

/** A generous width in ems, so that a fit made with it holds in any system font. */
function emsOf(text: string): number {
  const narrow = text.replace(WIDE, '')
  const wide = [...text].length - narrow.length
  const broad = narrow.replace(/[^A-Zmw@%×+=<>&]/g, '').length
  const thin = narrow.replace(/[^ijlftr.,:;'!|() īíǐì]/g, '').length
  return wide + narrow.length * 0.62 + broad * 0.3 - thin * 0.22
}

/** The width of the longest stretch that should stay on one line. */
export function longestWordEms(text: string): number {
  const characters = [...text].length
  if (characters <= 4 || (characters <= 5 && /\d/.test(text))) return Math.max(1, emsOf(text))
  return Math.max(1, ...text.replace(WIDE, ' ').replaceAll('-', '- ').split(/\s+/).map(emsOf))
}

/** The side of a square tile that holds the text, in ems. Many short lines waste less of it than a few do. */
export function squareEms(text: string): number {
  const ems = emsOf(text)
  return Math.sqrt(ems) / (ems > 30 ? 0.68 : 0.58)
}

/** A place as it is spoken, which follows the screen as the arrow keys do. */
export function placeName(board: Board, place: Place, turned: boolean): Phrase {
  const { row, col } = onScreen({ turned, cols: board.rows }, cellAt(board, place))
  return [
    `row ${row + 1}, column ${col + 1}`,
    `第 ${row + 1} 行第 ${col + 1} 列`,
    `第 ${row + 1} 列第 ${col + 1} 欄`,
  ]
}
