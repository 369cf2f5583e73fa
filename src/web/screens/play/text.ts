import type { Phrase, Phrasebook } from '../../i18n/phrase.ts'

export const text = {
  pause: ['Pause', '暂停', '暫停'],
  resume: ['Resume', '继续', '繼續'],
  restart: ['Restart', '重新开始', '重新開始'],
  quit: ['Quit', '结束游戏', '結束遊戲'],
  nextLevel: ['Next level', '下一关', '下一關'],
  playAgain: ['Play again', '再来一局', '再來一局'],
  playOn: ['Play on', '接着找', '繼續找'],
  endQuestion: [
    'There is still a pair to find. Do you want to end this game?',
    '牌面上还有能连的牌。要结束这一局吗？',
    '牌面上還有能連的牌。要結束這一局嗎？',
  ],
  granted: ['You gain one hint and one reshuffle.', '奖励一次提示、一次洗牌。', '獎勵一次提示、一次洗牌。'],
  stuck: [
    'No two tiles can be linked. The clock has stopped.',
    '已经没有能连的牌，计时已暂停。',
    '已經沒有能連的牌，計時已暫停。',
  ],
  left: (count: number): Phrase => [`(${count} left)`, `（剩 ${count} 次）`, `（剩 ${count} 次）`],
  causes: {
    'out-of-time': ['You ran out of time.', '时间到了。', '時間到了。'],
    'dead-board': [
      'No tiles can be linked, and no reshuffle is left.',
      '没有能连的牌，洗牌次数也用完了。',
      '沒有能連的牌，洗牌次數也用完了。',
    ],
    'gave-up': ['You gave up this game.', '你放弃了这一局。', '你放棄了這一局。'],
  },
  ranked: (rank: number): Phrase => [
    `You are number ${rank} on the hero board. Your name:`,
    `荣登英雄榜第 ${rank} 名，请留下大名：`,
    `榮登英雄榜第 ${rank} 名，請留下大名：`,
  ],
  saveName: ['Save', '题名', '題名'],
} satisfies Phrasebook
