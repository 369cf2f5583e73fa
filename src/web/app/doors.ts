import { type Phrase, verbatim } from '../../formats/phrase.ts'
import { modeOfKey } from '../../game/records.ts'
import { LEARNED_BOX } from '../../game/word-list.ts'
import { classicHeroBoard, DIFFICULTIES } from '../../modes/classic.ts'
import { JOURNEY_LEVELS } from '../../modes/journey/journey.ts'
import type { ModeId } from '../../modes/modes.ts'
import type { Store } from '../storage/store.ts'

export interface Door {
  readonly mode: ModeId
  /** The English name of a picture in the default tile set. */
  readonly picture: string
  readonly about: Phrase
  /** How much the player has done behind it, and how that is said when it is more than nothing. */
  count(store: Store): number
  progress(count: number): Phrase
}

function clearsOf(mode: ModeId): Door['count'] {
  return ({ records }) => Object.keys(records.value.clears).filter((key) => modeOfKey(key) === mode).length
}

/** The highest level reached under any of these keys, once the first is behind. */
function reachedIn(keys: readonly string[]): Door['count'] {
  return ({ records }) =>
    Math.max(0, ...keys.map((key) => records.value.reached[key] ?? 0).filter((level) => level > 1))
}

const reached = (level: number): Phrase => [`Level ${level}`, `已到第 ${level} 关`, `已到第 ${level} 關`]

/** The doors of the home screen. A mode that lies behind another's names it as its view's `door`. */
export const DOORS: readonly Door[] = [
  {
    mode: 'journey',
    picture: 'Swallow',
    about: ['Walk through the seasons', '走过春夏秋冬', '走過春夏秋冬'],
    count: clearsOf('journey'),
    progress: (count) => verbatim(`${count} / ${JOURNEY_LEVELS}`),
  },
  {
    mode: 'relax',
    picture: 'Teapot',
    about: ['No clock and no hurry', '不计时，慢慢连', '不計時，慢慢連'],
    count: reachedIn(['relax']),
    progress: reached,
  },
  {
    mode: 'versus',
    picture: 'Crab',
    about: ['Race a rival or a friend', '找个对手比一比', '找個對手比一比'],
    count: clearsOf('versus'),
    progress: (count) => [`${count} beaten`, `已胜 ${count} 位`, `已勝 ${count} 位`],
  },
  {
    mode: 'classic',
    picture: 'Lotus',
    about: ['Beat the clock, or try Arcade', '限时连牌与闯关', '限時連牌與闖關'],
    count: reachedIn(DIFFICULTIES.map(classicHeroBoard)),
    progress: reached,
  },
  {
    mode: 'daily',
    picture: 'Moon',
    about: ['Today’s board and Endgames', '今日新局与残局', '今日新局與殘局'],
    count: clearsOf('daily'),
    progress: (count) => [`${count} cleared`, `已过 ${count} 局`, `已過 ${count} 局`],
  },
  {
    mode: 'words',
    picture: 'Bamboo',
    about: ['Learn words as you link', '边连边学字词', '邊連邊學字詞'],
    count: ({ learning }) =>
      Object.values(learning.value)
        .flatMap((list) => Object.values(list))
        .filter(([box]) => box >= LEARNED_BOX).length,
    progress: (count) => [`${count} learned`, `已学会 ${count} 个`, `已學會 ${count} 個`],
  },
]
