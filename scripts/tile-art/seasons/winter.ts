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
  ROUGE,
  SHELL,
  VIOLET,
  WASH,
} from '../../../src/web/board/pigments.ts'
import { around, mirrored, placed } from '../shapes.ts'
import {
  at,
  blade,
  disc,
  dots,
  drawing,
  glow,
  ink,
  oval,
  patch,
  petal,
  shape,
  stalk,
  stroke,
  wash,
} from './brush.ts'

export const pine = drawing(
  ['Pine', '青松', '青松'],
  shape(OCHRE, 'M-16 30Q-2 20-9 8Q-11-4 0-16L5-14Q-3-2 1 8L14 6L3 14Q8 24 3 30Z'),
  at(
    '4 -16,-14 -1,14 11',
    shape(PINE, 'M-17 2Q-19-8-9-9Q0-19 9-9Q19-8 17 2Q0 6-17 2'),
    mirrored(stroke(PALE_GREEN, 0.7, 'M0 2V-10M0 2L6-8M0 2L12-5M0 2L14 0')),
  ),
)

export const bamboo = drawing(
  ['Bamboo', '翠竹', '翠竹'],
  at('-17 -30,-17 -10,-17 10', shape(wash(PALE_GREEN, MALACHITE), 'M-8 0H8Q5 10 8 19H-8Q-5 10-8 0')),
  ink('M-9-10L2-19M-9 10L2 5'),
  shape(
    wash(MALACHITE, PINE),
    blade(0, -18, 27, -29, 9) +
      blade(0, -18, 30, -8, 10) +
      blade(0, -18, 12, 2, 8) +
      blade(0, 5, 30, 11, 10) +
      blade(0, 5, 17, 30, 10),
  ),
)

export const crane = drawing(
  ['Crane', '仙鹤', '仙鶴'],
  dots(GAMBOGE, 32, '12-14'),
  stroke(INK, 2, 'M0 12V30H-6M5 12L12 22L1 24M-20-23L-30-19'),
  shape(INK, 'M12-4Q28 0 29 19L23 14L21 20L8 11'),
  shape(SHELL, 'M-17 0C-6-14 16-9 22 6Q8 19-6 14Q-18 10-17 0'),
  stroke(INK, 5, 'M-15-22C-6-17-21-9-15 2'),
  oval(SHELL, -17, -23, 5, 4),
  stroke(CINNABAR, 3, 'M-19-27H-15'),
  ink('M-6 0Q0 10 14 7M2 1Q6 4 13 3'),
  dots(INK, 1.5, '-18-23'),
)

export const dumpling = drawing(
  ['Dumpling', '饺子', '餃子'],
  oval(wash(PINE, MALACHITE), 0, 15, 31, 12),
  shape(
    wash(SHELL, PALE_OCHRE),
    'M-27 10Q-30-1-23-4Q-23-15-13-15Q-8-23 0-19Q8-23 13-15Q23-15 23-4Q30-1 27 10C16 22-16 22-27 10',
  ),
  mirrored(stroke(OCHRE, 1, 'M0-7Q16-7 24 10M0-19V-10M13-15L10-8M23-4L18-1')),
  stroke(WASH, 1.5, 'M-7-24Q-11-27-7-31M7-24Q3-27 7-31'),
)

export const candiedHaws = drawing(
  ['Candied haws', '糖葫芦', '糖葫蘆'],
  stalk(PALE_OCHRE, 2, 'M-28 29L28-29'),
  at(
    '17 -17,3 -3,-11 11',
    disc(glow(CINNABAR, ROUGE), 0, 0, 12),
    stroke(GAMBOGE, 1.5, 'M-8-1Q-7-7-1-8'),
    dots(SHELL, 1, '3 2,6-2,0 6'),
  ),
)

export const snowflake = drawing(
  ['Snowflake', '雪花', '雪花'],
  around(6, stroke(PALE_BLUE, 8, 'M0 0V-27M-6-22L0-16L6-22')),
  around(6, stroke(AZURITE, 2.5, 'M0 0V-28M-7-23L0-16L7-23')),
  around(6, patch(SHELL, 'M0 0L-3-6L0-11L3-6Z')),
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
  shape(wash(AZURITE, INDIGO), 'M-30-6Q-28 16-11 22V27H11V22Q28 16 30-6'),
  oval(PALE_OCHRE, 0, -7, 30, 12),
  stalk(SHELL, 4, 'M17-9L26-25'),
  at('-1 -15,-16 -8,11 -7,-3 -4', oval(SHELL, 0, 0, 8, 7)),
  stroke(SHELL, 1.5, 'M-20 9Q-15 16-10 12Q-5 19 0 13Q5 19 10 12Q15 16 20 9'),
)

