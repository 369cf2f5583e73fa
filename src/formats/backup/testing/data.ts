import { readFileSync } from 'node:fs'
import { ENDED_REMEMBERED, HERO_BOARD_SIZE, NO_RECORDS, type Records } from '../../../game/records.ts'
import type { Statistics } from '../../../game/statistics.ts'
import { ARCADE_SIZES, arcadeHeroBoard } from '../../../modes/arcade.ts'
import { classicHeroBoard, DIFFICULTIES } from '../../../modes/classic.ts'
import { dailyKey } from '../../../modes/daily/daily.ts'
import { endgameKey } from '../../../modes/endgame/endgame.ts'
import { JOURNEY_LEVELS, journeyKey } from '../../../modes/journey/journey.ts'
import { MODES } from '../../../modes/modes.ts'
import { LONE_PLAYER } from '../../stored.ts'
import { type Backup, NOTHING, type PlayerData } from '../backup.ts'

/** The backup of someone who plays alone. */
export function backupOf(data: Partial<PlayerData>, savedAt = 0): Backup {
  return { savedAt, players: [{ ...NOTHING, ...data, player: LONE_PLAYER }] }
}

export function fixture(name: string): Buffer {
  return readFileSync(new URL(`../../fixtures/${name}`, import.meta.url))
}

const START = Date.UTC(2026, 0, 1)
const DAY_MS = 86_400_000
/** More than there are. */
const ENDGAMES = 200

const times = <T>(count: number, make: (index: number) => T): T[] =>
  Array.from({ length: count }, (_, index) => make(index))
const idOf = (index: number): string => String(index).padStart(10, 'r')
const DATES = times(3653, (day) => new Date(START + day * DAY_MS).toISOString().slice(0, 10))

const keys = [
  ...DATES.map(dailyKey),
  ...times(JOURNEY_LEVELS, (index) => journeyKey(index + 1)),
  ...times(ENDGAMES, (index) => endgameKey(index + 1)),
]
const boards = [...DIFFICULTIES.map(classicHeroBoard), ...ARCADE_SIZES.map(arcadeHeroBoard)]
const heroes = times(HERO_BOARD_SIZE, (rank) => ({
  id: idOf(rank),
  name: '侠'.repeat(20),
  level: 30,
  score: 9999 - rank,
  date: START,
}))
const tally = { played: 36_530, won: 30_000, streak: 10, bestStreak: 100, bestScore: 9999, bestPace: 1200 }

/** Every Daily board for ten years, all of the Journey and the Endgames, and full hero boards. */
export const TEN_YEARS: { readonly records: Records; readonly statistics: Statistics } = {
  records: {
    ...NO_RECORDS,
    heroes: Object.fromEntries(boards.map((board) => [board, heroes])),
    reached: Object.fromEntries(boards.map((board) => [board, 30])),
    clears: Object.fromEntries(
      keys.map((key, index) => [
        key,
        { id: idOf(index), ms: 123_456, stars: 1, date: START + index * DAY_MS },
      ]),
    ),
    ended: Object.fromEntries(
      [...MODES.keys()].map((mode) => [
        mode,
        times(ENDED_REMEMBERED, (index) => [idOf(index), START] as const),
      ]),
    ),
  },
  statistics: {
    [idOf(0)]: {
      modes: Object.fromEntries([...MODES.keys()].map((mode) => [mode, tally])),
      days: Object.fromEntries(DATES.map((date) => [date, [1234, 3_600_000] as const])),
    },
  },
}
