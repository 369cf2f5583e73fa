import {
  AZURITE,
  CINNABAR,
  GAMBOGE,
  INDIGO,
  INK,
  PALE_BLUE,
  PINK,
  ROUGE,
  SHELL,
} from '../../../src/web/board/pigments.ts'
import { mirrored } from '../shapes.ts'
import { blade, disc, dots, drawing, glow, ink, oval, patch, shape, stroke, wash } from './brush.ts'

// These belong to no season, since the boards that have seasons also have swallows, rabbits and lanterns as marks.

export const swallow = drawing(
  ['Swallow', '燕子', '燕子'],
  shape(
    wash(INDIGO, INK),
    'M-12-8Q-10-30 26-30Q20-25 15-23L17-21L10-16L12-14L7-8L6 0ZM-14-2Q-32 8-24 31Q-21 24-17 20L-15 22L-11 14L-8 15L0 6Z',
  ),
  shape(
    wash(AZURITE, INK),
    'M-30-19L-24-19Q-14-27-7-15Q5-9 12 5Q20 10 31 10Q23 15 15 14Q17 22 23 30Q10 24 5 13Q-19 7-25-14Z',
  ),
  shape(SHELL, 'M-22-8L-14-10Q-4-3 5 13Q-15 9-22-8'),
  patch(CINNABAR, 'M-25-16Q-16-16-13-10L-22-6Z'),
  stroke(PALE_BLUE, 0.7, 'M-3-16Q2-24 12-26M0-12L8-19M-17 7Q-22 12-22 19'),
  dots(SHELL, 2, '-18-19'),
)

export const rabbit = drawing(
  ['Rabbit', '玉兔', '玉兔'],
  dots(PALE_BLUE, 54, '3-2'),
  disc(SHELL, 25, 19, 5),
  shape(wash(PINK, SHELL), 'M-16-6C-27-34-6-38-10-6'),
  shape(SHELL, 'M-15-9C-8-36 13-30-5-5L-3 1C20-6 30 20 18 28H-18Q-21 23-14 21L-16 13C-35 12-31-7-15-9'),
  patch(PINK, blade(-10, -8, 0, -24, 4)),
  ink('M10 12C-2 10-4 21 2 23Q-4 24-3 28M-28 6L-25 7'),
  dots(CINNABAR, 4, '-19 0'),
)

export const lantern = drawing(
  ['Lantern', '灯笼', '燈籠'],
  ink('M0-29V-24'),
  shape(wash(CINNABAR, ROUGE), 'M-4 18L-7 30H7L4 18'),
  shape(GAMBOGE, 'M-10-25H10V21H-10Z'),
  oval(glow(CINNABAR, ROUGE), 0, -2, 29, 19),
  mirrored(stroke(GAMBOGE, 1, 'M3-20Q12-2 3 16M8-19Q32-2 8 15M2 23V29')),
)