export const panda = drawing(
  ['Panda', '熊猫', '熊貓'],
  mirrored(disc(INK, 16, -23, 6)),
  oval(SHELL, 0, 13, 21, 15),
  mirrored(shape(INK, 'M0-2H16C32 8 22 19 9 14Q5 10 12 7H0'), oval(INK, 19, 23, 9, 7)),
  shape(SHELL, 'M0-26C23-26 31 6 0 6S-23-26 0-26'),
  mirrored(patch(INK, 'M5-14C11-20 19-6 12-4Q4-5 5-14'), dots(SHELL, 2, '9-11'), ink('M0-4Q1 2 5-1')),
  dots(INK, 4, '0-5'),
  stroke(MALACHITE, 2.5, 'M-6 22L22 0'),
  patch(MALACHITE, blade(21, 1, 28, -15, 6) + blade(21, 1, 32, 6, 5)),
)

export const plum = drawing(
  ['Plum blossom', '梅花', '梅花'],
  shape(INK, 'M-30 25L-15 10L-4 8L8-10L28-28L11-7L1 10L26 24L-2 15L-12 16L-24 30Z'),
  at(
    '-13 -11,15 8',
    around(5, petal(wash(CINNABAR, ROUGE), 'M0 0C-20-21 20-21 0 0')),
    stroke(GAMBOGE, 0.7, 'M0-6V6M-5-3L5 3M-5 3L5-3'),
    dots(GAMBOGE, 2, '0-6,0 6,-5-3,5 3,-5 3,5-3'),
  ),
  dots(CINNABAR, 7, '13-22,26-19,-4 23'),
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
    around(6, petal(SHELL, 'M0 0Q-14-12 0-22Q14-12 0 0')),
    disc(GAMBOGE, 0, 0, 7),
    dots(ORPIMENT, 6, '0 0'),
  ),
)

export const ingot = drawing(
  ['Gold ingot', '元宝', '元寶'],
  shape(OCHRE, 'M-30-14Q0-8 30-14L0 14Z'),
  disc(wash(GAMBOGE, ORPIMENT), 0, -6, 14),
  shape(GAMBOGE, 'M-30-14Q-16 2 0 2T30-14Q32 4 19 10L16 21Q0 25-16 21L-19 10Q-32 4-30-14'),
  stroke(ORPIMENT, 1.5, 'M-18 9Q0 17 18 9'),
)

export const snowman = drawing(
  ['Snowman', '雪人', '雪人'],
  mirrored(stroke(OCHRE, 2.5, 'M16 10L29 0M24 4L30 7')),
  oval(wash(SHELL, PALE_BLUE), 0, 16, 21, 14),
  disc(SHELL, 0, -8, 14),
  shape(wash(OCHRE, PALE_OCHRE), 'M0-30Q10-20 24-16Q0-11-24-16Q-10-20 0-30L-8-15M0-30L8-15'),
  stroke(CINNABAR, 5, 'M-11 4Q0 9 11 4L13 16'),
  dots(INK, 3, '-5-8,5-8,0 15,0 22'),
  stroke(ORPIMENT, 3, 'M0-3L5-2'),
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

export const knot = drawing(
  ['Chinese knot', '中国结', '中國結'],
  shape(wash(CINNABAR, ROUGE), 'M-3 15L-7 31H7L3 15'),
  placed(
    'translate(0 -6) rotate(45)',
    around(4, stroke(CINNABAR, 3, 'M-6-12C-10-24 4-24 0-12C-2-22 10-22 6-12')),
    stroke(CINNABAR, 3, 'M-11 11C-14 32-32 14-11 11M11-11C14-32 32-14 11-11M-12-12L-18-18'),
    shape(CINNABAR, 'M-13-13H13V13H-13Z'),
    around(4, stroke(GAMBOGE, 1, 'M-4-12V4M4-12V-4')),
  ),
  dots(GAMBOGE, 6, '0 16'),
)

export const clothTiger = drawing(
  ['Cloth tiger', '布老虎', '布老虎'],
  stalk(ORPIMENT, 4, 'M22 6Q32-6 24-18'),
  shape(wash(GAMBOGE, ORPIMENT), 'M-20 6L-22 28H-10L-6 21H10L14 28H26C32 0 18-4 0-2'),
  patch(INK, blade(14, -2, 12, 13, 4) + blade(22, 2, 20, 17, 4)),
  at(
    '-9 -7',
    mirrored(disc(CINNABAR, 14, -15, 6)),
    oval(GAMBOGE, 0, 0, 21, 18),
    shape(CINNABAR, 'M-10 7Q0 10 10 7Q0 20-10 7'),
    mirrored(disc(SHELL, 9, -2, 5), dots(INK, 5, '9-2'), ink('M0-15H4M0-12H3M0-9H4M0-15V-9M13 6H19')),
    dots(PINE, 5, '0 4'),
  ),
)
