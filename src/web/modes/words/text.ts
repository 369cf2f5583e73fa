import type { Phrase, Phrasebook } from '../../../formats/phrase.ts'

export const text = {
  about: [
    'Characters, English or sums: link each to its answer.',
    '汉字、英语、算术，连一连就记住了。',
    '漢字、英語、算術，連一連就記住了。',
  ],
  settings: ['rounds and speech', '难度和朗读', '難度和朗讀'],
  moreLists: (count: number): Phrase => [
    `All ${count} lists`,
    `全部 ${count} 份词表`,
    `全部 ${count} 份詞表`,
  ],
  showCards: ['Word cards', '看词卡', '看詞卡'],
  addList: ['Add a list', '添加词表', '新增詞表'],
  manage: ['Edit or share', '编辑分享', '編輯分享'],
  pairs: ['Pairs in a round, at most', '每轮最多几对', '每輪最多幾對'],
  packed: ['Harder layout', '加大难度', '加大難度'],
  packedNote: [
    'The tiles lie close together, so a right answer may have to wait for its path.',
    '牌挤在一起，答对了也可能要等路通了才能连。',
    '牌擠在一起，答對了也可能要等路通了才能連。',
  ],
  timed: ['Against the clock', '限时', '限時'],
  spoken: ['Speak the words', '朗读', '朗讀'],
  languageOf: (sample: string): Phrase => [
    `Language of “${sample}”`,
    `“${sample}”的语言`,
    `「${sample}」的語言`,
  ],
  noVoice: (names: readonly string[]): Phrase => [
    `This device has no offline voice for ${names.join(' or ')}.`,
    `这台设备没有${names.join('和')}的离线语音，无法朗读。`,
    `這台裝置沒有${names.join('和')}的離線語音，無法朗讀。`,
  ],
  hear: (word: string): Phrase => [`Hear “${word}”`, `听“${word}”`, `聽「${word}」`],
  previousCard: ['Previous card', '上一张', '上一張'],
  nextCard: ['Next card', '下一张', '下一張'],
  overview: ['See all', '看全部', '看全部'],
  oneCard: ['One by one', '逐张看', '逐張看'],
  classResults: ['Class results', '收作业', '收作業'],
  resting: (count: number): Phrase => [
    count === 1
      ? 'Get the word you missed earlier right again tomorrow, and it is learned.'
      : `Get the ${count} words you missed earlier right again tomorrow, and they are learned.`,
    `之前答错的 ${count} 个词，明天再答对就算学会了。`,
    `之前答錯的 ${count} 個詞，明天再答對就算學會了。`,
  ],
  nextLesson: (name: string): Phrase => [`Next lesson: ${name}`, `下一课：${name}`, `下一課：${name}`],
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
  unansweredLine: ['Not reached:', '还没连到：', '還沒連到：'],
  nextRound: ['Next round', '下一轮', '下一輪'],
} satisfies Phrasebook
