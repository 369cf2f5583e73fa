import {
  AZURITE,
  CINNABAR,
  GAMBOGE,
  INDIGO,
  INK,
  MALACHITE,
  OCHRE,
  ORPIMENT,
  PALE_BLUE,
  PALE_GREEN,
  PALE_OCHRE,
  PINE,
  PINK,
  ROUGE,
  SHELL,
  VIOLET,
  WASH,
} from '../drawings/pigments.ts'
import { around, disc, mirrored, oval, placed, shape } from '../shapes.ts'
import { blade, dots, drawing, glow, ink, patch, stalk, stroke, wash } from './brush.ts'

export const pine = drawing(
  ['Pine', '青松', '青松'],
  shape(OCHRE, 'M-14 30Q-2 18-8 8Q-10-4 0-16L4-14Q-4-2 0 6L14 2L2 12Q6 22 2 30Z'),
  ...[
    [2, -16],
    [-15, 0],
    [15, 7],
  ].map(([x, y]) =>
    placed(
      `translate(${x} ${y})`,
      shape(wash(MALACHITE, PINE), 'M-15 1Q-17-7-8-8Q0-17 8-8Q17-7 15 1Q0 5-15 1'),
      ink('M0 1V-7M0 1L-7-4M0 1L7-4'),
    ),
  ),
)

export const bamboo = drawing(
  ['Bamboo', '翠竹', '翠竹'],
  ...[-30, -10, 10].map((y) =>
    placed(`translate(-13 ${y})`, shape(wash(PALE_GREEN, MALACHITE), 'M-7 0H7Q4 10 7 19H-7Q-4 10-7 0')),
  ),
  ink('M-7-10L6-18M-7 10L4 6'),
  shape(
    PINE,
    blade(4, -17, 28, -28, 8) + blade(4, -17, 29, -6, 8) + blade(3, 6, 29, 10, 8) + blade(3, 6, 17, 29, 8),
  ),
)

export const crane = drawing(
  ['Crane', '仙鹤', '仙鶴'],
  stroke(INK, 2, 'M2 10V30H-4M7 10L14 20L3 22M-18-24L-29-20'),
  shape(INK, 'M14-6Q28-2 29 16L23 11L22 17L10 8'),
  shape(SHELL, 'M-13-2C-4-14 16-10 22 4Q10 16-4 11Q-14 8-13-2'),
  stroke(INK, 5, 'M-13-23C-4-18-18-10-12 0'),
  oval(SHELL, -15, -24, 5, 4),
  stroke(CINNABAR, 4, 'M-17-28H-13'),
  ink('M-2-1Q4 7 14 4'),
)

export const lantern = drawing(
  ['Lantern', '灯笼', '燈籠'],
  stroke(CINNABAR, 2, 'M0-31V31M-5 18L-6 30M5 18L6 30'),
  shape(GAMBOGE, 'M-10-25H10V19H-10Z'),
  oval(glow(ORPIMENT, CINNABAR), 0, -3, 26, 18),
  mirrored(stroke(GAMBOGE, 1.3, 'M3-20Q11-3 3 14M8-19Q28-3 8 13')),
)

export const dumpling = drawing(
  ['Dumpling', '饺子', '餃子'],
  shape(
    wash(SHELL, PALE_OCHRE),
    'M-30 10Q-32 0-24-3Q-24-13-14-13Q-9-21 0-17Q9-21 14-13Q24-13 24-3Q32 0 30 10C18 24-18 24-30 10',
  ),
  mirrored(ink('M0-5Q16-5 26 10M0-17V-9M14-13L10-6M24-3L19 0')),
  stroke(WASH, 2, 'M-7-24Q-11-27-7-31M7-24Q3-27 7-31'),
)

export const candiedHaws = drawing(
  ['Candied haws', '糖葫芦', '糖葫蘆'],
  stalk(PALE_OCHRE, 2, 'M-28 29L27-29'),
  ...[
    [17, -18],
    [4, -5],
    [-9, 9],
  ].map(([x, y]) =>
    placed(`translate(${x} ${y})`, disc(wash(CINNABAR, ROUGE), 0, 0, 11), stroke(SHELL, 2, 'M-6-1Q-6-5-2-6')),
  ),
)

export const snowflake = drawing(
  ['Snowflake', '雪花', '雪花'],
  around(6, stroke(AZURITE, 3.5, 'M0 0V-29M-7-24L0-17L7-24')),
  around(6, shape(PALE_BLUE, 'M0 0L-4-7L0-13L4-7Z')),
)

export const cabbage = drawing(
  ['Cabbage', '白菜', '白菜'],
  shape(wash(PALE_GREEN, MALACHITE), 'M-14 0C-24-18-14-26-8-25Q0-33 8-25C14-26 24-18 14 0'),
  mirrored(shape(wash(MALACHITE, PINE), 'M14 16Q26 8 23 0Q32-8 24-13Q20-23 12-15Q0-14 0 4')),
  mirrored(shape(SHELL, 'M0 30Q20 30 16 8L20-7L13 0L12-9Q6 6 0 12')),
  shape(wash(PALE_GREEN, SHELL), 'M0 30Q-14 26-6 6L-7-8L-2-2L0-16L2-2L7-8L6 6Q14 26 0 30'),
)

export const tangyuan = drawing(
  ['Tangyuan', '汤圆', '湯圓'],
  stalk(SHELL, 4, 'M14-4L26-23'),
  disc(PINK, -1, -14, 9),
  disc(SHELL, -15, -5, 9),
  disc(SHELL, 9, -4, 9),
  shape(wash(AZURITE, INDIGO), 'M-29-2Q0 3 29-2Q27 16 11 22V27H-11V22Q-27 16-29-2'),
  stroke(SHELL, 2, 'M-20 8Q-15 14-10 9Q-5 16 0 10Q5 16 10 9Q15 14 20 8'),
)

