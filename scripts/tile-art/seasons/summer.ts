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

export const lotus = drawing(
  ['Lotus', '荷花', '荷花'],
  shape(wash(MALACHITE, PINE), 'M0 10Q-24 8-30 22Q-18 31-6 28L0 22L5 29Q20 31 30 22Q24 8 0 10'),
  mirrored(
    shape(wash(ROUGE, PINK), 'M0 12Q20-6 12-26Q-4-18 0 12'),
    shape(wash(ROUGE, PINK), 'M0 16Q24 22 31-1Q10-6 0 16'),
    shape(wash(PINK, SHELL), 'M0 16C22 12 25-6 23-19Q0-14 0 16'),
    stroke(ROUGE, 0.7, 'M20-15Q14-6 12 4'),
  ),
  shape(wash(PINK, SHELL), 'M0 16C-19 6-12-14 0-24C12-14 19 6 0 16'),
  stroke(ROUGE, 0.7, 'M0-21V0M0-21Q-6-12-5-4M0-21Q6-12 5-4'),
)

export const dragonfly = drawing(
  ['Dragonfly', '蜻蜓', '蜻蜓'],
  placed(
    'rotate(-40)',
    mirrored(
      shape(PALE_BLUE, 'M0-10C10-28 38-28 34-14Q26-5 0-9C14-9 36-6 29 6Q14 12 0-7'),
      stroke(AZURITE, 0.7, 'M4-11Q18-19 30-17M4-7Q16-2 26 2M14-20L16-9M23-22L24-10M14-6L11 2'),
    ),
    stalk(CINNABAR, 5, 'M0-8V36'),
    oval(CINNABAR, 0, -9, 5, 9),
    mirrored(disc(ROUGE, 3, -20, 4), ink('M0 9H2M0 17H2M0 25H2')),
  ),
)

export const frog = drawing(
  ['Frog', '青蛙', '青蛙'],
  shape(wash(PALE_GREEN, MALACHITE), 'M-14-17C-14-28 0-28 0-18M-14 6L-18 21L-26 25H-13L-7 10'),
  shape(wash(PALE_GREEN, MALACHITE), 'M-30-10Q-24-20-8-19C14-18 30 0 27 20Q-8 28-19 3Q-28-2-30-10'),
  patch(SHELL, 'M-28-7Q-14-1-6-5Q-6 10 8 20Q-10 19-18 3Q-26-2-28-7'),
  shape(wash(PALE_GREEN, MALACHITE), 'M20 6C2-6 0 16 16 21L4 27H24C34 22 30 12 20 6M-6 2L-3 21L-10 27H3L2 5'),
  ink('M-29-8Q-16-1-7-6'),
  disc(GAMBOGE, -13, -17, 6),
  dots(INK, 6, '-14-17'),
  dots(PINE, 4, '4-10,12-7,10-1,19 0,17 13'),
)

export const watermelon = drawing(
  ['Watermelon', '西瓜', '西瓜'],
  placed(
    'rotate(-35)',
    shape(PINE, 'M-33 0C-33 48 33 48 33 0Z'),
    patch(PALE_GREEN, 'M-29 0C-29 42 29 42 29 0Z'),
    patch(CINNABAR, 'M-25 0C-25 37 25 37 25 0Z'),
    mirrored(patch(INK, blade(13, 5, 19, 9, 4) + blade(8, 13, 11, 20, 4) + blade(3, 5, 4, 12, 4))),
  ),
)

export const zongzi = drawing(
  ['Zongzi', '粽子', '粽子'],
  shape(wash(MALACHITE, PINE), 'M-4-26Q0-30 4-26Q22-4 29 20Q29 25 24 26Q0 30-24 26Q-29 25-29 20Q-22-4-4-26'),
  shape(wash(PALE_GREEN, MALACHITE), 'M-4-26Q0-30 4-26L13-14Q4 14-26 25Q-29 24-29 20Q-22-4-4-26'),
  ink('M2-20Q-4 4-22 18'),
  stroke(GAMBOGE, 3, 'M-22 3Q0 14 23 4M8 9C22 10 20 22 8 9L5 22'),
)

