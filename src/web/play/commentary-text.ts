import type { Phrase, Phrasebook } from '../i18n/phrase.ts'

export const text = {
  blocked: [
    'The way is blocked: two turns at most',
    '此路不通，最多只能拐两个弯',
    '此路不通，最多只能轉兩個彎',
  ],
  noShuffles: ['No reshuffles left', '洗牌次数用完了', '洗牌次數用完了'],
  shuffled: ['Reshuffled', '已洗牌', '已洗牌'],
  shuffleMoved: [
    'Stones were in the way, so this reshuffle is free',
    '被石头挡住了，这次洗牌不计次数',
    '被石頭擋住了，這次洗牌不計次數',
  ],
  shuffleNeedless: [
    'Only one kind is left: nothing to reshuffle',
    '只剩一种牌了，不用洗',
    '只剩一種牌了，不用洗',
  ],
  undone: ['Move taken back', '已撤销', '已復原'],
  rightButBlocked: [
    'Right! But the way is blocked for now',
    '答对了！只是路被挡住了',
    '答對了！只是路被擋住了',
  ],
  shuffleHopeless: [
    'With these stones no reshuffle can be won',
    '石头挡着，怎么洗都无解',
    '石頭擋著，怎麼洗都無解',
  ],
  redone: ['Move made again', '已重做', '已重做'],
  rewound: (steps: number): Phrase =>
    steps === 0
      ? ['This position can still be won', '现在仍然有解，不必回退', '現在仍然有解，不必退回']
      : [
          `Moves taken back: ${steps}. It can be won from here`,
          `退回了 ${steps} 步，从这里起有解`,
          `退回了 ${steps} 步，從這裡起有解`,
        ],
  hintUnsure: ['This pair links, but may not win', '这一对能连，但不保证能赢', '這一對能連，但不保證能贏'],
  neverWinnable: [
    'No earlier position is known to be winnable',
    '之前的局面也没有找到解',
    '之前的局面也沒有找到解',
  ],
  noSolutionFound: ['No solution was found in time', '一时没能找到解法', '一時沒能找到解法'],
  selected: (name: string): Phrase => [`${name} selected`, `已选中${name}`, `已選取${name}`],
  kind: (name: string, places: string): Phrase => [
    `${name}: ${places}`,
    `${name}：${places}`,
    `${name}：${places}`,
  ],
  released: ['Selection let go', '已取消选择', '已取消選取'],
  different: (name: string): Phrase => [
    `Not a pair. ${name} selected`,
    `不是一对，已选中${name}`,
    `不是一對，已選取${name}`,
  ],
  matched: (name: string, left: number): Phrase => [
    `${name} linked. Pairs left: ${left}`,
    `${name}已消除，还剩 ${left} 对`,
    `${name}已消除，還剩 ${left} 對`,
  ],
  hinted: (name: string, from: string, to: string): Phrase => [
    `Hint: ${name}, ${from} and ${to}`,
    `提示：${name}，${from}和${to}`,
    `提示：${name}，${from}和${to}`,
  ],
  secondsLeft: (seconds: number): Phrase => [
    `${seconds} seconds left`,
    `还剩 ${seconds} 秒`,
    `還剩 ${seconds} 秒`,
  ],
} satisfies Phrasebook
