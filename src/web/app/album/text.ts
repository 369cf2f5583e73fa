import type { Phrase, Phrasebook } from '../../../formats/phrase.ts'

export const text = {
  paintings: ['Paintings', '画页', '畫頁'],
  seals: ['Seals', '印谱', '印譜'],
  heroes: ['Heroes', '英雄榜', '英雄榜'],
  seasons: ['Seasons', '四季', '四季'],
  notYet: ['not yet won', '尚未得到', '尚未得到'],
  aboutPaintings: [
    'Clear a shape, and its painting comes here.',
    '连完一个图形，就得一幅小画。',
    '連完一個圖形，就得一幅小畫。',
  ],
  paintingsWon: (won: number, all: number): Phrase => [
    `${won} of ${all} paintings`,
    `已得 ${won} 幅，共 ${all} 幅`,
    `已得 ${won} 幅，共 ${all} 幅`,
  ],
  inJourney: (term: Phrase): Phrase => [
    `This painting waits further along the Journey, at ${term[0]}.`,
    `这幅画在节气之旅的${term[1]}等你。`,
    `這幅畫在節氣之旅的${term[2]}等你。`,
  ],
  inRelax: (level: number): Phrase => [
    `Clear level ${level} of Relax, and it is yours.`,
    `过了休闲第 ${level} 关，就能得到它。`,
    `過了休閒第 ${level} 關，就能得到它。`,
  ],
  previous: ['Previous', '上一幅', '上一幅'],
  next: ['Next', '下一幅', '下一幅'],
  soFar: (count: number, needed: number): Phrase => [
    `So far: ${count} of ${needed}`,
    `已完成 ${count}/${needed}`,
    `已完成 ${count}/${needed}`,
  ],
  earning: {
    versus: ['One for each rival beaten.', '赢一位对手，得一方印。', '贏一位對手，得一方印。'],
    journey: [
      'Clear a season, and then the year.',
      '走完一季得一方，走完全年再得一方。',
      '走完一季得一方，走完全年再得一方。',
    ],
    endgame: [
      'Solve every puzzle of a grade.',
      '解完一个段位的题，得一方印。',
      '解完一個段位的題，得一方印。',
    ],
    daily: [
      'Clear days in a row. Days made up count too.',
      '连续几天都过关，补做的也算。',
      '連續幾天都過關，補做的也算。',
    ],
  },
} satisfies Phrasebook
