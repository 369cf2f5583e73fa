import type { Phrase } from '../../../formats/phrase.ts'
import type { MarkName } from '../../../rules/mechanics/all.ts'

export interface MarkText {
  readonly name: Phrase
  /** The whole rule, in one breath. */
  readonly rule: Phrase
}

export const MARK_TEXTS: Readonly<Record<MarkName, MarkText>> = {
  bud: {
    name: ['Bud', '花苞', '花苞'],
    rule: [
      'A bud opens once you have made as many pairs as it shows.',
      '花苞上写着几，再连几对它就开。',
      '花苞上寫著幾，再連幾對它就開。',
    ],
  },
  swallow: {
    name: ['Swallow', '燕子', '燕子'],
    rule: [
      'With a swallow, the line may turn three times.',
      '有燕子领路，连线可以拐三个弯。',
      '有燕子領路，連線可以轉三個彎。',
    ],
  },
  stream: {
    name: ['Stream', '溪水', '溪水'],
    rule: [
      'A line may cross the stream, but not turn on it.',
      '连线可以过溪，不能在水上拐弯。',
      '連線可以過溪，不能在水上轉彎。',
    ],
  },
  current: {
    name: ['Current', '流水', '流水'],
    rule: [
      'After each pair, the current carries its tiles one step on.',
      '每连一对，流水把牌往前送一格。',
      '每連一對，流水把牌往前送一格。',
    ],
  },
  firefly: {
    name: ['Firefly', '萤火虫', '螢火蟲'],
    rule: [
      'With every pair, a firefly lights up or goes dark. Take it while it glows.',
      '每连一对，萤火虫就亮起或暗下，亮着才能选。',
      '每連一對，螢火蟲就亮起或暗下，亮著才能選。',
    ],
  },
  ice: {
    name: ['Ice', '冰', '冰'],
    rule: [
      'Ice melts when a tile beside it is taken.',
      '消去旁边的牌，冰就化了。',
      '消去旁邊的牌，冰就化了。',
    ],
  },
  firecracker: {
    name: ['Firecracker', '爆竹', '爆竹'],
    rule: [
      'A firecracker breaks the stones and ice around both tiles of its pair.',
      '爆竹一响，两张牌周围的石头和冰都炸开。',
      '爆竹一響，兩張牌周圍的石頭和冰都炸開。',
    ],
  },
  gate: {
    name: ['Moon gate', '月洞门', '月洞門'],
    rule: ['A moon gate is shut until you take the key.', '拿到钥匙，月洞门才开。', '拿到鑰匙，月洞門才開。'],
  },
  key: {
    name: ['Key', '钥匙', '鑰匙'],
    rule: ['The last key opens every moon gate.', '钥匙拿齐，月洞门全开。', '鑰匙拿齊，月洞門全開。'],
  },
  rabbit: {
    name: ['Jade rabbit', '玉兔', '玉兔'],
    rule: [
      'Clear the way below the jade rabbit, and bring it down to the ground.',
      '消去玉兔脚下的牌，送它落到地面。',
      '消去玉兔腳下的牌，送它落到地面。',
    ],
  },
  harvest: {
    name: ['Harvest', '稻穗', '稻穗'],
    rule: [
      'Gather every sheaf within as many pairs as it shows.',
      '稻穗上写着几，就要在几对之内收下。',
      '稻穗上寫著幾，就要在幾對之內收下。',
    ],
  },
  lantern: {
    name: ['Lantern', '灯笼', '燈籠'],
    rule: [
      'Light the lanterns in order: 1, 2, 3.',
      '照着一、二、三，把灯笼依次点亮。',
      '照著一、二、三，把燈籠依次點亮。',
    ],
  },
}
