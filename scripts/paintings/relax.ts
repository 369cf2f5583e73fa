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
  WASH,
} from '../../src/web/board/pigments.ts'
import { mirrored, strew, wheel } from './arrange.ts'
import {
  at,
  dots,
  dry,
  each,
  form,
  leaf,
  line,
  mist,
  outline,
  petal,
  round,
  stroke,
  thin,
  times,
  wash,
} from './brush.ts'
import type { Leaves } from './leaf.ts'
import { eye, shadow, sparrow, steam, tassel } from './motifs.ts'
import { bamboo, blossoms, grass, lotusLeaf, maple, veinedLeaf } from './plants.ts'
import { cloud, cottage, hills, PALE_GOLD, rain, water } from './scenery.ts'

/** The drawings of Relax that are not also boards of the Journey. */
export const RELAX: Leaves = {
  heart: {
    name: ['Heart Pouch', '鸡心荷包', '雞心荷包'],
    line: [
      'A little pouch, sewn stitch by stitch, says what is hard to say aloud.',
      '一针一线缝个荷包，说不出的心意都在里面。',
      '一針一線縫個荷包，說不出的心意都在裡面。',
    ],
    paint: () => [
      mist(thin(PINK, 0.4), 50, 48, 46),
      line(ROUGE, 1, '50 32 50 16 44 8 50 4 56 8 50 16, 50 18 40 15 40 21 50 18 60 15 60 21 50 18'),
      tassel(50, 76, 19, MALACHITE),
      mirrored(50, 0, tassel(33, 46, 24, MALACHITE)),
      form([CINNABAR, ROUGE], '50 32! 62 22 78 25 84 41 73 61 50 79! 27 61 16 41 22 25 38 22', ROUGE),
      dry(thin(PINK, 0.7), 5, '36 26 22 32 24 50'),
      dry(ROUGE, 5, '78 32 74 54 54 73'),
      mirrored(
        50,
        0,
        each('4 33 9 29 15 27 22 28 27 32 29 38 28 45 25 52 20 58 15 63 10 68 4 72', (x, y) =>
          dots(GAMBOGE, 0.7, `${x} ${y}`),
        ),
        veinedLeaf(2, 54, 75, 17),
      ),
      blossoms([PINK, SHELL], 11, '50 50'),
    ],
  },
  cottage: {
    name: ['Cottage', '茅屋', '茅屋'],
    line: [
      'A thick roof of thatch is warm in winter and cool in summer.',
      '茅草屋顶铺得厚，冬天暖和，夏天凉快。',
      '茅草屋頂鋪得厚，冬天暖和，夏天涼快。',
    ],
    paint: () => [
      hills(thin(AZURITE, 0.5), '3 60! 16 26 28 30 50 44 78 20 97 60!'),
      mist(thin(PALE_GREEN, 0.8), 50, 84, 48, 12),
      bamboo(88, 82, 1.15),
      maple(16, 78, 1.1),
      form([PALE_OCHRE, SHELL], '24 50! 76 50! 77 82! 23 82!', OCHRE),
      form([INK, OCHRE], '44 62! 56 62! 56 82! 44 82!'),
      form(GAMBOGE, '29 62! 39 62! 39 72! 29 72!'),
      line(INK, 0.6, '34 62 34 72, 29 67 39 67'),
      wash([OCHRE, PALE_OCHRE], '50 20! 66 36 86 54! 50 57 14 54! 34 36'),
      times(9, (index) => dry(OCHRE, 4, `${48 + index / 2} 23 ${34 + index * 4} 41 ${16 + index * 8.5} 57`)),
      stroke(INK, 1.1, '50 19 34 36 13 54, 50 19 66 36 87 54'),
      line(INK, 0.4, '66 56 66 72'),
      dots(ORPIMENT, 1.6, '66 61 66 65 66 69'),
      line(OCHRE, 1.1, '8 76 9 90, 14 75 14 91, 20 77 20 92, 26 78 25 92, 6 82 29 85'),
      sparrow(68, 92, -15, 0.75),
      grass('80 86 34 90'),
    ],
  },
  cup: {
    name: ['Teacup', '茶杯', '茶杯'],
    line: [
      'Pour tea seven parts full. The other three, they say, are friendship.',
      '茶倒七分满，留下三分是人情。',
      '茶倒七分滿，留下三分是人情。',
    ],
    paint: () => [
      shadow(48, 86, 44),
      form([OCHRE, INK], round(47, 79, 37, 7)),
      dry(PALE_OCHRE, 2, '14 79 44 84 80 80'),
      form('#a9c9b2', '70 45! 82 42 88 50 82 63 66 70! 68 65! 79 59 83 51 80 47 70 50!', PINE),
      form(['#dfe9d2', '#86b39c'], '19 40! 73 40! 71 60 60 78! 46 80 32 78! 21 60', PINE),
      line(
        thin(PINE, 0.35),
        0.4,
        '26 50 33 58! 30 66! 38 72, 33 58 44 55! 50 64! 46 76, 50 64 61 59! 66 50, 61 59 63 70',
      ),
      dry(MALACHITE, 5, '69 48 66 64 56 76'),
      form(SHELL, round(46, 40, 27, 8), PINE),
      wash([OCHRE, GAMBOGE], round(46, 42, 22, 5)),
      leaf(PINE, 1.6, '50 43 56 42 61 43, 51 43 55 40'),
      steam(46, 35, 1.05),
      veinedLeaf(80, 91, -80, 14),
      veinedLeaf(80, 91, 50, 12),
      blossoms([PALE_GREEN, SHELL], 4.5, '80 90', OCHRE),
    ],
  },
  mushroom: {
    name: ['Mushroom', '蘑菇', '蘑菇'],
    line: [
      'After one night of rain, small umbrellas are up all through the pine wood.',
      '一夜雨过，松林里撑起了许多小伞。',
      '一夜雨過，松林裡撐起了許多小傘。',
    ],
    paint: () => {
      const mushroom =
        wash([PALE_OCHRE, SHELL], '-6 -42! 7 -42! 6 -20 11 -2 0 1 -10 -2 -8 -20') +
        stroke(INK, 1.1, '-6 -38 -8 -20 -11 0, 7 -38 6 -20 11 0') +
        dry(OCHRE, 5, '4 -36 3 -18 6 -2') +
        wash(PALE_OCHRE, '-33 -42! 33 -42! 18 -34 -18 -34') +
        times(13, (gill) => stroke(OCHRE, 0.6, `${gill - 6} -34 ${gill * 5 - 30} -42`)) +
        wash([INK, OCHRE], '-35 -42 -25 -57 -2 -68 23 -59 35 -43 18 -42 0 -44 -18 -41') +
        dry(PALE_OCHRE, 6, '-6 -64 -18 -56 -26 -45, 0 -63 0 -47, 8 -63 19 -55 25 -45')
      return [
        mist(thin(MALACHITE, 0.5), 50, 87, 46, 9),
        rain(16, 50, 36, 44, 28),
        at(77, 89, 18, 0.42, mushroom),
        at(47, 87, -7, 1.05, mushroom),
        each('90 12 76 8', (x, y) =>
          at(
            x,
            y,
            20,
            1,
            times(9, (index) => at(0, 0, index * 18 - 70, 1, stroke(PINE, 0.6, '0 0 0 12'))),
          ),
        ),
        stroke(INK, 1.8, '97 14 84 9 68 7'),
        grass('36 91 62 92 10 86 89 90', PINE, 1.2),
        sparrow(24, 88, 0, -1.1),
        strew(14, 50, 91, 36, 3, dots(PINE, 0.8, '0 0')),
      ]
    },
  },
  bell: {
    name: ['Bell', '铜钟', '銅鐘'],
    line: [
      'A bell at dawn and a drum at dusk once told a whole town the time.',
      '晨钟暮鼓，从前一城的人都听着它过日子。',
      '晨鐘暮鼓，從前一城的人都聽著它過日子。',
    ],
    paint: () => [
      mist(thin(GAMBOGE, 0.3), 50, 54, 46),
      stroke([INK, OCHRE], 4.5, '4 16 22 8! 50 10! 70 7 94 12'),
      strew(14, 82, 14, 11, 7, leaf(thin(CINNABAR, 0.8), 2, '0 -3 0 3, -3 -1 0 2, 3 -1 0 2'), 90),
      line(CINNABAR, 1.8, '48 7 49 19, 52 7 51 19'),
      outline(INK, 2.4, round(50, 22, 5)),
      form(
        [MALACHITE, OCHRE],
        '50 24 66 28 72 46 74 66 83 82! 72 80 64 86! 50 82 36 86! 28 80 17 82! 26 66 28 46 34 28',
        INK,
        1.1,
      ),
      dry(PALE_GREEN, 7, '38 30 34 50 30 76'),
      dry(PINE, 6, '64 30 68 52 72 78'),
      line(
        thin(INK, 0.7),
        0.9,
        '31 36 50 39 69 36, 27 60 50 64 73 60, 26 65 50 69 74 65, 46 39 46 63, 54 39 54 63',
      ),
      mirrored(
        50,
        0,
        dots(GAMBOGE, 1.2, '9 44 14 43 19 42 9 50 14 49 19 48 9 57 14 56 19 55'),
        leaf(thin(WASH, 0.6), 0.9, '31 44 35 55 35 67, 37 42 42 56 41 71'),
      ),
      blossoms(GAMBOGE, 4.5, '50 75', OCHRE),
    ],
  },
  coin: {
    name: ['Copper Coin', '铜钱', '銅錢'],
    line: [
      'Round like the sky, with a hole as square as the earth, and a string to go through.',
      '铜钱外圆内方，一根绳子就能串起来。',
      '銅錢外圓內方，一根繩子就能串起來。',
    ],
    paint: () => [
      shadow(50, 86, 38),
      each(
        '17 82 27 88',
        (x, y) => form([GAMBOGE, OCHRE], round(x, y, 11, 5)) + line(INK, 2.2, `${x - 2} ${y} ${x + 2} ${y}`),
      ),
      form([GAMBOGE, OCHRE, 60], round(50, 50, 35), INK, 1.1),
      wash([thin(OCHRE, 0.6), thin(INK, 0.4)], round(50, 50, 29)),
      mist(thin(MALACHITE, 0.8), 65, 66, 15),
      mist(thin(MALACHITE, 0.6), 30, 40, 11),
      strew(24, 58, 62, 20, 16, dots(thin(PALE_GREEN, 0.6), 0.6, '0 0')),
      at(
        50,
        50,
        0,
        1,
        wheel(
          4,
          mirrored(0, 0, line(GAMBOGE, 1.3, '0 -13 7 -16 8 -21 4 -23 2 -20 4 -19, 0 -26 2 -24')),
          line(GAMBOGE, 3, '-10 -9 10 -9'),
        ),
      ),
      form(SHELL, '42 42! 58 42! 58 58! 42 58!'),
      line(CINNABAR, 1.8, '50 43 53 28 58 15 70 7 84 12 88 30 88 56, 47 43 49 28 58 15'),
      dots(ROUGE, 2.2, '58 15'),
      tassel(88, 54, 22),
    ],
  },
  cat: {
    name: ['Cat', '花猫', '花貓'],
    line: [
      'People once told the hour by a cat’s eyes: a thread at noon, round by night.',
      '猫的瞳仁中午细成一线，到夜里又圆了。',
      '貓的瞳仁中午細成一線，到夜裡又圓了。',
    ],
    paint: () => [
      mist(thin(PALE_GREEN, 0.6), 46, 62, 44, 36),
      shadow(50, 90, 40),
      stroke([INK, WASH], 7, '66 85 83 85 90 73 85 60'),
      wash([SHELL, '#eee4d2'], '32 52 60 50 74 68 73 86 50 90 31 88 28 70'),
      wash([INK, thin(WASH, 0.7)], '54 54 64 54 75 69 73 86 62 87 58 76 60 66'),
      dry(INK, 5, '64 56 74 70 72 84'),
      stroke(thin(INK, 0.8), 0.9, '30 58 28 72 33 84 30 89 40 89 42 74, 46 74 46 88 56 89 54 82'),
      line(CINNABAR, 1.8, '32 60 46 65 60 58'),
      form(GAMBOGE, round(45, 68, 2.6), OCHRE),
      at(
        45,
        41,
        -11,
        1,
        wash(SHELL, '0 -18 20 -11 26 6 16 19 0 22 -16 19 -26 6 -20 -11'),
        mirrored(
          0,
          0,
          wash([INK, thin(WASH, 0.85)], '0 -19! 10 -18 23 -29! 24 -12 27 5! 17 7 7 4 2 -6'),
          dry(INK, 4, '22 -16 26 -2 26 9'),
          leaf(thin(PINK, 0.8), 4, '16 -13 22 -26'),
          form(GAMBOGE, '6 2! 9 -4 15 -4 18 -1! 13 4'),
          leaf(INK, 2.4, '12 -4 12 4'),
          line(INK, 0.6, '0 10 2 13 6 12'),
          stroke(thin(INK, 0.7), 0.6, '26 7 18 18 8 21'),
          stroke(thin(INK, 0.7), 0.35, '10 11 22 9 35 11, 10 13 22 14 33 19'),
        ),
        wash(PINK, '-2 7! 2 7! 0 10!'),
      ),
      at(
        85,
        22,
        -25,
        1,
        mirrored(0, 0, petal([ORPIMENT, GAMBOGE], 4, '0 0 6 -4, 0 0 4 3')),
        line(INK, 0.9, '0 -3 0 3'),
      ),
      grass('16 90 10 88'),
    ],
  },
  tulip: {
    name: ['Tulip', '郁金香', '鬱金香'],
    line: [
      'A tulip opens in the morning sun, and closes again for the night.',
      '郁金香见了太阳就张开，天一黑又合上。',
      '鬱金香見了太陽就張開，天一黑又合上。',
    ],
    paint: () => {
      const bloom =
        leaf([ROUGE, CINNABAR], 17, '0 0 -5 -20 -4 -38, 0 0 7 -20 9 -37') +
        wash([CINNABAR, GAMBOGE], '0 0! -15 -7 -18 -22 -17 -36! -5 -24, 0 0! 15 -6 19 -20 20 -33! 6 -24') +
        wash([PINK, CINNABAR], '1 -34! 10 -24 11 -9 0 1 -11 -9 -9 -24') +
        dry(PALE_GOLD, 7, '0 0 -2 -14 0 -28') +
        stroke(ROUGE, 0.7, '-2 0 -11 -10 -8 -26, 3 0 11 -10 9 -26')
      return [
        mist(thin(PALE_GREEN, 0.7), 50, 90, 38, 7),
        line([PALE_GREEN, PINE], 2.2, '47 48 53 70 50 92, 76 64 70 78 58 92'),
        leaf([PINE, thin(MALACHITE, 0.5)], 10, '50 93 38 70 24 58 11 62, 52 93 72 84 91 72'),
        leaf([INK, thin(MALACHITE, 0.6)], 6, '51 93 60 74 62 54'),
        stroke(thin(INK, 0.6), 0.6, '50 93 38 71 24 59, 52 93 72 84 88 74'),
        at(47, 50, -10, 1.1, bloom),
        at(76, 65, 20, 0.4, bloom),
      ]
    },
  },
  'crescent-moon': {
    name: ['Crescent Moon', '月牙', '月牙'],
    line: [
      'The old moon rises just before dawn, thin and curved as an eyebrow.',
      '天快亮时升起的残月，弯弯的像一道眉。',
      '天快亮時升起的殘月，彎彎的像一道眉。',
    ],
    paint: () => [
      mist(thin(AZURITE, 0.6), 50, 48, 50),
      wash([thin(INDIGO, 0.85), thin(PINK, 0.5)], round(50, 50, 44)),
      strew(14, 66, 34, 18, 18, dots(SHELL, 0.5, '0 0')),
      wash([SHELL, PALE_GOLD], '58 14! 36 17 21 35 22 58 41 74 63 74 79 59! 61 63 44 56 37 40 43 24'),
      dry(PALE_OCHRE, 5, '32 26 27 46 38 65 56 70'),
      wash([INDIGO, AZURITE], '18 80! 28 80 40 86 56 83 70 78 83 79! 68 90 50 94 32 90'),
      cottage(50, 89, 0.6),
      cloud(22, 66, -0.7),
    ],
  },
  vase: {
    name: ['Vase', '花瓶', '花瓶'],
    line: [
      '“Vase” sounds like “peace”, so one on the table wishes the household well.',
      '“瓶”与“平”同音，案头摆一只，盼的是平安。',
      '「瓶」與「平」同音，案頭擺一只，盼的是平安。',
    ],
    paint: () => [
      shadow(50, 92, 32),
      stroke(INK, 2, '50 28 56 15! 72 12! 84 24! 90 46, 50 28 43 14! 22 10, 66 13 72 4'),
      blossoms([ROUGE, PINK], 4.5, '59 14 76 15 39 13 86 30 82 22'),
      dots(ROUGE, 1.3, '90 45 72 5 23 10 30 10 90 37 82 91 86 89'),
      form(
        [SHELL, '#cfdde6', 10],
        '37 25! 63 25! 57 34 58 45 72 56 74 73 62 88! 63 92! 37 92! 38 88! 26 73 28 56 42 45 43 34',
        INDIGO,
      ),
      line(AZURITE, 1.3, '40 28 60 28, 42 44 50 46 58 44, 38 48 50 51 62 48, 35 84 50 86 65 84, 38 89 62 89'),
      leaf(AZURITE, 2.4, '46 44 46 32, 50 45 50 31, 54 44 54 32'),
      mirrored(
        50,
        0,
        line(AZURITE, 0.8, '0 78 12 78 20 68 16 59 11 62 15 66'),
        leaf(AZURITE, 2.8, '12 78 20 76, 15 59 9 54, 12 77 12 70'),
      ),
      blossoms([PALE_BLUE, AZURITE], 10, '50 66', INDIGO),
      dry(PALE_BLUE, 4, '66 54 71 70 60 86'),
      sparrow(17, 92, -12, -0.9),
    ],
  },
  tortoise: {
    name: ['Tortoise', '乌龟', '烏龜'],
    line: [
      'Some of the oldest Chinese characters were carved on tortoise shells.',
      '三千多年前的汉字，有许多就刻在龟甲上。',
      '三千多年前的漢字，有許多就刻在龜甲上。',
    ],
    paint: () => [
      mist(thin(PALE_BLUE, 0.6), 50, 52, 48),
      water(50, 80, 46, 12),
      at(
        50,
        53,
        14,
        1,
        mirrored(
          0,
          0,
          petal([WASH, PINE], 7.5, '14 -12 25 -19 33 -19, 12 16 22 24 25 32'),
          stroke(INK, 0.8, '32 -21 36 -22, 33 -18 37 -17, 26 31 28 35, 23 32 23 36'),
        ),
        stroke(WASH, 4, '0 26 1 34 5 39'),
        petal([PINE, WASH], 11, '0 -18 0 -32 -4 -44'),
        line(PALE_GOLD, 0.5, '-3 -26 -4 -34, 3 -26 2 -35'),
        eye(-7, -38, 1.1),
        eye(1, -40, 1.1),
        form([PALE_OCHRE, OCHRE], round(0, 2, 25, 28), INK, 1.1),
        at(0, 2, 0, 1, wheel(18, line(INK, 0.6, '0 -21 0 -25'))),
        form([WASH, PINE], round(0, 2, 20, 23)),
        dry(INK, 5, '12 -14 17 4 8 21'),
        mist(thin(GAMBOGE, 0.6), -3, -2, 15),
        mirrored(
          0,
          0,
          line(
            INK,
            1,
            '0 -16 5 -16! 9 -10! 5 -4! 9 2! 5 8! 9 14! 5 20! 0 20, 0 -4 5 -4, 0 8 5 8, 9 -10 16 -12, 9 2 20 2, 9 14 16 16',
          ),
        ),
      ),
      lotusLeaf(19, 14, -10, 13),
      lotusLeaf(84, 88, 0, 11),
    ],
  },
}
