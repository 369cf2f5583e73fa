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

export const peachBlossom = drawing(
  ['Peach blossom', '桃花', '桃花'],
  shape(PINE, blade(4, 4, 30, 30, 17) + blade(-4, -4, -29, -29, 17)),
  placed(
    'rotate(12)',
    around(5, petal(wash(SHELL, PINK), 'M0 0C-21-10-15-26 0-30C15-26 21-10 0 0')),
    around(5, patch(wash(PINK, ROUGE), 'M0 0Q-13-9 0-21Q13-9 0 0')),
    stroke(SHELL, 0.7, 'M0-11V11M-10-5L10 5M-10 5L10-5'),
    dots(GAMBOGE, 3, '0-11,0 11,-10-5,10 5,-10 5,10-5'),
  ),
)

export const kite = drawing(
  ['Kite', '风筝', '風箏'],
  mirrored(
    shape(wash(CINNABAR, ROUGE), 'M0 4L9 0Q18 14 17 31Q4 22 0 4'),
    shape(CINNABAR, 'M0-17Q16-15 27-21Q36-8 26 1Q14 5 0 0'),
    patch(SHELL, 'M10-11Q20-11 26-15Q30-8 24-3Q16 0 10-3Z'),
    dots(AZURITE, 6, '21-7'),
    stroke(GAMBOGE, 1.5, 'M7 9Q10 14 12 21'),
  ),
  shape(INDIGO, 'M0-30C14-28 10 6 0 13C-10 6-14-28 0-30'),
  patch(SHELL, 'M0-21C10-28 8 0 0 3C-8 0-10-28 0-21'),
  dots(INK, 2.5, '-3-18,3-18'),
  patch(CINNABAR, 'M-2-15H2L0-10M0-8L3-4L0 0L-3-4'),
)

export const butterfly = drawing(
  ['Butterfly', '蝴蝶', '蝴蝶'],
  mirrored(
    shape(wash(PALE_BLUE, AZURITE), 'M1 2Q26-2 23 13Q21 18 18 19Q23 28 19 28L14 20Q3 20 1 2'),
    shape(wash(AZURITE, INDIGO), 'M1 0Q10-24 30-24Q33-14 26-8Q26 5 1 3Z'),
    patch(PALE_BLUE, blade(5, -2, 21, -14, 7)),
    dots(SHELL, 3, '26-19,21-4'),
    dots(GAMBOGE, 5, '14 11'),
    ink('M0-8Q2-20 8-25'),
  ),
  oval(INK, 0, 3, 2, 13),
)

export const bambooShoot = drawing(
  ['Bamboo shoot', '春笋', '春筍'],
  placed(
    'rotate(35)',
    shape(MALACHITE, blade(0, -18, -10, -34, 6) + blade(0, -18, 9, -35, 6)),
    shape(wash(MALACHITE, PALE_GREEN), 'M0-34Q-13-18-14 2H14Q13-18 0-34'),
    shape(wash(OCHRE, GAMBOGE), 'M13-22Q-16-6-17 14H16Z'),
    shape(wash(OCHRE, PALE_OCHRE), 'M-18-12Q-21 10-17 25H17Q12 4-18-12'),
    shape(wash(OCHRE, GAMBOGE), 'M20-2Q-4 10-11 25H17Z'),
    stroke(OCHRE, 0.7, 'M-14-4L-12 20M-8 0L-5 13M14 6L9 23M8 10L2 23M8-13L6 1'),
    shape(SHELL, 'M-17 23Q0 27 17 23L16 28Q0 34-16 28Z'),
  ),
)

export const umbrella = drawing(
  ['Paper umbrella', '油纸伞', '油紙傘'],
  placed(
    'rotate(-30)',
    stalk(OCHRE, 2.5, 'M0 0V33'),
    shape(wash(PINK, ROUGE), 'M0-22Q-24-20-34 1Q-20 15 0 15T34 1Q24-20 0-22'),
    stroke(SHELL, 3, 'M-19-12Q-15 0 0 0T19-12'),
    mirrored(stroke(ROUGE, 0.8, 'M0-17L32-2M0-17L25 7M0-17L14 12M0-17L4 14')),
    stroke(INK, 4, 'M0-17V-23'),
  ),
)

export const teapot = drawing(
  ['Teapot', '茶壶', '茶壺'],
  stalk(OCHRE, 3, 'M-13-4C-24-34 30-34 19-4'),
  shape(OCHRE, 'M-16 8Q-22 8-23-4H-31Q-27 0-27 8T-15 22M-9 26V29H15V26'),
  disc(OCHRE, 3, -12, 3),
  shape(wash(OCHRE, INK), 'M-9-5C-28 2-23 27-3 27H9C29 27 34 2 15-5Z'),
  shape(OCHRE, 'M-10-4Q3-16 16-4Q3-1-10-4'),
  patch(PALE_OCHRE, blade(8, 5, -8, 10, 4) + blade(8, 5, 1, 19, 4) + blade(8, 5, 16, 17, 4)),
)

