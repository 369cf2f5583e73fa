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
import { chance } from './curves.ts'
import type { Leaves } from './leaf.ts'
import { shadow, sparrow, steam, tassel, walker } from './motifs.ts'
import { bamboo, blossoms, pines } from './plants.ts'
import { cottage, hills, PALE_GOLD, roof, snow, snowfall } from './scenery.ts'

const SKIN = '#f6d9bc'

export const WINTER: Leaves = {
  'winter-mountains': {
    line: [
      'Painters say that hills smile in spring, and in winter look asleep.',
      '画家说，春天的山像在笑，冬天的山像睡着了。',
      '畫家說，春天的山像在笑，冬天的山像睡著了。',
    ],
    paint: () => [
      snowfall(),
      hills(thin(INDIGO, 0.45), '4 72! 12 46 20 39 34 60 74 50 86 32 97 70!'),
      each('55 12 72 38 37 40 55 55 20 64 82 66', (x, y, index) =>
        at(
          x,
          y,
          0,
          (index % 2 ? -1 : 1) * (1.25 - index * 0.11),
          wash(
            [SHELL, thin(SHELL, index > 3 ? 0 : 0.85)],
            '-22 42! -16 24 -11 20 -8 7 -1 0 5 3 8 14 13 18 20 42!',
          ),
          hills(thin(AZURITE, 0.5), '1 1! 5 3 8 14 13 18 19 40! 2 40! 5 26 0 17 2 9'),
          stroke(
            thin(INDIGO, 0.8),
            0.9,
            '0 0 -8 7! -11 20! -16 24! -20 36, 0 0 5 3! 8 14! 13 18! 17 32, 2 6 0 17! 5 26! 3 34',
          ),
          dry(thin(INDIGO, 0.7), 3, '-5 10 -6 22 -12 32, 6 16 10 26 11 36'),
          dots(INK, 0.7, '-8 8 -9 11 9 14 12 16 -15 22'),
        ),
      ),
      mist(SHELL, 50, 90, 48, 9),
      pines('13 90 20 93 72 90 86 92', 1.4),
      cottage(60, 90, 1),
      mist(ORPIMENT, 57, 87, 2.5),
      walker(40, 94, CINNABAR),
    ],
  },
  icicles: {
    line: [
      'Snow melts by day and freezes by night, so icicles grow a drop at a time.',
      '檐上的雪化了又冻，一滴一滴，挂成了冰凌。',
      '簷上的雪化了又凍，一滴一滴，掛成了冰凌。',
    ],
    paint: () => [
      snowfall(),
      each('13 26 23 50 33 24 44 62 55 38 65 22 75 30 85 46', (x, length) =>
        at(
          x,
          28,
          0,
          1,
          form(
            [PALE_BLUE, SHELL],
            `-5 0! 5 0! 3 ${length / 3} 2 ${length / 2} 0 ${length}! -2 ${length * 0.6} -3 ${length / 4}`,
            thin(AZURITE, 0.8),
            0.55,
          ),
          stroke(SHELL, 1.6, `-1 4 -1 ${length * 0.7}`),
        ),
      ),
      wash(INDIGO, '7 18! 93 18! 92 28! 8 28!'),
      times(
        9,
        (index) => form(WASH, round(10 + index * 10, 27, 4)) + dots(INK, 1.3, `${10 + index * 10} 27`),
      ),
      snow('5 21 10 13 30 10 56 11 80 9 94 15 94 22 82 21 72 24 58 21 44 23 28 21 16 24'),
      petal([PALE_BLUE, AZURITE], 2, '23 81 23 85, 44 92 44 96'),
      stroke(INK, 1.6, '95 92 80 86 60 87, 82 87 76 79'),
      dots(CINNABAR, 1.5, '62 85 65 89 60 90 84 83 87 85'),
      sparrow(72, 86, 0, 1.05),
    ],
  },
  'wine-jar': {
    line: [
      'Rice wine is set to brew as winter begins, then sealed under clay to wait.',
      '立冬酿下的黄酒，封上泥头，越陈越香。',
      '立冬釀下的黃酒，封上泥頭，越陳越香。',
    ],
    paint: () => [
      shadow(50, 89, 40),
      bamboo(14, 84, -1.3),
      wash([OCHRE, INK, 60], '38 25! 60 25! 62 32 77 41 81 58 74 77 64 89! 34 89! 24 77 17 58 21 41 36 32'),
      wash(
        [thin(PALE_OCHRE, 0.9), thin(OCHRE, 0.9)],
        '23 74! 31 78 36 75 44 80 54 77 62 80 75 74! 64 89! 34 89!',
      ),
      mist(thin(PALE_OCHRE, 0.6), 30, 47, 9, 12),
      dry(INK, 5, '68 38 77 56 69 80'),
      line(INK, 1.3, '36 32 21 41 17 58 25 78 34 89, 33 89 50 90 65 89'),
      form([CINNABAR, ROUGE], '36 24! 33 15 49 11 65 15 62 24! 70 33! 59 31! 51 35! 42 31! 28 33!', ROUGE),
      line(GAMBOGE, 1.4, '35 23 49 26 63 23, 60 24 68 24 73 31'),
      wash(CINNABAR, '49 40! 66 57! 49 74! 32 57!'),
      at(49, 57, 0, 1, outline(GAMBOGE, 0.8, '0 -13! 13 0! 0 13! -13 0!'), blossoms(GAMBOGE, 7, '0 0')),
      form([SHELL, PALE_BLUE], '73 83! 93 83! 88 92 78 92', AZURITE),
      form(GAMBOGE, round(83, 83, 10, 2.4), AZURITE),
      steam(83, 79, 0.45),
    ],
  },
  snowflake: {
    line: [
      'Most flowers have five petals, the ancients noticed, but snow has six.',
      '古人早就留意到：花多是五瓣，雪花却是六瓣。',
      '古人早就留意到：花多是五瓣，雪花卻是六瓣。',
    ],
    paint: () => {
      const flake = wheel(
        6,
        line(SHELL, 2.2, '0 0 0 -36'),
        mirrored(
          0,
          0,
          leaf(SHELL, 2.6, '0 -14 6 -18 11 -24, 0 -22 4 -26 8 -31, 0 -29 5 -35'),
          line(SHELL, 0.9, '0 -12 5 -9'),
        ),
        petal(SHELL, 3, '0 -32 0 -40'),
      )
      return [
        mist(thin(AZURITE, 0.9), 50, 50, 50),
        snowfall(),
        wash([thin(INDIGO, 0.5), thin(AZURITE, 0.3)], '48 7 76 14 92 42 84 76 56 93 22 84 7 52 18 20'),
        at(50, 50, 6, 0.98, flake),
        dots(SHELL, 3, '50 50'),
        dry(AZURITE, 4, '34 9 14 25 7 54 20 82 44 93'),
        at(80, 54, 20, 0.13, flake),
        at(22, 45, 0, 0.11, flake),
        stroke(INK, 1.8, '96 92 84 86! 70 90, 84 86 88 76'),
        blossoms([ROUGE, PINK], 4.5, '78 87 88 78'),
      ]
    },
  },
  'lattice-window': {
    line: [
      'Red paper flowers go up in the window, and it is spring indoors first.',
      '窗格上贴起红窗花，屋里先有了春意。',
      '窗格上貼起紅窗花，屋裡先有了春意。',
    ],
    paint: () => [
      mist(thin(WASH, 0.4), 50, 50, 50),
      wash([SHELL, PALE_GOLD], '14 14! 86 14! 86 86! 14 86!'),
      mist(thin(ORPIMENT, 0.4), 50, 54, 36),
      at(
        50,
        50,
        0,
        1,
        wheel(
          4,
          line(
            OCHRE,
            1.4,
            '-36 -28 -20 -28! -20 -36, -28 -36 -28 -20! -36 -20, -28 -20 -20 -20! -20 -28, -20 -28 20 -28, -7 -36 -7 -28, 7 -36 7 -28, 0 -28 0 -23, -20 -20 -16 -16',
          ),
          line([OCHRE, INK], 4, '-39 -37 0 -36 39 -37'),
        ),
        outline(OCHRE, 1.8, round(0, 0, 23)),
        wheel(
          8,
          wash(CINNABAR, '0 0! 7 -13 0 -20! -7 -13'),
          leaf(SHELL, 2, '0 -7 0 -17'),
          leaf(SHELL, 0.8, '2 -9 4 -14, -2 -9 -4 -14'),
          dots(CINNABAR, 1.3, '7 -18'),
        ),
        wheel(8, dots(SHELL, 0.9, '0 -3.5')),
      ),
      snow('8 88 16 83 34 85 56 83 78 85 90 83 93 90 70 92 40 91 18 92'),
      snow('9 13 20 8 50 9 80 8 91 13 70 14 30 14'),
      sparrow(78, 85, 0, 0.9),
    ],
  },
  mitten: {
    line: [
      'Four fingers share one room in a mitten, and keep each other warm.',
      '四个指头挤在一间屋里，比分开住暖和。',
      '四個指頭擠在一間屋裡，比分開住暖和。',
    ],
    paint: () => [
      snowfall(),
      line(CINNABAR, 0.9, '68 84 82 90 92 78 86 68 82 75 90 74 93 56'),
      at(
        52,
        50,
        5,
        1,
        form(
          [CINNABAR, ROUGE],
          '-16 24! -24 12 -34 -4 -34 -15 -26 -15 -17 -3! -17 -24 -8 -38 8 -39 20 -28 23 -2 19 24!',
          ROUGE,
        ),
        mist(thin(ORPIMENT, 0.6), -3, -22, 14),
        snow('-15 -29 -8 -39 8 -40 19 -30 9 -33 2 -31 -6 -33'),
        times(63, (index) =>
          at(
            (index % 7) * 4.6 - 11,
            Math.floor(index / 7) * 6 - 28,
            0,
            1,
            line(thin(PINK, 0.45), 0.6, '-1 0 0 2! 1 0'),
          ),
        ),
        line(SHELL, 1.2, '-17 13 -12 8! -7 13! -2 8! 3 13! 8 8! 13 13! 18 8! 21 11'),
        line(GAMBOGE, 1.4, '-19 17 2 18 20 17'),
        blossoms(SHELL, 9, '3 -12', CINNABAR),
        form([SHELL, PALE_OCHRE], '-18 23 2 23 21 23 22 31 20 39 2 40 -17 39 -19 31', OCHRE),
        times(9, (index) => at(index * 4 - 14, 26, 0, 1, line(thin(OCHRE, 0.6), 0.7, '0 0 -.5 6 0 12'))),
      ),
      sparrow(23, 31, -5, 0.9),
    ],
  },
  snowball: {
    line: [
      'Snow on the point of melting sticks best, and rolls the biggest ball.',
      '将化未化的雪最黏，滚出的雪球也最大。',
      '將化未化的雪最黏，滾出的雪球也最大。',
    ],
    paint: () => [
      snowfall(),
      mist(SHELL, 50, 84, 50, 14),
      mist(thin(AZURITE, 0.4), 56, 84, 36, 5),
      snow(round(59, 53, 32)),
      leaf(thin(PALE_BLUE, 0.5), 10, '82 36 84 60 68 78 42 77'),
      dry(PALE_BLUE, 5, '46 28 72 30 84 54 70 78, 42 66 42 44 60 38 70 52 58 62'),
      dots(OCHRE, 0.6, '74 40 50 72 78 62'),
      child(16, 86, 1.1),
      sparrow(62, 22, 0, 0.7),
      dots(thin(AZURITE, 0.4), 1.2, '8 91 14 93 20 91'),
    ],
  },
  firecracker: {
    line: [
      'The first firecrackers were bamboo stems, which burst with a bang in the fire.',
      '最早的爆竹真是竹子，扔进火里噼啪作响。',
      '最早的爆竹真是竹子，扔進火裡劈啪作響。',
    ],
    paint: () => {
      const cracker =
        form([CINNABAR, ROUGE, 0], '-16 -26! 16 -26! 16 26! 0 30 -16 26!', ROUGE) +
        dry(ORPIMENT, 5, '-10 -22 -10 26') +
        line(GAMBOGE, 3, '-16 -18 0 -15 16 -18, -16 19 0 23 16 19') +
        form(PALE_OCHRE, round(0, -26, 16, 4.5), ROUGE) +
        outline(CINNABAR, 0.7, round(0, -26, 9, 2.3))
      return [
        shadow(48, 89, 42),
        child(85, 88, 0.8),
        at(17, 80, -20, 0.3, cracker),
        at(
          46,
          60,
          5,
          1,
          cracker,
          outline(GAMBOGE, 1, '0 -10! 11 3! 0 16! -11 3!'),
          blossoms(GAMBOGE, 6, '0 3'),
        ),
        line(INK, 1.3, '48 34 50 24 60 23 70 17'),
        mist(thin(GAMBOGE, 0.7), 72, 17, 17),
        at(
          72,
          17,
          0,
          1,
          times(13, (index) =>
            at(
              0,
              0,
              index * 28,
              1 + chance(index) * 0.35,
              leaf([CINNABAR, GAMBOGE], 1.3, '0 -2 0 -10'),
              dots(ORPIMENT, 0.6, '2 -12'),
            ),
          ),
        ),
        strew(16, 50, 91, 40, 4, line(CINNABAR, 1.3, '-1 0 1 0'), 90),
        strew(7, 80, 40, 9, 9, line(CINNABAR, 1.3, '-1 0 1 0'), 90),
      ]
    },
  },
  snowman: {
    line: [
      'After a snowfall we build snowmen. In the Song dynasty, people built snow lions.',
      '如今下了雪堆雪人，宋朝人爱堆的是雪狮子。',
      '如今下了雪堆雪人，宋朝人愛堆的是雪獅子。',
    ],
    paint: () => [
      snowfall(),
      mist(SHELL, 50, 88, 48, 11),
      stroke(INK, 1.8, '30 58 18 50 9 40, 18 50 9 51, 70 58 82 51 92 48, 82 51 85 43'),
      snow('50 44 69 52 77 72 68 88 50 91 31 88 23 72 31 52'),
      dry(PALE_BLUE, 7, '68 58 71 76 60 86 40 86'),
      snow(round(50, 33, 18, 16)),
      line([CINNABAR, ROUGE], 6, '33 45 49 51 67 45, 60 49 65 58 63 70'),
      line(GAMBOGE, 0.9, '61 63 67 64, 61 66 66 67'),
      at(
        47,
        20,
        -12,
        1,
        form([GAMBOGE, PALE_OCHRE], '-24 2! -10 -5 0 -13! 10 -5 24 2! 0 4', OCHRE),
        line(OCHRE, 0.5, '0 -12 -12 3, 0 -12 -3 3, 0 -12 6 3, 0 -12 15 2'),
      ),
      each('39 38 61 37', (x, y) => mist(thin(PINK, 0.9), x, y, 5)),
      dots(INK, 1.7, '43 31 56 30 48 62 47 71 48 80'),
      stroke(ORPIMENT, 3.4, '49 35 60 36'),
      dots(INK, 0.6, '44 40 47 42 51 42 54 41'),
      sparrow(86, 50, 0, 0.7),
    ],
  },
  'sweet-rice-balls': {
    line: [
      'In the south, a bowl of these at midwinter makes you one year older.',
      '南方人说，吃了冬至的汤圆，就长了一岁。',
      '南方人說，吃了冬至的湯圓，就長了一歲。',
    ],
    paint: () => [
      shadow(50, 89, 34),
      steam(48, 32, 1),
      form([OCHRE, PALE_OCHRE], round(50, 46, 38, 13), INK),
      line([AZURITE, PALE_BLUE], 5, '68 46 80 34 91 22'),
      each('36 38 54 36 25 46 69 44 42 49 58 50', (x, y, index) =>
        form(index % 4 === 1 ? [SHELL, PINK] : [SHELL, '#eee4d2'], round(x, y, 9, 8.5), OCHRE, 0.55),
      ),
      form(OCHRE, '37 80! 63 80! 62 89! 38 89!'),
      form([CINNABAR, ROUGE], '12 47! 28 56 50 59 72 56 88 47! 81 68 64 82 36 82 19 68', INK, 1),
      dry(ORPIMENT, 5, '19 57 26 70 38 78'),
      line(GAMBOGE, 0.9, '15 53 30 60 50 62 70 60 85 53, 42 78 54 71 74 66'),
      leaf(GAMBOGE, 2, '54 71 52 65, 54 71 62 76, 62 68 70 72, 48 74 40 69, 66 67 62 64'),
      strew(12, 48, 43, 20, 7, dots(GAMBOGE, 0.7, '0 0')),
    ],
  },
  dumpling: {
    line: [
      'Eat dumplings at midwinter, northerners say, or the frost will have your ears.',
      '北方人说，冬至吃了饺子，就不怕冻耳朵。',
      '北方人說，冬至吃了餃子，就不怕凍耳朵。',
    ],
    paint: () => {
      const dumpling =
        form(
          [SHELL, '#eed9b2'],
          '-35 2! -28 -4 -23 -13 -16 -14 -10 -21 -2 -19 5 -22 12 -17 20 -16 25 -7 35 1! 24 14 0 21 -24 14',
          OCHRE,
          1,
        ) +
        leaf(thin(PALE_OCHRE, 0.45), 6, '-32 3 -14 -5 0 -8 14 -5 32 3') +
        mist(thin(PALE_GREEN, 0.4), 0, 9, 22, 9) +
        stroke(
          thin(OCHRE, 0.8),
          1.1,
          '-27 -4 -22 -2 -19 3, -16 -14 -12 -9 -11 -2, -2 -19 0 -12 -1 -4, 12 -17 12 -10 9 -3, 24 -8 21 -3 17 1',
        ) +
        dry(PALE_OCHRE, 4, '-20 11 0 15 22 11')
      return [
        shadow(50, 82, 44),
        form([PALE_GREEN, MALACHITE], round(50, 65, 44, 19), PINE),
        outline(thin(SHELL, 0.6), 0.9, round(50, 64, 40, 16)),
        steam(48, 32, 1),
        at(32, 46, -22, 0.62, dumpling),
        at(70, 46, 20, 0.62, dumpling),
        at(50, 60, -4, 0.88, dumpling),
        stroke([CINNABAR, INK], 1.8, '92 84 34 92, 93 88 35 95'),
        form(SHELL, round(18, 88, 10, 5), AZURITE),
        wash(OCHRE, round(18, 88, 7, 3)),
      ]
    },
  },
  'red-lantern': {
    line: [
      'Red lanterns hang at the door all night, to light the last traveller home.',
      '门前的红灯笼亮上一夜，等着晚归的人。',
      '門前的紅燈籠亮上一夜，等著晚歸的人。',
    ],
    paint: () => [
      snowfall(),
      mist(thin(ORPIMENT, 0.6), 50, 48, 44, 36),
      stroke(INK, 3, '6 14 28 8! 52 11! 72 7 90 11'),
      leaf(SHELL, 2.4, '8 11 28 6 48 8, 56 8 72 5 86 8'),
      line(INK, 0.9, '50 10 50 22'),
      tassel(50, 72, 23),
      wash([CINNABAR, ROUGE], round(50, 47, 33, 25)),
      mist(ORPIMENT, 49, 48, 26, 21),
      leaf(SHELL, 3.5, '21 35 30 27 41 23, 59 23 70 27 78 34'),
      mist(thin(GAMBOGE, 0.9), 49, 50, 14),
      mirrored(
        50,
        0,
        line(
          thin(ROUGE, 0.8),
          0.8,
          '2 23 6 47 2 71, 6 23 15 34 17 48 14 61 6 71, 10 24 23 34 27 48 22 61 10 70',
        ),
      ),
      form([GAMBOGE, OCHRE], '38 19! 62 19! 62 25! 38 25!, 39 69! 61 69! 61 75! 39 75!'),
      blossoms([ROUGE, PINK], 4, '20 12 76 10 84 14'),
    ],
  },
  'plum-blossom': {
    line: [
      'Colour in one plum petal a day from midwinter: after eighty-one, it is spring.',
      '冬至起每天染一瓣梅花，染完八十一瓣就是春天。',
      '冬至起每天染一瓣梅花，染完八十一瓣就是春天。',
    ],
    paint: () => [
      snowfall(),
      stroke([INK, OCHRE], 7, '8 94 22 76! 34 68! 42 52! 58 40! 70 20'),
      dry(INK, 6, '8 94 22 76 34 68 42 52'),
      stroke(INK, 2.6, '33 69 52 74! 66 70! 90 78, 41 54 30 44! 22 24, 57 41 74 42 90 34, 22 77 14 62 15 52'),
      stroke(INK, 1.1, '66 26 80 8, 52 74 58 88, 30 44 14 40, 50 46 47 26'),
      leaf(SHELL, 2.2, '12 84 21 73 32 66, 42 49 55 39, 40 68 52 72 60 70'),
      blossoms([ROUGE, PINK], 9, '68 24 28 42 68 71'),
      blossoms([PINK, SHELL], 5.5, '54 32 80 39 56 80 22 27 15 60 81 76'),
      dots(ROUGE, 1.9, '79 10 47 27 88 35 88 77 15 53 14 40 58 88'),
      dots(INK, 1, '19 76 30 73 38 55 46 52 24 79'),
      sparrow(49, 72, 6, -0.9),
    ],
  },
  'snowy-pine': {
    line: [
      'Only when the year turns cold do you see that the pine has stayed green.',
      '到了天寒地冻，才看出松树一直青着。',
      '到了天寒地凍，才看出松樹一直青著。',
    ],
    paint: () => {
      const bough =
        mist(thin(PINE, 0.7), 0, 2, 17, 6) +
        each('-11 2 -4 4 4 4 11 2', (x, y) =>
          at(
            x,
            y - 2,
            0,
            1,
            times(8, (index) => at(0, 0, index * 24 + 96, 1, stroke(PINE, 0.7, '0 0 0 -7'))),
          ),
        ) +
        snow('-15 1 -10 -3 -4 -4 1 -7 8 -4 15 0 10 2 4 0 -2 2 -8 0')
      return [
        snowfall(),
        mist(SHELL, 50, 90, 46, 9),
        stroke([OCHRE, INK], 8, '48 92 52 74 47 54 52 36 50 12'),
        strew(14, 50, 76, 2, 15, line(INK, 0.6, '-2 0 0 1 2 0')),
        stroke(INK, 2.2, '51 74 38 70 20 72, 50 68 64 66 82 72, 48 52 30 51, 49 50 70 48'),
        each('25 70 75 68 33 50 68 47 52 58 41 33 60 31 50 17', (x, y) =>
          at(x, y, (x - 50) / 3, 0.7 + y / 150, bough),
        ),
        wash([SHELL, thin(SHELL, 0)], '20 96! 40 88 50 89 60 87 80 96!'),
        line(thin(INDIGO, 0.5), 0.6, '26 92 40 88 50 89 60 87 74 91'),
        dry(PALE_BLUE, 2, '20 92 44 94 76 93'),
        walker(82, 92, CINNABAR, 1.1),
      ]
    },
  },
  'porridge-pot': {
    line: [
      'Rice, beans, dates and nuts go into one pot. After Laba, New Year is near.',
      '米豆枣栗熬成一锅，喝过腊八粥，年就近了。',
      '米豆棗栗熬成一鍋，喝過臘八粥，年就近了。',
    ],
    paint: () => [
      mist(thin(ORPIMENT, 0.55), 50, 84, 36, 13),
      line(INK, 4, '33 74 28 91, 67 74 72 91'),
      mirrored(50, 0, line(INK, 2.6, '30 46 40 44 41 52 31 56')),
      form([OCHRE, INK], '19 40! 81 40! 81 58 70 76 50 80 30 76 19 58'),
      dry(PALE_OCHRE, 5, '24 52 28 66 40 75, 26 54 50 60 76 54'),
      form(PALE_OCHRE, round(50, 40, 33, 12)),
      wash([ROUGE, OCHRE], round(50, 40, 29, 9)),
      strew(30, 50, 40, 25, 7, leaf(PINK, 0.9, '-1 0 1 0'), 90),
      strew(7, 51, 40, 22, 6, petal(CINNABAR, 3.4, '-3 0 3 0'), 50),
      dots(SHELL, 1.7, '36 42 56 36 66 42'),
      dots(GAMBOGE, 1.9, '44 37 54 45 29 39'),
      line([OCHRE, PALE_OCHRE], 3, '68 39 78 26 86 13'),
      steam(44, 32, 1),
      line(INK, 2.6, '37 93 62 88, 39 88 63 93'),
      stroke([GAMBOGE, CINNABAR], 6, '43 89 40 82 43 74, 51 89 52 80 49 70, 58 89 61 83 59 76'),
    ],
  },
  'revolving-lantern': {
    line: [
      'Warm air from the candle turns a wheel, and the paper horses start to gallop.',
      '烛火的热气推动纸轮，灯上的马就跑了起来。',
      '燭火的熱氣推動紙輪，燈上的馬就跑了起來。',
    ],
    paint: () => {
      const horse =
        leaf(INK, 7, '-10 -1 0 0 10 -2') +
        dots(INK, 3.2, '-5 -1 5 -1') +
        line(INK, 3.2, '-5 -1 -9 -9, -8 -9 -14 -6') +
        stroke(
          INK,
          1.6,
          '-6 1 -11 3! -14 1, -5 1 -8 6! -12 7, 6 0 9 5! 14 7, 5 1 5 6! 9 9, 7 -3 11 -6 16 -4, -9 -9 -8 -11',
        ) +
        dry(INK, 3, '-8 -10 -3 -7 1 -7, 8 -3 12 -5 18 -1') +
        line(CINNABAR, 3, '0 -4 0 2')
      return [
        mist(thin(GAMBOGE, 0.7), 50, 50, 50),
        line(INK, 1, '50 4 50 16'),
        wash([GAMBOGE, ORPIMENT], '22 26! 78 26! 78 70! 66 75! 34 75! 22 70!'),
        mist(SHELL, 50, 52, 23),
        at(50, 52, 6, 0.95, horse),
        dry(ORPIMENT, 3, '36 64 64 63'),
        mirrored(
          50,
          0,
          at(22, 50, 0, 0.32, horse),
          line(ROUGE, 2, '17 28 17 75, 28 25 28 71'),
          form(
            [CINNABAR, ROUGE],
            '0 14! 14 19 28 21 36 16! 31 26! 17 31! 0 31!, 0 72! 17 72! 33 67! 29 75! 17 79! 0 79!',
            ROUGE,
          ),
          line(GAMBOGE, 0.9, '0 27 16 27! 29 23, 0 75 17 75! 28 72'),
          tassel(36, 17, 20),
          tassel(30, 72, 18),
        ),
        tassel(50, 78, 17),
      ]
    },
  },
  'gold-ingot': {
    line: [
      'An ingot turns up at both ends, and New Year dumplings are folded to look like it.',
      '元宝两头翘，过年的饺子就照着它的样子包。',
      '元寶兩頭翹，過年的餃子就照著它的樣子包。',
    ],
    paint: () => [
      mist(thin(GAMBOGE, 0.35), 50, 46, 46, 36),
      wash([CINNABAR, ROUGE], '8 80! 30 68 72 68 93 79! 72 86 52 93! 30 86'),
      form([OCHRE, ORPIMENT], '10 35! 30 38 70 38 90 35! 72 58 28 58', OCHRE),
      form([PALE_GOLD, ORPIMENT], round(50, 43, 19, 18), OCHRE),
      dry(SHELL, 3, '36 42 40 32 50 28'),
      form(
        [GAMBOGE, ORPIMENT],
        '10 35! 24 45 38 53 50 55 62 53 76 45 90 35! 84 56 70 75 50 80 30 75 16 56',
        OCHRE,
        1.1,
      ),
      leaf(thin(SHELL, 0.7), 2.6, '15 43 30 55 50 59'),
      dry(OCHRE, 4, '82 50 70 70 50 77'),
      mirrored(50, 0, line(OCHRE, 0.8, '0 73 9 70 11 65 6 63 4 66 7 67, 0 62 3 63, 13 68 18 65 22 60')),
      tassel(9, 80, 13, ORPIMENT),
      tassel(92, 79, 13, ORPIMENT),
      stroke(INK, 1.6, '95 8 80 14! 66 10! 46 14, 80 14 74 24'),
      blossoms([ROUGE, PINK], 4, '82 13 64 11 75 22'),
      dots(ROUGE, 1.2, '47 14 55 11'),
    ],
  },
  'home-for-new-year': {
    line: [
      'However long the road, everyone comes home for supper on New Year’s Eve.',
      '路再远，也要赶回家吃一顿年夜饭。',
      '路再遠，也要趕回家吃一頓年夜飯。',
    ],
    paint: () => [
      snowfall(),
      mist(SHELL, 50, 88, 50, 11),
      stroke(INK, 1.4, '88 84 90 70 87 62 92 52, 89 76 84 71'),
      form([PALE_OCHRE, SHELL], '18 44! 82 44! 82 81! 18 81!', WASH),
      mist(thin(GAMBOGE, 0.7), 50, 74, 34, 22),
      form([ORPIMENT, PALE_GOLD], '41 56! 59 56! 59 81! 41 81!', OCHRE),
      each('46 81 54 81', (x, y, index) =>
        at(
          x,
          y,
          0,
          1.15 - index * 0.1,
          wash(index ? ROUGE : INDIGO, '0 -12 3 -9 3 0! -3 0! -3 -9'),
          stroke(index ? ROUGE : INDIGO, 2, '-1 -10 -4 -10 -6 -14'),
          dots(WASH, 2.4, '0 -14'),
          dots(SKIN, 1.9, '-.4 -13'),
          dots(INK, 0.3, '-1.2 -13 .3 -13'),
        ),
      ),
      line(CINNABAR, 4, '36 56 36 78, 64 56 64 78, 42 52 58 52'),
      dots(GAMBOGE, 0.8, '36 61 36 65 36 69 36 73 64 61 64 65 64 69 64 73 46 52 50 52 54 52'),
      steam(70, 20, 0.6),
      form(WASH, '67 20! 73 20! 73 32! 67 32!'),
      roof(50, 46, 1.8),
      snow('7 36! 20 35 31 22 50 20 69 22 80 35 93 36! 82 42 70 40 60 42 48 40 36 42 20 41'),
      each(
        '25 56 75 56',
        (x, y) =>
          mist(thin(ORPIMENT, 0.6), x, y, 10) +
          tassel(x, y + 2, 8) +
          wash([CINNABAR, ORPIMENT], round(x, y, 5, 4.2)) +
          line(INK, 1.2, `${x - 2} 52 ${x + 2} 52, ${x} 46 ${x} 52`),
      ),
      child(32, 94, 0.6),
      walker(17, 95, AZURITE, 2.2),
      dry(PALE_BLUE, 3, '54 84 66 88 90 86'),
      blossoms([ROUGE, PINK], 2.6, '88 62 92 70 85 72 91 55'),
    ],
  },
}

/** In a padded coat, running to the right with both arms out. */
function child(x: number, y: number, scale: number): string {
  return at(
    x,
    y,
    0,
    scale,
    line(INDIGO, 4, '-1 -10 -5 -4 -9 -1, 1 -10 4 -6 2 0'),
    dots(INK, 1.8, '-9 0 3 0'),
    form([CINNABAR, ROUGE], '0 -23 6 -21 5 -9! -6 -10! -4 -17', ROUGE),
    line(CINNABAR, 3.6, '1 -19 6 -18 11 -21'),
    dots(GAMBOGE, 1.7, '11 -21'),
    form(SKIN, round(3, -27, 5), OCHRE, 0.4),
    petal(INK, 4, '7 -31 1 -31 -2 -26'),
    dots(INK, 1.9, '-1 -33'),
    dots(INK, 0.55, '6 -27'),
    mist(PINK, 4, -25, 2.2),
    stroke(GAMBOGE, 2.4, '5 -22 -2 -22 -9 -24'),
  )
}
