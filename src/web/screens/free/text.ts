import type { Phrase, Phrasebook } from '../../i18n/phrase.ts'

export const text = {
  size: ['Size', '大小', '大小'],
  slide: (name: Phrase): Phrase => [`Movement: ${name[0]}`, `移动方式：${name[1]}`, `移動方式：${name[2]}`],
  kinds: ['Kinds of tile', '牌的种类', '牌的種類'],
  seed: ['Seed', '种子', '種子'],
  anySeed: ['Random', '随机', '隨機'],
  seedWas: (seed: string): Phrase => [`Seed: ${seed}`, `种子：${seed}`, `種子：${seed}`],
  best: (time: string): Phrase => [`Your best: ${time}.`, `最好成绩 ${time}。`, `最佳成績 ${time}。`],
  newBest: ['Your best time on this preset!', '刷新了最好成绩！', '刷新了最佳成績！'],
  whatCounts: [
    'A best time counts without hints, reshuffles, undo, the light or the solution.',
    '不用提示、洗牌、撤销、指示灯和看解法，才计入最好成绩。',
    '不用提示、洗牌、復原、指示燈和看解法，才計入最佳成績。',
  ],
  linkForm: [
    'The link could not be opened. It should look like #/free?size=16x9&slide=down&seed=abc, with a size up to 30x30.',
    '这个链接打不开。正确的写法如 #/free?size=16x9&slide=down&seed=abc，大小最多 30x30。',
    '這個連結無法開啟。正確的寫法如 #/free?size=16x9&slide=down&seed=abc，大小最多 30x30。',
  ],
  ownBoard: ['Play a board of your own', '打开自己的牌局', '開啟自己的牌局'],
  boardText: [
    'Paste a board, or cells from a spreadsheet. A row per line; . is empty and # is a stone.',
    '粘贴牌局文本或表格。每行一排，“.”是空位，“#”是石头。',
    '貼上牌局文字或試算表。每行一排，「.」是空位，「#」是石頭。',
  ],
  playText: ['Play this board', '玩这一局', '玩這一局'],
  openFile: ['Open a file…', '打开文件…', '開啟檔案…'],
} satisfies Phrasebook
