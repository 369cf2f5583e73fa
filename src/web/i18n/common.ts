import { type Phrase, type Phrasebook, verbatim } from '../../formats/phrase.ts'

/** Words that several screens share. */
export const common = {
  back: ['Back', '返回', '返回'],
  home: ['Home', '主页', '首頁'],
  start: ['Start', '开始', '開始'],
  level: ['Level', '关卡', '關卡'],
  levelN: (level: number): Phrase => [`Level ${level}`, `第 ${level} 关`, `第 ${level} 關`],
  hints: ['Hints', '提示', '提示'],
  shuffles: ['Reshuffles', '洗牌', '洗牌'],
  score: ['Score', '得分', '得分'],
  time: ['Time', '时间', '時間'],
  hint: ['Hint', '提示', '提示'],
  shuffle: ['Reshuffle', '洗牌', '洗牌'],
  language: ['Language', '语言', '語言'],
  timeTaken: ['Time taken', '用时', '用時'],
  nextLevel: ['Next level', '下一关', '下一關'],
  pause: ['Pause', '暂停', '暫停'],
  undo: ['Undo', '撤销', '復原'],
  redo: ['Redo', '重做', '重做'],
  clockOff: ['No clock', '不计时', '不計時'],
  jumpKeyOn: ['Assist on', '已开启辅助', '已開啟輔助'],
  otherGames: (count: number): Phrase => [
    `Other games (${count})`,
    `其他存档（${count}）`,
    `其他存檔（${count}）`,
  ],
  anonymous: ['Anonymous', '无名氏', '無名氏'],
} satisfies Phrasebook

export function sizeName({ cols, rows }: { readonly cols: number; readonly rows: number }): Phrase {
  return verbatim(`${cols}×${rows}`)
}