export const magnolia = drawing(
  ['Magnolia', '玉兰', '玉蘭'],
  shape(INK, 'M-30 27L-12 19L-8 9L-4 11L-7 20L16 23V25L-10 24L-28 31Z'),
  shape(wash(PINK, VIOLET), blade(13, 24, 30, 15, 9)),
  placed(
    'rotate(20)',
    shape(wash(SHELL, PINK), 'M-2 14C-20-4-12-24-2-31C8-24 16-4-2 14'),
    shape(wash(PINK, VIOLET), 'M-2 14Q-26 18-31 0Q-12-2-2 14'),
    shape(wash(VIOLET, ROUGE), 'M-2 15C-24 10-18-10-23-23Q4-18-2 15M-2 15C20 10 14-12 19-26Q-8-18-2 15'),
    stroke(PINK, 0.7, 'M-6 8Q-10-6-17-16M2 8Q6-8 13-18'),
  ),
)

export const cherries = drawing(
  ['Cherries', '樱桃', '櫻桃'],
  stroke(PINE, 2, 'M-16 6Q-12-14 2-27Q12-12 15 10'),
  shape(wash(MALACHITE, PINE), `${blade(2, -26, 30, -17, 15)}L21-20`),
  at(
    '-15 11,15 16',
    shape(glow(CINNABAR, ROUGE), 'M0-11C-19-18-18 14 0 14S19-18 0-11'),
    ink('M-4-8Q0-5 4-8'),
  ),
)

export const peony = drawing(
  ['Peony', '牡丹', '牡丹'],
  mirrored(shape(wash(MALACHITE, PINE), 'M2 14L22 6L30 16L24 18L28 29Q10 30 2 14L20 23')),
  at(
    '0 -3',
    around(7, petal(ROUGE, 'M0 0C-18-8-17-22-8-23Q-5-30 1-26C13-31 20-12 0 0')),
    around(5, petal(wash(PINK, ROUGE), 'M0 2C-18-4-14-18-6-16Q-2-22 3-18C14-20 15-6 0 2')),
    around(3, petal(wash(PINK, ROUGE), 'M0 2C-14-2-8-12-2-9C6-14 12-2 0 2')),
    dots(GAMBOGE, 3, '0-2,-2 1,2 1'),
  ),
)

export const willow = drawing(
  ['Willow', '柳枝', '柳枝'],
  stroke(OCHRE, 3, 'M-29-22Q0-34 28-24'),
  ink('M1-28V-15'),
  at(
    '-19 -24,1 -16,21 -25',
    ink('M0-2V32'),
    shape(
      wash(PALE_GREEN, MALACHITE),
      blade(0, 0, -11, 19, 9) + blade(0, 4, 11, 23, 9) + blade(0, 16, -10, 36, 9) + blade(0, 24, 6, 46, 9),
    ),
  ),
)

export const bee = drawing(
  ['Bee', '蜜蜂', '蜜蜂'],
  shape(wash(SHELL, PALE_BLUE), 'M-2-2C4-26 28-26 22-12Q16-2-2-2C-20-22 2-40 4-20Q4-10-2-2'),
  ink('M-22-2Q-22-12-28-14M-18-2Q-16-10-19-16M-10 16L-14 25M0 20L-2 28'),
  shape(GAMBOGE, 'M-14 6C-8-10 22-6 25 13L31 17L24 18C12 28-16 24-14 6'),
  stroke(INK, 5, 'M0-1Q2 10-4 18M12 2Q14 12 8 20M22 12L20 18'),
  disc(INK, -19, 6, 8),
  dots(SHELL, 3, '-22 4'),
)

export const radish = drawing(
  ['Radish', '萝卜', '蘿蔔'],
  placed(
    'rotate(40)',
    ...[-38, 38, 0].map((turn) =>
      placed(
        `rotate(${turn})`,
        shape(wash(MALACHITE, PINE), 'M0-8Q-10-16-6-21Q-12-34 0-36Q12-34 6-21Q10-16 0-8'),
        stroke(PALE_GREEN, 1, 'M0-8V-30'),
      ),
    ),
    shape(wash(ROUGE, PINK), 'M0-11C-27-11-24 18-5 25Q0 28 1 38Q2 28 6 25C24 18 27-11 0-11'),
    stroke(SHELL, 1, 'M-16 5L-9 6M8 14L14 13M-8 17L-4 18'),
  ),
)

