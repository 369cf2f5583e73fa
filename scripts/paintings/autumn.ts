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
import { chance } from './curves.ts'
import type { Leaves } from './leaf.ts'
import { eye, farBirds, shadow, sparrow, tassel, walker } from './motifs.ts'
import { bamboo, blossoms, grass, maple, pines, plumedReeds, veinedLeaf } from './plants.ts'
import { cloud, hills, moon, PALE_GOLD, roof, water, wave } from './scenery.ts'

export const AUTUMN: Leaves = {
  'full-sail': {
    line: [
      'The autumn wind made Zhang Han long for the fish of home, so he left his post and went.',
      '秋风一起，张翰想念家乡的鲈鱼，索性辞官回去了。',
      '秋風一起，張翰想念家鄉的鱸魚，索性辭官回去了。',
    ],
    paint: () => [
      mist(thin(ORPIMENT, 0.45), 44, 42, 44, 36),
      hills(thin(VIOLET, 0.4), '2 78! 10 58 17 62 30 70 78 66 88 54 98 76!'),
      wash(thin(CINNABAR, 0.7), round(22, 28, 8)),
      water(50, 86, 48),

      at(
        0,
        6,
        -5,
        1,
        form([SHELL, PALE_OCHRE, 30], '72 10! 69 38 73 66! 48 61 18 66! 25 44 46 22', OCHRE),
        times(5, (seam) => line(thin(OCHRE, 0.7), 0.6, `71 11 ${33 + seam * 7} 38 ${26 + seam * 9} 63`)),
        dry(thin(OCHRE, 0.6), 6, '66 20 63 42 66 62'),
        wash(thin(AZURITE, 0.5), '44 46! 51 45! 50 53! 43 54!'),
        line(INK, 1.6, '73 6 74 40 74 78'),
        line(INK, 0.35, '18 66 14 74, 73 10 88 72'),
        leaf(CINNABAR, 2.2, '73 7 65 4 58 7 50 6'),
        walker(81, 77, CINNABAR, 1.3),
        leaf([INK, OCHRE], 10, '7 70 26 80 62 82 92 73'),
        stroke(INK, 1.3, '7 70 28 76 62 77 92 73, 83 70 87 80 88 88'),
        dry(PALE_OCHRE, 3, '22 79 50 82 80 78'),
      ),
      wave(26, 86, 0.7),
      wave(52, 87, 0.6),
      wave(76, 85, 0.7),
      farBirds('32 14 39 10'),
    ],
  },
  'falling-leaf': {
    line: [
      'One leaf drifts down from the parasol tree, and everyone knows it is autumn.',
      '梧桐才落下一片叶子，人们就知道秋天到了。',
      '梧桐才落下一片葉子，人們就知道秋天到了。',
    ],
    paint: () => {
      const fallen =
        wash(
          [ORPIMENT, GAMBOGE],
          '0 0! 11 5 24 0 35 -10! 22 -15! 30 -27 32 -43! 20 -39 11 -32! 9 -46 0 -60! -10 -47 -12 -31! -22 -39 -34 -40! -30 -25 -22 -15! -34 -8! -22 2 -10 5',
        ) +
        mist(thin(MALACHITE, 0.5), -4, -12, 19, 15) +
        mist(thin(CINNABAR, 0.5), 20, -28, 10) +
        dry(thin(OCHRE, 0.7), 5, '30 -38 27 -26 20 -16, -1 -56 -8 -44 -9 -32, 31 -8 22 -1 10 2') +
        stroke(
          OCHRE,
          1.3,
          '0 0 -1 -28 0 -57, 0 0 14 -18 30 -40, 0 0 -15 -17 -32 -38, 0 0 16 -4 32 -9, 0 0 -15 -3 -31 -7',
        ) +
        [-42, 0, 40]
          .map((turn) =>
            at(
              0,
              0,
              turn,
              1,
              times(4, (index) =>
                at(-0.5, -14 - index * 7, 0, 1, stroke(OCHRE, 0.5, '0 0 -3 -3 -5 -7, 0 -1 3 -4 5 -8')),
              ),
            ),
          )
          .join('') +
        stroke([INK, OCHRE], 2.2, '5 32 1 16 0 -4')
      return [
        leaf(thin(WASH, 0.3), 1, '5 32 14 17 34 9, 8 38 14 27 22 22'),
        at(39, 62, 42, 1.02, fallen),
        at(
          74,
          84,
          -8,
          1,
          stroke(PINE, 0.6, '-5 1 -8 5! -10 6, -2 1 -2 6, 9 -7 12 6! 15 6'),
          leaf([PINE, PALE_GREEN], 5.5, '-8 -1 2 0 13 -1'),
          petal(MALACHITE, 4.5, '-3 -1 -10 -1'),
          stroke(PINE, 2, '1 1 9 -8'),
          stroke(INK, 0.35, '-9 -2 -14 -9 -24 -8, -9 -2 -9 -11 -2 -17'),
          dots(INK, 0.7, '-8 -1'),
        ),
        dots(thin(OCHRE, 0.6), 0.8, '67 30 70 33 42 31 72 58 69 61'),
      ]
    },
  },
  'moon-gate': {
    line: [
      'A round door in a garden wall makes a picture of whatever lies beyond.',
      '粉墙上开一轮圆门，门里的景致就成了画。',
      '粉牆上開一輪圓門，門裡的景致就成了畫。',
    ],
    paint: () => [
      mist(thin(WASH, 0.5), 50, 52, 50, 44),
      hills(thin(WASH, 0.5), '8 26! 26 22 50 14 74 22 92 26! 92 70! 8 70!'),
      wash([PALE_GOLD, SHELL], round(50, 56, 29)),
      hills(thin(AZURITE, 0.7), '25 68! 36 45 43 50 52 39 62 54 76 68!'),
      water(50, 73, 21, 4),
      line(CINNABAR, 1, '35 60 35 69, 44 60 44 69'),
      roof(39.5, 60, 0.38),
      maple(65, 78, 1.5),
      outline(thin(WASH, 0.8), 3.4, round(50, 56, 30.5)),
      outline(INK, 1.1, round(50, 56, 29)),
      leaf([INDIGO, WASH], 7, '3 27 24 22 50 13 76 21 97 26'),
      times(19, (index) =>
        at(12 + index * 4.2, 19 - Math.cos((index - 9) / 3.2) * 5, 0, 1, stroke(INK, 1, '0 -2 0 4')),
      ),
      dry(WASH, 3, '8 87 30 88 48 87, 56 88 94 87'),
      bamboo(88, 88, 1.1),
      hills(INDIGO, '6 92! 9 78 7 70 13 60 20 63 18 72 24 78 26 92!'),
      stroke(INK, 1.2, '14 60 7 69! 10 77! 6 88, 19 63 18 72! 24 78! 25 87'),
      petal(thin(SHELL, 0.8), 2.6, '17 64 13 68, 12 81 17 77'),
      dry(INK, 3, '20 80 22 90'),
      grass('9 91 28 91'),
      walker(48, 90, AZURITE, 1.5),
      dots(CINNABAR, 0.8, '58 91 64 93 68 90'),
    ],
  },
  'weavers-spool': {
    line: [
      'On the seventh night of the seventh month, girls ask the Weaver for clever hands.',
      '七夕夜里穿针引线，向织女讨一双巧手。',
      '七夕夜裡穿針引線，向織女討一雙巧手。',
    ],
    paint: () => [
      at(
        50,
        48,
        -35,
        1,
        mist(thin(INDIGO, 0.55), 0, 0, 56, 40),
        dry(thin(SHELL, 0.6), 9, '-50 4 -20 -6 20 6 50 -4'),
      ),
      strew(40, 50, 46, 44, 34, dots(SHELL, 0.6, '0 0')),
      at(
        48,
        50,
        -7,
        1,
        form([PALE_OCHRE, OCHRE], round(0, 27, 29, 9)),
        line(OCHRE, 0.7, '-26 25 -14 31 14 31 26 25'),
        wash([CINNABAR, ROUGE, 0], '-16 -24! 16 -24! 18 0 16 25! 0 29 -16 25! -18 0'),
        times(17, (index) =>
          at(
            0,
            index * 2.6 - 17,
            chance(index) * 5,
            1,
            leaf(index % 3 ? thin(PINK, 0.8) : ROUGE, 0.7, '-17 0 -2 3 17 0'),
          ),
        ),
        form(OCHRE, round(0, -24, 29, 9)),
        form([PALE_OCHRE, '#ecd3a6'], round(0, -27, 29, 8)),
        dry(OCHRE, 3, '-22 -27 -8 -22 20 -25'),
        wash(INK, round(0, -27, 4, 1.5)),
      ),
      line(CINNABAR, 0.8, '65 44 80 48 90 62 84 70 79 63 88 60 93 76 80 90 60 92'),
      stroke(INDIGO, 1.3, '82 87 56 96'),
      each(
        '84 16 12 72',
        (x, y) =>
          mist(thin(GAMBOGE, 0.6), x, y, 6) + at(x, y, 0, 1, wheel(4, stroke(ORPIMENT, 1.2, '0 0 0 -4'))),
      ),
      at(
        26,
        22,
        0,
        -1,
        line(INK, 0.5, '-1 -3 -1 0, 2 -3 2 0'),
        stroke([INK, AZURITE], 2.6, '4 -7 12 -10 22 -15, 4 -6 20 -11'),
        wash(SHELL, round(0, -6, 5.5, 3.5)),
        petal(INK, 5, '-1 -5 -4 -9 -7 -14'),
        leaf([INK, AZURITE], 3.6, '-4 -10 2 -8 9 -5'),
        leaf(SHELL, 1.2, '-3 -9 2 -8'),
        stroke(INK, 1.3, '-7 -12 -11 -11'),
        dots(SHELL, 0.4, '-6 -12'),
      ),
    ],
  },
  'rice-sheaf': {
    line: [
      'The fuller the ear of rice, the lower it bows its head.',
      '稻穗越是饱满，头就垂得越低。',
      '稻穗越是飽滿，頭就垂得越低。',
    ],
    paint: () => {
      const ear =
        line(OCHRE, 0.6, '0 0 2 -20 9 -33 19 -32 24 -22') +
        each('5 -28 8 -32 12 -34 16 -34 19 -32 22 -29 23 -25 24 -21', (x, y, index) =>
          at(x, y, index * 18 + 20, 1, petal([OCHRE, GAMBOGE], 2.2, '0 1 -2 -4, 0 1 2 -4')),
        )
      return [
        mist(thin(GAMBOGE, 0.3), 50, 34, 44, 28),
        mist(thin(OCHRE, 0.35), 50, 88, 44, 7),
        times(26, (index) =>
          stroke(
            [index % 3 ? GAMBOGE : OCHRE, PALE_OCHRE],
            2.2,
            `${44 + index / 2} 52 ${39 + index * 0.9} 70 ${27 + index * 1.8} ${89 + chance(index) * 3}`,
          ),
        ),
        dry(OCHRE, 9, '47 56 43 72 36 89, 53 56 57 72 64 89'),
        leaf(
          [MALACHITE, GAMBOGE],
          2.2,
          '48 52 34 26 20 12, 52 52 60 26 74 8, 50 52 48 26 43 7, 52 52 70 42 90 54',
        ),
        times(10, (index) =>
          at(
            index % 2 ? 52 : 48,
            54,
            (index % 2 ? 1 : -1) * (index * 4.6 - 12),
            (index % 2 ? 1 : -1) * (1.16 - index * 0.03 + chance(index) * 0.07),
            ear,
          ),
        ),
        line(CINNABAR, 2, '42 52 50 54 58 52, 42 55 50 57 58 55, 55 55 61 60 62 67'),
        sparrow(83, 90, -22, 1),
        sparrow(15, 89, 0, -0.85),
        dots(OCHRE, 0.7, '70 92 73 94 66 94'),
      ]
    },
  },
  duck: {
    line: [
      'A duck oils its feathers with its bill, and swims all day without getting soaked.',
      '鸭子用嘴给羽毛抹油，游上一天也湿不透。',
      '鴨子用嘴給羽毛抹油，游上一天也濕不透。',
    ],
    paint: () => [
      plumedReeds(80, 62, -1.15),
      plumedReeds(62, 56, 0.7),
      water(50, 80, 49, 10),
      wash([WASH, thin(PALE_OCHRE, 0.3)], '26 48 40 50 60 48 78 50 92 41! 88 60 74 77 44 80 22 75 17 61'),
      wash([OCHRE, thin(OCHRE, 0), 10], '27 46! 38 48! 48 62 42 79 21 74 17 60'),
      stroke(INK, 1.3, '26 47 17 59 20 74'),
      dry(WASH, 6, '40 74 66 74 86 60'),
      strew(16, 28, 63, 7, 11, stroke(thin(INK, 0.6), 0.7, '-1 0 0 1 2 0')),
      stroke(INK, 4, '76 58 86 52 93 40, 78 53 83 46 80 42'),
      times(5, (index) =>
        at(
          41,
          55 + index * 2,
          index * 3,
          1 - index * 0.06,
          leaf([OCHRE, INK], 6, '0 0 18 -1 42 -2'),
          leaf(PALE_OCHRE, 0.6, '6 1 20 2 40 -1'),
        ),
      ),
      leaf(AZURITE, 4, '54 68 62 67 70 63'),
      wash([MALACHITE, PINE], '20 32 22 22 32 18 41 24 41 35 38 48! 26 47! 28 39'),
      mist(thin(INDIGO, 0.7), 34, 31, 7),
      line(SHELL, 1.8, '25 47 32 49 39 48'),
      form([GAMBOGE, ORPIMENT], '21 28! 14 33 7 35 9 38 23 36!', OCHRE, 0.6),
      dry(INK, 4, '34 20 39 28 36 44'),
      eye(28, 27, 1.4),
      leaf(thin(AZURITE, 0.6), 1, '8 75 24 81 50 82, 48 80 70 80 90 72'),
    ],
  },
  'gate-character': {
    line: [
      'The old character for a gate is a picture of one: two posts, and a leaf on each.',
      '“门”字从前写作“門”，一左一右，正是两扇门。',
      '「門」字本是一幅畫，一左一右，正是兩扇門。',
    ],
    paint: () => [
      mist(thin(PALE_GREEN, 0.6), 50, 84, 48, 12),
      hills(thin(AZURITE, 0.5), '24 74! 38 54 47 61 60 51 78 74!'),
      hills(PALE_OCHRE, '50 68! 56 78 66 94! 34 94! 47 79'),
      mirrored(
        50,
        0,
        wash([PALE_OCHRE, ORPIMENT], '6 18! 29 17! 29 46! 6 46!'),
        dry(OCHRE, 8, '8 25 28 24, 8 39 28 39'),
        line(INK, 3.2, '5 18 18 17 31 16, 7 17 6 32 7 48, 6 32 29 31, 6 46 29 45'),
        outline(CINNABAR, 1, round(12, 39, 2.2)),
      ),
      line(INK, 5.5, '20 13 21 50 19 89, 80 12 79 50 80 87! 71 82'),
      dry(WASH, 3, '20 40 21 60 19 86, 80 44 79 80'),
      line(PINE, 0.6, '12 88 24 74 15 62 23 52 13 40 16 28'),
      strew(9, 15, 62, 7, 24, leaf([PINE, PALE_GREEN], 4.5, '0 0 -3 3 -5 7'), 120),
      blossoms([SHELL, AZURITE], 5, '12 48 24 64 13 74', SHELL),
      sparrow(68, 16, 0, 0.75),
      walker(52, 80, CINNABAR, 1.4),
      grass('86 90 27 91'),
    ],
  },
  'wild-goose': {
    line: [
      'Wild geese come and go so faithfully that their name also means a letter from afar.',
      '大雁秋去春回，从不失约，书信便也叫“鸿雁”。',
      '大雁秋去春回，從不失約，書信便也叫「鴻雁」。',
    ],
    paint: () => {
      const wing =
        times(10, (index) =>
          at(
            index * 1.5 - 3,
            -24 + index * 2.4,
            index * 6.5 - 48,
            1 - index * 0.055,
            leaf([WASH, INK], 5.5, '0 0 14 -1 30 2'),
          ),
        ) +
        wash([OCHRE, PALE_OCHRE], '-10 2! -9 -12 -4 -25 8 -34! 7 -22 12 -10 14 2!') +
        strew(12, 2, -12, 6, 11, stroke(thin(INK, 0.6), 0.7, '-1 -2 2 -1 0 2'))
      return [
        mist(thin(ORPIMENT, 0.3), 24, 26, 22),
        wash(thin(CINNABAR, 0.6), round(24, 26, 10)),
        farBirds('10 72 16 76 22 80 29 77 36 75'),
        at(53, 52, 8, 1, wing),
        at(54, 58, 194, -0.8, wing),
        stroke(INK, 3.5, '76 57 92 55, 76 58 91 60'),
        stroke(ORPIMENT, 1.6, '72 62 86 66'),
        form([PALE_OCHRE, SHELL], '13 46 19 43 28 48 40 50 56 49 82 57! 64 64 46 63 34 56 22 51', OCHRE),
        stroke([INK, OCHRE], 4, '13 46 19 45 29 49 44 51'),
        leaf([OCHRE, WASH], 7, '38 52 58 52 82 57'),
        stroke(INK, 3, '14 47 5 49'),
        dots(INK, 0.7, '17 46'),
      ]
    },
  },
  'bottle-gourd': {
    line: [
      'Its name sounds like “luck and plenty”, so a gourd is hung by the door.',
      '葫芦听着像“福禄”，挂在门边讨个吉利。',
      '葫蘆聽著像「福祿」，掛在門邊討個吉利。',
    ],
    paint: () => [
      at(
        50,
        20,
        7,
        1,
        wash(
          [PALE_GREEN, GAMBOGE],
          '0 0 9 4 13 16 7 27 19 36 24 52 16 67 -1 71 -18 65 -24 50 -18 36 -7 27 -13 17 -9 5',
        ),
        mist(thin(ORPIMENT, 0.55), 6, 55, 16, 14),
        dry(SHELL, 4, '-12 38 -18 50 -12 62'),
        stroke(
          thin(INK, 0.8),
          1.5,
          '-2 0 -11 7 -13 18 -7 27, -8 28 -20 38 -24 53 -12 69, 6 2 13 13 7 27, 9 28 22 41 22 59 4 71',
        ),
        dots(INK, 1.1, '-1 68'),
      ),
      each('30 11 16 25 76 14', (x, y, index) =>
        at(
          x,
          y,
          index * 25 - 20,
          1.1 - index * 0.12,
          petal(
            [index % 2 ? PINE : INK, thin(WASH, 0.5)],
            12,
            '0 -3 -7 2 -11 10, 0 -3 8 0 15 8, 0 -4 1 6 2 18',
          ),
          stroke(INK, 0.7, '0 -3 -6 2 -9 8, 0 -3 7 1 12 6, 0 -4 1 6 2 15'),
        ),
      ),
      stroke(INK, 1.5, '6 8 30 6 52 12 72 7 95 10, 53 11 49 16 50 23'),
      dry(OCHRE, 2, '34 12 60 6 84 18 90 36'),
      line(
        thin(INK, 0.7),
        0.6,
        '82 24 88 38 83 46 80 41 87 42 86 56 81 58 84 53 88 70, 16 34 12 48 17 54 18 49 11 62',
      ),
      blossoms([GAMBOGE, SHELL], 5, '66 20', OCHRE),
      dots(CINNABAR, 2.4, '56 68'),
      dots(INK, 0.6, '55 68 57 69 57 66 58 66'),
    ],
  },
  mooncake: {
    line: [
      'One round cake is cut into as many pieces as there are people in the family.',
      '一个月饼切开来，家里几口人，就分几块。',
      '一個月餅切開來，家裡幾口人，就分幾塊。',
    ],
    paint: () => [
      moon(83, 16, 8),
      shadow(50, 88, 42),
      form([SHELL, PALE_BLUE], round(48, 53, 42, 38), AZURITE),
      at(48, 53, 0, 1, dry(AZURITE, 3, '-20 -29 -37 -8 -32 20 -8 34, 10 -33 32 -20 39 4')),
      at(47, 54, 0, 1, wheel(14, petal(OCHRE, 14, '0 0 0 -30'))),
      at(
        47,
        48,
        0,
        1,
        wheel(14, petal([ORPIMENT, '#e6ab55'], 14, '0 0 0 -30'), line(OCHRE, 0.8, '-6 -25 0 -30 6 -25')),
        mist(thin(OCHRE, 0.7), 0, 0, 26),
        outline(OCHRE, 1.4, round(0, 0, 22)),
        outline(GAMBOGE, 0.9, round(0, 0, 20)),
        wheel(
          6,
          form([GAMBOGE, ORPIMENT], '0 -4! 6 -11 0 -18! -6 -11', OCHRE),
          line(OCHRE, 0.6, '0 -6 0 -13'),
          dots(GAMBOGE, 1.1, '8 -14'),
        ),
        dry(OCHRE, 3, '26 -6 20 17 0 26 -18 19'),
        dots(CINNABAR, 3, '0 0'),
      ),
      form('#e6ab55', '64 76! 80 62 91 70! 91 82! 64 88!', OCHRE),
      wash(ROUGE, '66 78! 89 73! 89 80! 66 86!'),
      dots(GAMBOGE, 3.4, '76 79'),
      veinedLeaf(18, 86, -50, 16, [PINE, MALACHITE]),
      veinedLeaf(18, 86, 100, 17, [PINE, MALACHITE]),
      osmanthus(19, 85),
    ],
  },
  'jade-rabbit': {
    line: [
      'Look long at the full moon, and its shadows become a rabbit pounding herbs.',
      '对着满月看久了，影子就成了捣药的玉兔。',
      '對著滿月看久了，影子就成了搗藥的玉兔。',
    ],
    paint: () => [
      mist(thin(AZURITE, 0.55), 50, 50, 50),
      wash([PALE_GOLD, GAMBOGE], round(50, 49, 39)),
      stroke(OCHRE, 1.3, '88 54 80 42 76 28'),
      leaf(thin(PINE, 0.8), 3, '84 48 74 50, 81 42 87 32, 78 36 69 37, 76 29 73 20'),
      form(SHELL, round(78, 76, 5.5), OCHRE, 0.5),
      form([SHELL, '#e4dccf'], '50 34 54 19 67 9 66 23 56 37', WASH, 0.6),
      wash(SHELL, '43 33 54 36 58 48 70 58 75 73 68 85 44 86 42 82 50 79 43 68 42 57 32 53 28 47 34 38'),
      dry(PALE_OCHRE, 5, '57 50 68 61 70 78'),
      line(
        thin(OCHRE, 0.9),
        0.8,
        '42 33 34 38 28 47 32 53 42 57, 55 37 58 48 70 58 75 73 68 85 44 86 42 82 52 79, 63 64 54 67 52 79, 43 67 46 75',
      ),
      form(SHELL, '43 36 39 22 43 7 50 20 49 36', OCHRE, 0.6),
      leaf([PINK, thin(PINK, 0.4)], 3.4, '46 35 44 23 43 12, 54 34 59 23 65 13'),
      mist(thin(PINK, 0.7), 42, 50, 5),
      eye(39, 43, 1.9, ROUGE),
      dots(PINK, 1.2, '29 47'),
      stroke(WASH, 0.35, '33 50 42 53 49 53, 33 51 38 55 44 58'),
      line(OCHRE, 3, '20 42 26 60 30 76'),
      form(SHELL, '50 58 38 60 27 58 25 62 36 66 50 66', OCHRE, 0.6),
      mist(SHELL, 51, 62, 7),
      form([PALE_GREEN, MALACHITE], '19 73! 40 73! 37 82 35 87! 24 87! 22 82', PINE),
      cloud(26, 90, -0.9),
      cloud(68, 91, 1.1),
      osmanthus(75, 30),
      osmanthus(80, 42),
    ],
  },
  'osmanthus-tree': {
    line: [
      'Osmanthus flowers are small as rice grains. You smell them before you see them.',
      '桂花小得像米粒，总是先闻到香，才看见花。',
      '桂花小得像米粒，總是先聞到香，才看見花。',
    ],
    paint: () => [
      moon(76, 22, 12),
      mist(thin(PALE_GREEN, 0.7), 50, 89, 42, 7),
      mist(thin(MALACHITE, 0.6), 47, 40, 44, 30),
      stroke([INK, OCHRE], 8, '51 90 47 74 51 58 46 30'),
      stroke(INK, 3, '49 66 36 54 22 46, 51 60 64 52 76 40, 48 84 44 89 36 91, 52 86 62 91'),
      dry(PALE_OCHRE, 3, '51 88 47 74 50 60'),
      each(
        '46 21 28 30 62 31 20 46 44 40 74 46 58 51 34 52',
        (x, y, index) =>
          mist(thin(PINE, 0.5), x, y, 13, 9) +
          strew(12, x, y, 11, 7, leaf(index % 3 ? PINE : MALACHITE, 2.6, '0 -3 1 5'), 110),
      ),
      each('40 19 53 24 26 31 66 34 17 46 40 38 53 42 77 48 31 52 61 54', osmanthus),
      strew(20, 54, 84, 32, 8, dots(ORPIMENT, 0.6, '0 0')),
      walker(70, 89, AZURITE, 1.6),
    ],
  },
  pagoda: {
    line: [
      'Count the storeys of a pagoda: the number is nearly always odd.',
      '数一数宝塔有几层，数出来多半是单数。',
      '數一數寶塔有幾層，數出來多半是單數。',
    ],
    paint: () => [
      mist(thin(ORPIMENT, 0.3), 60, 40, 38, 30),
      hills(thin(AZURITE, 0.6), '2 84! 12 58 20 52 34 68 66 66 84 48 98 80!'),
      times(5, (index) =>
        at(
          50,
          88 - index * 15.5 + index ** 2 * 0.5,
          0,
          1.15 - index * 0.14,
          form([PALE_OCHRE, SHELL], '-13 -11! 13 -11! 14 2! -14 2!', OCHRE),
          line(CINNABAR, 1.5, '-13 -10 -13 2, 13 -10 13 2, -6 -10 -6 2, 6 -10 6 2'),
          wash(INK, '-3 1! -2 -5 2 -5 3 1!'),
          form([INDIGO, WASH], '-25 -14! -17 -13 -9 -18! 9 -18! 17 -13 25 -14! 18 -9 -18 -9'),
          dots(OCHRE, 0.9, '-24 -11 24 -11'),
        ),
      ),
      stroke(INK, 2, '50 24 50 5'),
      dots(GAMBOGE, 1.8, '50 20 50 16'),
      mist(thin(SHELL, 0.9), 50, 91, 36, 6),
      hills(MALACHITE, '4 97! 18 84 36 88 56 90 78 84 96 97!'),
      maple(19, 89, 1.1),
      maple(31, 93, 0.7),
      pines('76 89 83 91', 1.4),
      farBirds('72 20 79 15 84 22'),
    ],
  },
  chrysanthemum: {
    line: [
      'When the other flowers are over, the chrysanthemum opens in the frost.',
      '百花都谢了，菊花才迎着霜慢慢开。',
      '百花都謝了，菊花才迎著霜慢慢開。',
    ],
    paint: () => {
      const floret =
        wash([PALE_GOLD, ORPIMENT], '0 0! -4 -17 -1 -28 3 -28 2 -15') +
        stroke(OCHRE, 0.6, '3 -27 0 -29 -4 -18 -2 -5, 3 -28 2 -12')
      const bloom = times(52, (index) =>
        at(
          0,
          -index / 9,
          index * 137.5,
          (1.05 - index / 68) * (1 + chance(index) * 0.08) * (Math.sin(index * 2.4) > 0 ? -1 : 1),
          floret,
        ),
      )
      return [
        dry(OCHRE, 2, '12 58 15 94, 26 62 24 94, 76 66 78 94, 88 58 86 94, 6 76 94 70, 6 84 94 86'),
        mist(thin(ORPIMENT, 0.6), 47, 36, 34, 32),
        line(INK, 1.4, '48 50 53 72 47 95, 52 80 70 68 79 56'),
        each('52 70 53 75 51 83 50 86', (x, y, index) =>
          at(
            x,
            y,
            [-80, 85, -105, 95][index]!,
            1.1 - index * 0.08,
            petal(
              [index % 3 ? INK : PINE, thin(MALACHITE, 0.5)],
              7,
              '0 -4 -8 -13, 0 -4 8 -13, 0 -10 -5 -20, 0 -10 5 -20, 0 -6 0 -25',
            ),
            stroke(INK, 0.6, '0 0 0 -23, 0 -5 -6 -12, 0 -5 6 -12'),
          ),
        ),
        at(47, 37, -10, 1, bloom),
        mist(thin(ORPIMENT, 0.6), 46, 32, 11),
        dots(OCHRE, 0.8, '45 31 47 32 47 29'),
        at(
          79,
          57,
          35,
          1,
          times(7, (index) => at(0, 0, index * 14 - 42, 1, petal([ROUGE, GAMBOGE], 2.6, '0 0 0 -10'))),
          dots(PINE, 2.4, '0 0'),
        ),
      ]
    },
  },
  crab: {
    line: [
      'When the west wind blows, they say, the crabs’ feet begin to itch.',
      '俗话说“西风响，蟹脚痒”，湖蟹这时最肥。',
      '俗話說「西風響，蟹腳癢」，湖蟹這時最肥。',
    ],
    paint: () => [
      water(50, 78, 48, 12),
      leaf([PINE, thin(PALE_OCHRE, 0.5)], 2.4, '4 94 30 84 60 90, 8 93 8 70 3 52, 14 90 50 94 92 86'),
      at(
        50,
        56,
        -9,
        1,
        mirrored(
          0,
          0,
          times(4, (index) =>
            at(
              14,
              index * 4,
              index * 21 - 14,
              1 - index * 0.06,
              line([WASH, INK], 3.8, '0 0 16 -6'),
              line(INK, 2.4, '16 -6 25 1'),
              stroke(INK, 1.5, '25 1 28 6 27 12'),
            ),
          ),
          line([WASH, INK], 5, '12 -7 25 -16, 25 -15 27 -24'),
          petal([WASH, INK], 12, '28 -18 27 -26 22 -35'),
          stroke(OCHRE, 3.2, '24 -33 19 -41 11 -42, 20 -30 14 -32 10 -38'),
          dry(INK, 7, '30 -21 28 -28 24 -34'),
          line(INK, 1.1, '5 -11 7 -17'),
          petal(INK, 2.4, '6 -14 8 -20'),
        ),
        wash([WASH, PALE_OCHRE], '-11 -12 0 -13 11 -12 20 -3 17 11 0 17 -17 11 -20 -3'),
        petal([thin(INK, 0.1), thin(INK, 0.7)], 10, '-8 15 -12 2 -11 -11, 0 16 0 2 0 -12, 8 15 12 2 11 -11'),
        line(thin(SHELL, 0.5), 0.7, '-7 -4 -4 2 -6 8, 7 -4 4 2 6 8, -4 2 4 2'),
      ),
    ],
  },
  'hillside-steps': {
    line: [
      'On the Double Ninth, young and old climb a hill together, a step at a time.',
      '重阳节扶老携幼去登高，一步更比一步高。',
      '重陽節扶老攜幼去登高，一步更比一步高。',
    ],
    paint: () => [
      mist(thin(PALE_GREEN, 0.8), 54, 72, 42, 26),
      hills(PALE_BLUE, '3 70! 12 44 20 49 31 34 52 66!'),
      each('78 26 60 46 84 54 38 66 64 72', (x, y, index) =>
        at(
          x,
          y,
          0,
          index ? 0.9 : 1,
          wash(
            [index % 2 ? MALACHITE : AZURITE, thin(PALE_OCHRE, 0)],
            '-34 36! -20 15 -14 11 -10 1 0 -2 10 0 13 12 17 32!',
          ),
          stroke(INK, 1.2, '2 -2 -10 1! -14 11! -19 14! -24 26, 3 -2 10 0! 13 12! 15 24'),
          dry(thin(INK, 0.6), 4, '5 2 4 12 8 24, -7 4 -10 16 -15 24'),
          dots(PINE, 0.9, '-9 0 -12 4 10 0 -18 12'),
        ),
      ),
      times(20, (index) =>
        at(
          20 + index * 2.9 + Math.sin(index / 2) * 6,
          92 - index * 4.3 + index ** 2 * 0.045,
          chance(index) * 5,
          1.1 - index * 0.035,
          line(PALE_OCHRE, 5, '-7 -1 7 -1'),
          line(SHELL, 2, '-6 -2 6 -2'),
          stroke(INK, 0.8, '-7 1 7 1'),
        ),
      ),
      line(CINNABAR, 1.1, '73 17 73 25, 83 17 83 25'),
      roof(78, 17, 0.45),
      maple(17, 80, 1.1),
      maple(53, 47, 0.8),
      maple(82, 88, 1.2),
      walker(36, 74, CINNABAR, 1.5),
      walker(43, 59, INDIGO, 1.1),
      farBirds('22 20 30 15 36 21'),
    ],
  },
  persimmon: {
    line: [
      '“Persimmon” sounds like “things”: paint two, and may all things go well.',
      '“柿”与“事”同音，画上两个，便是事事如意。',
      '「柿」與「事」同音，畫上兩個，便是事事如意。',
    ],
    paint: () => {
      const fruit =
        wash([ORPIMENT, CINNABAR], '0 -22 19 -23 32 -8 30 13 16 25 0 26 -17 25 -31 12 -32 -9 -18 -23') +
        mist(thin(GAMBOGE, 0.6), -11, -2, 20) +
        dry(thin(SHELL, 0.6), 5, '-19 -15 -26 -3 -22 12') +
        stroke(thin(INK, 0.7), 1.3, '-20 -22 -32 -8 -30 13 -14 26, 24 -20 32 -6 29 14 14 26') +
        leaf(thin(ROUGE, 0.4), 1.6, '8 -15 15 2 10 24, -30 8 -18 22 4 26') +
        petal(
          [INK, PINE],
          8,
          '0 -21 -8 -20 -16 -16, 0 -21 8 -21 16 -17, 0 -22 1 -16 -1 -10, 0 -20 -5 -24 -10 -27, 0 -20 6 -24 10 -27',
        ) +
        line(INK, 3, '0 -20 1 -28 4 -35')
      return [
        at(76, 46, 12, 0.55, fruit),
        at(43, 61, -4, 1, fruit),
        stroke(INK, 3.2, '94 18 80 26! 62 20! 45 26! 30 18 14 19'),
        stroke(INK, 1.4, '62 20 56 12 48 9'),
        veinedLeaf(32, 19, -125, 22, [OCHRE, CINNABAR]),
        sparrow(80, 25, 0, 1),
      ]
    },
  },
  'moon-palace': {
    line: [
      'Chang’e lives in the Palace of Great Cold. China’s moon craft bear her name.',
      '传说嫦娥住在广寒宫，如今探月的飞船也叫嫦娥。',
      '傳說嫦娥住在廣寒宮，如今探月的飛船也叫嫦娥。',
    ],
    paint: () => [
      mist(thin(INDIGO, 0.6), 50, 48, 50),
      moon(50, 47, 35),
      form([SHELL, PALE_BLUE], '20 73! 80 73! 84 82! 16 82!', AZURITE),
      wash([PALE_OCHRE, SHELL], '36 34! 64 34! 64 48! 36 48!, 28 54! 72 54! 72 73! 28 73!'),
      wash(INDIGO, '45 73! 46 63 54 63 55 73!'),
      line(
        CINNABAR,
        2,
        '28 55 28 74, 39 55 39 74, 61 55 61 74, 72 55 72 74, 37 34 37 46, 46 34 46 46, 54 34 54 46, 63 34 63 46',
      ),
      form([AZURITE, MALACHITE], '15 49! 26 51 36 45! 64 45! 74 51 85 49! 77 57 50 58 23 57'),
      mirrored(
        50,
        0,
        line(thin(INK, 0.55), 0.5, '2 46 3 57, 6 46 10 57, 10 46 17 57, 14 46 24 56'),
        tassel(34, 51, 9),
      ),
      roof(50, 34, 1, [AZURITE, MALACHITE]),
      dots(GAMBOGE, 2, '50 20'),
      line(AZURITE, 0.5, '44 76 56 76, 43 79 57 79'),
      cloud(24, 83, -1),
      cloud(74, 84, 1.1),
      cloud(48, 89, 0.9),
      cloud(82, 26, 0.6),
    ],
  },
}

/** A cluster of the tiny flowers. */
function osmanthus(x: number, y: number): string {
  return mist(thin(ORPIMENT, 0.7), x, y, 5, 4) + strew(12, x, y, 4.5, 3, dots(PALE_GOLD, 0.75, '0 0'))
}
