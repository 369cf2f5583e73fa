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
  petal,
  round,
  stroke,
  thin,
  times,
  wash,
} from './brush.ts'
import { type Curves, chance } from './curves.ts'
import type { Leaves } from './leaf.ts'
import { farBirds, walker } from './motifs.ts'
import { blossoms, grass, veinedLeaf, willowWands } from './plants.ts'
import { cottage, hills, rain, water } from './scenery.ts'

/** It faces right. */
function chick(x: number, y: number, turn: number, size: number): string {
  return at(
    x,
    y,
    turn,
    size,
    stroke(INK, 0.7, '-2 5 -3 9! 0 10, 1 5 2 9! 5 9'),
    mist(GAMBOGE, -1, 0, 9, 8),
    wash([GAMBOGE, thin(GAMBOGE, 0.3)], '-8 -3! -2 -4 1 -8 5 -9 7 -5 6 1 2 6 -4 5'),
    mist(ORPIMENT, 3, -7, 3.5, 2.5),
    petal([thin(OCHRE, 0.2), OCHRE], 2.2, '1 -2 -2 -1 -6 -1, 1 -1 -1 1 -5 2'),
    stroke(INK, 1.2, '7 -6 10 -6'),
    dots(INK, 0.7, '4.6 -6'),
  )
}

function bee(x: number, y: number, turn: number): string {
  return at(
    x,
    y,
    turn,
    1,
    petal(thin(WASH, 0.4), 3, '0 0 -2 -6, 0 0 3 -5'),
    petal(GAMBOGE, 3, '5 2 -2 0'),
    line(INK, 0.7, '1 -1 0 2, 3 0 2 2, -1 1 -2 4'),
    dots(INK, 1.1, '-2 0'),
  )
}

function peachTrees(x: number, y: number): string {
  return (
    mist(thin(PINK, 0.7), x, y - 9, 11, 8) +
    at(x, y, 0, 1, stroke(INK, 1.2, '0 0 -1 -5 -5 -11, 0 -3 3 -7 3 -13')) +
    strew(20, x, y - 9, 8, 5, dots(thin(ROUGE, 0.5), 0.8, '0 0'))
  )
}

/** The paths between four fields, in the strokes of 田. */
const RIDGES: Curves =
  '23 29 14 50 6 89, 20 31 38 28 62 30 82 29, 78 28 87 54 94 89, 11 56 32 52 66 56 89 54, 51 27 49 46 53 72 49 93, 5 86 34 91 66 91 95 86'

