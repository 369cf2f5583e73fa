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

export const swallow = drawing(
  ['Swallow', '燕子', '燕子'],
  shape(wash(INDIGO, INK), 'M-10-8Q-8-26 22-30Q8-20 4-2ZM-12-2Q-28 6-24 30Q-16 14 0 6Z'),
  shape(
    INDIGO,
    'M-29-19L-23-19Q-14-25-8-14Q4-8 11 6Q20 11 31 11Q22 15 14 13Q16 22 22 30Q10 23 5 12Q-18 6-24-14Z',
  ),
  shape(SHELL, 'M-21-8L-14-10Q-4-3 5 12Q-14 8-21-8'),
  patch(CINNABAR, 'M-25-16Q-16-16-13-10L-21-6Z'),
  dots(SHELL, 2, '-18-18'),
)

export const peachBlossom = drawing(
  ['Peach blossom', '桃花', '桃花'],
  around(5, shape(wash(PINK, SHELL), 'M0 0C-19-10-14-25 0-31C14-25 19-10 0 0')),
  around(5, stroke(ROUGE, 1.3, 'M0 0V-14M0 0L6-8') + dots(ROUGE, 3, '0-14')),
  disc(GAMBOGE, 0, 0, 4),
)

export const kite = drawing(
  ['Kite', '风筝', '風箏'],
  stroke(CINNABAR, 3, 'M-9 12C-30 14-8 28-29 29M-9 12C0 22-10 26 4 30'),
  shape(SHELL, 'M26-29L27 2L-11 14L-5-27Z'),
  shape(CINNABAR, 'M26-29L27 2L11-12Z'),
  shape(GAMBOGE, 'M26-29L-5-27L11-12Z'),
  shape(AZURITE, 'M-11 14L-5-27L11-12Z'),
  shape(PALE_BLUE, 'M-11 14L27 2L11-12Z'),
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
    'rotate(28)',
    shape(MALACHITE, `${blade(0, -18, -8, -34, 5)}${blade(0, -18, 7, -36, 5)}`),
    shape(wash(PALE_GREEN, OCHRE), 'M0-31Q-9-18-11 2H11Q9-18 0-31'),
    shape(wash(OCHRE, PALE_OCHRE), 'M10-19Q-13-4-14 14H13Z'),
    shape(wash(OCHRE, PALE_OCHRE), 'M-14-9Q-17 10-15 25H15Q10 6-14-9'),
    shape(wash(OCHRE, PALE_OCHRE), 'M16 1Q-4 12-10 25H15Z'),
    shape(SHELL, 'M-15 23Q0 27 15 23V28Q0 34-15 28Z'),
  ),
)

export const umbrella = drawing(
  ['Paper umbrella', '油纸伞', '油紙傘'],
  placed(
    'rotate(-22)',
    stroke(OCHRE, 3.5, 'M0-24V31'),
    ink('M-15 0L0 14L15 0'),
    shape(wash(GAMBOGE, ORPIMENT), 'M0-21Q-20-15-33 0Q0 10 33 0Q20-15 0-21'),
    stroke(SHELL, 3, 'M-20-8Q0-1 20-8'),
    mirrored(ink('M0-21Q14-12 21 3M0-21Q5-10 7 5')),
    stroke(CINNABAR, 4, 'M0 25V31'),
  ),
)

export const teapot = drawing(
  ['Teapot', '茶壶', '茶壺'],
  stalk(OCHRE, 3, 'M16-4C34-14 34 14 16 15'),
  shape(OCHRE, 'M-16 2Q-22 2-23-8H-31Q-27-4-27 4T-15 17M-10 22V25H12V22'),
  disc(OCHRE, 1, -18, 4),
  shape(wash(OCHRE, INK), 'M-10-9C-26 0-22 23-4 23H6C24 23 28 0 12-9Z'),
  shape(OCHRE, 'M-12-8Q1-23 14-8Q1-5-12-8'),
  stroke(PALE_OCHRE, 2, 'M-9-2Q-14 2-14 8'),
)

export const magnolia = drawing(
  ['Magnolia', '玉兰', '玉蘭'],
  stroke(INK, 4, 'M0 12V21L-14 30M0 23L15 26'),
  shape(wash(PINK, VIOLET), 'M0 12Q-20-10 0-31Q20-10 0 12'),
  mirrored(
    shape(wash(PINK, VIOLET), 'M0 14Q-24 16-29-6Q-10-6 0 14'),
    shape(wash(SHELL, PINK), 'M0 14C-20 10-20-10-17-24Q4-14 0 14'),
  ),
  shape(wash(SHELL, VIOLET), 'M0 15C-14 8-8-8 0-14C8-8 14 8 0 15'),
)

export const duckling = drawing(
  ['Duckling', '小鸭', '小鴨'],
  shape(ORPIMENT, 'M-19-16Q-24-12-30-13Q-28-5-17-7'),
  shape(
    wash(GAMBOGE, GAMBOGE),
    'M-14-2C-28-12-18-28-6-26C6-24 6-10 1-3Q16 2 27-8C32 14 18 23 0 23C-24 23-25 6-14-2',
  ),
  shape(PALE_OCHRE, 'M-5 8Q2 22 18 6Q8 8 2 4'),
  dots(INK, 4, '-12-16'),
  stroke(AZURITE, 2.5, 'M-28 23Q-20 27-12 24T6 25T28 23'),
)

