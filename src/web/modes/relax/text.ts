import type { Phrase, Phrasebook } from '../../../formats/phrase.ts'

export const text = {
  about: [
    'No clock, and no way to lose. Take your time.',
    '不计时，不会输，慢慢连。',
    '不計時，不會輸，慢慢連。',
  ],
  play: (level: number): Phrase => [`Play level ${level}`, `玩第 ${level} 关`, `玩第 ${level} 關`],
  met: ['Met along the way', '一路见过的花样', '一路見過的花樣'],
  help: [
    'One level after another, with no clock and no way to lose. Take all the hints, reshuffles and undo you like. Something new comes along now and then, and you can try it on a little board first.',
    '一关接一关，不计时，也不会输。提示、洗牌、撤销随意用。隔几关会有新花样，可以先在小棋盘上试一试。',
    '一關接一關，不計時，也不會輸。提示、洗牌、復原隨意用。隔幾關會有新花樣，可以先在小棋盤上試一試。',
  ],
  makeYourOwn: ['Custom board', '自定义牌局', '自訂牌局'],
  linkForm: [
    'The link could not be opened. It should look like #/relax?level=40&seed=abc.',
    '这个链接打不开。正确的写法如 #/relax?level=40&seed=abc。',
    '這個連結無法開啟。正確的寫法如 #/relax?level=40&seed=abc。',
  ],
  ownLevel: (level: number): Phrase => [
    `Go to your own level ${level}`,
    `去玩自己的第 ${level} 关`,
    `去玩自己的第 ${level} 關`,
  ],
  glimmer: ['Let a pair glimmer when I’m stuck', '想久了，亮一对给我看', '想久了，亮一對給我看'],
  share: ['Send this board to a friend', '把这一关发给朋友', '把這一關傳給朋友'],
  slides: [
    'After each pair, the tiles slide to close the gaps.',
    '每连一对，剩下的牌会滑过去补上空位。',
    '每連一對，剩下的牌會滑過去補上空位。',
  ],
  lost: [
    'This way leads nowhere, but no harm is done. Reshuffle, or step back a little.',
    '这样走下去就连不完了。不要紧，洗洗牌，或者退回几步。',
    '這樣走下去就連不完了。不要緊，洗洗牌，或者退回幾步。',
  ],
  somethingNew: ['Something new is waiting next.', '下一关有新花样。', '下一關有新花樣。'],
} satisfies Phrasebook

export const PRAISE: readonly Phrase[] = [
  ['Nicely done.', '连得漂亮。', '連得漂亮。'],
  ['All in good time.', '不慌不忙，刚刚好。', '不慌不忙，剛剛好。'],
  ['What a good eye!', '好眼力！', '好眼力！'],
  ['Time for a sip of tea.', '喝口茶，歇一歇。', '喝口茶，歇一歇。'],
  ['That went smoothly.', '顺顺当当。', '順順當當。'],
]
