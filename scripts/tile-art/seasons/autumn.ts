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

export const chrysanthemum = drawing(
  ['Chrysanthemum', '菊花', '菊花'],
  around(
    4,
    [0, 30, 60]
      .map((turn) => placed(`rotate(${turn})`, shape(wash(GAMBOGE, ORPIMENT), 'M0 0C-12-34 12-44 3-16Z')))
      .join(''),
  ),
  around(8, shape(wash(SHELL, GAMBOGE), 'M0 0C-12-22 12-26 0 0')),
  disc(OCHRE, 0, 0, 5),
)

export const crab = drawing(
  ['Crab', '螃蟹', '螃蟹'],
  mirrored(
    stroke(INK, 3, 'M12 4L25 0L30 8M12 9L24 10L28 19M10 13L19 18L20 27M10 0L20-9M4-4V-10'),
    shape(wash(WASH, INK), 'M20-7C32-14 24-28 12-27L18-20L8-21Q8-8 20-7'),
  ),
  shape(wash(INDIGO, INK), 'M-12-5Q0-9 12-5Q22 8 9 19H-9Q-22 8-12-5'),
  stroke(PALE_BLUE, 1.3, 'M-6 1Q-2 6-6 12M6 1Q2 6 6 12'),
)

export const persimmon = drawing(
  ['Persimmon', '柿子', '柿子'],
  shape(wash(ORPIMENT, CINNABAR), 'M0-15C-36-24-38 24-6 25H6C38 24 36-24 0-15'),
  mirrored(shape(PINE, 'M0-15Q10-26 19-16Q12-12 6-13Q14-8 11-2Q2-4 0-10')),
  stroke(INK, 4, 'M0-14Q-1-22 4-26'),
  stroke(PALE_OCHRE, 2.5, 'M-19-6Q-23-1-22 5'),
)

export const maple = drawing(
  ['Maple leaf', '枫叶', '楓葉'],
  placed(
    'rotate(15)',
    shape(
      glow(ORPIMENT, CINNABAR),
      'M0 13Q-10 21-21 19L-13 9Q-24 6-31-4L-17-4Q-22-12-22-22Q-12-18-7-11Q-8-22 0-32Q8-22 7-11Q12-18 22-22Q22-12 17-4L31-4Q24 6 13 9L21 19Q10 21 0 13',
    ),
    mirrored(ink('M0-20V10L15-14M0 10L21 0')),
    stroke(INK, 2, 'M0 10Q0 22 4 29'),
  ),
)

export const ginkgo = drawing(
  ['Ginkgo leaf', '银杏', '銀杏'],
  stalk(GAMBOGE, 2, 'M0 8Q1 22-8 29'),
  shape(
    wash(GAMBOGE, PALE_GREEN),
    'M0 13Q-8 1-30-1Q-31-12-22-17Q-16-28-3-27L0-14L4-27Q16-28 22-17Q31-12 30-1Q8 1 0 13',
  ),
  mirrored(stroke(OCHRE, 1, 'M0 8Q4-8 12-20M3 3Q10-6 21-10')),
)

export const rabbit = drawing(
  ['Rabbit', '玉兔', '玉兔'],
  disc(SHELL, 25, 17, 5),
  shape(PINK, 'M-15-8C-22-34-4-38-10-8'),
  shape(
    wash(SHELL, PALE_BLUE),
    'M-14-10C-6-36 14-30-5-6L-3-1C20-8 30 18 18 27H-18Q-21 22-14 20L-16 11C-34 10-30-8-14-10',
  ),
  stroke(PINK, 3, 'M-8-12L-1-23'),
  ink('M10 10C-2 8-4 20 2 22Q-4 23-3 27'),
  dots(CINNABAR, 4.5, '-18-1'),
)

export const mooncake = drawing(
  ['Mooncake', '月饼', '月餅'],
  around(
    4,
    [0, 30, 60].map((turn) => placed(`rotate(${turn})`, shape(OCHRE, 'M-7-23C-8-32 8-32 7-23'))).join(''),
  ),
  disc(glow(GAMBOGE, ORPIMENT), 0, 0, 24),
  around(4, stroke(OCHRE, 2.5, 'M0-3C-16-14-4-20 0-14C4-20 16-14 0-3')),
)

export const grapes = drawing(
  ['Grapes', '葡萄', '葡萄'],
  stroke(OCHRE, 3, 'M-2-12Q0-24-12-28'),
  shape(MALACHITE, 'M0-20Q6-32 14-27L28-26L24-19L28-10Q10-6 0-20L18-20'),
  ...[
    [0, 23],
    [-8, 12],
    [7, 12],
    [-15, 0],
    [14, 0],
    [0, 1],
    [-18, -12],
    [8, -10],
    [-5, -11],
  ].map(([x, y]) => placed(`translate(${x} ${y})`, disc(VIOLET, 0, 0, 8), dots(PINK, 2.5, '-3-3'))),
)

export const gourd = drawing(
  ['Gourd', '葫芦', '葫蘆'],
  placed(
    'rotate(16)',
    stroke(PINE, 3, 'M0-24Q0-31 7-31'),
    shape(wash(PALE_OCHRE, GAMBOGE), 'M0-26C-14-26-15-10-7-5C-26 2-22 30 0 30S26 2 7-5C15-10 14-26 0-26'),
    stroke(CINNABAR, 3, 'M-7-5H7C26-18 26 2 7-5Q20 2 24 14'),
    stroke(SHELL, 2.5, 'M-9 5Q-14 10-13 16'),
  ),
)