export const cherries = drawing(
  ['Cherries', '樱桃', '櫻桃'],
  stroke(PINE, 2.5, 'M-16 6Q-12-14 2-27Q12-12 15 10'),
  shape(MALACHITE, `${blade(2, -26, 29, -20, 13)}L20-22`),
  disc(wash(CINNABAR, ROUGE), -16, 13, 13),
  disc(wash(CINNABAR, ROUGE), 15, 17, 13),
  stroke(SHELL, 2, 'M-24 12Q-24 8-20 6M7 16Q7 12 11 10'),
)

export const snail = drawing(
  ['Snail', '蜗牛', '蝸牛'],
  ink('M-24-4L-29-17M-20-4L-17-18'),
  dots(INK, 4, '-29-17,-17-18'),
  shape(PALE_GREEN, 'M-28 0C-28-9-16-9-15 0Q-14 12 0 12Q22 12 31 23H-12Q-27 22-28 0'),
  disc(glow(PALE_OCHRE, OCHRE), 8, -1, 19),
  stroke(INK, 2, 'M4 17C24 14 24-13 7-12C-7-10-5 8 7 7C15 5 13-5 6-3'),
  dots(INK, 2.5, '-23 0'),
)

export const peony = drawing(
  ['Peony', '牡丹', '牡丹'],
  mirrored(shape(PINE, blade(4, 12, 30, 28, 16))),
  placed(
    'translate(0 -3)',
    around(6, shape(wash(PINK, ROUGE), 'M0 0C-16-8-17-22-8-23Q-4-30 2-26C14-30 18-12 0 0')),
    around(5, shape(wash(PINK, ROUGE), 'M0 2C-14-4-12-16-3-15C6-21 15-8 0 2')),
    disc(GAMBOGE, 0, 0, 5),
  ),
)

export const willow = drawing(
  ['Willow', '柳枝', '柳枝'],
  stroke(OCHRE, 3, 'M-29-22Q0-34 24-22'),
  ...[
    [-19, -26],
    [1, -15],
    [21, -23],
  ].map(([x, y]) =>
    placed(
      `translate(${x} ${y})`,
      ink('M0-2V32'),
      shape(
        wash(PALE_GREEN, MALACHITE),
        blade(0, 1, -9, 18, 6) + blade(0, 6, 9, 23, 6) + blade(0, 17, -8, 35, 6) + blade(0, 27, 4, 46, 6),
      ),
    ),
  ),
  ink('M1-27V-15'),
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
    'rotate(35)',
    shape(
      wash(MALACHITE, PINE),
      blade(0, -6, -17, -30, 12) + blade(0, -6, 17, -30, 12) + blade(0, -6, 0, -37, 13),
    ),
    shape(wash(ROUGE, SHELL), 'M0-9C-22-9-20 16-4 23Q0 26 1 37Q2 26 5 23C20 16 22-9 0-9'),
    ink('M-14 5H-8M8 13H12'),
  ),
)

const TADPOLE =
  shape(INK, 'M-7-4C-10-16 8-18 8-6Q8 0 3 2C0 10 10 14 2 24C4 14-6 12-2 2Q-6 0-7-4') +
  dots(SHELL, 2, '-3-9,4-9')

export const tadpoles = drawing(
  ['Tadpoles', '蝌蚪', '蝌蚪'],
  stroke(PALE_BLUE, 2.5, 'M-28 27Q-20 23-12 27M14-26Q22-30 28-25'),
  placed('translate(-18 -2) rotate(-10)', TADPOLE),
  placed('translate(1 -15) rotate(10)', TADPOLE),
  placed('translate(20 6) rotate(25)', TADPOLE),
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
    around(5, shape(wash(PINK, VIOLET), blade(0, 0, 0, -13, 7))),
    dots(GAMBOGE, 4, '0 0'),
  ),
  shape(wash(PALE_BLUE, AZURITE), 'M-16 13H16L11 30H-11Z'),
)

export const greenDumplings = drawing(
  ['Green rice balls', '青团', '青糰'],
  shape(SHELL, 'M-31 13H31Q26 24 12 24V27H-12V24Q-26 24-31 13'),
  ...[
    [0, -13],
    [-13, 5],
    [13, 5],
  ].map(([x, y]) =>
    placed(
      `translate(${x} ${y})`,
      oval(wash(MALACHITE, PINE), 0, 0, 13, 12),
      stroke(PALE_GREEN, 2, 'M-8-2Q-7-6-3-7'),
    ),
  ),
)

export const ox = drawing(
  ['Water buffalo', '春牛', '春牛'],
  mirrored(
    shape(WASH, blade(10, -4, 29, 2, 10)),
    shape(wash(INK, PALE_OCHRE), 'M6-14Q28-12 20-28C38-18 30-2 10-5Z'),
  ),
  shape(wash(INK, WASH), 'M0-15C22-15 15 4 11 16H-11C-15 4-22-15 0-15'),
  oval(PALE_OCHRE, 0, 19, 13, 9),
  mirrored(dots(SHELL, 5, '8 0'), dots(INK, 3, '8 0,5 18')),
)
