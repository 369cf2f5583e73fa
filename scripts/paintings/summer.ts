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
import { strew } from './arrange.ts'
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
  type Paint,
  petal,
  round,
  stroke,
  thin,
  times,
  wash,
} from './brush.ts'
import { chance } from './curves.ts'
import type { Leaves } from './leaf.ts'
import { farBirds, walker } from './motifs.ts'
import { blossoms, grass, lotusLeaf, pines, veinedLeaf, willowWands } from './plants.ts'
import { cottage, hills, water, wave } from './scenery.ts'

function cherry(x: number, y: number, size: number, skin: Paint): string {
  return at(
    x,
    y,
    0,
    size,
    wash(skin, '0 -11 8 -13 15 -4 12 9 1 14 -11 10 -15 -3 -8 -13'),
    dry(thin(ROUGE, 0.8), 3, '11 -8 12 5 0 12'),
    leaf(thin(SHELL, 0.75), 2.4, '-6 -9 -10 -4 -10 3'),
    leaf(INK, 1.3, '-4 -9 0 -8 4 -9'),
  )
}

function wheat(x: number, y: number, turn: number, size: number, paint: Paint): string {
  return at(
    x,
    y,
    turn,
    size,
    times(15, (grain) =>
      at(
        0,
        grain * 2.5 - 36,
        (grain % 2 ? 1 : -1) * Math.min(32, 6 + grain * 7),
        1,
        form(paint, '0 0! -3 -6 0 -13! 3 -6', OCHRE, 0.6),
        stroke(OCHRE, 0.45, `0 -11 0 -17 ${grain % 2 ? -3 : 3} -27`),
      ),
    ),
  )
}

function reeds(x: number, y: number, size: number): string {
  return at(
    x,
    y,
    0,
    size,
    stroke(PINE, 0.9, '0 0 1 -22 8 -46'),
    leaf(
      [INK, thin(MALACHITE, 0.6)],
      2.4,
      '0 -8 9 -19 21 -21, 1 -18 -4 -28 -6 -39, 2 -27 11 -35 20 -34, -2 0 -6 -12 -6 -22',
    ),
  )
}

