import type { Phrase, Phrasebook } from './phrase.ts'

/** Words that several screens share. */
export const common = {
  back: ['Back', '返回', '返回'],
  home: ['Home', '主页', '首頁'],
  start: ['Start', '开始', '開始'],
  level: ['Level', '关卡', '關卡'],
  levelN: (level: number): Phrase => [`Level ${level}`, `第 ${level} 关`, `第 ${level} 關`],
  puzzleN: (number: number): Phrase => [`Puzzle ${number}`, `第 ${number} 题`, `第 ${number} 題`],
  seconds: ['Seconds', '初始秒数', '初始秒數'],
  hints: ['Hints', '提示', '提示'],
  shuffles: ['Reshuffles', '洗牌', '洗牌'],
  score: ['Score', '得分', '得分'],
  time: ['Time', '时间', '時間'],
  hint: ['Hint', '提示', '提示'],
  shuffle: ['Reshuffle', '洗牌', '洗牌'],
  language: ['Language', '语言', '語言'],
  difficulty: ['Difficulty', '难度', '難度'],
  difficulties: {
    easy: ['Easy', '简单', '簡單'],
    normal: ['Normal', '普通', '普通'],
    hard: ['Hard', '困难', '困難'],
  },
  jumpKeyOn: ['Assist on', '已开启辅助', '已開啟輔助'],
  anonymous: ['Anonymous', '无名氏', '無名氏'],
} satisfies Phrasebook
