// Festival pictures are drawn about 100 across, with the origin at their centre.
import { disc, edged, line, mirrored, oval, placed, shape } from '../shapes.ts'
import { BLUE, BROWN, DARK_BLUE, DARK_GREEN, DARK_RED, GOLD, GREEN, INK, RED, WHITE } from './palette.ts'

export const ZONGZI = [
  edged(
    DARK_GREEN,
    3,
    shape('#a9d672', 'M-8-40Q0-50 8-40L44 26H-44z'),
    shape('#72bd4f', 'M22-16 47 30Q52 42 38 42H-30Q-14 0 22-16z'),
    shape(GREEN, 'M-22-16-47 30Q-52 42-38 42H34Q14 0-22-16z'),
  ),
  line(DARK_GREEN, 1.5, 'M-27-4Q2 12 16 41M-33 8Q-12 20-2 41M-3-42Q-10-24-8-8M4-42Q8-24 6-2'),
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

export const DUMPLING = edged(
  BROWN,
  3.5,
  shape('#e9b562', 'M-50 14Q-54-4-40-8Q-40-24-24-22Q-16-36 0-28Q16-36 24-22Q40-24 40-8Q54-4 50 14z'),
  shape('none', 'M-40-8-30 2M-24-22-17-8M0-28V-12M24-22 17-8M40-8 30 2'),
  shape('#fff3d6', 'M-50 14C-24-18 24-18 50 14C36 38-36 38-50 14z'),
)

/** The peach of long life stands point upwards on its leaves. */
export const PEACH = [
  edged('#b82a55', 3, shape('#ffd0cf', 'M4-48C14-34 42-24 42 6C42 44-42 44-42 6C-42-24-12-30 4-48z')),
  shape('#f2537f', 'M4-46C14-33 34-25 39-6Q0-20-39-4C-34-25-10-30 4-46z'),
  line('#b82a55', 2.5, 'M4-46Q-22-6-4 32'),
  mirrored(
    edged(DARK_GREEN, 2.5, shape(GREEN, 'M0 36Q22 14 50 30Q26 56 0 36z'), shape('none', 'M0 36 34 33')),
  ),
].join('')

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
