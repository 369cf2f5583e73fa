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

export const chrysanthemum = drawing(
  ['Chrysanthemum', '菊花', '菊花'],
  stroke(PINE, 3, 'M0 10V30'),
  mirrored(shape(PINE, 'M0 27Q2 12 12 15L20 9L21 16L30 18L23 23L24 29Q10 32 0 27')),
  placed(
    'translate(0 -8) scale(1 .8)',
    around(16, petal(GAMBOGE, 'M0 0C-16-18-2-36 6-28Q7-24 3-24Q2-14 6-6')),
    around(10, petal(GAMBOGE, 'M0 0C-14-10-2-25 5-18Q2-12 5-4')),
    around(6, petal(ORPIMENT, 'M0 0C-10-6 2-16 4-8Z')),
  ),
)

export const crab = drawing(
  ['Crab', '螃蟹', '螃蟹'],
  mirrored(
    shape(
      INK,
      blade(12, 4, 27, -2, 5) +
        blade(27, -2, 31, 10, 3) +
        blade(12, 9, 26, 10, 5) +
        blade(26, 10, 28, 22, 3) +
        blade(10, 14, 20, 19, 5) +
        blade(20, 19, 17, 29, 3),
    ),
    stroke(INK, 4, 'M10 0L19-9'),
    shape(wash(ORPIMENT, INK), 'M19-7C33-13 24-29 10-27L17-20L6-21Q6-7 19-7'),
    dots(INK, 4, '4-9'),
  ),
  shape(wash(INDIGO, INK), 'M-13-6Q0-10 13-6Q25 8 10 21H-10Q-25 8-13-6'),
  mirrored(stroke(PALE_BLUE, 0.7, 'M7-2Q2 6 7 15M0 7H4')),
)

export const persimmon = drawing(
  ['Persimmon', '柿子', '柿子'],
  shape(ORPIMENT, 'M0-13C-20-19-30-10-29 8Q-28 28-8 27Q0 29 8 27Q28 28 29 8C30-10 20-19 0-13'),
  patch(wash(ORPIMENT, GAMBOGE), 'M-27 8Q0 18 27 8Q26 26 8 25H-8Q-26 26-27 8'),
  stroke(CINNABAR, 1, 'M-28 7Q0 19 28 7'),
  mirrored(shape(wash(OCHRE, PINE), 'M0-12Q8-23 20-14Q14-9 8-10Q16-5 12 1Q0 0 0-8')),
  stroke(INK, 3.5, 'M0-12L2-23M-14-28L2-23L18-26'),
)

export const maple = drawing(
  ['Maple leaf', '枫叶', '楓葉'],
  placed(
    'rotate(15)',
    shape(
      CINNABAR,
      'M0 13Q-10 22-22 20L-12 9Q-24 7-32-4L-14-3Q-22-12-23-23Q-12-19-5-9Q-8-22 0-33Q8-22 5-9Q12-19 23-23Q22-12 14-3L32-4Q24 7 12 9L22 20Q10 22 0 13',
    ),
    mirrored(stroke(GAMBOGE, 0.7, 'M0-22V10L17-16M0 10L23 0M0 10L13 16')),
    stroke(INK, 2, 'M0 12Q0 22 4 28'),
  ),
)

export const ginkgo = drawing(
  ['Ginkgo leaf', '银杏', '銀杏'],
  placed(
    'rotate(-30)',
    stalk(OCHRE, 1.5, 'M0 12Q1 26-7 33'),
    shape(GAMBOGE, 'M0 18Q-8 5-32 3Q-35-9-25-16Q-18-29-3-27L0-14L4-27Q18-29 25-16Q35-9 32 3Q8 5 0 18'),
    mirrored(stroke(ORPIMENT, 0.7, 'M0 12Q2-6 9-22M2 8Q8-6 19-16M4 6Q12-2 27-6')),
  ),
)

export const mooncake = drawing(
  ['Mooncake', '月饼', '月餅'],
  around(12, petal(OCHRE, 'M-7-23C-8-32 8-32 7-23')),
  disc(glow(ORPIMENT, OCHRE), 0, 0, 24),
  around(6, stroke(PALE_OCHRE, 1.5, 'M-3-6Q-11-15 0-20Q11-15 3-6M0-10V-14')),
  dots(PALE_OCHRE, 6, '0 0'),
)

