// Festival pictures are drawn about 100 across, with the origin at their centre.
import { around, disc, edged, line, mirrored, oval, placed, shape } from '../shapes.ts'
import { DARK_BLUE, DARK_GOLD, DARK_RED, GOLD, INK, RED, WHITE } from './palette.ts'

export const KNOT = [
  line(RED, 3.5, 'M0-36C-12-56 12-56 0-36M0 14V32'),
  mirrored(line(RED, 4.5, 'M22-12C46-34 46 10 22-12M7-29C16-46 32-30 15-21M7 5C16 22 32 6 15-3')),
  placed(
    'translate(0 -12) rotate(45)',
    shape(DARK_RED, 'M-17-17h34v34h-34z'),
    line(RED, 6, 'M-15-17v34M-5-17v34M5-17v34M15-17v34M-17-15h34M-17-5h34M-17 5h34M-17 15h34'),
    ...[-10, 0, 10].flatMap((x) => [-10, 0, 10].map((y) => disc(GOLD, x, y, 2))),
  ),
  shape(RED, 'M-5 30H5L10 58H-10z'),
  line(DARK_RED, 1.5, 'M-3 36-4 57M3 36 4 57'),
  edged(DARK_GOLD, 1.5, disc(GOLD, 0, 28, 6)),
].join('')

export const LANTERN = [
  line(DARK_RED, 3, 'M0-52V34'),
  shape(RED, 'M-5 34H5L8 52H-8z'),
  oval(RED, 0, -8, 46, 33),
  line(GOLD, 2, 'M0-40V24'),
  mirrored(line(GOLD, 2, 'M5-40C26-28 26 12 5 24M12-39C44-26 44 10 12 23')),
  edged(DARK_GOLD, 2, shape(GOLD, 'M-17-45h34v8h-34zM-17 21h34v8h-34z')),
].join('')

export const INGOT =
  edged(
    DARK_GOLD,
    3,
    oval('#e39a12', 0, -8, 38, 11),
    oval('#ffdd66', 0, -10, 22, 23),
    shape(GOLD, 'M-50-22C-34-18-26 2 0 2S34-18 50-22C50 4 38 18 28 30Q0 38-28 30C-38 18-50 4-50-22z'),
    shape('none', 'M-22 17Q0 25 22 17'),
  ) + line(WHITE, 3.5, 'M-13-16Q-11-24-3-26')

export const PAPER_DIAMOND = shape(RED, 'M0-54 54 0 0 54-54 0z') + line(GOLD, 1.5, 'M0-48 48 0 0 48-48 0z')

export const BLANK_COIN =
  edged('#6e4a12', 3, disc('#c8922e', 0, 0, 48), disc('#e7bb58', 0, 0, 41)) +
  edged('#6e4a12', 4, shape('#fbf5e4', 'M-11-11h22v22h-22z'))

/** 囍 as it is cut from paper. */
export const DOUBLE_HAPPINESS = mirrored(
  shape(RED, 'M0-41h46v7H0zM20-48h8v26h-8zM7-28h34v7H7zM13 2h7v10h-7zM28 2h7v10h-7zM0 10h48v8H0z'),
  `<path fill="none" stroke="${RED}" stroke-width="7" d="M11-12h26V0H11zM11 26h26v17H11z"/>`,
)

export const GOURD = [
  line('#6b3d1e', 4, 'M0-42Q0-52 9-53'),
  edged(
    DARK_GOLD,
    2.5,
    shape('#f2a828', 'M-10-10C-28-20-18-44 0-44S28-20 10-10C44 2 36 50 0 50S-44 2-10-10z'),
  ),
  line('#ffe59a', 4, 'M-20 24Q-20 12-12 6M-10-26Q-10-33-4-36'),
  line(RED, 5, 'M-11-10H11C36-30 42-4 11-10Q34 0 38 22M11-10Q20 4 18 20'),
].join('')

export const MOON = [
  disc(DARK_BLUE, 0, 0, 50),
  disc('#ffe27a', 5, -10, 30),
  edged(
    DARK_BLUE,
    2.5,
    shape(WHITE, 'M-28 30C-44 30-42 10-29 12C-28-2-8-2-6 10C4 6 12 14 10 20Q22 24 34 20Q24 32 4 30z'),
  ),
  line(DARK_BLUE, 2, 'M-6 10C-6 22-22 22-18 13'),
  disc(WHITE, -35, -16, 2.5),
].join('')

const BLOSSOM =
  edged('#a5124e', 1.5, around(5, disc('#f2609a', 0, -13, 10))) +
  disc('#f2609a', 0, 0, 9) +
  disc(GOLD, 0, 0, 6)

export const PLUM_BLOSSOM = [
  line(INK, 6, 'M-46 46-20 16 8-4 22-28 44-42M-20 16-30-30M-8 8 38 36'),
  placed('translate(16 -20) scale(1.15)', BLOSSOM),
  placed('translate(-22 16) rotate(30)', BLOSSOM),
  disc('#d62a72', -31, -32, 8),
  disc('#d62a72', 38, 36, 9),
  disc('#d62a72', 46, -44, 5),
].join('')

export const CHRYSANTHEMUM =
  edged(
    '#4d1a78',
    1.5,
    around(14, oval('#9a4fd0', 0, -32, 7, 18)),
    around(9, oval('#cf9cf2', 0, -17, 6, 13)),
  ) + edged(DARK_GOLD, 1.5, disc(GOLD, 0, 0, 10))
