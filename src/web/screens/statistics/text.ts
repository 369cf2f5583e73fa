import type { Phrase, Phrasebook } from '../../i18n/phrase.ts'

export const text = {
  mode: ['Mode', '模式', '模式'],
  played: ['Boards', '局数', '局數'],
  won: ['Won', '获胜', '獲勝'],
  streak: ['Streak / best', '连胜 / 最长', '連勝 / 最長'],
  bestScore: ['Best score', '最高分', '最高分'],
  bestPace: ['Best s/pair', '最快 秒/对', '最快 秒/對'],
  winRate: ['Win rate', '胜率', '勝率'],
  pace: ['Seconds per pair', '每对用时（秒）', '每對用時（秒）'],
  paceOn: (date: string, seconds: string): Phrase => [
    `${date}: ${seconds} s`,
    `${date}：${seconds} 秒`,
    `${date}：${seconds} 秒`,
  ],
  nothingYet: [
    'Finish a board, and your figures will begin here.',
    '玩完一局，这里就会有你的记录。',
    '玩完一局，這裡就會有你的紀錄。',
  ],
} satisfies Phrasebook