export const goldfish = drawing(
  ['Goldfish', '金鱼', '金魚'],
  shape(
    wash(PINK, SHELL),
    'M4-6C14-24 24-14 31-20Q33-2 20 2Q33 10 28 28Q16 26 13 17Q8 28-4 30Q-4 12 4-6M-18 4Q-25 14-18 21Q-8 16-8 4',
  ),
  stroke(CINNABAR, 1, 'M10-3Q18-11 27-12M10 2Q20 8 24 22M7 4Q8 14 2 24'),
  shape(CINNABAR, 'M-16-21Q-6-34 6-23L2-10'),
  shape(CINNABAR, 'M-31-10C-24-32 8-25 10 0C-4 17-29 10-31-10'),
  stroke(GAMBOGE, 1, 'M-14-18Q-7-7-15 4M-7-15Q-1-12-6-8Q0-4-6-1M0-10Q5-6 0-3'),
  disc(SHELL, -21, -10, 4),
  dots(INK, 5, '-21-10'),
)

export const peach = drawing(
  ['Peach', '寿桃', '壽桃'],
  placed(
    'rotate(28)',
    shape(PINE, blade(0, 22, -30, 27, 13) + blade(0, 22, 26, 20, 12)),
    shape(wash(PINK, GAMBOGE), 'M0-32C-6-22-26-18-26 2C-26 20-10 25 0 21C10 25 26 20 26 2C26-18 6-22 0-32'),
    stroke(ROUGE, 1.3, 'M0-31Q-17-6 0 21'),
    dots(ROUGE, 1.5, '2-22,6-18,1-16,9-13,4-11'),
  ),
)

export const kingfisher = drawing(
  ['Kingfisher', '翠鸟', '翠鳥'],
  stroke(OCHRE, 3, 'M-22 27L16 20M0 14V23'),
  shape(INK, 'M-12-20L-31-13L-12-13'),
  shape(ORPIMENT, 'M-13-14C-18 10-2 20 16 16L6-16'),
  shape(wash(AZURITE, MALACHITE), 'M-14-18C-10-32 10-30 10-13Q22-2 22 14L28 27L20 26L15 16Q-6 8-3-8Z'),
  stroke(SHELL, 3, 'M2-13L7-12'),
  stroke(PALE_BLUE, 1.3, 'M5-3Q8 6 16 10M11-4L17 5'),
  disc(SHELL, -5, -19, 3),
  dots(INK, 3, '-5-19'),
)

export const morningGlory = drawing(
  ['Morning glory', '牵牛花', '牽牛花'],
  stroke(PINE, 1.5, 'M-10 22Q-14 32-24 28C-34 22-24 14-21 21'),
  shape(wash(MALACHITE, PINE), 'M-8 26Q-4 12 6 17Q18 14 27 25Q16 32 6 29Q-2 34-8 26L16 24'),
  placed(
    'rotate(20)',
    shape(wash(PINK, SHELL), 'M-16 0Q-5 10-4 25H0Q3 10 16 2'),
    placed(
      'translate(0 -9) scale(1 .75)',
      around(5, petal(AZURITE, 'M0 0L-17-23Q-8-31 0-29Q8-31 17-23Z')),
      around(5, patch(wash(PALE_BLUE, SHELL), 'M-5 2L0-24L5 2')),
      dots(GAMBOGE, 6, '0 0'),
    ),
  ),
)

export const eggplant = drawing(
  ['Eggplant', '茄子', '茄子'],
  shape(glow(VIOLET, INDIGO), 'M6-19C0-4-10-3-20 1C-38 10-29 34-6 29C16 24 28 4 25-14Z'),
  stroke(PINE, 4, 'M18-20Q20-27 26-29'),
  shape(wash(PINE, MALACHITE), 'M1-12Q8-27 20-22Q30-17 27-2L20-12L14-4L12-14Z'),
  patch(PINK, 'M-23 14Q-18 6-6 5Q-18 9-23 14'),
)

export const fan = drawing(
  ['Folding fan', '折扇', '摺扇'],
  placed(
    'rotate(20)',
    shape(GAMBOGE, 'M-33-6C-18-36 18-36 33-6L11 13Q0 3-11 13Z'),
    patch(wash(AZURITE, MALACHITE), 'M-27-1L-16-15L-9-6L-1-17L9-3L18-9L25 1L11 13Q0 3-11 13Z'),
    dots(CINNABAR, 7, '13-16'),
    mirrored(stroke(OCHRE, 2.5, 'M-4 26L33-6M-2 27L5 9'), stroke(OCHRE, 0.5, 'M3 8L8-28M8 10L23-19')),
  ),
)

