import type { Layer, Place } from '../../../rules/board.ts'
import { flowOf } from '../../../rules/mechanics/current.ts'
import { beside, markedPlaces, WAYS } from '../../../rules/mechanics/mechanic.ts'
import { onScreen, type Point } from '../layout.ts'
import { type MarkedBoard, within } from './art.ts'
import { line, pointing, shape } from './emblems.ts'

/** How a board lies in a drawing whose corner is (0, 0). `width` and `height` are a cell's. */
export interface Lie {
  readonly turned: boolean
  readonly width: number
  readonly height: number
}

/** What stays put while tiles move: the part that lies under them, and the part over them. */
export interface Ground {
  readonly under: string
  readonly over: string
}

/** A current's value as it looks on the screen. */
export function wayOnScreen(way: number, turned: boolean): number {
  return turned ? (way % 4) + 1 : way
}

/** Whether a step of a current's flow is the one from the end of a row back to its start. */
export function wrapsRound(board: MarkedBoard, current: Layer, from: Place, to: Place): boolean {
  const [down, right] = WAYS[current[from]! - 1]!
  return to !== beside(board, from, down, right)
}

const RIPPLES = [
  'M14 36q8-9 16 0t16 0 16 0M40 68q8-9 16 0t16 0 16 0',
  'M38 32q8-9 16 0t16 0 16 0M12 66q8-9 16 0t16 0 16 0',
]
const WAKE = line('M24 32Q31 43 43 50 31 57 24 68M52 32Q59 43 71 50 59 57 52 68', '#effffbb0', 6)
const ARROW = shape('M26 10 86 50 26 90 40 50Z', '#f4fffb', '#0d5f5c', 9)
/** At both ends of a row: what goes in at one comes out of the other. */
const EDDY = `<circle cx="50" cy="50" r="48" fill="#0d5f5c"/>${line('M50 52a7 7 0 0 1 14 0 16 16 0 0 1-32 0 24 24 0 0 1 40-21', '#f4fffb', 9)}`

const flower = (x: number, y: number): string =>
  line(`M${x - 3} ${y}h0M${x + 3} ${y}h0M${x} ${y - 3}h0M${x} ${y + 3}h0`, '#ffe08a', 4.5) +
  line(`M${x} ${y}h0`, '#d2560f', 3)
/** Where the rabbit is to land: a ring of moonlight on a knoll, which shows below a tile that stands there. */
const MEADOW =
  '<ellipse cx="50" cy="48" rx="40" ry="37" fill="#f8dd8a59" stroke="#c99a2e" stroke-width="3" stroke-dasharray="1 8"/>' +
  line('M50 30V62M37 50 50 63 63 50', '#c99a2e', 6) +
  shape('M-22 121C-8 104 4 86 50 86S108 104 122 121Q50 128-22 121Z', '#3c8a63') +
  shape('M-8 112C4 96 18 86 50 86S96 96 108 112C84 104 70 116 50 110S14 106-8 112Z', '#86c08a') +
  line('M-8 108q-1-8-6-12M-5 106q0-9 3-14M108 108q1-8 6-12M105 106q0-9-3-14', '#3c8a63', 2.5) +
  flower(14, 110) +
  flower(50, 113) +
  flower(86, 110)

/** Cells painted as one path, from the bank inwards, so that neighbours run together and outer corners are round. */
function water(name: string, corners: readonly Point[], { width, height }: Lie): string {
  const inset = Math.min(width, height) * 0.3
  const wet = new Set(corners.map(({ x, y }) => `${x} ${y}`))
  const patches = corners.flatMap(({ x, y }) => {
    const isWet = (right: number, down: number): boolean =>
      wet.has(`${x + right * width} ${y + down * height}`)
    const patch = (right: number, down: number): string => {
      const across = (1 + right) * width - 2 * inset
      return `M${x + inset} ${y + inset}h${across}v${(1 + down) * height - 2 * inset}h${-across}Z`
    }
    if (isWet(1, 0) && isWet(0, 1) && isWet(1, 1)) return [patch(1, 1)]
    return [patch(Number(isWet(1, 0)), 0), patch(0, Number(isWet(0, 1)))]
  })
  const coats = Object.entries({ bank: 2.2, deep: 2.02, middle: 1.55, shallow: 0.8 }).map(
    ([coat, weight]) => `<path class="${coat}" d="${patches.join('')}" stroke-width="${weight * inset}"/>`,
  )
  return corners.length > 0 ? `<g class="water ${name}">${coats.join('')}</g>` : ''
}

export function groundOf(board: MarkedBoard, lie: Lie): Ground {
  const { turned, width, height } = lie
  const { stream = [], current = [], rabbit = [] } = board.layers ?? {}
  const cornerOf = (place: Place): Point => {
    const cell = { row: Math.floor(place / board.cols), col: place % board.cols }
    const { row, col } = onScreen({ turned, cols: board.rows }, cell)
    return { x: col * width, y: row * height }
  }
  const inCell = (place: Place, art: string): string => within({ ...cornerOf(place), width, height }, art)
  const wayAt = (place: Place): number => wayOnScreen(current[place]!, turned)
  /** On the edge that a tile leaves by (`side` 1) or enters by (-1), where it covers no picture. */
  const onEdge = (place: Place, side: number, art: string): string => {
    const [down, right] = WAYS[wayAt(place) - 1]!
    const { x, y } = cornerOf(place)
    const size = Math.min(width, height) * 0.32
    const middle = { x: x + width * (0.5 + 0.48 * side * right), y: y + height * (0.48 + 0.48 * side * down) }
    return within({ x: middle.x - size / 2, y: middle.y - size / 2, width: size, height: size }, art)
  }
  const pools = markedPlaces(stream)
  let under =
    water('current', markedPlaces(current).map(cornerOf), lie) + water('stream', pools.map(cornerOf), lie)
  let over = ''
  for (const place of pools)
    if (!current[place]) under += inCell(place, line(RIPPLES[place % 2]!, '#f2fbffd0', 3.5))
  for (const [from, to] of flowOf(board, current)) {
    const arrow = pointing(wayAt(from), ARROW)
    under += inCell(from, pointing(wayAt(from), WAKE))
    over += wrapsRound(board, current, from, to)
      ? onEdge(from, 1, EDDY) + onEdge(to, -1, EDDY)
      : onEdge(from, 1, arrow)
  }
  const fading = (art: string): string => art && `<g class="waters">${art}</g>`
  const bottom = board.cells.length - board.cols
  const landings = new Set(markedPlaces(rabbit).map((place) => bottom + (place % board.cols)))
  return {
    under: fading(under) + [...landings].map((place) => inCell(place, MEADOW)).join(''),
    over: fading(over),
  }
}
