// Festival pictures are drawn about 100 across, with the origin at their centre.
import { disc, edged, line, mirrored, oval, placed, shape } from '../shapes.ts'
import { BLUE, BROWN, DARK_BLUE, DARK_GREEN, DARK_RED, GOLD, GREEN, INK, RED, WHITE } from './palette.ts'

export const ZONGZI = [
  edged(
    DARK_GREEN,
    3,
    shape(WHITE, 'M-8-40Q0-50 8-40L44 26H-44z'),
    shape('#72bd4f', 'M22-16 47 30Q52 42 38 42H-30Q-14 0 22-16z'),
    shape(GREEN, 'M-22-16-47 30Q-52 42-38 42H34Q14 0-22-16z'),
  ),
  line(DARK_GREEN, 1.5, 'M-27-4Q2 12 16 41M-33 8Q-12 20-2 41'),
  disc(DARK_RED, 0, -22, 6),
  line(GOLD, 4, 'M-40 20Q0 30 40 20M8 25C-6 4 24 4 8 25L0 37M8 25 18 36'),
].join('')

export const TANGYUAN = [
  edged(
    DARK_BLUE,
    2.5,
    oval('#bcd7f7', 0, -4, 48, 13),
    disc('#ffb3c4', 0, -24, 16),
    disc(WHITE, -22, -9, 16),
    disc(WHITE, 22, -9, 16),
    disc(WHITE, 0, -2, 16),
    shape(DARK_BLUE, 'M-18 36h36v9h-36z'),
    shape(BLUE, 'M-48-4C-40 12 40 12 48-4C48 24 26 38 0 38S-48 24-48-4z'),
  ),
  line(WHITE, 3, 'M-30 17q7 10 15 4q7 9 15 2q8 7 15-2q8 6 15-4'),
].join('')

export const TANGHULU = placed(
  'rotate(42)',
  line('#a9722e', 5, 'M0-62V66'),
  ...[28, 3, -22, -47].map(
    (y) => edged(DARK_RED, 2, oval(RED, 0, y, 18, 15)) + line(WHITE, 3, `M-11 ${y}q0-6 6-8`),
  ),
)

export const HOT_POT = [
  line('#8b97a3', 4, 'M-30-22q-8-8 0-14t0-12M30-22q8-8 0-14t0-12'),
  mirrored(line(BROWN, 4, 'M40 6c14-2 12 16-4 12')),
  edged(
    BROWN,
    2.5,
    shape('#a85a28', 'M-14 26h28l10 22h-48z'),
    shape('#d07a3a', 'M-43-2C-43 40 43 40 43-2z'),
    oval(RED, 0, -2, 43, 12),
    shape('#d07a3a', 'M-8-44H8L15 0Q0 6-15 0z'),
    oval(INK, 0, -44, 9, 3),
  ),
  oval(GREEN, -27, -2, 8, 4),
  oval(WHITE, 27, -2, 8, 4),
  shape(GOLD, 'M-7 45Q0 28 7 45z'),
].join('')
