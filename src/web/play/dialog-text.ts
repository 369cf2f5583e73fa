import type { Phrase, Phrasebook } from '../../formats/phrase.ts'

export const text = {
  resume: ['Resume', '继续', '繼續'],
  restart: ['Restart', '重新开始', '重新開始'],
  quit: ['End game', '结束游戏', '結束遊戲'],
  withoutClock: ['Play without a clock', '不计时再玩', '不計時再玩'],
  clocksAreOff: [
    'The clock is off. Settings can bring it back.',
    '已改为不计时，可在设置里改回。',
    '已改為不計時，可在設定裡改回。',
  ],
  playAgain: ['Play again', '再来一局', '再來一局'],
  playOn: ['Play on', '继续玩', '繼續玩'],
  endQuestion: [
    'There is still a pair to find. Do you want to end this game?',
    '牌面上还有能连的牌。要结束这一局吗？',
    '牌面上還有能連的牌。要結束這一局嗎？',
  ],
  granted: [
    'The next level brings one more hint and reshuffle.',
    '下一关奖励一次提示、一次洗牌。',
    '下一關獎勵一次提示、一次洗牌。',
  ],
  pairsLeft: ['Pairs left', '剩余对数', '剩餘對數'],
  elsewhere: [
    'Play has moved to another tab or window.',
    '游戏已转到另一个标签页或窗口。',
    '遊戲已轉到另一個分頁或視窗。',
  ],
  playHere: ['Go on here', '在这里继续', '在這裡繼續'],
  noLinks: ['No two tiles can be linked.', '已经没有能连的牌了。', '已經沒有能連的牌了。'],
  leave: ['Save and leave', '保存并离开', '儲存並離開'],
  stuck: [
    'No two tiles can be linked. The clock has stopped.',
    '已经没有能连的牌，计时已暂停。',
    '已經沒有能連的牌，計時已暫停。',
  ],
  nextBoard: ['Next board', '下一局', '下一局'],
  rewind: ['Rewind to the last winnable position', '退回到最后有解的局面', '退回到最後有解的局面'],
  watchSolution: ['Watch the solution', '看解法', '看解法'],
  aidsBarRecords: [
    'With any of these, this board sets no best time.',
    '用了锦囊，这一局不计最好成绩。',
    '用了錦囊，這一局不計最佳成績。',
  ],
  lost: [
    'However you go on, this board can no longer be cleared. Pairs still score. No hint was spent.',
    '无论怎么连，这个局面都无法消完了，不过连上的牌照样得分。这次不扣提示。',
    '無論怎麼連，這個局面都無法消完了，不過連上的牌照樣得分。這次不扣提示。',
  ],
  light: ['“Still winnable” light', '有解指示灯', '有解指示燈'],
  pairAnyway: ['Show a pair anyway', '还是提示一对', '還是提示一對'],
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
  restartQuestion: [
    'This game will end, and you will begin again. Save and leave would keep it.',
    '这一局会就此结束，从头再来。想留着它，请选“保存并离开”。',
    '這一局會就此結束，從頭再來。想留著它，請選「儲存並離開」。',
  ],
  quitQuestion: [
    'This game will end here and cannot be continued. Save and leave would keep it.',
    '这一局会就此结束，不能再接着玩。想留着它，请选“保存并离开”。',
    '這一局會就此結束，不能再接著玩。想留著它，請選「儲存並離開」。',
  ],
  keepGame: ['Keep this game', '保留这一局', '保留這一局'],
  stopped: ['You stopped after a win.', '见好就收，胜局收官。', '見好就收，勝局收官。'],
  nthTry: (count: number): Phrase => [`Try ${count}`, `第 ${count} 次尝试`, `第 ${count} 次嘗試`],
  helpedBefore: ['An earlier try had help', '此前用过帮助', '先前用過協助'],
  saveName: ['Save', '保存', '儲存'],
} satisfies Phrasebook