export const cicada = drawing(
  ['Cicada', '知了', '知了'],
  mirrored(stroke(INK, 2, 'M8-14L19-18L21-27M8-8L21-7L26-1')),
  shape(wash(INK, OCHRE), 'M-10-26Q0-31 10-26Q16 4 0 22Q-16 4-10-26'),
  mirrored(
    shape(wash(WASH, SHELL), 'M11-12Q23 10 16 31Q0 20 1-4Z'),
    ink('M9-6Q14 10 14 22M6 0L8 16'),
    disc(GAMBOGE, 10, -24, 3),
    stroke(PALE_GREEN, 1.3, 'M0-15L8-17'),
  ),
)

export const lotusPod = drawing(
  ['Lotus pod', '莲蓬', '蓮蓬'],
  placed(
    'rotate(25)',
    stalk(MALACHITE, 4, 'M0 10Q0 24 8 30'),
    shape(wash(MALACHITE, PINE), 'M-29-13Q-24 12 0 18Q24 12 29-13'),
    mirrored(stroke(PALE_GREEN, 0.7, 'M7 2L3 14M18 0L10 11')),
    oval(PALE_GREEN, 0, -14, 29, 16),
    at('0 -14,-18 -14,18 -14,-9 -22,9 -22,-9 -6,9 -6', oval(MALACHITE, 0, 0, 4, 3)),
  ),
)

export const loquats = drawing(
  ['Loquats', '枇杷', '枇杷'],
  shape(PINE, blade(4, -22, -30, -14, 17) + blade(4, -22, 30, -8, 15)),
  stroke(OCHRE, 3, 'M8-30L2-16L-14 2M2-16L14 4M2-16L-1 12'),
  at('-17 4,16 7,-2 17', oval(wash(GAMBOGE, ORPIMENT), 0, 0, 12, 13), dots(INK, 3, '0 8')),
)

export const dragonBoat = drawing(
  ['Dragon boat', '龙舟', '龍舟'],
  ink('M5 8V-26'),
  shape(GAMBOGE, 'M5-26L22-18L5-10M-17-18L-9-27L-11-16L-5-14L-10-8L-5-3L-12 0'),
  shape(
    CINNABAR,
    'M-31-17L-24-16Q-10-24-12-6Q-14 6-4 6H14Q24 6 28-8Q36 20 10 20H-10C-26 20-24 2-20-6L-29-5L-25-10L-31-11Z',
  ),
  stroke(GAMBOGE, 2.5, 'M-14 13H20'),
  dots(SHELL, 3, '-19-14'),
  stroke(INK, 2.5, 'M-6 2L0 24M4 2L10 24M13 2L19 22'),
  stroke(AZURITE, 3, 'M-29 25Q-22 20-15 25T0 25T15 25T29 25'),
)

export const shrimp = drawing(
  ['Shrimp', '河虾', '河蝦'],
  ink('M-16-12Q-34 4-26 28M-16-14Q-10-36 20-28M-8-6L-16 6L-15 18M-2-6L-7 8M4-4L0 6M10-3L6 5'),
  shape(WASH, blade(10, 22, -6, 18, 7) + blade(10, 22, -3, 30, 7)),
  shape(wash(WASH, PALE_BLUE), 'M-27-18Q0-26 16-16C34-4 30 22 9 25L8 19C20 14 18 0 8-3Q-14-2-27-18'),
  ink('M5-20Q10-12 4-3M18-14L11-1M26-3L16 4M26 12L16 11'),
  patch(INK, blade(-14, -15, 3, -12, 7)),
  dots(INK, 4, '-19-20,-20-10'),
)

export const ladybird = drawing(
  ['Ladybird', '瓢虫', '瓢蟲'],
  mirrored(stroke(INK, 2, 'M4-24L10-30M16-8L27-14M20 5H29M16 18L25 26')),
  disc(INK, 0, -15, 11),
  mirrored(
    shape(CINNABAR, 'M0-12C28-20 30 26 3 28L0 10Z'),
    dots(INK, 7, '10-3,15 9,8 18'),
    dots(SHELL, 3, '5-20'),
  ),
)

export const snail = drawing(
  ['Snail', '蜗牛', '蝸牛'],
  ink('M-24-4L-29-19M-20-4L-18-21'),
  dots(INK, 3.5, '-29-19,-18-21'),
  shape(wash(SHELL, PALE_OCHRE), 'M-28 0C-28-9-16-9-15 0Q-14 12 0 12Q22 12 31 25H-12Q-27 24-28 0'),
  disc(glow(GAMBOGE, OCHRE), 8, -3, 22),
  stroke(INK, 1.5, 'M4 18C27 15 27-17 7-16C-10-14-8 8 7 7C17 5 15-8 6-6Q2-4 5-1'),
  dots(INK, 2.5, '-23 0'),
)
