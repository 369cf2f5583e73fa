import type { Phrase, Phrasebook } from '../../../formats/phrase.ts'

export const text = {
  about: [
    'Link each word to its other side.',
    '把每个词和它的另一面连起来。',
    '把每個詞和它的另一面連起來。',
  ],
  progress: (learned: number, total: number, due: number): Phrase => [
    `${learned} of ${total} learned${due ? `, ${due} due` : ''}`,
    `已学 ${learned} / ${total}${due ? `，待复习 ${due}` : ''}`,
    `已學 ${learned} / ${total}${due ? `，待複習 ${due}` : ''}`,
  ],
  addList: ['Add your own list', '添加自己的词表', '新增自己的詞表'],
  manage: ['Edit or share this list', '编辑或分享词表', '編輯或分享詞表'],
  pairs: [
    'Pairs in a round (fewer if the words are long)',
    '每轮几对（词太长会少一些）',
    '每輪幾對（詞太長會少一些）',
  ],
  spaced: ['Beginner spacing', '初学排列', '初學排列'],
  spacedNote: [
    'Up to 12 pairs in a ring, so no path is blocked.',
    '最多 12 对围成一圈，连线不会被挡住。',
    '最多 12 對圍成一圈，連線不會被擋住。',
  ],
  timed: ['Against the clock', '限时', '限時'],
  spoken: ['Speak the words', '朗读', '朗讀'],
  spokenNote: ['Where this device has an offline voice.', '需要设备上有离线语音。', '需要裝置上有離線語音。'],
  newWords: (count: number): Phrase => [
    `New words: ${count}`,
    `先认一认 ${count} 个新词`,
    `先認一認 ${count} 個新詞`,
  ],
  rightCount: (right: number, total: number): Phrase => [
    `${right} of ${total} right first time`,
    `${total} 个词，一次答对 ${right} 个`,
    `${total} 個詞，一次答對 ${right} 個`,
  ],
  missed: [
    'Missed or hinted, and coming back soon:',
    '答错或用了提示，很快会再出现：',
    '答錯或用了提示，很快會再出現：',
  ],
  missedLine: ['Missed:', '答错：', '答錯：'],
  unansweredLine: ['Not reached:', '未作答：', '未作答：'],
  copy: ['Copy result for the teacher', '复制成绩给老师', '複製成績給老師'],
  nextRound: ['Next round', '下一轮', '下一輪'],
} satisfies Phrasebook
