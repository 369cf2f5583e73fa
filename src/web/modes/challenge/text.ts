import type { Phrase, Phrasebook } from '../../../formats/phrase.ts'
import { common } from '../../i18n/common.ts'
import { t } from '../../i18n/translate.ts'

export function nameOf(name: string): string {
  return name || t(common.anonymous)
}

export const text = {
  howToSend: [
    'A friend can watch your game, or race you on this very board.',
    '让朋友看你的回放，或用同一副牌比快。',
    '讓朋友看你的重播，或用同一副牌比快。',
  ],
  yourName: ['Your name', '你的名字', '你的名字'],
  code: ['Challenge code', '挑战口令', '挑戰代碼'],
  saveFile: ['Save file', '保存文件', '儲存檔案'],
  howToOpen: [
    'Your friend chooses More on the home screen, then Open.',
    '朋友在主页点“更多”，再点“打开”，就能应战。',
    '朋友在首頁點「更多」，再點「開啟」，就能應戰。',
  ],
  fileHeading: [
    'A Lianliankan challenge. In the game, choose More, then Open, and pick this file or paste the code below.',
    '连连看挑战：在游戏里点“更多”，再点“打开”，选择这个文件，或粘贴下面的口令。',
    '連連看挑戰：在遊戲裡點「更多」，再點「開啟」，選擇這個檔案，或貼上下面的代碼。',
  ],

  challengesYou: ['challenges you to this board', '向你下了战书', '向你下了戰帖'],
  pairs: (count: number): Phrase => [
    `${count} ${count === 1 ? 'pair' : 'pairs'}`,
    `${count} 对`,
    `${count} 對`,
  ],
  untimed: ['No time limit', '不限时', '不限時'],
  clock: (seconds: number, bonus: number): Phrase =>
    bonus > 0
      ? [
          `${seconds} s, and ${bonus} s more for each pair`,
          `限时 ${seconds} 秒，连一对添 ${bonus} 秒`,
          `限時 ${seconds} 秒，連一對添 ${bonus} 秒`,
        ]
      : [`${seconds} s on the clock`, `限时 ${seconds} 秒`, `限時 ${seconds} 秒`],
  alsoUsed: (aids: string): Phrase => [`Also used: ${aids}`, `还用了：${aids}`, `還用了：${aids}`],
  aids: {
    undo: ['undo', '撤销', '復原'],
    light: ['the “still winnable” light', '有解指示灯', '有解指示燈'],
    solution: ['the solution', '看解法', '看解法'],
    jump: ['the screen-reader assist', '读屏辅助', '螢幕閱讀輔助'],
  },
  race: ['Race', '应战', '應戰'],
  watch: ['Watch the replay', '看回放', '看重播'],
  watchRival: ['Watch their game', '看对手的回放', '看對手的重播'],
  terms: [
    'Same tiles, same rules: the faster player wins.',
    '同一副牌，同样的规则，谁快谁赢。',
    '同一副牌，同樣的規則，誰快誰贏。',
  ],

  you: ['You', '你', '你'],
  pairsOf: (done: number, all: number): Phrase => [
    `${done} of ${all} pairs`,
    `已连 ${done} 对，共 ${all} 对`,
    `已連 ${done} 對，共 ${all} 對`,
  ],
  stepsOf: (done: number, all: number): Phrase => [
    `${done} of ${all} steps to the goal`,
    `到目标共 ${all} 步，已走 ${done} 步`,
    `到目標共 ${all} 步，已走 ${done} 步`,
  ],
  missedGoal: (rival: string): Phrase => [
    `${rival} reached the goal, and wins.`,
    `${rival} 完成了目标，赢了这一局。`,
    `${rival} 完成了目標，贏了這一局。`,
  ],
  won: (margin: string): Phrase => [
    `You win by ${margin}!`,
    `你赢了，快了 ${margin}！`,
    `你贏了，快了 ${margin}！`,
  ],
  lost: (rival: string, margin: string): Phrase => [
    `${rival} wins by ${margin}.`,
    `${rival} 赢了，比你快 ${margin}。`,
    `${rival} 贏了，比你快 ${margin}。`,
  ],
  tied: ['A dead heat!', '不分胜负！', '不分勝負！'],
  fellShort: (rival: string, pairs: number): Phrase => [
    `${rival} wins by ${pairs} ${pairs === 1 ? 'pair' : 'pairs'}.`,
    `${rival} 赢了，你还差 ${pairs} 对。`,
    `${rival} 贏了，你還差 ${pairs} 對。`,
  ],
  seconds: (seconds: string): Phrase => [`${seconds}\u00a0s`, `${seconds} 秒`, `${seconds} 秒`],
} satisfies Phrasebook