export const panda = drawing(
  ['Panda', '熊猫', '熊貓'],
  mirrored(disc(INK, 20, -17, 9)),
  shape(SHELL, 'M0-21C30-21 42 25 0 25S-30-21 0-21'),
  mirrored(shape(INK, 'M7-3C14-10 24 6 17 10Q6 12 7-3'), dots(SHELL, 3, '12 1'), ink('M0 14Q2 20 7 17')),
  oval(INK, 0, 12, 4, 2),
)

export const plum = drawing(
  ['Plum blossom', '梅花', '梅花'],
  shape(INK, 'M-30 26L-14 10L-4 8L8-10L28-28L11-7L1 10L26 22L-2 14L-12 15L-25 30Z'),
  ...[
    [-13, -8],
    [15, 6],
  ].map(([x, y]) =>
    placed(`translate(${x} ${y})`, around(5, disc(CINNABAR, 0, -8, 6)), dots(GAMBOGE, 8, '0 0')),
  ),
  dots(CINNABAR, 7, '13-21,26-20,8 23'),
)

export const magpie = drawing(
  ['Magpie', '喜鹊', '喜鵲'],
  stroke(OCHRE, 3, 'M-26 29L16 26'),
  ink('M-8 16L-10 27M-2 16V27'),
  shape(wash(AZURITE, INK), 'M4 2L23-29L30-24L10 8'),
  shape(INK, 'M-31-10L-24-13C-18-22-8-16-7-8Q6-4 11 6C4 22-26 22-24-7Z'),
  shape(SHELL, 'M-19 5Q-10 2 5 13Q-12 24-19 5'),
  patch(AZURITE, blade(-10, -2, 12, 9, 9)),
  stroke(SHELL, 3, 'M-11-3L-4-2'),
  dots(SHELL, 2.5, '-19-12'),
)

export const narcissus = drawing(
  ['Narcissus', '水仙', '水仙'],
  mirrored(shape(MALACHITE, 'M2 30Q8 4 28-2Q14 12 8 30Z')),
  stalk(MALACHITE, 2, 'M0 0V30'),
  placed(
    'translate(0 -9)',
    around(6, shape(SHELL, 'M0 0Q-14-12 0-22Q14-12 0 0')),
    disc(GAMBOGE, 0, 0, 7),
    dots(ORPIMENT, 6, '0 0'),
  ),
)

export const firecracker = drawing(
  ['Firecracker', '爆竹', '爆竹'],
  placed(
    'rotate(-35)',
    stroke(INK, 2, 'M0-12Q-4-20 6-24'),
    shape(wash(CINNABAR, ROUGE), 'M-11-12H11V30H-11Z'),
    shape(GAMBOGE, 'M-11-8H11V-3H-11ZM-11 21H11V26H-11ZM0 2L6 9L0 16L-6 9Z'),
    placed('translate(10 -25)', around(6, stroke(ORPIMENT, 2.5, 'M0-4V-9'))),
  ),
)

export const ingot = drawing(
  ['Gold ingot', '元宝', '元寶'],
  shape(ORPIMENT, 'M-30-10Q0-14 30-10L0 14Z'),
  disc(wash(GAMBOGE, ORPIMENT), 0, -7, 14),
  shape(wash(GAMBOGE, ORPIMENT), 'M-30-10Q0 14 30-10Q28 8 16 20Q0 24-16 20Q-28 8-30-10'),
  stroke(SHELL, 2.5, 'M-8-10Q-7-15-2-16M-21 2Q-16 8-9 9'),
)

export const snowman = drawing(
  ['Snowman', '雪人', '雪人'],
  mirrored(stroke(OCHRE, 2.5, 'M16 8L28-3M23 2L29 4')),
  oval(wash(SHELL, PALE_BLUE), 0, 15, 19, 15),
  disc(SHELL, 0, -10, 13),
  shape(INDIGO, 'M-14-17L-9-20L-7-30H7L9-20L14-17Z'),
  stroke(CINNABAR, 5, 'M-10 1Q0 6 10 1L12 13'),
  dots(INK, 3, '-5-11,5-11,0 13,0 21'),
  stroke(ORPIMENT, 3, 'M0-6L5-5'),
)

export const hotpot = drawing(
  ['Hotpot', '火锅', '火鍋'],
  shape(OCHRE, 'M-9 14L-16 30H16L9 14'),
  oval(SHELL, 0, -1, 27, 8),
  shape(wash(OCHRE, ORPIMENT), 'M-5-24H5L9 2H-9Z'),
  shape(wash(ORPIMENT, OCHRE), 'M-27 0Q0 12 27 0Q24 19 0 19T-27 0'),
  dots(MALACHITE, 6, '-16-2'),
  dots(CINNABAR, 6, '16-2'),
  dots(GAMBOGE, 6, '0 25'),
  mirrored(stroke(WASH, 2, 'M17-12C23-18 12-20 18-28')),
)

export const mitten = drawing(
  ['Mitten', '手套', '手套'],
  placed(
    'rotate(15)',
    shape(VIOLET, 'M-11 18Q-30 2-25-5Q-20-10-13-1C-20-40 28-40 17 18Z'),
    shape(SHELL, 'M-13 17H19V29H-13Z'),
    ink('M-5 21V29M3 21V29M11 21V29'),
    placed('translate(3 -7)', around(3, stroke(SHELL, 2, 'M0-8V8'))),
  ),
)
