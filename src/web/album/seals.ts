import type { Phrase } from '../../formats/phrase.ts'
import type { Records } from '../../game/records.ts'
import { clearedDates, longestStreak } from '../../modes/daily/dates.ts'
import { endgameKey } from '../../modes/endgame/endgame.ts'
import { GRADE_NAMES, PUZZLES_PER_GRADE } from '../../modes/endgame/puzzle.ts'
import { journeyKey, seasonOf } from '../../modes/journey/journey.ts'
import { LEVELS } from '../../modes/journey/progress.ts'
import { characterOf } from '../../modes/versus/characters.ts'
import { LADDER, rivalKey } from '../../modes/versus/rivals.ts'
import type { Carving } from './carving.ts'
import { SEASON_SIGNS } from './signs.ts'

/** A seal of the album. None is stored: each follows from records that only ever grow, so none can be lost. */
export interface Award {
  readonly id: string
  readonly mode: 'versus' | 'journey' | 'endgame' | 'daily'
  readonly name: Phrase
  /** How it is earned. */
  readonly how: Phrase
  readonly carving: Carving
  readonly needed: number
  /** How many of the `needed` the player has. It may be more. */
  count(records: Records): number
}

function clearing(keys: readonly string[]): Pick<Award, 'needed' | 'count'> {
  return { needed: keys.length, count: ({ clears }) => keys.filter((key) => key in clears).length }
}

const RIVAL_STONES = ['round', 'square', 'pebble', 'flower', 'square'] as const

const RIVAL_SEALS = LADDER.map((animal, index): Award => {
  const { name } = characterOf(index + 1)
  return {
    id: animal,
    mode: 'versus',
    name,
    how: [`For beating the ${name[0]} in Versus.`, `在对战中赢过${name[1]}。`, `在對戰中贏過${name[2]}。`],
    carving: {
      signs: [animal],
      stone: RIVAL_STONES[index % RIVAL_STONES.length]!,
      // Like a chessboard, in rows of four.
      isWhite: (index + (index >> 2)) % 2 === 0,
    },
    ...clearing([rivalKey(index + 1)]),
  }
})

export const SEASON_NAMES: readonly Phrase[] = [
  ['Spring', '春', '春'],
  ['Summer', '夏', '夏'],
  ['Autumn', '秋', '秋'],
  ['Winter', '冬', '冬'],
]

const SEASONS: readonly (readonly [name: Phrase, Carving])[] = [
  [['Spring', '春风得意', '春風得意'], { signs: ['春'], stone: 'flower', isWhite: false }],
  [['Summer', '夏木成荫', '夏木成蔭'], { signs: ['夏'], stone: 'round', isWhite: true }],
  [['Autumn', '秋实满仓', '秋實滿倉'], { signs: ['秋'], stone: 'pebble', isWhite: false }],
  [['Winter', '冬雪丰年', '冬雪豐年'], { signs: ['冬'], stone: 'square', isWhite: true }],
]

const SEASON_SEALS = SEASONS.map(([name, carving], season): Award => {
  const levels = LEVELS.filter((level) => seasonOf(level) === season)
  const [english, chinese] = SEASON_NAMES[season]!
  return {
    id: english.toLowerCase(),
    mode: 'journey',
    name,
    how: [
      `For clearing all ${levels.length} boards of the Journey’s ${english.toLowerCase()}.`,
      `走完节气之旅${chinese}天的 ${levels.length} 关。`,
      `走完節氣之旅${chinese}天的 ${levels.length} 關。`,
    ],
    carving,
    ...clearing(levels.map(journeyKey)),
  }
})

const YEAR_SEAL: Award = {
  id: 'year',
  mode: 'journey',
  name: ['The Year', '四时圆满', '四時圓滿'],
  how: [
    `For clearing all ${LEVELS.length} boards of the Journey.`,
    `走完节气之旅的全部 ${LEVELS.length} 关。`,
    `走完節氣之旅的全部 ${LEVELS.length} 關。`,
  ],
  carving: { signs: SEASON_SIGNS, stone: 'square', isWhite: false },
  ...clearing(LEVELS.map(journeyKey)),
}

const GRADES: readonly Carving[] = [
  { signs: ['入', '門'], stone: 'square', isWhite: false },
  { signs: ['登', '堂'], stone: 'square', isWhite: true },
  { signs: ['入', '室'], stone: 'pebble', isWhite: false },
  // Side by side they would read as 摑, a slap.
  { signs: ['國', '手'], stone: 'tablet', isWhite: true },
]

const GRADE_SEALS = GRADES.map((carving, grade): Award => {
  const name = GRADE_NAMES[grade]!
  const first = grade * PUZZLES_PER_GRADE + 1
  return {
    id: name[0].toLowerCase(),
    mode: 'endgame',
    name,
    how: [
      `For solving all ${PUZZLES_PER_GRADE} ${name[0]} endgames.`,
      `解开残局“${name[1]}”的全部 ${PUZZLES_PER_GRADE} 题。`,
      `解開殘局「${name[2]}」的全部 ${PUZZLES_PER_GRADE} 題。`,
    ],
    carving,
    ...clearing(Array.from({ length: PUZZLES_PER_GRADE }, (_, index) => endgameKey(first + index))),
  }
})

const STREAKS: readonly (readonly [days: number, name: Phrase, Carving])[] = [
  [3, ['Three Days', '三日', '三日'], { signs: ['三', '日'], stone: 'oval', isWhite: true }],
  [7, ['A Week', '七日', '七日'], { signs: ['七', '日'], stone: 'gourd', isWhite: false }],
  [30, ['A Month', '满月', '滿月'], { signs: ['月'], stone: 'round', isWhite: true }],
  [100, ['100 Days', '百日', '百日'], { signs: ['百', '日'], stone: 'tablet', isWhite: false }],
]

const STREAK_SEALS = STREAKS.map(
  ([days, name, carving]): Award => ({
    id: `days-${days}`,
    mode: 'daily',
    name,
    how: [
      `For clearing the Daily board ${days} days in a row.`,
      `完成连续 ${days} 天的每日一局。`,
      `完成連續 ${days} 天的每日一局。`,
    ],
    carving,
    needed: days,
    count: (records) => longestStreak(clearedDates(records)),
  }),
)

export const AWARDS: readonly Award[] = [
  ...RIVAL_SEALS,
  ...SEASON_SEALS,
  YEAR_SEAL,
  ...GRADE_SEALS,
  ...STREAK_SEALS,
]

export function hasSeal(records: Records, award: Award): boolean {
  return award.count(records) >= award.needed
}
