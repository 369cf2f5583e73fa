import type { Phrase, Phrasebook } from '../../../formats/phrase.ts'

export const text = {
  terms: ['The 24 solar terms', '二十四节气', '二十四節氣'],
  earlier: ['Previous term', '上一个节气', '上一個節氣'],
  later: ['Next term', '下一个节气', '下一個節氣'],
  today: ['Today', '今日', '今日'],
  locked: ['Locked', '未解锁', '未解鎖'],
  unlocking: [
    'Boards open in order. You may leave two uncleared and still go on.',
    '各局依次解锁，最多可以先跳过两局。',
    '各局依次解鎖，最多可以先跳過兩局。',
  ],
  clear: ['Clear the board', '过关', '過關'],
  beatPar: ['Within the time shown', '在标示时间内完成', '在標示時間內完成'],
  within: (time: string): Phrase => [`Within ${time}`, `${time} 内完成`, `${time} 內完成`],
  parLeft: ['Time left to earn the star', '得星剩余时间', '得星剩餘時間'],
  parMissed: ['Too late for the time star', '已超过得星时间', '已超過得星時間'],
  unaided: ['No hint or reshuffle', '不用提示和洗牌', '不用提示和洗牌'],
  noShuffle: ['No reshuffle', '不用洗牌', '不用洗牌'],
  noHint: ['No hint', '不用提示', '不用提示'],
  earned: ['Star earned:', '已得星：', '已得星：'],
  missed: ['Star missed:', '未得星：', '未得星：'],
  stones: [
    'Stones block lines and never move: go round them.',
    '石头不会移动，还会挡住连线，要绕着走。',
    '石頭不會移動，還會擋住連線，要繞著走。',
  ],
  retry: ['Try again', '再试一次', '再試一次'],
  ending: [
    'From the first thaw to the deepest cold, you have walked the whole year. The plum is in flower, and spring is at the door again.',
    '从东风解冻到岁暮天寒，你走完了一整年。梅花已开，春天又到门前。',
    '從東風解凍到歲暮天寒，你走完了一整年。梅花已開，春天又到門前。',
  ],
} satisfies Phrasebook
