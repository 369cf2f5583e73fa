import type { Phrase, Phrasebook } from '../../../formats/phrase.ts'
import type { Item } from '../../../modes/versus/match.ts'

export const text = {
  about: [
    'The same tiles on both sides. First to clear them wins.',
    '同一副牌，看谁先连完。',
    '同一副牌，看誰先連完。',
  ],
  corrected: (list: string): Phrase => [
    `Words in “${list}” have changed, so its unfinished match has ended.`,
    `“${list}”里的词改过了，没打完的那场对战已结束。`,
    `「${list}」裡的詞改過了，沒打完的那場對戰已結束。`,
  ],
  teams: [
    ['Red', '红队', '紅隊'],
    ['Blue', '蓝队', '藍隊'],
  ],
  you: ['You', '你', '你'],
  ladder: ['The twelve rivals', '十二位对手', '十二位對手'],
  beaten: ['beaten', '已战胜', '已戰勝'],
  race: (name: Phrase): Phrase => [`Race ${name[0]}`, `挑战${name[1]}`, `挑戰${name[2]}`],
  two: ['Two players', '双人对战', '雙人對戰'],
  quick: ['Quick match', '随机混战', '隨機混戰'],
  options: ['names and rules', '名字、词表和规则', '名字、詞表和規則'],
  againstRivals: ['Against rivals', '与生肖对战', '與生肖對戰'],
  rivalCount: ['Rivals in a quick match', '混战的对手数', '混戰的對手數'],
  items: ['Items', '道具', '道具'],
  itemsNote: [
    'Five quick pairs send mist, ice or a shuffle, or raise a shield.',
    '连击五对，就会放雾、结冰、洗牌，或者得到护盾。',
    '連擊五對，就會放霧、結冰、洗牌，或者得到護盾。',
  ],
  tiles: ['On the tiles', '牌上放什么', '牌上放什麼'],
  pictures: ['Pictures', '图画', '圖畫'],
  rounds: ['Rounds', '局数', '局數'],
  bestOf: {
    1: ['One round', '一局定胜负', '一局定勝負'],
    3: ['Best of 3', '三局两胜', '三局兩勝'],
    5: ['Best of 5', '五局三胜', '五局三勝'],
  },
  size: ['Board', '棋盘', '棋盤'],
  sizes: {
    '6x4': ['Small', '小', '小'],
    '8x6': ['Medium', '中', '中'],
    '10x8': ['Large', '大', '大'],
    shape: ['A shape', '图形', '圖形'],
  },
  slide: ['Tiles slide', '牌往哪儿走', '牌往哪裡走'],
  headStart: ['Head start', '让牌', '讓牌'],
  noHeadStart: ['None', '不让', '不讓'],
  startsAhead: (name: string, fifths: number): Phrase => [
    `${name} starts with ${fifths * 20}% done`,
    `让${name} ${fifths * 2} 成`,
    `讓${name} ${fifths * 2} 成`,
  ],
  low: ['Low boards, for a whiteboard', '牌放低些，适合白板', '牌放低些，適合白板'],
  keys: (first: string, second: string): Phrase => [
    `Touch or click either board. By keys, ${first} has W A S D and Space; ${second} has the arrows and Enter.`,
    `两边都可以触摸或点击。用键盘时，${first}按 W A S D 和空格，${second}按方向键和回车。`,
    `兩邊都可以觸控或點選。用鍵盤時，${first}按 W A S D 和空白鍵，${second}按方向鍵和 Enter。`,
  ],
  linkForm: [
    'A link to a match looks like #/versus?players=2&seed=abc or #/versus?rival=1&seed=abc.',
    '对战链接的写法如 #/versus?players=2&seed=abc 或 #/versus?rival=1&seed=abc。',
    '對戰連結的寫法如 #/versus?players=2&seed=abc 或 #/versus?rival=1&seed=abc。',
  ],
  roundsWon: (count: number): Phrase => [`Rounds won: ${count}`, `已胜 ${count} 局`, `已勝 ${count} 局`],
  wins: (name: string): Phrase => [`${name} wins!`, `${name}获胜！`, `${name}獲勝！`],
  youWin: ['You win!', '你赢了！', '你贏了！'],
  takesRound: (name: string): Phrase => [
    `This round goes to ${name}`,
    `这一局${name}赢了`,
    `這一局${name}贏了`,
  ],
  draw: ['A draw at the bell', '时间到，不分胜负', '時間到，不分勝負'],
  atTheBell: ['Most pairs at the bell', '时间到，连得多的获胜', '時間到，連得多的獲勝'],
  nextRound: ['Next round', '下一局', '下一局'],
  rematch: ['Rematch', '再战', '再戰'],
  ladderDone: [
    'All twelve are beaten. The Great Race is yours.',
    '十二生肖都甘拜下风，头名是你的了。',
    '十二生肖都甘拜下風，頭名是你的了。',
  ],
  review: (name: string): Phrase => [`Review: ${name}`, `复盘：${name}`, `覆盤：${name}`],
  missed: (name: string): Phrase => [`Missed by ${name}`, `${name}连错的词`, `${name}連錯的詞`],
  noneMissed: ['None!', '一个也没有！', '一個也沒有！'],
  wrong: ['Not that one. Wait…', '连错了，等一等…', '連錯了，等一等…'],
  dead: ['No links: reshuffling', '没得连了，正在洗牌', '沒得連了，正在洗牌'],
  streak: (count: number): Phrase => [`Streak ×${count}`, `连击 ×${count}`, `連擊 ×${count}`],
  pairs: (name: string, count: number): Phrase => [
    `${name}: ${count}`,
    `${name} ${count} 对`,
    `${name} ${count} 對`,
  ],
  parried: ['The shield held!', '护盾挡住了！', '護盾擋住了！'],
  endMatch: ['End match', '结束对战', '結束對戰'],
  endQuestion: [
    'End this match? It cannot be continued afterwards.',
    '要结束这场对战吗？结束后不能再接着玩。',
    '要結束這場對戰嗎？結束後不能再接著玩。',
  ],
  help: [
    'Race a zodiac rival, a friend or the other half of the class, on mirrored boards. The first to clear wins the round, or whoever has most pairs at the bell. With a word list on the tiles, a wrong answer costs a short wait.',
    '和生肖、朋友或另外半个班比一比，两边的牌互为镜像。先连完的赢下一局；时间到了，就看谁连得多。用词表对战时，连错要停一小会儿。',
    '和生肖、朋友或另外半個班比一比，兩邊的牌互為鏡像。先連完的贏下一局；時間到了，就看誰連得多。用詞表對戰時，連錯要停一小會兒。',
  ],
} as const

/** What is said as an item is on its way, and while it works. */
export const ITEM_TEXTS = {
  mist: { coming: ['Mist is coming!', '雾要来了！', '霧要來了！'], working: ['Mist', '大雾', '大霧'] },
  ice: { coming: ['Ice is coming!', '要结冰了！', '要結冰了！'], working: ['Ice', '结冰', '結冰'] },
  shuffle: {
    coming: ['A shuffle is coming!', '要被洗牌了！', '要被洗牌了！'],
    working: ['Shuffled', '被洗牌了', '被洗牌了'],
  },
  shield: {
    coming: ['A shield is earned!', '得到护盾！', '得到護盾！'],
    working: ['Shield up', '护盾在身', '護盾在身'],
  },
} satisfies Record<Item, Phrasebook>