export const SPRING: Leaves = {
  sprout: {
    line: [
      'The ice has hardly gone, and two small leaves are already shouldering the earth aside.',
      '冰才化开，两片嫩叶已经悄悄顶开了泥土。',
      '冰才化開，兩片嫩葉已經悄悄頂開了泥土。',
    ],
    paint: () => [
      mist(thin(GAMBOGE, 0.2), 50, 42, 44),
      hills(OCHRE, '12 92! 28 82 48 75 68 80 90 92!'),
      dry(INK, 3, '46 77 30 82 14 88, 55 77 70 82 86 87'),
      line([PALE_OCHRE, MALACHITE], 4, '50 80 53 66 49 54 50 44'),
      stroke(PINE, 0.8, '53 79 55 66 51 52'),
      wash([MALACHITE, PALE_GREEN, 20], '50 47! 30 44 16 33 9 19! 28 20 43 30'),
      wash([PALE_GREEN, PINE, 150], '50 47! 56 27 72 16 91 13! 85 31 69 43'),
      leaf(thin(PINE, 0.35), 7, '49 46 29 37 11 21'),
      stroke(PINE, 1, '50 48 33 33 14 22, 50 48 66 29 87 16'),
      stroke(
        thin(PINE, 0.7),
        0.5,
        '40 38 32 39 25 38, 34 34 31 28 27 24, 59 36 68 37 75 34, 65 30 66 24 70 20, 71 26 77 27 82 25',
      ),
      leaf([MALACHITE, GAMBOGE], 3, '50 45 48 36 51 27'),
      at(
        71,
        75,
        18,
        1,
        stroke(PALE_OCHRE, 3.4, '-9 -2 -5 3 9 4'),
        stroke(INK, 0.5, '-9 -1 -13 -6, -8 -1 -8 -7'),
        form([ORPIMENT, PALE_OCHRE], round(1, -2, 5), INK, 0.6),
        line(INK, 0.5, '1 -2 2 -1 0 1 -2 -2 1 -5 5 -3'),
      ),
      dots(INK, 0.9, '42 81 39 83 57 83 30 86'),
      grass('22 85 32 81', MALACHITE),
    ],
  },
  radish: {
    line: [
      'A bite of crisp radish on the first day of spring is called “biting the spring”.',
      '立春这天咬一口脆萝卜，就叫作“咬春”。',
      '立春這天咬一口脆蘿蔔，就叫作「咬春」。',
    ],
    paint: () => [
      mist(thin(WASH, 0.3), 54, 86, 36, 6),
      ...[-50, 48, -18, 14].map((turn, index) =>
        at(
          52,
          43,
          turn,
          0.92 + index * 0.04,
          wash(
            [index % 2 ? MALACHITE : PINE, thin(index > 1 ? PALE_GREEN : WASH, 0.8)],
            '0 -9! -5 -13 -2 -16! -8 -20 -4 -23! -8 -29 -4 -35 2 -37 7 -32 4 -25! 8 -22 3 -17! 5 -13',
          ),
          stroke([ROUGE, INK], 1.7, '0 2 -1 -15 1 -34'),
          stroke(INK, 0.5, '0 -17 -6 -21, 0 -19 6 -23, 0 -25 -5 -31, 0 -27 5 -32'),
        ),
      ),
      wash([ROUGE, CINNABAR], '52 41 66 46 72 59 65 74 48 86! 36 73 31 58 38 45'),
      mist(thin(PINK, 0.6), 46, 62, 13, 17),
      mist(thin(SHELL, 0.7), 49, 80, 7),
      stroke([PINK, ROUGE], 2.4, '49 81 45 90 35 93 22 90'),
      dry(ROUGE, 4, '62 48 67 60 58 76'),
      leaf(thin(INK, 0.5), 0.6, '33 63 38 66 45 68, 36 69 40 72 44 73, 51 76 56 75 61 73, 45 90 49 93 55 94'),
      stroke(thin(INK, 0.8), 1.2, '47 42 36 47 31 59 35 72, 58 42 68 48 72 60 66 73'),
      dry(INK, 2, '44 44 52 45 62 44'),
      form([SHELL, PALE_GREEN], round(78, 84, 9, 6), CINNABAR, 1.5),
      at(
        78,
        84,
        0,
        1,
        times(6, (ray) => at(0, 0, ray * 60, 1, leaf(PINK, 1.4, '0 0 4 1'))),
      ),
    ],
  },
  'spring-ox': {
    line: [
      'A clay ox was tapped with willow at the start of spring: time to get ploughing.',
      '立春用柳条打一打泥塑的春牛，催人下田。',
      '立春用柳條打一打泥塑的春牛，催人下田。',
    ],
    paint: () => [
      hills(WASH, '16 98! 21 70 38 52 64 52 80 70 86 98!'),
      dry(thin(INK, 0.6), 5, '30 60 23 74 20 92, 70 60 78 74 81 92'),
      ...[1, -1].map((side) =>
        at(
          50,
          0,
          0,
          side,
          stroke([PALE_OCHRE, INK], 10, '10 36 27 32 37 21 32 7'),
          line(thin(INK, 0.7), 0.6, '19 31 21 39, 23 30 26 37, 27 28 31 34, 30 25 35 29'),
          leaf([INK, WASH], 11, '14 43 26 47 39 45'),
          leaf(thin(PINK, 0.8), 3.5, '20 46 27 48 35 46'),
        ),
      ),
      wash([INK, WASH], '50 30 65 34 70 49 64 65 62 80 50 85 38 80 36 65 30 49 35 34'),
      mist(thin(PALE_OCHRE, 0.4), 50, 58, 8, 19),
      form([PALE_OCHRE, SHELL], '50 69 61 71 64 80 58 87 42 87 36 80 39 71', INK, 1.1),
      petal(INK, 3, '46 79 42 74, 54 79 58 74'),
      leaf(INK, 0.9, '41 82 50 84 59 82'),
      leaf(SHELL, 5, '43 56 39 53 33 53, 57 56 61 53 67 53'),
      dots(INK, 2.5, '39 54 61 54'),
      stroke(INK, 1, '44 55 39 51 32 53, 56 55 61 51 68 53'),
      dry(INK, 9, '50 36 50 46 49 58'),
      dots(SHELL, 0.6, '40 53 61 53'),
      leaf(CINNABAR, 3, '50 33 41 37 33 43, 50 33 60 37 66 44'),
      blossoms([ROUGE, CINNABAR], 9, '50 32', GAMBOGE),
      willowWands('60 84 72 83 83 87 90 92'),
    ],
  },
  umbrella: {
    line: [
      'Bamboo ribs, paper and tung oil: the rain sounds its best from underneath.',
      '竹作骨，纸作面，刷上桐油，撑开正好听雨。',
      '竹作骨，紙作面，刷上桐油，撐開正好聽雨。',
    ],
    paint: () => [
      rain(44, 50, 42, 46, 36),
      water(50, 89, 44, 5),
      at(
        50,
        16,
        10,
        1,
        wash([OCHRE, ORPIMENT], '-41 25! 0 15 41 25! 22 33 -22 33'),
        times(9, (rib) => line(INK, 0.4, `0 41 ${rib * 8 - 32} 27`)),
        line(OCHRE, 2, '0 20 0 62 -1 69 -6 71 -9 66'),
        line(INK, 0.7, '-1 42 1 42, -1 51 1 51, -1 60 1 60'),
        wash([CINNABAR, ORPIMENT, 30], '0 0! 22 8 42 25! 22 28 0 29 -22 28 -42 25! -22 8'),
        mist(thin(GAMBOGE, 0.7), 6, 18, 24, 10),
        times(13, (rib) =>
          line(
            thin(ROUGE, 0.7),
            0.5,
            `0 0 ${(rib - 6) * 3.9} ${12 - Math.abs(rib - 6) * 0.5} ${(rib - 6) * 6.8} ${29 - (rib - 6) ** 2 / 9}`,
          ),
        ),
        line(INK, 1, '-42 25 -22 28 0 29 22 28 42 25'),
        stroke(INK, 1.3, '-30 26 -20 19! -11 19! 2 11, -11 19 -3 23 9 22'),
        blossoms(SHELL, 3, '-20 18 -8 15 1 12 -2 23 10 21'),
        wash(INDIGO, '-6 3! -2 -1! -1 -5! 2 -5! 2 -1! 6 3! 0 4'),
      ),
      chick(19, 78, -8, 0.95),
      chick(58, 79, 12, -0.95),
    ],
  },
  'first-flower': {
    line: [
      'The magnolia cannot wait for its leaves, and flowers on a bare branch.',
      '玉兰等不及长叶，先在枝头捧出一朵花来。',
      '玉蘭等不及長葉，先在枝頭捧出一朵花來。',
    ],
    paint: () => [
      mist(thin(PALE_BLUE, 0.45), 50, 36, 42, 35),
      stroke([OCHRE, INK], 4, '40 96 49 82! 48 69! 51 54'),
      stroke(INK, 2.4, '48 84 34 78! 24 67, 49 79 64 76! 77 64'),
      dry(INK, 3, '40 96 49 82 49 62'),
      ...[-26, 24, -72, 66, -12, 14].map((turn, index) =>
        at(
          51,
          56,
          turn,
          [1.05, -1.08, 0.8, -0.85, 0.95, -0.85][index]!,
          form(
            [SHELL, index < 2 ? PINK : '#c9587c'],
            '0 0! -10 -13 -11 -28 -2 -42! 7 -31 8 -15',
            thin(ROUGE, 0.7),
            0.6,
          ),
          stroke(thin(ROUGE, 0.5), 0.7, '0 0 -2 -14 -2 -30, -1 -2 -6 -13 -7 -23'),
        ),
      ),
      leaf([ROUGE, PINK], 8, '76 66 82 57 84 45, 25 69 19 62 17 53'),
      leaf(
        [OCHRE, PALE_GREEN],
        3.5,
        '51 59 46 57 41 59, 51 59 56 56 61 58, 75 67 77 61 76 57, 26 70 20 68 16 65',
      ),
      dots(MALACHITE, 1, '46 83 51 72 63 75 35 80'),
      bee(84, 18, -20),
    ],
  },
  raindrop: {
    line: [
      'Spring rain is as precious as oil, farmers say. Every drop has a field waiting.',
      '都说春雨贵如油，每一滴都有田地在等。',
      '都說春雨貴如油，每一滴都有田地在等。',
    ],
    paint: () => [
      rain(22, 50, 48, 46, 34),
      water(50, 91, 36, 4),
      wash([PALE_BLUE, SHELL], '50 18! 57 36 72 54 73 72 62 84 50 86 37 83 27 71 29 53 43 36'),
      hills(AZURITE, '30 70! 37 56 43 59 53 47 61 58 67 56 73 70!'),
      hills(MALACHITE, '29 75! 33 66 44 63 55 69 66 66 71 75! 50 82'),
      leaf(INK, 1.8, '42 75 50 78 59 75'),
      walker(52, 77, CINNABAR, 0.7),
      stroke([AZURITE, PALE_BLUE], 1.3, '50 18 43 36 28 55 27 72 42 85, 50 18 57 36 72 54 73 72 57 86'),
      leaf(SHELL, 2.5, '44 41 35 51 32 62'),
      stroke(INK, 1, '4 5 16 8 30 7'),
      leaf([INK, PINE], 5, '27 7 40 10 51 20, 16 8 25 17 30 31'),
      leaf([PINE, thin(MALACHITE, 0.5)], 4, '28 7 44 3 62 7, 13 7 13 17 9 28'),
    ],
  },
  lightning: {
    line: [
      'One roll of spring thunder, and all that slept in the earth is said to turn over.',
      '一声春雷响，地下睡了一冬的小虫都翻了身。',
      '一聲春雷響，地下睡了一冬的小蟲都翻了身。',
    ],
    paint: () => [
      mist(thin(INDIGO, 0.6), 52, 42, 48, 38),
      rain(44, 54, 54, 40, 22),
      hills(thin(INDIGO, 0.7), '4 92! 16 74 26 79 44 84 64 70 76 65 86 76 97 92!'),
      mist(thin(SHELL, 0.6), 48, 50, 18, 30),
      stroke([GAMBOGE, SHELL], 1.4, '60 45 68 52! 66 57! 74 64, 40 46 31 53! 32 57! 23 63'),
      stroke(ORPIMENT, 7, '60 20 38 46! 62 44! 42 64! 46 66! 29 84'),
      stroke([GAMBOGE, SHELL], 5.4, '60 20 38 46! 62 44! 42 64! 46 66! 29 84'),
      strew(
        26,
        52,
        19,
        33,
        8,
        wash([thin(INDIGO, 0.08), thin(INK, 0.5)], '-12 2 -8 -3 -4 -3! 0 -7 6 -4! 11 -1 9 4 -2 5'),
        12,
      ),
      line(
        thin(SHELL, 0.6),
        0.7,
        '20 26 28 26 35 22 33 17 29 19 31 21, 84 24 73 24 66 19 69 15 73 17 71 19, 42 22 52 23 57 17 52 13 49 16 52 18',
      ),
      mist(thin(PALE_GREEN, 0.9), 64, 91, 32, 5),
      cottage(70, 88, 0.8),
      cottage(59, 91, 0.9),
      peachTrees(83, 92),
    ],
  },
  butterfly: {
    line: [
      'Zhuangzi dreamt he was a butterfly, and woke unsure who had dreamt whom.',
      '庄子梦见自己成了蝴蝶，醒来不知是谁梦见谁。',
      '莊子夢見自己成了蝴蝶，醒來不知是誰夢見誰。',
    ],
    paint: () => [
      leaf([PINE, thin(MALACHITE, 0.4)], 2, '94 97 82 86 58 88, 94 97 90 78 95 58, 92 97 72 93 46 96'),
      blossoms([SHELL, PINK], 5, '84 84 91 74'),
      ...[1, -0.94].map((side) =>
        at(
          49,
          47,
          -12,
          side * 0.96,
          stroke(INDIGO, 4, '20 22 25 31 24 41'),
          wash([thin(AZURITE, 0.6), INDIGO, 60], '1 0! 19 1 30 10 29 17! 26 23! 20 27! 13 28! 5 19'),
          mist(thin(PALE_BLUE, 0.9), 13, 11, 10),
          wash([SHELL, ORPIMENT, -25], '1 -2! 11 -20 28 -30 41 -30 40 -19 34 -8 30 1 15 3'),
          leaf([INK, INDIGO], 7, '22 -27 37 -27 36 -14 29 2'),
          stroke(
            thin(INK, 0.8),
            0.6,
            '2 -2 16 -18 32 -27, 2 -2 18 -12 36 -19, 2 -1 18 -6 34 -10, 2 0 16 -1 30 -2, 2 2 15 8 27 16, 2 2 11 13 18 25',
          ),
          stroke(INK, 1.3, '1 -3 11 -20 30 -30'),
          dots(SHELL, 1, '35 -27 38 -23 37 -18 35 -13 33 -8'),
          dots(ORPIMENT, 1.7, '25 14 22 20 15 23'),
          line(INK, 0.5, '0 -10 4 -22 10 -28'),
          dots(INK, 0.9, '10 -28 1 -10'),
        ),
      ),
      at(48, 47, -12, 1, leaf([INK, OCHRE], 4.5, '0 -11 0 2 0 19')),
    ],
  },
  pear: {
    line: [
      'A pear is eaten when the insects wake, to soothe the throat in the dry spring air.',
      '惊蛰吃个梨，润一润被春风吹干的嗓子。',
      '驚蟄吃個梨，潤一潤被春風吹乾的嗓子。',
    ],
    paint: () => [
      mist(thin(WASH, 0.4), 52, 88, 36, 6),
      wash(
        [PALE_GREEN, GAMBOGE, 70],
        '48 26 58 32 63 47 74 62 72 80 57 88 48 87 36 87 24 76 25 60 36 46 40 32',
      ),
      mist(thin(ORPIMENT, 0.5), 59, 71, 16),
      dry(thin(SHELL, 0.7), 6, '42 42 32 60 32 76'),
      line([INK, OCHRE], 1.3, '45 27 39 33 35 47 24 61 24 77 38 88, 53 27 59 34 64 48 75 64 71 81 56 89'),
      strew(30, 52, 66, 18, 18, dots(thin(OCHRE, 0.6), 0.4, '0 0')),
      stroke(INK, 2.4, '55 11 50 19 49 31'),
      veinedLeaf(53, 16, 105, 25, [PINE, PALE_GREEN]),
      mist(thin(PALE_GREEN, 0.6), 78, 81, 19, 13),
      stroke(INK, 1.6, '58 95 72 88! 82 86! 92 72'),
      blossoms(SHELL, 6, '72 86 84 80', OCHRE),
      dots(PINK, 1.5, '92 72 88 88'),
      bee(20, 36, 170),
    ],
  },
  kite: {
    line: [
      'Kites once carried bamboo whistles that sang like a zither, which gave them their name.',
      '纸鸢系上竹笛，风吹如筝鸣，从此就叫风筝。',
      '紙鳶繫上竹笛，風吹如箏鳴，從此就叫風箏。',
    ],
    paint: () => [
      mist(thin(PALE_BLUE, 0.55), 50, 36, 48, 34),
      hills(MALACHITE, '2 98! 12 89 28 87 44 92 60 98!'),
      line(WASH, 0.35, '50 36 38 60 20 80'),
      leaf([CINNABAR, ORPIMENT], 2.6, '47 61 52 74 68 76 76 86 93 89'),
      leaf([AZURITE, PALE_BLUE], 2, '47 61 48 77 61 83 67 92 80 95'),
      at(
        51,
        33,
        8,
        0.97,
        form([SHELL, PALE_OCHRE], '0 -27! 12 -13 28 -2! 13 13 0 31! -13 13 -28 -2! -12 -13'),
        times(4, (corner) =>
          at(
            0,
            corner === 2 ? 3 : corner % 2 ? -2 : 0,
            corner * 90,
            1,
            wash(
              corner % 2 ? [AZURITE, PALE_BLUE] : [CINNABAR, ORPIMENT],
              '0 -27! 9 -16! 5 -14 0 -17! -5 -14 -9 -16!',
            ),
          ),
        ),
        line(OCHRE, 0.7, '0 -29 0 31, -29 -2 0 -5 29 -2'),
        times(4, (corner) => at(0, 0, corner * 90 + 45, 1, leaf([PINE, PALE_GREEN], 5, '0 -4 0 -16'))),
        blossoms([ROUGE, PINK], 10, '0 0', GAMBOGE),
        leaf(CINNABAR, 1.3, '28 -2 32 6 38 9 41 17, -28 -2 -28 7 -23 13 -23 21'),
      ),
      walker(17, 90, CINNABAR, 1.1),
      line(CINNABAR, 1.2, '18 84 20 80'),
      farBirds('14 20 21 14'),
    ],
  },
  swallow: {
    line: [
      'Swallows remember the way, and often come back to last year’s eaves.',
      '燕子认得旧路，春来常回到去年的屋檐下。',
      '燕子認得舊路，春來常回到去年的屋簷下。',
    ],
    paint: () => [
      mist(thin(PALE_GREEN, 0.4), 22, 22, 22),
      willowWands('30 3 18 12 10 34, 36 3 28 12 24 26, 16 2 8 8 4 20'),
      times(7, (feather) =>
        stroke(
          [INK, thin(INDIGO, 0.75)],
          5,
          `${36 + feather} ${46 - feather * 3} ${46 + feather * 1.5} ${42 - feather * 4} ${53 + feather ** 2 * 0.7} ${43 - feather * 5.8}`,
        ),
      ),
      stroke(INK, 6, '35 49 39 29 55 16 80 7'),
      stroke(INK, 4, '58 52 74 46 94 33, 58 53 75 57 95 66'),
      form([SHELL, PALE_OCHRE], '17 53 30 47 50 48 68 53! 50 59 30 61', WASH, 0.5),
      wash([INK, INDIGO, 0], '15 50! 19 44 27 43 36 46 52 47 70 52! 50 54 34 54 25 51'),
      times(7, (feather) =>
        stroke(
          [INK, thin(INDIGO, 0.75)],
          5,
          `${38 + feather} ${55 + feather * 3} ${47 + feather * 1.5} ${60 + feather * 3.6} ${54 + feather ** 2 * 0.6} ${60 + feather * 5.4}`,
        ),
      ),
      stroke([INDIGO, INK], 6, '37 52 41 72 55 85 77 93'),
      petal(CINNABAR, 5.5, '15 51 20 54 27 55'),
      stroke(INK, 2, '17 50 9 51'),
      dots(SHELL, 1.4, '21 48'),
      dots(INK, 0.9, '21 48'),
      strew(6, 20, 80, 13, 11, petal([SHELL, PINK], 2.6, '0 0 3 2'), 180),
    ],
  },
  'standing-egg': {
    line: [
      'Eggs are stood on end at the equinox. With patience, any other day will do.',
      '春分到，蛋儿俏。其实只要耐心，哪天都立得住。',
      '春分到，蛋兒俏。其實只要耐心，哪天都立得住。',
    ],
    paint: () => [
      dry(OCHRE, 5, '6 87 50 86 96 88'),
      mist(thin(INK, 0.35), 48, 85, 22, 4),
      wash([SHELL, PALE_OCHRE, 30], '44 14 58 21 68 42 69 63 59 80 44 85 29 79 20 62 21 41 31 21'),
      mist(thin(ORPIMENT, 0.3), 54, 62, 15, 20),
      line([OCHRE, INK], 1.1, '46 14 31 21 21 41 20 62 29 79 42 85, 47 14 58 21 68 42 69 63 59 80 48 85'),
      stroke(INK, 1.6, '24 68 36 60! 44 49! 58 39, 36 60 48 63 59 59'),
      leaf(MALACHITE, 2.4, '44 49 40 43 41 36, 52 62 56 66 57 71, 54 42 55 36 59 33'),
      blossoms([ROUGE, PINK], 5, '35 58 49 46 52 60'),
      dots(ROUGE, 1.3, '59 39 60 59 28 65'),
      chick(84, 74, 12, -1.2),
    ],
  },
  willow: {
    line: [
      'A willow twig was a parting gift, for its name sounds like the word for “stay”.',
      '古人折柳送别，只因“柳”听起来像“留”。',
      '古人折柳送別，只因「柳」聽起來像「留」。',
    ],
    paint: () => [
      mist(thin(PALE_GREEN, 0.5), 50, 38, 44, 34),
      strew(22, 50, 40, 34, 16, leaf([thin(PALE_GREEN, 0.6), thin(MALACHITE, 0.15)], 5, '0 -14 0 18'), 6),
      water(68, 88, 30, 5),
      hills(MALACHITE, '10 96! 26 86 48 83 62 88 70 96!'),
      stroke([OCHRE, INK], 8, '45 88 50 72 46 54 51 36 49 16'),
      dry(INK, 6, '43 89 49 72 45 54 50 36'),
      stroke(INK, 2, '48 46 38 26 26 20 16 28, 50 38 61 20 74 19 83 30, 50 28 43 12 32 12, 50 24 57 9 67 11'),
      willowWands(
        '26 20 14 32 10 66, 32 22 22 38 20 74, 36 11 28 24 29 60, 44 14 37 28 37 48, 74 19 86 34 91 68, 66 19 77 38 81 76, 60 9 69 24 71 62, 52 14 60 28 61 52',
      ),
      grass('34 87 56 87'),
      leaf(INK, 2, '68 86 78 89 90 85'),
      walker(80, 88, AZURITE, 0.8),
      walker(27, 88, CINNABAR, 0.9),
    ],
  },
  'arched-bridge': {
    line: [
      'Half the ring is stone and half is reflection. A boat slips through the middle.',
      '半圆是石桥，半圆是倒影，小船从当中穿过。',
      '半圓是石橋，半圓是倒影，小船從當中穿過。',
    ],
    paint: () => [
      hills(PALE_BLUE, '30 40! 50 18 60 21 74 10 86 22 98 40!'),
      water(50, 76, 48, 13),
      times(9, (row) => {
        const gap = Math.sqrt(Math.max(0, 400 - row ** 2 * 8))
        return leaf(
          thin(INDIGO, 0.5 - row * 0.04),
          2.2,
          `${5 + row * 3} ${68 + row * 3} ${51 - gap} ${68 + row * 3}, ${95 - row * 3} ${68 + row * 3} ${49 + gap} ${68 + row * 3}`,
        )
      }),
      form(
        [PALE_OCHRE, WASH],
        '4 66! 5 58! 22 49 36 36 50 32 64 36 78 49 95 58! 96 66! 70 66! 65 51 50 43 35 51 30 66!',
      ),
      times(11, (stone) => at(50, 65, stone * 16 - 80, 1, line(thin(INK, 0.7), 0.5, '0 -21 0 -27'))),
      line(INK, 0.6, '24 65 30 47 50 37 70 47 76 65, 5 53 22 44 36 31 50 27 64 31 78 44 95 53'),
      dry(thin(INK, 0.6), 5, '6 62 24 60, 94 62 76 60'),
      each('6 58 15 53 24 47 33 39 43 33 57 33 67 39 76 47 85 53 94 58', (x, y) =>
        line(INK, 1.2, `${x} ${y - 7} ${x} ${y}`),
      ),
      walker(50, 32, CINNABAR, 1.2),
      stroke(INK, 3, '38 67 50 70 64 66'),
      wash(OCHRE, '43 68! 45 63 52 63 54 68!'),
      walker(58, 68, AZURITE, 0.8),
      willowWands('3 5 16 8 24 28, 3 6 12 14 15 38, 3 8 6 20 6 42'),
      grass('8 68 84 68 92 68'),
    ],
  },
  pavilion: {
    line: [
      'A pavilion is for pausing. It has no walls, so the view comes in from every side.',
      '亭者，停也。四面不砌墙，好让山水都进来。',
      '亭者，停也。四面不砌牆，好讓山水都進來。',
    ],
    paint: () => [
      hills(PALE_BLUE, '2 76! 14 50 24 56 42 64 60 54 72 58 86 44 98 76!'),
      hills(MALACHITE, '6 98! 15 84 30 79 70 79 86 85 95 98!'),
      dry(INK, 3, '26 83 16 87 10 95, 74 83 84 88 90 95'),
      line(OCHRE, 1.6, '40 42 40 76, 60 42 60 76'),
      line(CINNABAR, 2.6, '29 42 28 78, 71 42 72 78'),
      line(
        OCHRE,
        0.8,
        '28 69 40 69, 60 69 72 69, 28 73 40 73, 60 73 72 73, 34 69 34 77, 66 69 66 77, 29 52 35 46! 65 46! 71 52',
      ),
      walker(50, 77, AZURITE, 1.5),
      form([SHELL, WASH], '23 77! 77 77! 79 83! 21 83!'),
      line(INK, 0.6, '43 80 57 80, 42 86 58 86, 40 90 59 90'),
      line(MALACHITE, 3, '27 43 73 43'),
      wash([INK, thin(INDIGO, 0.7)], '50 13! 60 27 75 35 91 30! 80 41 50 42 20 41 9 30! 25 35 40 27'),
      times(11, (row) => line(thin(SHELL, 0.45), 0.5, `50 16 ${40 + row * 2} 30 ${23 + row * 5.4} 41`)),
      stroke(INK, 1.8, '50 13 40 27 24 35 7 28, 50 13 60 27 76 35 93 28'),
      dots(GAMBOGE, 2.2, '50 12'),
      peachTrees(13, 83),
      farBirds('78 14 85 18'),
    ],
  },
  teapot: {
    line: [
      'Tea picked before Grain Rain is tender, and a pot of it tastes of the whole spring.',
      '谷雨前采的茶正嫩，一壶泡出满山春色。',
      '穀雨前採的茶正嫩，一壺泡出滿山春色。',
    ],
    paint: () => [
      mist(thin(WASH, 0.4), 52, 80, 40, 6),
      leaf(thin(WASH, 0.35), 2, '12 36 9 27 16 18 13 7, 16 33 17 27 23 21 23 13'),
      line([INK, OCHRE], 4.5, '74 46 87 42 92 53 86 66 76 70'),
      form([OCHRE, INK], '32 54! 23 52 19 41! 10 40! 14 47 17 62 32 71!'),
      form(
        ['#b9724a', '#5c3424', 60],
        '41 37! 67 37! 77 45 81 57 78 70 68 79! 40 79! 30 70 27 57 31 45',
        INK,
        1.3,
      ),
      mist(thin(PALE_OCHRE, 0.6), 43, 52, 14, 12),
      dry(INK, 5, '74 47 76 63 64 76'),
      form([PALE_OCHRE, OCHRE], round(54, 26, 4, 3)),
      form(['#b9724a', OCHRE], '39 38! 44 31 54 29 64 31 69 38! 54 40', INK, 1.2),
      leaf(
        thin(PALE_OCHRE, 0.85),
        1.2,
        '54 70 50 58 41 54, 54 70 55 57 62 48, 54 70 61 61 70 60, 53 70 46 65 39 66',
      ),
      form([SHELL, PALE_BLUE], '13 77! 35 77! 32 86 28 91! 20 91! 16 86'),
      form(PALE_GREEN, round(24, 77, 11, 2.5), INK, 0.6),
      dots(AZURITE, 1, '19 84 24 86 29 84'),
      veinedLeaf(72, 91, 75, 15),
      veinedLeaf(72, 91, -80, 12),
    ],
  },
  'field-character': {
    line: [
      'The character 田 is a picture of fields: four plots, and the paths between them.',
      '“田”字就是一幅画：四块地，两道田埂。',
      '「田」字就是一幅畫：四塊地，兩道田埂。',
    ],
    paint: () => [
      hills(AZURITE, '4 32! 18 13 28 17 42 6 56 18 72 14 96 32!'),
      wash([thin(GAMBOGE, 0.5), GAMBOGE], '22 31! 36 28 50 29! 48 40 49 52! 30 51 14 55! 16 42'),
      wash([thin(PALE_GREEN, 0.6), MALACHITE], '52 29! 66 31 79 30! 84 41 86 53! 68 55 51 52! 50 40'),
      hills(PALE_BLUE, '13 57! 30 53 49 54! 52 72 49 91! 28 91 7 86! 9 70'),
      hills(PALE_BLUE, '51 54! 68 57 86 55! 92 70 93 86! 72 91 51 91! 54 72'),
      strew(60, 33, 41, 14, 9, dots(thin(OCHRE, 0.5), 0.5, '0 0')),
      times(5, (row) => dry(PINE, 1.2, `53 ${33 + row * 4} 66 ${35 + row * 4} ${81 + row} ${34 + row * 4}`)),
      times(20, (tuft) =>
        grass(
          `${17 + (tuft % 5) * 7 - (tuft > 9 ? 2 : 0)} ${63 + Math.floor(tuft / 5) * 7 + chance(tuft)}`,
          MALACHITE,
          0.6,
        ),
      ),
      grass('58 63 65 64 72 64 80 63 59 71 66 72 59 79', MALACHITE, 0.6),
      leaf([PALE_GREEN, MALACHITE], 3, RIDGES),
      dry(INK, 1.4, RIDGES),
      leaf(thin(AZURITE, 0.6), 0.6, '68 82 77 84 87 82'),
      at(79, 82, 25, -1, walker(0, 0, CINNABAR, 1.5)),
      cottage(70, 29, 0.8),
      peachTrees(84, 32),
      peachTrees(12, 54),
    ],
  },
  peony: {
    line: [
      'The peony opens around Grain Rain, and so is also called the Grain Rain flower.',
      '牡丹总在谷雨前后开，所以又叫“谷雨花”。',
      '牡丹總在穀雨前後開，所以又叫「穀雨花」。',
    ],
    paint: () => [
      stroke([OCHRE, INK], 2.6, '46 97 51 80 50 56'),
      stroke(INK, 1.2, '49 86 32 76, 50 80 68 73'),
      ...[-135, -45, -90].map((turn) => veinedLeaf(33, 77, turn, 20, [PINE, WASH])),
      ...[135, 45, 90].map((turn) => veinedLeaf(67, 73, turn, 22, [PINE, PALE_GREEN])),
      mist(thin(PINK, 0.4), 50, 38, 42, 35),
      times(4, (ring) =>
        times(9 - ring, (index) => {
          const turn = (index * 360) / (9 - ring) + ring * 33
          const size = (1 - ring * 0.2) * (0.86 - Math.cos(turn / 57) * 0.1 + chance(index + ring) * 0.13)
          return at(
            50 - ring * 1.5 + Math.sin(turn / 57) * (7 - ring * 2),
            41 - ring * 3,
            turn + chance(index * 3 + ring) * 16,
            size,
            wash(
              [ring > 1 ? PINK : '#fbdcd8', ROUGE],
              '0 4! -13 -19 -17 -29 -12 -35 -8 -35! -3 -39 3 -36! 9 -37 12 -33! 17 -28 13 -18',
            ),
            stroke(thin(ROUGE, 0.3), 0.6, '0 -12 -6 -24 -8 -34, 1 -12 3 -24 3 -35'),
          )
        }),
      ),
      mist(ROUGE, 45, 32, 8, 7),
      strew(22, 45, 31, 6, 4, dots(GAMBOGE, 0.8, '0 0')),
      bee(89, 12, -30),
    ],
  },
}
