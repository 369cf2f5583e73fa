import type { Phrasebook } from './phrase.ts'

/** Every text that is set in brush lettering. The build keeps only these characters of the fonts. */
export const titles = {
  game: ['连连看', '连连看', '連連看'],
  play: ['Play', '开始', '開始'],
  continue: ['Continue', '继续', '繼續'],
  classic: ['Classic', '经典', '經典'],
  free: ['Free Play', '休闲', '休閒'],
  review: ['Review', '复盘', '覆盤'],
  solution: ['Solution', '解法', '解法'],
  advice: ['Advice', '锦囊', '錦囊'],
  lost: ['No Way to Win', '此局无解', '此局無解'],
  heroes: ['Hero Board', '英雄榜', '英雄榜'],
  help: ['How to Play', '玩法', '玩法'],
  settings: ['Settings', '设置', '設定'],
  about: ['About', '关于', '關於'],
  paused: ['Paused', '小憩片刻', '小憩片刻'],
  cleared: ['Cleared!', '过关', '過關'],
  stuck: ['No Links Left', '山穷水尽', '山窮水盡'],
  over: ['Game Over', '游戏结束', '遊戲結束'],
  noHints: ['No Hints Left', '提示用完了', '提示用完了'],
  topRecord: ['New Record!', '新纪录', '新紀錄'],
  seals: {
    joy: ['乐', '乐', '樂'],
    rest: ['歇', '歇', '歇'],
    win: ['胜', '胜', '勝'],
    stuck: ['困', '困', '困'],
    end: ['终', '终', '終'],
    first: ['魁', '魁', '魁'],
  },
} satisfies Phrasebook