export const orchid = drawing(
  ['Orchid', '兰花', '蘭花'],
  shape(
    PINE,
    'M0 14Q-12-26-30-14Q-14-18-2 14Q-14-4-29 6Q-14 0-4 14M0 14Q-4-16-12-30Q2-14 2 14Q14-10 30 2Q14-4 4 14',
  ),
  ink('M1 14Q4-6 14-17'),
  placed(
    'translate(15 -18)',
    around(5, petal(wash(PINK, VIOLET), blade(0, 0, 0, -13, 7))),
    dots(GAMBOGE, 4, '0 0'),
  ),
  shape(wash(PALE_BLUE, AZURITE), 'M-16 13H16L11 30H-11Z'),
)

export const greenDumplings = drawing(
  ['Green rice balls', '青团', '青糰'],
  shape(wash(PALE_OCHRE, OCHRE), 'M-31 14H31Q26 25 12 25V28H-12V25Q-26 25-31 14'),
  at('0 -14,-14 5,14 5', oval(glow(PALE_GREEN, MALACHITE), 0, 0, 14, 13), dots(ROUGE, 3, '0-7')),
)

export const ox = drawing(
  ['Water buffalo', '春牛', '春牛'],
  stroke(INK, 1.5, 'M26-4Q32 4 29 14'),
  shape(INK, 'M-4 10L-1 26H4L5 10M12 10L13 26H18L20 10'),
  shape(wash(INK, WASH), 'M-14-8Q-4-16 6-11C24-16 31-2 26 12L27 27H21L18 14Q6 19-5 14L-8 27H-14L-14 10Z'),
  shape(CINNABAR, 'M2-12Q9-11 16-13L17 2Q10 5 3 3Z'),
  dots(GAMBOGE, 4, '10-4'),
  at(
    '-16 -5',
    mirrored(shape(PALE_OCHRE, 'M3-9Q16-9 9-22C22-14 17-2 6-3Z'), shape(INK, blade(5, -3, 16, 2, 5))),
    shape(INK, 'M0-10C13-10 9 4 7 12H-7C-9 4-13-10 0-10'),
    oval(PALE_OCHRE, 0, 12, 7, 5),
    dots(SHELL, 3.5, '-4 0,4 0'),
    dots(INK, 2, '-4 0,4 0,-3 12,3 12'),
  ),
)

export const mandarinDuck = drawing(
  ['Mandarin duck', '鸳鸯', '鴛鴦'],
  shape(CINNABAR, 'M-21-15L-31-9L-19-8'),
  shape(wash(OCHRE, PALE_OCHRE), 'M-14-2Q10 4 31-3Q28 22 0 22H-10Z'),
  shape(VIOLET, 'M-18-4C-30 8-24 22-8 22Q-2 8-5-4'),
  shape(AZURITE, 'M-3 3Q14-4 26 5Q10 18-3 3'),
  shape(wash(GAMBOGE, ORPIMENT), 'M6 5Q4-12 15-18Q26-6 18 5Z'),
  shape(wash(SHELL, ORPIMENT), 'M-22-14C-18-28 2-22-1-4L-4 0L-7-1L-10 3L-13 0L-17 1Z'),
  shape(MALACHITE, 'M-22-15C-20-32 4-28 4-4Q-6-26-22-15'),
  stroke(SHELL, 1.5, 'M-7 6Q-6 14-10 20'),
  dots(INK, 3, '-15-15'),
  stroke(PALE_BLUE, 2.5, 'M-28 24Q-20 28-12 25T6 26T28 24'),
)

export const silkworm = drawing(
  ['Silkworm', '春蚕', '春蠶'],
  shape(wash(MALACHITE, PINE), 'M-22 22C-42-4-14-30 29-28C32 12 4 42-22 22L-29 29'),
  stroke(PALE_GREEN, 0.7, 'M-22 22L24-23M-12 12L-20-6M-12 12L4 21M8-8L4-21M8-8L22-6'),
  shape(SHELL, 'M-16-10C-16-20-2-20-3-10Q-4 0 6 1Q22 2 21 14Q18 18 14 14Q12 11 2 11Q-16 8-16-10'),
  stroke(WASH, 0.7, 'M-15-4L-3-7M-12 4L-2-2M-4 9L2 0M4 11L8 2M11 12L15 4'),
  dots(INK, 2, '-12-12,-7-13'),
)

export const oriole = drawing(
  ['Oriole', '黄鹂', '黃鸝'],
  stroke(OCHRE, 2.5, 'M-14 27L28 20M4 14L6 23M10 12L12 22'),
  shape(INK, 'M-10 4L-30 20L-24 25L-4 12'),
  shape(CINNABAR, 'M22-21L31-19L22-14'),
  shape(GAMBOGE, 'M23-20C18-32 0-30-1-16Q-12-8-15 12C8 24 30 8 22-14Z'),
  shape(wash(GAMBOGE, INK), 'M2-12C18-6 4 10-20 11Q-12-6 2-12'),
  stroke(INK, 4, 'M21-19Q10-22 2-18'),
  dots(SHELL, 2, '15-20'),
)
