import { ARCADE_SCORING } from '../../../game/modes/arcade.ts'
import type { Phrasebook } from '../../i18n/phrase.ts'

const { pair, streakStep, streakCap, streakMs } = ARCADE_SCORING
const [gap, most] = [streakMs / 1000, pair + streakStep * streakCap]

export const text = {
  about: [
    'The tiles slide after every pair, and each of the eleven levels has its own direction.',
    '一共十一关，每消一对，牌就会移动，每关的方向都不一样。',
    '一共十一關，每消一對，牌就會移動，每關的方向都不一樣。',
  ],
  scoring: [
    `A pair scores ${pair} + ${streakStep} × the pairs before it in your streak, at most ${most}. A streak goes on while each pair comes within ${gap} seconds of the last.`,
    `每对得 ${pair} + ${streakStep} × 此前的连击数 分，最多 ${most} 分。两次消除相隔不超过 ${gap} 秒就算连击。`,
    `每對得 ${pair} + ${streakStep} × 此前的連擊數 分，最多 ${most} 分。兩次消除相隔不超過 ${gap} 秒就算連擊。`,
  ],
  size: ['Board', '牌面大小', '牌面大小'],
  kinds: ['Kinds', '种类', '種類'],
  ending: [
    'All eleven gates are behind you. Whichever way the tiles fell, you found the line.',
    '十一关尽数闯过。任它东西南北，总有一线相连。',
    '十一關盡數闖過。任它東西南北，總有一線相連。',
  ],
} satisfies Phrasebook
