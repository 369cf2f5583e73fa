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
  PINE,
  PINK,
  ROUGE,
  SHELL,
  VIOLET,
  WASH,
} from '../drawings/pigments.ts'
import { around, disc, mirrored, oval, placed, shape } from '../shapes.ts'
import { blade, dots, drawing, glow, ink, patch, stalk, stroke, wash } from './brush.ts'

export const lotus = drawing(
  ['Lotus', '荷花', '荷花'],
  shape(wash(MALACHITE, PINE), 'M0 10Q-22 10-29 21Q-18 29-6 26L0 20L5 27Q20 29 29 21Q22 10 0 10'),
  mirrored(
    shape(wash(ROUGE, PINK), 'M0 14Q22 18 31-3Q10-6 0 14'),
    shape(wash(PINK, SHELL), 'M0 14C20 10 22-6 20-19Q0-14 0 14'),
  ),
  shape(wash(PINK, SHELL), 'M0 14C-18 4-12-16 0-27C12-16 18 4 0 14'),
  stroke(ROUGE, 1, 'M0-22V-6'),
)

export const dragonfly = drawing(
  ['Dragonfly', '蜻蜓', '蜻蜓'],
  placed(
    'rotate(-35)',
    mirrored(shape(PALE_BLUE, 'M0-12C10-24 36-26 32-15Q24-9 0-11C14-10 32-6 26 2Q14 6 0-9')),
    stalk(CINNABAR, 4, 'M0-8V34'),
    oval(CINNABAR, 0, -11, 4, 8),
    mirrored(disc(ROUGE, 3, -21, 4), ink('M0 8H2M0 16H2M0 24H2')),
  ),
)

export const frog = drawing(
  ['Frog', '青蛙', '青蛙'],
  mirrored(shape(MALACHITE, 'M10 10C26-8 36 10 22 22L30 26H10')),
  shape(
    wash(MALACHITE, PALE_GREEN),
    'M-19-15C-23-29-6-31-5-20H5C6-31 23-29 19-15Q26-6 16 2Q20 24 0 24T-16 2Q-26-6-19-15',
  ),
  patch(SHELL, 'M-16-7Q0 1 16-7Q6 4 9 14Q0 28-9 14Q-6 4-16-7'),
  mirrored(
    disc(GAMBOGE, 12, -20, 4),
    dots(INK, 4, '12-20'),
    ink('M0-3Q10-3 17-8'),
    shape(MALACHITE, 'M15 7L12 22L16 27H3L7 22L8 9'),
  ),
)

export const watermelon = drawing(
  ['Watermelon', '西瓜', '西瓜'],
  placed(
    'rotate(-25)',
    shape(PINE, 'M-32 0A32 32 0 0 0 32 0Z'),
    patch(SHELL, 'M-27 0A27 27 0 0 0 27 0Z'),
    patch(CINNABAR, 'M-24 0A24 24 0 0 0 24 0Z'),
    ink('M-32 0H32'),
    mirrored(stroke(INK, 3, 'M14 6L16 7M8 13L9 15M3 6V7')),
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
    wash(ORPIMENT, SHELL),
    'M4-4C14-20 24-12 31-16Q30 0 18 2Q32 10 27 27Q16 24 13 14Q10 26 0 29Q-4 12 4-4M-16 4Q-20 14-14 19Q-8 14-8 4',
  ),
  shape(CINNABAR, 'M-16-19Q-6-32 4-20L2-10'),
  shape(wash(CINNABAR, ORPIMENT), 'M-30-10C-22-28 6-22 9 0C-4 14-28 8-30-10'),
  stroke(GAMBOGE, 1.3, 'M-11-15Q-6-7-12 2M-4-11Q1-6-4 1'),
  disc(SHELL, -20, -10, 4),
  dots(INK, 4, '-20-10'),
)

export const peach = drawing(
  ['Peach', '桃子', '桃子'],
  shape(wash(PINK, SHELL), 'M4-29C-4-20-25-16-25 4C-25 28 25 28 25 4C25-12 12-18 4-29'),
  patch(wash(ROUGE, PINK), 'M4-28Q-2-22-11-17Q0-8 14-17Z'),
  ink('M4-29Q-14-4-2 20'),
  mirrored(shape(MALACHITE, `${blade(0, 22, 30, 19, 14)}L20 21`)),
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
  stroke(PINE, 2, 'M-4 22Q-10 32-22 28C-34 22-22 12-19 20'),
  shape(MALACHITE, 'M-2 24C4 6 24 12 29 27Q10 34-2 24L18 24'),
  shape(SHELL, 'M-16 0Q-6 10-6 24H-2Q2 10 14 2'),
  placed(
    'translate(0 -11) scale(1 .7)',
    disc(glow(PALE_BLUE, AZURITE), 0, 0, 28),
    around(5, patch(SHELL, 'M-6 2L0-25L6 2')),
    dots(GAMBOGE, 7, '0 0'),
  ),
)

export const eggplant = drawing(
  ['Eggplant', '茄子', '茄子'],
  shape(wash(VIOLET, INDIGO), 'M8-18C2-2-10 0-20 4C-36 12-28 32-8 28C14 24 26 4 24-14Z'),
  stroke(PINE, 4, 'M18-20Q20-27 26-29'),
  shape(MALACHITE, 'M2-12Q8-26 20-22Q29-17 26-3L20-12L14-5L12-14Z'),
  stroke(PINK, 2, 'M-22 13Q-18 8-10 7'),
)

export const fan = drawing(
  ['Folding fan', '折扇', '摺扇'],
  mirrored(stroke(OCHRE, 2.5, 'M-3 23L30-7M-2 24L12-2M0 20V0')),
  shape(SHELL, 'M-31-8Q0-40 31-8L13 8Q0-4-13 8Z'),
  patch(wash(AZURITE, PALE_GREEN), 'M-24-2L-14-15L-7-7L1-13L12-4L19-8L23-1L13 7Q0-5-13 7Z'),
  dots(CINNABAR, 7, '11-15'),
  dots(INK, 4, '0 20'),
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
    'rotate(18)',
    stalk(MALACHITE, 3, 'M0 10Q0 24 6 32'),
    shape(wash(MALACHITE, PINE), 'M-25-15Q-20 8 0 14Q20 8 25-15'),
    oval(PALE_GREEN, 0, -15, 25, 13),
    dots(PINE, 6, '0-15,-16-15,16-15,-8-21,8-21,-8-9,8-9'),
  ),
)

export const loquats = drawing(
  ['Loquats', '枇杷', '枇杷'],
  shape(PINE, blade(4, -22, -30, -14, 15) + blade(4, -22, 30, -8, 13)),
  stroke(OCHRE, 3, 'M8-30L2-16L-14 2M2-16L14 4M2-16L-1 12'),
  ...[
    [-16, 5],
    [16, 8],
    [-2, 18],
  ].map(([x, y]) =>
    placed(`translate(${x} ${y})`, oval(wash(GAMBOGE, ORPIMENT), 0, 0, 11, 12), dots(INK, 3, '0 7')),
  ),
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