export const moon = drawing(
  ['Moon', '月亮', '月亮'],
  disc(wash(INDIGO, AZURITE), 0, 0, 29),
  patch(GAMBOGE, 'M2-22C-28-22-28 18 0 16Q8 15 12 8C-10 12-16-12 2-22'),
  shape(SHELL, 'M-6 24C-12 16 0 12 4 16C4 4 22 4 22 14Q32 14 30 22Q18 28-6 24'),
  dots(SHELL, 3, '10-14,19-5'),
)

export const goose = drawing(
  ['Wild goose', '大雁', '大雁'],
  shape(wash(INK, WASH), 'M-4 6Q-16-10-10-29Q4-18 8 4'),
  shape(ORPIMENT, 'M-25-1L-32 4L-24 4M18 16L29 22L21 23'),
  shape(wash(OCHRE, SHELL), 'M-26 0Q-22-6-16 1Q-10 6-2 4L20 8L30 12Q16 22 2 20Q-8 18-14 9Q-18 4-26 4Z'),
  shape(wash(INK, OCHRE), 'M-2 8Q0-14 28-26L24-16L26-14L20-7L22-4L16 2L14 10'),
  dots(INK, 2.5, '-22 0'),
)

export const pomegranate = drawing(
  ['Pomegranate', '石榴', '石榴'],
  shape(wash(CINNABAR, ROUGE), 'M-5-18L-10-28L-3-25L0-31L3-25L10-28L5-18C34-12 32 29 0 29S-34-12-5-18'),
  shape(SHELL, 'M10-10C-12-4-14 16-6 22C14 22 22 4 10-10'),
  dots(ROUGE, 5, '8-3,2 2,9 4,-3 8,4 9,10 10,-3 15,3 16'),
)

export const cricket = drawing(
  ['Katydid', '蝈蝈', '蟈蟈'],
  ink('M-22-2Q-28-26-4-28M-22-2Q-16-22 10-24'),
  stroke(PINE, 2.5, 'M-16 10L-21 18L-27 24M-8 12L-6 19L-11 25M19-14L25 24H30'),
  shape(wash(MALACHITE, PALE_GREEN), 'M-16-3Q10-4 28 8Q10 22-16 12Z'),
  shape(PALE_GREEN, 'M-1 11Q-2 0 19-15Q12 10-1 11M-15-2C-30-12-32 12-25 14Q-12 14-15-2'),
  dots(INK, 4, '-22 1'),
)

export const corn = drawing(
  ['Corn', '玉米', '玉米'],
  placed(
    'rotate(30)',
    shape(GAMBOGE, 'M-10 20C-16-50 16-50 10 20'),
    stroke(OCHRE, 1.3, 'M-3-30L-4 16M3-30L4 16M-7-23H7M-9-16H9M-10-9H10M-10-2H10M-10 5H10'),
    stalk(PALE_GREEN, 4, 'M0 26V33'),
    mirrored(shape(wash(PALE_GREEN, MALACHITE), 'M0 29Q-6 4 21-8Q14 4 15 14Q14 28 0 29')),
  ),
)

export const lotusRoot = drawing(
  ['Lotus root', '莲藕', '蓮藕'],
  shape(PALE_OCHRE, 'M10-14C6-30 30-36 29-22Q28-10 16-10M-18-4Q0-26 14-18Q26-6 8 18'),
  placed(
    'translate(-9 10)',
    disc(SHELL, 0, 0, 20),
    around(6, patch(OCHRE, 'M0-6C-11-19 11-19 0-6')),
    dots(OCHRE, 5, '0 0'),
  ),
)

export const mushroom = drawing(
  ['Mushroom', '香菇', '香菇'],
  oval(PALE_OCHRE, 0, 2, 27, 7),
  shape(SHELL, 'M-6 0Q-5 14-11 24Q0 33 10 25Q5 14 6 0'),
  shape(wash(OCHRE, INK), 'M-29 2C-30-36 30-36 29 2Q0-4-29 2'),
  stroke(PALE_OCHRE, 2.5, 'M-9-19L9-9M9-19L-9-9'),
)

export const owl = drawing(
  ['Owl', '猫头鹰', '貓頭鷹'],
  stroke(INK, 3, 'M-28 28L28 25'),
  shape(OCHRE, 'M-20-29Q-12-22 0-24Q12-22 20-29C20-10 32 24 0 26C-32 24-20-10-20-29'),
  oval(PALE_OCHRE, 0, 12, 12, 13),
  mirrored(
    disc(SHELL, 9, -10, 9),
    dots(INK, 7, '8-10'),
    ink('M2 9L5 12L8 9'),
    stroke(GAMBOGE, 4, 'M6 24V27'),
  ),
  shape(GAMBOGE, 'M0-7L4-2L0 4L-4-2Z'),
)

export const pear = drawing(
  ['Pear', '秋梨', '秋梨'],
  stroke(INK, 3, 'M0-16Q0-25-5-30'),
  shape(PINE, blade(0, -23, 25, -25, 12)),
  shape(wash(PALE_GREEN, SHELL), 'M0-18C-12-18-8-6-17 2C-30 18-16 32 0 29C16 32 30 18 17 2C8-6 12-18 0-18'),
  dots(OCHRE, 2, '10 12,14 17,8 20'),
)
