import type { Phrase, Phrasebook } from '../../../formats/phrase.ts'

export const text = {
  about: ['One board a day, the same for everyone.', '一天一局，天下同题。', '一天一局，天下同題。'],
  whatCounts: [
    'The week grows harder from Monday to Sunday. Your first clear is the one that counts.',
    '从周一到周日，一天比一天难。成绩只记头一回过关。',
    '從週一到週日，一天比一天難。成績只記頭一回過關。',
  ],
  calendar: ['calendar and rules', '月历和规则', '月曆和規則'],
  today: ['Today', '今天', '今天'],
  previousMonth: ['Previous month', '上个月', '上個月'],
  nextMonth: ['Next month', '下个月', '下個月'],
  cleared: ['cleared', '已过关', '已過關'],
  notYet: ['Come back on the day to play.', '还没到这一天，到时再来吧。', '還沒到這一天，到時再來吧。'],
  difficulty: (grade: number): Phrase => [`Difficulty ${grade} of 7`, `难度 ${grade}/7`, `難度 ${grade}/7`],
  stones: ['Stones', '有石头', '有石頭'],
  playToday: ['Play today’s board', '开始今日一局', '開始今日一局'],
  makeUp: ['Make up this day', '补上这一天', '補上這一天'],
  replay: ['Play again for fun', '再玩一次', '再玩一次'],
  currentStreak: ['Days in a row', '连续天数', '連續天數'],
  bestStreak: ['Longest run', '最长纪录', '最長紀錄'],
  daysCleared: ['In all', '累计过关', '累計過關'],
  clearedIn: (time: string): Phrase => [`Cleared in ${time}`, `用时 ${time} 过关`, `用時 ${time} 過關`],
  unaided: ['No hint or reshuffle', '没用提示和洗牌', '沒用提示和洗牌'],
  firstCounts: (time: string): Phrase => [
    `Your first clear, in ${time}, is the one that counts.`,
    `成绩只记头一回过关的 ${time}。`,
    `成績只記頭一回過關的 ${time}。`,
  ],
  copy: ['Copy result', '复制成绩', '複製成績'],
  heading: (date: string): Phrase => [
    `Lianliankan Daily ${date}`,
    `连连看·每日一局 ${date}`,
    `連連看·每日一局 ${date}`,
  ],
  streak: (days: number): Phrase => [`${days} days in a row`, `连续 ${days} 天`, `連續 ${days} 天`],
} satisfies Phrasebook