export const SUMMER: Leaves = {
  'mountain-character': {
    line: [
      'Three peaks in a row, the tallest in the middle: that is how 山 came to be written.',
      '三座峰并排，中间一座最高，就成了“山”字。',
      '三座峰並排，中間一座最高，就成了「山」字。',
    ],
    paint: () => [
      wash(thin(CINNABAR, 0.8), round(78, 18, 5)),
      hills(PALE_BLUE, '18 74! 30 38 38 44 60 50 69 34 82 74!'),
      ...[
        [50, 80, 1],
        [19, 86, 0.62],
        [81, 86, -0.68],
      ].map(([x, y, size]) =>
        at(
          x!,
          y!,
          0,
          size!,
          wash(
            [AZURITE, thin(PALE_GREEN, 0.1)],
            '-22 0! -17 -28! -13 -33 -11 -54! -7 -58 -4 -70 3 -72 8 -62! 11 -56 12 -40! 17 -32 22 0!',
          ),
          wash([MALACHITE, thin(PALE_OCHRE, 0)], '-14 1! -7 -22! -3 -37 3 -41 7 -28! 12 -21 16 1!'),
          stroke(
            INK,
            1.3,
            '0 -73 -5 -68 -7 -58! -11 -54 -13 -33! -17 -28 -21 -6, 2 -72 8 -62! 11 -56 12 -40! 17 -32 20 -10, 3 -41 -3 -37 -7 -22! -12 -8',
          ),
          dry(thin(INK, 0.7), 4, '1 -68 -2 -54 -7 -38, 7 -56 8 -42 14 -24, 3 -37 3 -24 8 -8'),
          dots(INK, 0.9, '-5 -69 -7 -66 9 -61 -13 -36 -15 -33 14 -37 2 -42 5 -40'),
        ),
      ),
      cottage(42, 87, 0.6),
      mist(thin(SHELL, 0.8), 64, 52, 20, 4),
      hills(MALACHITE, '4 98! 14 88 30 86 50 90 72 86 88 88 96 98!'),
      pines('16 89 23 88 29 89 74 88 81 89', 1),
      walker(52, 91, CINNABAR, 0.7),
      farBirds('20 22 27 17 15 16'),
    ],
  },
  frog: {
    line: [
      'When summer begins the frogs strike up, and farmers hear a good harvest in it.',
      '立夏一到蛙声四起，种田人听着，就像听见丰年。',
      '立夏一到蛙聲四起，種田人聽著，就像聽見豐年。',
    ],
    paint: () => [
      water(50, 85, 48, 9),
      reeds(86, 76, 0.6),
      reeds(12, 72, -0.5),
      lotusLeaf(49, 77, 0, 41, [thin(MALACHITE, 0.6), PALE_GREEN]),
      ...[1, -1].map((side) =>
        at(
          49,
          0,
          0,
          side,
          petal([INK, PALE_GREEN], 13, '14 76 25 66 31 53'),
          stroke([MALACHITE, INK], 5, '31 57 29 68 21 77'),
          dry(INK, 3, '26 57 22 66 17 70'),
          stroke(INK, 1.5, '22 76 29 74 37 75, 22 76 30 78 36 81, 22 76 27 80 29 85'),
        ),
      ),
      form([SHELL, PALE_OCHRE], '28 43 49 34 70 37 68 50 68 66 59 77 40 77 30 66 32 53', PINE),
      at(
        49,
        38,
        -8,
        1,
        wash([PINE, PALE_GREEN], '0 -12 16 -10 25 -1! 12 3 0 4 -12 3 -25 0! -17 -9'),
        line(INK, 1.1, '-25 -1 -15 3 0 4 14 2 25 -3'),

        mist(thin(PINK, 0.7), -12, 8, 5, 3),
        mist(thin(PINK, 0.7), 12, 7, 5, 3),
        each(
          '-14 -13 14 -13',
          (x, y) =>
            wash([INK, MALACHITE], round(x, y, 6.5)) +
            dots(PALE_OCHRE, 4, `${x} ${y}`) +
            dots(INK, 2.8, `${x + 1} ${y - 1}`),
        ),
        dots(INK, 0.6, '-3 -3 3 -3'),
      ),
      ...[1, -1].map((side) =>
        at(
          49,
          0,
          0,
          side,
          leaf([MALACHITE, PINE], 7, `20 ${39 - side * 3} 20 54 18 66 10 80`),
          leaf(thin(INK, 0.7), 1.4, '18 52 22 54, 16 58 21 60, 15 64 20 67'),
          stroke(INK, 1.5, '11 77 7 78 2 82, 11 77 9 81 10 87, 11 77 15 80 18 85'),
        ),
      ),
      at(78, 13, -20, 1, petal(thin(WASH, 0.4), 3, '0 0 -1 -7, 0 0 3 6'), stroke(CINNABAR, 1.5, '-2 0 9 0')),
    ],
  },
  cherries: {
    line: [
      'Cherries ripen ahead of other fruit, and are one of the first tastes of summer.',
      '樱桃赶在百果前头红了，立夏正好尝新。',
      '櫻桃趕在百果前頭紅了，立夏正好嘗新。',
    ],
    paint: () => [
      stroke([OCHRE, INK], 4, '4 7 24 14! 40 12! 56 17! 70 11'),
      dry(INK, 3, '4 7 24 14 40 12 56 17'),
      veinedLeaf(56, 16, 100, 36, [PINE, PALE_GREEN]),
      veinedLeaf(28, 14, -150, 22, [INDIGO, thin(MALACHITE, 0.5)]),
      cherry(49, 55, 0.7, [GAMBOGE, ORPIMENT, 40]),
      cherry(27, 72, 1.2, [ORPIMENT, ROUGE, 50]),
      cherry(71, 74, 1.25, [CINNABAR, ROUGE, 50]),
      line([PINE, INK], 1.3, '53 17 36 36 27 62, 53 17 66 38 71 64, 53 17 49 32 49 49'),
      dots(INK, 1.5, '53 18 22 11'),
    ],
  },
  'sailing-boat': {
    line: [
      'When a friend sets out, by water or not, the wish is “a fair wind in your sail”.',
      '送人出门，不管坐不坐船，都道一声一帆风顺。',
      '送人出門，不管坐不坐船，都道一聲一帆風順。',
    ],
    paint: () => [
      hills(PALE_BLUE, '2 74! 11 52 19 57 30 62 68 62 82 45 90 52 98 74!'),
      water(50, 86, 48, 8),
      form([PALE_OCHRE, ORPIMENT], '39 18! 58 9! 70 30 77 60! 54 63 29 61! 35 40', OCHRE),
      times(6, (batten) =>
        line(
          INK,
          0.8,
          `${38 - batten * 1.8} ${19 + batten * 8.4} ${50 + batten} ${17 + batten * 9.2} ${59 + batten * 3.8} ${9 + batten * 10.2}`,
        ),
      ),
      dry(thin(OCHRE, 0.6), 7, '55 16 64 36 69 60'),
      line(INK, 1.4, '46 5 46 76'),
      leaf(CINNABAR, 2.6, '46 6 39 5 31 8'),
      line(INK, 0.3, '73 40 84 68, 77 60 84 68, 44 12 11 69'),
      form([PALE_OCHRE, OCHRE], '52 77! 54 68 62 66 72 68 74 77!'),
      walker(81, 73, AZURITE, 1.1),
      form([OCHRE, INK], '8 68! 28 75 62 76 92 67! 84 80 70 86! 28 86! 17 79'),
      leaf(CINNABAR, 1.6, '13 73 30 79 62 80 87 73'),
      dots(SHELL, 1.8, '24 80'),
      dots(INK, 0.9, '24 80'),
      leaf(SHELL, 1.6, '18 87 32 85 46 87, 50 87 64 85 78 87'),
      farBirds('14 28 21 23'),
    ],
  },
  waterwheel: {
    line: [
      'At Grain Buds three wheels turn: one for water, one for silk and one for oil.',
      '小满动三车：水车、丝车、油车一齐转起来。',
      '小滿動三車：水車、絲車、油車一齊轉起來。',
    ],
    paint: () => [
      hills(PALE_GREEN, '2 80! 12 56 26 60 60 66 84 52 98 80!'),
      stroke([AZURITE, thin(PALE_BLUE, 0.2)], 0.9, '14 28 11 42 11 58, 17 24 15 36 15 48'),
      water(50, 85, 48, 9),

      times(14, (spoke) =>
        at(
          49,
          44,
          spoke * 25.7,
          1,
          line([INK, OCHRE], 1, '0 0 0 -37'),
          form([PALE_GREEN, PALE_OCHRE], '-5 -34! 4 -39! 5 -36! -4 -31!', INK, 0.5),
        ),
      ),
      outline([OCHRE, INK], 2.4, `${round(49, 44, 32)},${round(49, 44, 20)}`),
      line([OCHRE, INK], 3, '49 44 32 90, 49 44 67 90, 36 76 63 76'),
      form(OCHRE, round(49, 44, 4)),
      line(PALE_OCHRE, 3, '62 20 88 27'),
      line(INK, 0.7, '62 22 88 29, 82 27 83 74'),
      stroke([AZURITE, thin(PALE_BLUE, 0.5)], 2.4, '87 26 92 38 93 74'),

      wave(26, 84, 0.8),
      wave(52, 87, 0.8),
      hills(MALACHITE, '70 92! 80 76 92 74 99 90!'),
      grass('84 78 93 77'),
    ],
  },
  carp: {
    line: [
      'They say a carp that leaps the Dragon Gate falls becomes a dragon.',
      '传说鲤鱼逆流而上，跃过龙门就化成了龙。',
      '傳說鯉魚逆流而上，躍過龍門就化成了龍。',
    ],
    paint: () => [
      mist(thin(PALE_BLUE, 0.5), 50, 58, 48, 36),
      wave(22, 82, -1),
      wave(46, 86, -0.8),
      wave(66, 85, -0.7),
      willowWands('93 4 80 7 72 20, 93 4 86 12 84 28'),
      wash([CINNABAR, thin(ORPIMENT, 0.3), 0], '72 53! 84 48 97 38! 93 53 86 61! 86 71 80 84! 75 70'),
      wash([thin(ORPIMENT, 0.5), CINNABAR], '35 29! 45 19! 58 26 68 40!'),
      leaf([CINNABAR, thin(ORPIMENT, 0.3)], 6, '52 55 56 62 64 69, 26 53 24 62 28 70'),
      stroke(
        thin(ROUGE, 0.7),
        0.5,
        '76 56 86 50 94 42, 76 57 85 55 92 51, 76 58 82 65 84 72, 76 58 79 68 80 79, 41 29 46 21, 47 30 52 24, 54 33 58 28, 60 37 63 33',
      ),
      wash([CINNABAR, '#f7d9a4', 105], '7 43! 17 33 35 27 55 32 70 45 79 55! 74 60! 58 57 38 59 18 55 8 48!'),
      times(32, (scale) => {
        const column = scale >> 2
        return at(
          32 + column * 5,
          42 + column ** 2 * 0.18 + ((scale % 4) - 1.7 + (column % 2) * 0.4) * (6.4 - column ** 2 * 0.07),
          column * 4,
          1 - column * 0.06,
          leaf(thin(ROUGE, 0.7), 0.8, '0 -3 3 0 0 3'),
        )
      }),
      stroke(ROUGE, 1.3, '7 43 17 33 35 27 55 32 78 54, 25 33 29 43 24 55, 8 48 18 55 38 59 60 57'),
      leaf([CINNABAR, thin(GAMBOGE, 0.5)], 8, '29 52 37 60 47 68'),
      stroke(INK, 0.6, '7 45 13 46, 11 47 9 54 4 57, 13 47 15 54 12 61'),
      dots(SHELL, 2.7, '18 41'),
      dots(INK, 1.7, '18 41'),
      outline(thin(AZURITE, 0.6), 0.5, `${round(8, 31, 1.5)},${round(12, 21, 2.4)}`),
    ],
  },
  'ear-of-wheat': {
    line: [
      'At Grain in Ear the bearded wheat comes in and the rice goes out. No one sits still.',
      '芒种时节，有芒的麦子快收，有芒的稻子快种。',
      '芒種時節，有芒的麥子快收，有芒的稻子快種。',
    ],
    paint: () => [
      mist(thin(GAMBOGE, 0.3), 50, 44, 44),
      line([PALE_GREEN, OCHRE], 1.2, '44 96 39 76 31 60, 52 96 60 78 70 64'),
      wheat(31, 61, -28, 0.58, [SHELL, PALE_GREEN]),
      wheat(70, 65, 36, 0.58, [SHELL, PALE_OCHRE]),
      line([GAMBOGE, OCHRE], 1.8, '50 60 48 80 48 97'),
      wheat(50, 63, 3, 0.95, [GAMBOGE, ORPIMENT]),
      leaf([PINE, GAMBOGE], 4, '48 92 32 77 10 80, 48 88 66 77 90 86'),
      stroke(thin(INK, 0.6), 0.4, '48 92 32 77 12 80, 48 88 66 77 88 85'),
      dots(INK, 1.2, '71 75'),
      dots(CINNABAR, 2.6, '74 75'),
      dots(INK, 0.55, '73 74 75 74.5 74 76'),
    ],
  },
  'rice-dumpling': {
    line: [
      'Sticky rice in a green leaf, tied with thread, and eaten in memory of the poet Qu Yuan.',
      '青叶裹糯米，彩线绕几道，端午借它念屈原。',
      '青葉裹糯米，彩線繞幾道，端午借它念屈原。',
    ],
    paint: () => [
      mist(thin(WASH, 0.4), 50, 85, 46, 7),
      leaf([PALE_OCHRE, PALE_GREEN], 13, '3 80 44 86 97 78'),
      leaf([PINE, PALE_GREEN], 6, '46 20 56 11 72 9'),
      wash([PALE_GREEN, MALACHITE], '45 15 53 20 70 48 81 74 72 81 44 84 14 78 13 68 28 38'),
      wash([MALACHITE, INDIGO, 50], '52 19! 70 48 81 74 72 81 36 84! 46 56'),
      wash([PALE_GREEN, PINE, 30], '21 51! 42 62 66 82! 42 84 14 78 13 68'),
      dry(thin(PINE, 0.6), 10, '44 20 34 36 27 52, 17 64 32 72 48 82'),
      dry(thin(PALE_GREEN, 0.6), 11, '55 30 60 50 71 76'),
      stroke(
        INK,
        1.2,
        '45 15 28 38 12 70 20 80, 52 19 70 48 81 74 70 82, 52 19 49 42 44 63, 21 51 42 62 66 82',
      ),
      line(CINNABAR, 1.3, '25 42 46 49 68 43, 23 46 46 51 70 47, 47 50 36 41 34 48 47 50 58 40 61 47 47 50'),
      stroke(GAMBOGE, 1.2, '24 44 46 50 69 45, 47 50 50 60 47 70'),
      stroke(CINNABAR, 1.3, '47 50 56 58 57 68'),
      form([SHELL, PALE_OCHRE], '80 65 86 71 93 86 80 90 66 87 72 74', OCHRE, 0.6),
      strew(26, 80, 82, 9, 6, leaf(thin(OCHRE, 0.4), 0.7, '-1 0 1 0'), 90),
      dots(ROUGE, 2.6, '80 72'),
    ],
  },
  'dragon-boat': {
    line: [
      'One drum, one stroke. The boat that pulls together is the first one home.',
      '一声鼓，一下桨，哪条船心齐，哪条船先到。',
      '一聲鼓，一下槳，哪條船心齊，哪條船先到。',
    ],
    paint: () => [
      water(50, 83, 48, 10),
      line(INK, 0.7, '76 66 76 26'),
      wash([CINNABAR, GAMBOGE, 0], '76 27! 84 31 94 30! 86 38 76 41!'),
      times(4, (seat) => at(47 + seat * 9, 72, -14, -1, walker(0, 0, seat % 2 ? AZURITE : INDIGO, 1.7))),
      form(CINNABAR, round(37, 62, 4, 5)),
      times(6, (tuft) =>
        stroke(
          [MALACHITE, INDIGO],
          4,
          `${27 - tuft * 0.6} ${25 + tuft * 5} ${34 - tuft * 0.6} ${26 + tuft * 5} ${41 - tuft * 2} ${21 + tuft * 5.6}`,
        ),
      ),
      stroke([ORPIMENT, CINNABAR], 4, '88 56 94 52 96 44, 88 56 87 49 90 42'),
      form(
        [GAMBOGE, CINNABAR],
        '21 32! 29 30! 27 48 33 65 56 68 80 65 90 53! 86 71 72 78 36 79 21 70 17 50',
        ROUGE,
      ),
      times(11, (scale) =>
        at(30 + scale * 5, 73 - (scale - 4) ** 2 * 0.1, 0, 1, leaf(GAMBOGE, 0.9, '0 -3 2 0 0 3')),
      ),
      times(5, (ring) =>
        leaf(ROUGE, 0.7, `${18 + ring * 0.5} ${42 + ring * 5} 23 ${44 + ring * 5} 27 ${42 + ring * 5}`),
      ),
      stroke(OCHRE, 2, '24 22 28 14 36 8, 28 14 27 7, 20 21 20 13 17 8'),
      form([GAMBOGE, ORPIMENT], '4 23 9 23 14 24! 20 19 29 22 30 32 22 38 8 38! 7 35! 17 32! 5 30', ROUGE),
      stroke(SHELL, 1.6, '8 30 8 34, 12 31 12 34'),
      stroke(CINNABAR, 1.5, '17 33 9 33 3 35, 14 38 13 43 9 47, 18 38 17 43 14 48, 16 22 22 20 27 21'),
      stroke(INK, 0.5, '7 26 4 19 9 14'),
      dots(SHELL, 2.6, '21 25'),
      dots(INK, 1.4, '20 25'),
      times(4, (seat) => petal([INK, PALE_OCHRE], 2.4, `${41 + seat * 9} 60 ${50 + seat * 9} 85`)),
      ...[18, 42, 66, 84].map((x) => wave(x, 85 + chance(x) * 3, 0.75)),
    ],
  },
  'noodle-bowl': {
    line: [
      'Dumplings at midwinter, noodles at midsummer. After this bowl the days grow shorter.',
      '冬至饺子夏至面，吃过这碗面，白天就渐渐短了。',
      '冬至餃子夏至麵，吃過這碗麵，白天就漸漸短了。',
    ],
    paint: () => [
      mist(thin(WASH, 0.4), 52, 89, 34, 5),
      leaf(thin(WASH, 0.3), 2.2, '26 38 21 29 27 20 23 9, 33 35 31 28 36 21 35 14'),
      form(AZURITE, '37 80! 63 80! 64 89! 36 89!'),
      form([SHELL, PALE_BLUE, 40], '11 49! 89 49! 83 67 67 81 50 84 33 81 17 67', INDIGO, 1.1),
      form([OCHRE, PALE_OCHRE], round(50, 49, 39, 11), INDIGO, 1.2),
      times(11, (strand) => {
        const curve = `${26 + strand * 2} ${50 + chance(strand) * 5} ${34 + strand * 2} ${42 + strand} ${50 + strand} ${43 + strand} ${72 + chance(strand + 9) * 8} ${47 + strand * 0.8}`
        return line(OCHRE, 2.1, curve) + line('#f9e6b4', 1.5, curve)
      }),
      line(ROUGE, 1.6, '47 25 95 12'),
      times(6, (strand) => {
        const curve = `${53 + strand * 2} ${22 - strand * 0.6} ${51 + strand * 2} 27 ${52 + strand * 2} 39 ${47 + strand * 3} 51`
        return line(OCHRE, 2.1, curve) + line('#f9e6b4', 1.5, curve)
      }),
      line(CINNABAR, 1.6, '46 28 96 20'),
      form(SHELL, round(29, 49, 9, 5), OCHRE, 0.5),
      wash([GAMBOGE, ORPIMENT], round(29, 49, 4, 2.6)),
      veinedLeaf(70, 54, 55, 17),
      dots(MALACHITE, 0.9, '42 53 47 56 55 54 44 47 60 56'),
      leaf(AZURITE, 1.2, '16 61 33 64 50 65 68 64 84 61'),
      blossoms([INDIGO, AZURITE], 5, '50 74 33 71 67 71', SHELL),
    ],
  },
  sun: {
    line: [
      'A three-legged crow was said to live in the sun. At midsummer it flies its highest.',
      '传说太阳里住着三足金乌，夏至这天它飞得最高。',
      '傳說太陽裡住著三足金烏，夏至這天牠飛得最高。',
    ],
    paint: () => [
      mist(thin(GAMBOGE, 0.55), 50, 43, 48, 43),
      times(9, (flame) =>
        at(50, 43, flame * 40, 1, stroke([ORPIMENT, GAMBOGE], 5, '-9 -21 -4 -29 5 -31 11 -35 9 -40')),
      ),
      wash([GAMBOGE, ORPIMENT, 60], round(50, 43, 25)),
      mist(thin(SHELL, 0.6), 47, 39, 19),
      at(
        49,
        45,
        0,
        1,
        times(6, (feather) =>
          stroke(
            [INK, OCHRE],
            3,
            `${feather * 0.6 - 2} 0 ${feather * 2} ${feather - 9} ${3 + feather * 2.8} ${feather * 2 - 19}`,
          ),
        ),
        stroke([INK, OCHRE], 3, '4 2 12 3 21 -1, 4 2 12 5 20 5, 4 3 11 7 17 11'),
        leaf(INK, 8, '-10 -6 -4 1 10 3'),
        dots(INK, 3, '-9 -6'),
        stroke(INK, 2, '-10 -6 -17 -7'),
        stroke(INK, 0.9, '-4 3 -7 12! -10 13, -1 4 -1 13! -4 15, 2 4 5 13! 2 15'),
        dots(GAMBOGE, 0.7, '-10 -7'),
      ),
      hills(AZURITE, '30 96! 52 83 62 85 80 70 88 77 98 96!'),
      hills(MALACHITE, '2 98! 14 81 26 79 42 88 62 98!'),
      pines('12 85 18 81 25 82', 0.9),
    ],
  },
  'river-character': {
    line: [
      'Two banks, and the water running between them: three strokes make 川, a river.',
      '两边是岸，中间是水，三笔写出一个“川”字。',
      '兩邊是岸，中間是水，三筆寫出一個「川」字。',
    ],
    paint: () => [
      hills(PALE_BLUE, '20 32! 32 14 42 16 52 8 62 16 72 13 84 32!'),
      mist(thin(PALE_BLUE, 0.8), 50, 64, 32, 35),
      petal([thin(PALE_BLUE, 0.5), thin(AZURITE, 0.25)], 24, '53 22 47 38 53 64 47 96'),
      dry(thin(AZURITE, 0.6), 9, '47 94 54 64 47 38 53 22'),
      leaf(SHELL, 0.8, '49 30 47 42 52 58, 55 52 55 68 50 86, 50 64 49 78 46 90'),
      leaf(thin(AZURITE, 0.5), 0.6, '41 40 43 60 35 88, 57 34 63 60 60 90'),
      ...[
        [30, 42, 0.7],
        [73, 38, -0.65],
        [25, 66, 0.95],
        [79, 64, -1.05],
        [17, 92, 0.85],
        [80, 93, -1.1],
      ].map(([x, y, size], index) =>
        at(
          x!,
          y!,
          0,
          size!,
          wash(
            [index % 3 ? AZURITE : MALACHITE, thin(PALE_GREEN, 0)],
            '-16 2! -12 -18! -8 -21 -5 -36 1 -38 5 -28! 8 -25 9 -14! 13 -10 16 2!',
          ),
          mist(thin(PALE_OCHRE, 0.8), 5, -6, 11, 7),
          stroke(
            INK,
            1.1,
            '-5 -35 0 -39 5 -28! 8 -25 9 -14! 13 -10 16 0, -5 -35 -8 -21! -12 -18 -14 -6, 5 -28 2 -20 3 -8',
          ),
          dry(thin(INK, 0.6), 3, '-2 -34 -3 -22 -7 -8'),
          dots(INK, 0.8, '-3 -38 6 -29 10 -15 -10 -21'),
          leaf(thin(INK, 0.6), 0.8, '2 1 12 0 21 1'),
        ),
      ),
      pines('7 88 12 66 91 88', 0.9),
      ...[
        [51, 74, 1],
        [49, 42, 0.55],
      ].map(([x, y, size]) =>
        at(
          x!,
          y!,
          -4,
          size!,
          form([PALE_OCHRE, CINNABAR], '-3 -14! 3 -16! 5 -3! -4 -3!', OCHRE, 0.5),
          line(INK, 0.5, '0 -18 0 0, -3 -10 4 -11, -3 -6 4 -7'),
          leaf(INK, 2.6, '-8 -2 0 0 8 -2'),
        ),
      ),
    ],
  },
  dragonfly: {
    line: [
      'When dragonflies skim low over the pond, people say that rain is on its way.',
      '蜻蜓贴着水面飞，老人就说，快要下雨了。',
      '蜻蜓貼著水面飛，老人就說，快要下雨了。',
    ],
    paint: () => [
      water(50, 88, 44, 6),
      lotusLeaf(78, 86, -6, 17),
      line(PINE, 1.1, '20 92 18 82 19 74'),
      leaf([PALE_GREEN, ROUGE], 9, '19 77 18 68 21 58'),
      stroke(ROUGE, 0.5, '19 76 21 68 21 59'),
      at(
        49,
        29,
        -10,
        1,
        ...[1, -1].map((side) =>
          at(
            0,
            0,
            0,
            side,
            ...[-14, 16].map((turn) =>
              at(
                1,
                turn / 6,
                turn,
                1,
                form(
                  [thin(ORPIMENT, 0.45), thin(PALE_BLUE, 0.45), 0],
                  '0 0! 18 -4 36 -4 42 0 35 5 16 6',
                  thin(INK, 0.6),
                  0.5,
                ),
                line(thin(INK, 0.45), 0.3, '0 0 20 -2 41 -1, 0 0 20 1 39 3, 0 0 14 3 28 6'),
                times(9, (vein) => line(thin(INK, 0.3), 0.25, `${10 + vein * 3} -3 ${12 + vein * 3} 5`)),
                line(ROUGE, 1.5, '32 -3 36 -3'),
              ),
            ),
            line(INK, 0.5, '2 -5 7 -10! 6 -15'),
          ),
        ),
        stroke([CINNABAR, ROUGE], 4.4, '0 4 0 28 3 56'),
        times(7, (ring) => leaf(INK, 0.5, `-2 ${13 + ring * 5} ${2 + ring * 0.1} ${13 + ring * 5}`)),
        petal([ROUGE, CINNABAR], 7, '0 10 0 -7'),
        dots(PINE, 2.7, '-2 -9 2 -9'),
        dots(SHELL, 0.6, '-3 -10 2 -10'),
      ),
    ],
  },
  lotus: {
    line: [
      'The lotus grows out of the mud, and opens without a speck of it.',
      '荷花从淤泥里长出来，开时却一点泥也不沾。',
      '荷花從淤泥裡長出來，開時卻一點泥也不沾。',
    ],
    paint: () => [
      water(50, 90, 46, 6),
      mist(thin(PALE_GREEN, 0.35), 50, 38, 46, 36),
      line([MALACHITE, INK], 2, '50 56 52 76 49 94'),
      lotusLeaf(25, 78, 12, 24, [INK, thin(MALACHITE, 0.7)]),
      lotusLeaf(76, 80, -14, 21),
      dots(INK, 0.4, '49 66 54 70 50 74 53 82 48 87'),
      ...[0, -32, 30, -62, 60, -96, 98, -26, 28].map(
        (turn, index) =>
          (index === 7
            ? form([GAMBOGE, PALE_GREEN], round(54, 33, 8, 5), OCHRE, 0.5) +
              dots(PINE, 0.8, '50 32 54 31 58 32 54 34')
            : '') +
          at(
            50,
            58,
            turn + 9 + chance(index) * 9,
            [1.1, 1.05, 1.05, 1, 0.95, 0.8, 0.85, 0.75, 0.72][index]!,
            wash([PINK, SHELL], '0 0! -10 -12 -11 -28 0 -44! 11 -28 10 -12'),
            mist(thin(ROUGE, 0.45), 0, -36, 6, 8),
            stroke(thin(ROUGE, 0.85), 0.9, '0 -44 -11 -28 -10 -12 -2 -2, 0 -44 11 -28 10 -12'),
            stroke(thin(ROUGE, 0.35), 0.5, '0 -43 0 -10, 0 -43 -5 -28 -5 -12, 0 -43 5 -28 5 -12'),
          ),
      ),
    ],
  },
  'teahouse-flag': {
    line: [
      'In the dog days, roadside stalls set out tea for anyone passing, and asked nothing.',
      '三伏天路边摆出伏茶，过路的人只管喝，不收钱。',
      '三伏天路邊擺出伏茶，過路的人只管喝，不收錢。',
    ],
    paint: () => [
      hills(PALE_BLUE, '30 90! 50 68 60 72 80 56 90 64 98 90!'),
      mist(thin(PALE_GREEN, 0.9), 50, 91, 46, 6),
      leaf(CINNABAR, 1.6, '84 38 89 42 93 41 96 46'),
      mist(thin(INDIGO, 0.2), 50, 40, 30, 22),
      wash([SHELL, PALE_OCHRE, 0], '17 12! 34 13 52 25 70 28 86 38! 68 48 52 48 34 59 16 62!'),
      stroke([INDIGO, AZURITE], 4.5, '17 13 34 14 52 25 70 28 88 39, 16 61 34 58 52 48 68 48 88 38'),
      dry(thin(OCHRE, 0.3), 4, '68 31 70 38 67 45'),
      dry(thin(OCHRE, 0.3), 6, '50 27 53 36 51 46'),
      leaf(CINNABAR, 1.8, '17 8 30 5 42 9 56 7'),
      at(
        34,
        39,
        4,
        1.1,
        wash([AZURITE, INDIGO], '-10 -1! 10 -1! 7 6 3 8! 4 10! -4 10! -3 8! -7 6'),
        leaf(MALACHITE, 4, '0 -3 2 -9 8 -13, 0 -3 -3 -7 -8 -9'),
      ),
      times(6, (joint) =>
        line(
          [PALE_GREEN, PINE],
          2.6,
          `${17 - joint * 0.5} ${4 + joint * 15} ${16.5 - joint * 0.5} ${18.5 + joint * 15}`,
        ),
      ),
      line(OCHRE, 2, '46 82 76 82'),
      line(INK, 1.2, '50 83 48 93, 72 83 74 93'),
      form(OCHRE, round(56, 76, 5, 4.5), INK, 0.6),
      line(INK, 0.9, '52 73 56 67 60 73, 60 77 64 73'),
      wash(AZURITE, '66 78! 73 78! 71 81 68 81'),
      at(86, 93, 0, -1, walker(0, 0, CINNABAR, 1.7)),
      grass('12 94 21 94'),
    ],
  },
  watermelon: {
    line: [
      'Cooled in the well all afternoon, a melon splits at the first touch of the knife.',
      '西瓜在井水里浸了半天，刀一碰就裂开了。',
      '西瓜在井水裡浸了半天，刀一碰就裂開了。',
    ],
    paint: () => [
      mist(thin(WASH, 0.4), 50, 82, 40, 6),
      wash([PALE_GREEN, MALACHITE], round(66, 36, 25, 23)),
      ...['66 14 50 24 45 42', '66 14 59 28 58 46', '66 14 72 28 72 46', '67 14 83 24 86 48'].map(
        (stripe) => leaf(thin(PINE, 0.8), 4, stripe) + dry(INK, 5, stripe),
      ),
      stroke(INK, 1.1, '66 15 64 8 57 6 55 10 59 10 56 4 48 6'),
      at(
        48,
        46,
        -6,
        1,
        wash([MALACHITE, PINE], '-42 0! 42 0! 35 20 20 33 0 37 -20 33 -35 20'),
        wash([SHELL, PALE_GREEN], '-40 0! 40 0! 33 18 19 30 0 34 -19 30 -33 18'),
        wash([CINNABAR, '#f08a7c'], '-36 0! -20 -1 -4 0! 0 -1 20 -2 36 0! 30 16 17 26 0 30 -17 26 -30 16'),
        dry(thin(SHELL, 0.4), 6, '-30 6 -18 20 2 25 22 18'),
        times(11, (seed) =>
          at(0, -3, seed * 14 - 70, 1, petal(INK, 2, `0 ${15 + (seed % 2) * 6} 0 ${19 + (seed % 2) * 6}`)),
        ),
        dry(INK, 2, '-41 3 -34 21 -19 33 2 37 24 31'),
      ),
      petal(INK, 2, '78 88 82 86, 85 90 88 92, 20 88 16 89'),
    ],
  },
  firefly: {
    line: [
      'Che Yin, too poor for lamp oil, is said to have read by a bag of fireflies.',
      '相传车胤买不起灯油，就捉一袋萤火虫照着读书。',
      '相傳車胤買不起燈油，就捉一袋螢火蟲照著讀書。',
    ],
    paint: () => [
      wash([INDIGO, thin(AZURITE, 0.85)], round(50, 50, 44)),
      dry(INDIGO, 4, '30 10 11 28 6 54 18 81 44 94, 62 93 85 78 94 52 87 26'),
      leaf(thin(SHELL, 0.9), 2.6, '70 20 75 22 77 27 75 32 70 34'),
      leaf(
        thin(INK, 0.7),
        2,
        '34 92 24 74 10 64, 38 93 30 76 30 64, 62 93 72 76 88 68, 66 92 80 80 84 56, 58 94 66 82 66 72',
      ),
      each(
        '21 38 30 24 80 46 27 70 72 72 18 58',
        (x, y) => mist(thin(GAMBOGE, 0.5), x, y, 4.5) + dots(SHELL, 0.8, `${x} ${y}`),
      ),
      at(
        49,
        48,
        10,
        1,
        mist(thin(PALE_GREEN, 0.7), 0, 20, 28),
        mist(GAMBOGE, 0, 21, 15),
        wash([OCHRE, GAMBOGE], '0 -12 7 -4 8 14 0 30! -8 14 -7 -4'),
        mist(SHELL, 0, 20, 8, 11),
        line(OCHRE, 0.5, '-7 2 0 4 7 2, -8 8 0 10 8 8, -7 14 0 16 7 14'),
        ...[1, -1].map((side) =>
          at(
            0,
            0,
            0,
            side,
            petal(thin(SHELL, 0.35), 10, '2 -10 11 2 21 17'),
            form([INK, WASH], '1 -13! 14 -11 26 -2 30 8! 17 5 6 -3', PALE_OCHRE, 0.6),
            line(thin(PALE_OCHRE, 0.5), 0.4, '4 -10 17 -4 27 5'),
            line(PALE_OCHRE, 0.6, '1 -23 6 -32 14 -35, 6 -16 13 -20! 15 -25'),
          ),
        ),
        dots(INK, 3.2, '0 -22'),
        wash([ORPIMENT, CINNABAR], '-7 -12! -6 -19 0 -21 6 -19 7 -12!'),
        leaf(INK, 2, '0 -20 0 -12'),
      ),
    ],
  },
  whirlpool: {
    line: [
      'After a summer storm the river spins, and takes one leaf round and round for a ride.',
      '一场大雨涨了河，水打着旋，带一片叶子转圈。',
      '一場大雨漲了河，水打著旋，帶一片葉子轉圈。',
    ],
    paint: () => [
      mist(PALE_BLUE, 50, 52, 50, 46),
      mist(thin(INDIGO, 0.9), 50, 54, 24, 19),
      times(16, (arm) => {
        const current = times(9, (step) => {
          const angle = arm * 2.4 + step * 0.55
          const reach = (45 - arm * 1.9) * 0.9 ** step
          return `${(50 + Math.cos(angle) * reach).toFixed(1)} ${(54 - reach / 9 + Math.sin(angle) * reach * 0.84).toFixed(1)} `
        })
        return (
          leaf(thin(arm % 3 ? AZURITE : MALACHITE, 0.3), 9 - arm * 0.4, current) +
          (arm % 2 ? leaf(SHELL, 1.3, current) : leaf(thin(INDIGO, 0.8), 0.7, current))
        )
      }),
      hills(INK, '3 96! 6 80! 14 73! 22 78! 25 86! 34 86! 42 96!'),
      dry(INK, 3, '14 74 15 84 10 92, 24 82 26 94'),
      strew(16, 32, 80, 9, 5, dots(SHELL, 0.8, '0 0')),
      grass('11 77', MALACHITE),
      wave(82, 84, -0.9),
      veinedLeaf(56, 30, 110, 18, [CINNABAR, GAMBOGE]),
    ],
  },
}
