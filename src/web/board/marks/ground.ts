import { type Place, STONE } from '../../../rules/board.ts'
import { markedPlaces, WAYS } from '../../../rules/mechanics/mechanic.ts'
import { onScreen } from '../layout.ts'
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

const RIPPLES = [
  'M14 36q8-9 16 0t16 0 16 0M40 68q8-9 16 0t16 0 16 0',
  'M38 32q8-9 16 0t16 0 16 0M12 66q8-9 16 0t16 0 16 0',
]
const WAKE = line('M24 32Q31 43 43 50 31 57 24 68M52 32Q59 43 71 50 59 57 52 68', '#effffbb0', 6)
const ARROW = shape('M22 8 88 50 22 92 38 50Z', '#0c6f6a', '#effffb', 10)
const MEADOW =
  shape('M-6 100Q-4 72 20 70H80Q104 72 106 100 106 124 80 124H20Q-6 124-6 100Z', '#5da574', '#256b47') +
  line('M8 74 4 60M14 72l2-14M86 72l-2-14M92 74l5-13', '#3f9168', 4) +
  line('M20 112h0M50 115h0M80 112h0', '#ffe08a', 9)

export function groundOf(board: MarkedBoard, { turned, width, height }: Lie): Ground {
  const { stream = [], current = [], rabbit = [] } = board.layers ?? {}
  const side = Math.min(width, height)
  const cornerOf = (place: Place): { x: number; y: number } => {
    const cell = { row: Math.floor(place / board.cols), col: place % board.cols }
    const { row, col } = onScreen({ turned, cols: board.rows }, cell)
    return { x: col * width, y: row * height }
  }
  const inCell = (place: Place, art: string): string => within({ ...cornerOf(place), width, height }, art)
  /** Cells are stroked as one path, bank first, so that neighbours run together and only outer corners are round. */
  const water = (places: readonly Place[], name: string): string => {
    const inset = side * 0.14
    const [across, down] = [width - 2 * inset, height - 2 * inset]
    const spots = places.map(cornerOf)
    const has = (x: number, y: number): boolean => spots.some((spot) => spot.x === x && spot.y === y)
    const box = (x: number, y: number, w: number, h: number): string =>
      `M${x + inset} ${y + inset}h${w}v${h}h${-w}Z`
    const d = spots
      .map(
        ({ x, y }) =>
          box(x, y, across + (has(x + width, y) ? width : 0), down) +
          (has(x, y + height) ? box(x, y, across, down + height) : ''),
      )
      .join('')
    const coat = (part: string, weight: number): string =>
      `<path class="${name}-${part}" d="${d}" stroke-width="${weight}"/>`
    return d && coat('bank', inset * 2.7) + coat('water', inset * 2.1)
  }
  const [pools, flows] = [markedPlaces(stream), markedPlaces(current)]
  let under = water(flows, 'current') + water(pools, 'stream')
  let over = ''
  for (const place of pools)
    if (!current[place]) under += inCell(place, line(RIPPLES[place % 2]!, '#f2fbffb0', 3.5))
  for (const place of flows) {
    if (board.cells[place] === STONE) continue
    const way = wayOnScreen(current[place]!, turned)
    const [down, right] = WAYS[way - 1]!
    const { x, y } = cornerOf(place)
    const size = side * 0.34
    under += inCell(place, pointing(way, WAKE))
    // On the edge that a tile leaves by, where it covers no picture.
    const spot = {
      x: x + (width * (1 + right * 0.96) - size) / 2,
      y: y + (height * (1 + down * 0.96) - size) / 2,
    }
    over += within({ ...spot, width: size, height: size }, pointing(way, ARROW))
  }
  const fading = (art: string): string => art && `<g class="waters">${art}</g>`
  under = fading(under)
  const bottom = board.cells.length - board.cols
  for (const col of new Set(markedPlaces(rabbit).map((place) => place % board.cols)))
    under += inCell(bottom + col, MEADOW)
  return { under, over: fading(over) }
}
