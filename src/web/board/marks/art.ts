import type { Board, Place } from '../../../rules/board.ts'
import { mechanicsOf } from '../../../rules/marks.ts'
import type { MarkName } from '../../../rules/mechanics/all.ts'
import { DARK } from '../../../rules/mechanics/firefly.ts'
import * as emblems from './emblems.ts'
import { line, shape } from './emblems.ts'

export interface MarkArt {
  /** The mark by itself, in a square of 100. A value of 0 shows no number. */
  emblem(value: number, isNext: boolean): string
  /** Where a board shows the emblem: in a tile's corner, in a stone's place, or not at all. */
  readonly stands: 'corner' | 'cell' | 'nowhere'
  /** What lies over a tile's face, stretched from a square of 100. The picture must show through. */
  veil?(value: number, isNext: boolean): string
}

const FACE = 'M14 0H86Q100 0 100 13V87Q100 100 86 100H14Q0 100 0 87V13Q0 0 14 0Z'

const PETALS =
  shape(FACE, '#f08fb345', '#d9628f', 3) +
  shape(
    'M50 101H14Q-1 101-1 86V44C6 70 22 88 50 101ZM50 101H86Q101 101 101 86V44C94 70 78 88 50 101Z',
    '#f2a0bf',
    '#b23a6b',
    2,
  ) +
  shape(
    'M50 102H14Q-2 102-2 86V72C10 88 30 90 50 102ZM50 102H86Q102 102 102 86V72C90 88 70 90 50 102Z',
    '#4c9c70',
    '#1c5a41',
    2,
  )

const STALKS =
  line('M5 97Q4 80 9 66M95 97Q96 80 91 66M8 98Q16 94 26 95M92 98Q84 94 74 95', '#a8761a', 2) +
  line(
    'M2 86l2 3M10 84l-3 4M3 76l2 3M12 75l-3 4M9 66l1-3M98 86l-2 3M90 84l3 4M97 76l-2 3M88 75l3 4M91 66l-1-3',
    '#e3aa26',
    5,
  )

const FROST =
  shape(FACE, '#8fd3f566', '#3b8fc4', 5) +
  shape('M2 52 52 2H68L2 68ZM98 62V72L72 98H62Z', '#ffffff66') +
  shape(
    'M3 13Q3 2 14 2H86Q97 2 97 13L93 32 87 12 80 20 74 10H44L38 21 32 10 24 15 18 11 10 36Z',
    '#f4fcff',
    '#6db5dc',
    1.5,
  ) +
  line('M5 80 15 84 19 95M15 84 24 80M95 84 86 88 84 96', '#fff', 2.5)

const LAMPLIGHT =
  shape(FACE, '#ffc83d26') +
  [85, 68, 52]
    .map((reach) =>
      shape(
        `M${100 - reach} 0H86Q100 0 100 13V${reach}A${reach} ${reach} 0 0 1 ${100 - reach} 0Z`,
        '#ffb52e30',
      ),
    )
    .join('')

const RIM = 'M16 4H84Q96 4 96 15V85Q96 96 84 96H16Q4 96 4 85V15Q4 4 16 4Z'
const GLOW = line(FACE, '#e4ff3d66', 14) + line(RIM, '#eaf83c', 8) + line(FACE, '#8aa300', 2.5)
const DUSK = shape(FACE, '#1d2a6b4d') + line(RIM, '#1d2547b3', 8)

const CREST = 'M-3 92q9-9 17.7 0t17.7 0 17.6 0 17.7 0 17.6 0 17.7 0'
const LAPPING = `<g class="water stream"><path class="deep" d="${CREST}V104Q103 112 90 112H10Q-3 112-3 104Z"/></g>${line(CREST, '#f2fbff', 3)}`

export const MARK_ART: Readonly<Record<MarkName, MarkArt>> = {
  bud: { emblem: emblems.bud, stands: 'corner', veil: () => PETALS },
  swallow: { emblem: emblems.swallow, stands: 'corner' },
  stream: { emblem: emblems.stream, stands: 'nowhere', veil: () => LAPPING },
  current: { emblem: emblems.current, stands: 'nowhere' },
  firefly: {
    emblem: (value) => emblems.firefly(value !== DARK),
    stands: 'corner',
    veil: (value) => (value === DARK ? DUSK : GLOW),
  },
  ice: { emblem: emblems.ice, stands: 'nowhere', veil: () => FROST },
  firecracker: { emblem: emblems.firecracker, stands: 'corner' },
  gate: { emblem: emblems.gate, stands: 'cell' },
  key: { emblem: emblems.key, stands: 'corner' },
  rabbit: { emblem: emblems.rabbit, stands: 'cell' },
  harvest: { emblem: emblems.harvest, stands: 'corner', veil: () => STALKS },
  lantern: {
    emblem: emblems.lantern,
    stands: 'corner',
    veil: (_, isNext) => (isNext ? LAMPLIGHT : shape(FACE, '#3a2c4a30')),
  },
}

/** A box in the units of whoever draws. */
export interface Box {
  readonly x: number
  readonly y: number
  readonly width: number
  readonly height: number
}

export function within({ x, y, width, height }: Box, art: string): string {
  return `<g transform="translate(${x} ${y}) scale(${width / 100} ${height / 100})">${art}</g>`
}

/** In the order in which they are filled, as shares of the face. One tile may carry every mark at once. */
const CORNERS = [
  [1, 0],
  [0, 0],
  [1, 1],
  [0, 1],
  [0.5, 1],
  [0.5, 0],
  [0, 0.5],
] as const

export type MarkedBoard = Pick<Board, 'rows' | 'cols' | 'cells' | 'layers'>

/** All that is drawn on the tile or piece at a place, whose face is `face`. `corner` is the side of an emblem on a tile. */
export function artAt(board: MarkedBoard, place: Place, face: Box, corner: number): string {
  const layers = board.layers!
  const isTile = board.cells[place]! > 0
  let [veils, emblems, taken] = ['', '', 0]
  // Goals first, so that they have the best corner.
  for (const { name, wants } of mechanicsOf(board).reverse()) {
    const value = layers[name]![place]!
    if (!value) continue
    const isNext = wants?.(board as Board, layers[name]!).includes(place) ?? true
    const { emblem, stands, veil } = MARK_ART[name]
    if (veil && isTile) veils += within(face, veil(value, isNext))
    if (stands === 'nowhere') continue
    const side = stands === 'cell' ? Math.min(face.width, face.height) * 1.06 : corner
    const [across, down] = stands === 'cell' ? [0.5, 0.8] : CORNERS[taken++]!
    // An emblem hangs a little over its corner, to leave more of the picture clear.
    const over = stands === 'cell' ? 0 : side * 0.1
    const x = face.x - over + across * (face.width - side + 2 * over)
    const y = face.y - over + down * (face.height - side + 2 * over)
    emblems += within({ x, y, width: side, height: side }, emblem(value, isNext))
  }
  return veils + emblems
}
