import type { Phrase, Phrasebook } from '../../../../formats/phrase.ts'

export const text = {
  name: ['Your name, for the teacher', '你的名字（给老师看）', '你的名字（給老師看）'],
  copy: ['Copy result for the teacher', '复制成绩给老师', '複製成績給老師'],
  changeName: ['Change the name', '修改名字', '修改名字'],
  learned: (learned: number, total: number): Phrase => [
    `${learned} of ${total} learned`,
    `已学会 ${learned} / ${total}`,
    `已學會 ${learned} / ${total}`,
  ],
  missed: (count: number, words: string): Phrase => [
    `${count} missed: ${words}`,
    `答错过 ${count} 个：${words}`,
    `答錯過 ${count} 個：${words}`,
  ],
  comma: [', ', '、', '、'],
  noneMissed: ['none missed', '没有答错过', '沒有答錯過'],
  gap: ['earlier mistakes were not recorded', '早先的错词没有记录', '早先的錯詞沒有記錄'],
} satisfies Phrasebook
