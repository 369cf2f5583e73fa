// Festival pictures are drawn about 100 across, with the origin at their centre.
import { around, disc, edged, line, mirrored, oval, placed, shape } from '../shapes.ts'
import {
  BLUE,
  BROWN,
  DARK_BLUE,
  DARK_GOLD,
  DARK_GREEN,
  DARK_RED,
  GOLD,
  GREEN,
  INK,
  RED,
  WHITE,
} from './palette.ts'

export const DRAGON_BOAT = [
  line(BROWN, 3, 'M14 10V-40'),
  shape(GOLD, 'M15-40 40-30 15-20z'),
  line(DARK_GOLD, 3.5, 'M-28-30-18-44M-23-37-14-36'),
  shape(GREEN, 'M-24-32-12-28-18-22-9-16-17-12-10-4-22 0z'),
  ...[-3, 13, 29].map((x) => disc(INK, x, -4, 5) + line(DARK_BLUE, 8, `M${x} 5v6`)),
  edged(
    DARK_RED,
    2,
    shape(
      RED,
      'M-52-26-40-27Q-32-38-22-30C-12-18-30 8-14 10H28Q42 8 40-8L50-16C56 14 44 30 26 30H-20C-46 28-38 2-34-10L-50-10-42-17-52-19z',
    ),
  ),
  disc(WHITE, -32, -25, 4),
  disc(INK, -33, -25, 2),
  line(GOLD, 2.5, 'M-24 17q5 8 10 0q5 8 10 0q5 8 10 0q5 8 10 0q5 8 10 0q5 8 10 0'),
  line(BLUE, 6, 'M-48 36q8-9 16-2t16 0t16 0t16 0t16 0t16 0'),
].join('')

/** The swallow kite of Beijing. */
export const KITE = [
  mirrored(
    shape(DARK_BLUE, 'M0 8 12 4 30 52 14 44 0 22zM6-26Q30-36 52-28Q52-2 10 2z'),
    oval(WHITE, 30, -18, 13, 8),
    disc(RED, 30, -18, 5.5),
    line('#58b4ea', 3, 'M9 20 19 40'),
  ),
  edged(DARK_BLUE, 3, oval(WHITE, 0, -10, 12, 25), disc(DARK_BLUE, 0, -36, 12)),
  mirrored(disc(WHITE, 6, -37, 4.5), disc(INK, 5, -37, 2)),
  shape(GOLD, 'M-4-32H4L0-24z'),
  disc(RED, 0, -13, 6),
  line(GREEN, 3, 'M-7-1H7M-5 5H5'),
].join('')

export const DRUM = [
  mirrored(line(BROWN, 4.5, 'M40-48 12-28')),
  edged(
    DARK_RED,
    2.5,
    shape(RED, 'M-38-14Q-52 12-36 38Q0 54 36 38Q52 12 38-14z'),
    oval('#f6dca0', 0, -14, 38, 13),
  ),
  mirrored(
    disc(BROWN, 12, -27, 5),
    ...[
      [7, 6],
      [21, 4],
      [34, -1],
      [7, 39],
      [20, 37],
      [32, 33],
    ].map(([x, y]) => disc(GOLD, x!, y!, 2.5)),
  ),
  line(GOLD, 3, 'M0 15a7 7 0 1 0 .1 0'),
].join('')

export const FIRECRACKERS = [
  line(BROWN, 3.5, 'M0-52V34'),
  ...[-44, -22, 0].map((y) =>
    mirrored(
      placed(
        `translate(3 ${y}) rotate(28)`,
        edged(DARK_RED, 1.5, shape(RED, 'M4-7h34v14H4z')),
        shape(GOLD, 'M7-6h4v12H7zM31-6h4v12h-4z'),
      ),
    ),
  ),
  placed('translate(0 36)', around(8, shape('#f57c14', 'M-5 0 0-19 5 0z')), disc(GOLD, 0, 0, 7)),
].join('')

export const LION = [
  shape(RED, 'M-7-34 0-52 7-34z'),
  mirrored(edged(DARK_RED, 2.5, disc(RED, 36, -30, 12)), disc(WHITE, 36, -30, 5)),
  edged(
    DARK_GOLD,
    2,
    shape(WHITE, 'M-38 20Q-40 42-22 42Q-16 52-6 47Q0 54 6 47Q16 52 22 42Q40 42 38 20z'),
    shape(GOLD, 'M-46 12C-50-54 50-54 46 12Q0 30-46 12z'),
  ),
  shape(DARK_RED, 'M-32 18Q0 54 32 18z'),
  shape(WHITE, 'M-16 20h32v7h-32z'),
  mirrored(
    edged(DARK_GREEN, 3.5, disc(WHITE, 21, -8, 11)),
    disc(INK, 20, -7, 6),
    line(RED, 7, 'M8-20Q22-32 37-16M0 14Q20 22 44 13'),
  ),
  oval(GREEN, 0, 6, 9, 7),
  disc(BLUE, 0, -29, 5),
].join('')

export const CARP = [
  edged(
    DARK_RED,
    2,
    shape(
      GOLD,
      'M-4-32Q26-42 36-10zM-26-2Q-34 12-26 22L-12 4zM18 22Q2 14-16 30Q-2 32 4 36Q2 44 6 54Q26 42 24 24z',
    ),
    shape('#f2571f', 'M-48-34C-10-50 44-24 24 28L16 24C10 0-44 14-48-24L-42-28z'),
  ),
  line('#ffd98a', 2, 'M-20-34Q-12-18-26-6M-8-28q9 5 1 11q8 7-3 11M6-22q9 6 1 11q7 7-1 11M17-8q6 6 0 12'),
  disc(WHITE, -32, -26, 5),
  disc(INK, -33, -26, 2.8),
  line(BLUE, 4, 'M-46 40q7-8 14 0t14 2M30 44q7-8 16-2'),
].join('')

export const PINWHEEL = [
  line(BROWN, 5, 'M0 0V62'),
  ...[RED, BLUE, '#f59e0b', GREEN].map((colour, quarter) =>
    placed(
      `rotate(${quarter * 90 + 20})`,
      shape(colour, 'M0 0V-46L23-23V0z'),
      shape('#0004', 'M0 0 23-23V0z'),
    ),
  ),
  disc(WHITE, 0, 0, 4.5),
].join('')

export const UMBRELLA = placed(
  'rotate(24)',
  line(BROWN, 4.5, 'M0-42V50'),
  edged(
    '#0a5560',
    2,
    shape('#1fa5ad', 'M0-36Q34-28 56-4Q0 18-56-4Q-34-28 0-36z'),
    mirrored(shape('none', 'M0-36 12 6M0-36 36 2')),
  ),
  ...[
    [-22, -8],
    [0, -6],
    [22, -8],
  ].map(([x, y]) => placed(`translate(${x} ${y})`, around(5, disc(WHITE, 0, -3.5, 2.5)))),
  line(RED, 6, 'M0 40V52'),
)