export const grapes = drawing(
  ['Grapes', '葡萄', '葡萄'],
  stroke(OCHRE, 2, 'M-2-12Q0-28-16-27C-28-24-18-18-18-24'),
  shape(wash(MALACHITE, PINE), 'M0-20Q6-32 14-27L29-27L25-19L30-9Q10-4 0-20L18-20'),
  at(
    '0 23,-9 13,8 13,-17 1,16 1,0 2,-20 -11,9 -9,-6 -11',
    petal(VIOLET, 'M0-9C-12-9-12 9 0 9S12-9 0-9'),
    stroke(PALE_BLUE, 1, 'M-6-1Q-5-5-1-6'),
  ),
)

export const gourd = drawing(
  ['Gourd', '葫芦', '葫蘆'],
  placed(
    'rotate(24)',
    stroke(PINE, 2, 'M0-24Q0-33 8-31'),
    shape(wash(MALACHITE, PINE), 'M-2-28Q-14-36-20-27L-29-22L-23-17L-22-8Q-8-12-2-28'),
    shape(wash(PALE_GREEN, GAMBOGE), 'M0-27C-16-27-17-11-8-5C-31 2-25 32 0 32S31 2 8-5C17-11 16-27 0-27'),
    stroke(CINNABAR, 3, 'M-8-5H8C28-20 28 2 8-5Q22 0 27 11'),
  ),
)

export const moon = drawing(
  ['Moon', '明月', '明月'],
  disc(wash(INDIGO, AZURITE), 0, 0, 29),
  dots(GAMBOGE, 27, '5-7'),
  shape(
    wash(SHELL, PALE_BLUE),
    'M-24 17C-36 14-30 2-21 5C-22-7-4-8-3 3Q6 0 8 8Q16 13 30 10Q20 21 2 17Q-12 22-24 17',
  ),
  stroke(AZURITE, 1, 'M-21 5C-18 14-6 12-9 5Q-12 2-14 6M-3 3Q0 14 12 14'),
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
  shape(PINE, blade(-10, 20, -31, 28, 10) + blade(-14, 14, -31, 2, 9)),
  placed(
    'rotate(30)',
    shape(ROUGE, 'M-5-20L-11-31L-4-28L0-35L4-28L11-31L5-20C33-14 31 27 0 27S-33-14-5-20'),
    shape(SHELL, 'M0-13C-20-2-16 16 0 22C16 16 20-2 0-13'),
    dots(CINNABAR, 5, '0-6,-6-1,6-1,0 2,-7 6,7 6,0 9,-5 13,5 13,0 17'),
  ),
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
  stroke(INK, 2.5, 'M0-16Q0-25-5-30'),
  shape(PINE, blade(0, -23, 27, -22, 13)),
  shape(PALE_GREEN, 'M0-19C-14-19-10-7-19 1C-34 18-18 33 0 29C18 33 34 18 19 1C10-7 14-19 0-19'),
  dots(OCHRE, 1.5, '10 12,15 17,8 20,16 9,2 23,-12 20'),
)

export const squirrel = drawing(
  ['Squirrel', '松鼠', '松鼠'],
  shape(wash(ORPIMENT, OCHRE), 'M2 28C34 28 22 0 24-10Q28-8 31-12C30-36-4-32 2-8Q6 4 2 28'),
  stroke(PALE_OCHRE, 1, 'M22-20C6-26 8-8 13 2M18-12Q16 0 18 12'),
  shape(
    OCHRE,
    'M-16-15L-13-26L-8-14Q-4-10-5-4C12 2 14 28 0 28H-19Q-20 23-12 23L-17-1Q-26-1-29-6Q-24-15-16-15',
  ),
  patch(SHELL, 'M-17 0Q-6 6-10 22Q-20 14-17 0'),
  disc(GAMBOGE, -24, 6, 5),
  stalk(OCHRE, 3, 'M-8 6L-20 9'),
  dots(INK, 3, '-19-9'),
)
