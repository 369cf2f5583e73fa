import * as v from 'valibot'
import type { History } from '../game/history.ts'
import {
  ENDED_REMEMBERED,
  type Ended,
  HERO_BOARD_SIZE,
  MOST_ORIGINALS,
  type Records,
} from '../game/records.ts'
import type { Statistics } from '../game/statistics.ts'
import {
  type Entry,
  LAST_BOX,
  type ListDetails,
  MAX_LIST_NAME_LENGTH,
  MAX_LIST_ROWS,
  MAX_SIDE_LENGTH,
  type Progress,
  type WordList,
} from '../game/word-list.ts'
import {
  checked,
  dateSchema,
  type Format,
  instantSchema,
  LAST_INSTANT,
  shortText,
  whole,
} from './versioned.ts'

/** Only what the player has changed. The page knows the names, and takes a default for any it cannot use. */
export type StoredSettings = Readonly<Record<string, string | number | boolean>>

const settingsSchema = v.object({
  settings: v.record(shortText(100), v.union([shortText(200), v.number(), v.boolean()])),
})

export const settingsFormat: Format<StoredSettings> = {
  name: 'lianliankan-settings',
  version: 1,
  write: (settings) => ({ settings }),
  read: (data) => checked(settingsSchema, data).settings,
}

const count = whole(0)

const ledgerSchema = v.object({
  modes: v.record(
    shortText(40),
    v.object({
      played: count,
      won: count,
      streak: count,
      bestStreak: count,
      bestScore: count,
      bestPace: count,
    }),
  ),
  days: v.record(dateSchema, v.strictTuple([whole(1), count])),
})

export const statisticsFormat: Format<Statistics> = {
  name: 'lianliankan-statistics',
  version: 1,
  write: (ledgers) => ({ ledgers }),
  read: (data) => checked(v.object({ ledgers: v.record(shortText(100), ledgerSchema) }), data).ledgers,
}

/** Limits count characters as people see them, and one of those can take many code units. */
const UNITS_PER_CHARACTER = 16

export const listNameSchema = shortText(MAX_LIST_NAME_LENGTH * UNITS_PER_CHARACTER)

const side = shortText(MAX_SIDE_LENGTH * UNITS_PER_CHARACTER)

export const entriesSchema: v.GenericSchema<readonly Entry[]> = v.pipe(
  v.array(v.strictTuple([side, side])),
  v.maxLength(MAX_LIST_ROWS),
) as v.GenericSchema<readonly Entry[]>

const mark = shortText(100)

export const listDetailsFields = {
  lessons: v.exactOptional(v.array(v.object({ name: listNameSchema, from: whole(0, MAX_LIST_ROWS) }))),
  languages: v.exactOptional(v.strictTuple([shortText(20), shortText(20)])),
  edition: v.exactOptional(
    v.object({
      of: mark,
      number: count,
      custody: v.picklist(['kept', 'given', 'received']),
      marks: v.strictTuple([mark, mark, mark, mark]),
      past: v.array(mark),
      firstId: mark,
    }),
  ),
}

const listsSchema = v.object({
  lists: v.array(
    v.object({ id: shortText(100), name: listNameSchema, entries: entriesSchema, ...listDetailsFields }),
  ),
})

export const wordListsFormat: Format<readonly WordList[]> = {
  name: 'lianliankan-lists',
  version: 1,
  write: (lists) => ({ lists }),
  read: (data) => checked(listsSchema, data).lists,
}

/** By the ids of their lists. */
export const listDetailsFormat: Format<Readonly<Record<string, ListDetails>>> = {
  name: 'lianliankan-list-details',
  version: 1,
  write: (details) => ({ details }),
  read: (data) =>
    checked(v.object({ details: v.record(shortText(100), v.object(listDetailsFields)) }), data).details,
}

/** Each list's progress, by the list's id. */
export type Learning = Readonly<Record<string, Progress>>

const learningSchema = v.object({
  lists: v.record(shortText(100), v.record(shortText(20), v.strictTuple([whole(0, LAST_BOX), whole(0)]))),
})

export const learningFormat: Format<Learning> = {
  name: 'lianliankan-learning',
  version: 1,
  write: (lists) => ({ lists }),
  read: (data) => checked(learningSchema, data).lists,
}

const heroSchema = v.object({
  id: shortText(100),
  name: shortText(100),
  level: whole(1),
  score: whole(1),
  date: instantSchema,
  jumpKey: v.exactOptional(v.literal(true)),
})

const originalsSchema = v.pipe(
  v.array(v.object({ name: shortText(100), level: whole(1) })),
  v.maxLength(MOST_ORIGINALS),
)

// Clears and ended runs come in thousands, and the home screen waits for them. Plain checks are the quickest.

function isId(value: unknown): boolean {
  return typeof value === 'string' && value.length <= 100
}

function isWhole(value: unknown, max: number): boolean {
  return Number.isInteger(value) && (value as number) >= 0 && (value as number) <= max
}

function isClear(clear: unknown): boolean {
  const { id, ms, stars, date, tries = 1 } = Object(clear)
  return (
    isId(id) &&
    isWhole(tries, Number.MAX_SAFE_INTEGER) &&
    isWhole(ms, Number.MAX_SAFE_INTEGER) &&
    isWhole(stars, 3) &&
    isWhole(date, LAST_INSTANT)
  )
}

function areClears(clears: unknown): boolean {
  return (
    typeof clears === 'object' &&
    clears !== null &&
    !Array.isArray(clears) &&
    Object.values(clears).every(isClear)
  )
}

function isEnd(end: unknown): boolean {
  return Array.isArray(end) && end.length === 2 && isId(end[0]) && isWhole(end[1], LAST_INSTANT)
}

const endedSchema = v.custom<Ended>(
  (ended) => Array.isArray(ended) && ended.length <= ENDED_REMEMBERED && ended.every(isEnd),
  `Expected at most ${ENDED_REMEMBERED} ids, each with a date`,
)

const recordsSchema: v.GenericSchema<unknown, Records> = v.object({
  heroes: v.record(v.string(), v.pipe(v.array(heroSchema), v.maxLength(HERO_BOARD_SIZE))),
  reached: v.record(v.string(), whole(1)),
  clears: v.custom<Records['clears']>(areClears, 'Expected an id, ms, stars and a date for each'),
  lastName: shortText(100),
  originals: v.optional(originalsSchema, []),
  ended: v.optional(v.record(v.string(), endedSchema), {}),
})

export const recordsFormat: Format<Records> = {
  name: 'lianliankan-records',
  version: 1,
  write: (records) => records,
  read: (data) => checked(recordsSchema, data),
}

const historySchema = v.object({
  tries: v.record(
    v.string(),
    v.record(v.string(), v.object({ count, helped: v.boolean(), last: shortText(100) })),
  ),
  ends: v.record(v.string(), v.strictTuple([count, count, count])),
})

export const historyFormat: Format<History> = {
  name: 'lianliankan-history',
  version: 1,
  write: (history) => history,
  read: (data) => checked(historySchema, data),
}

export const MOST_PLAYERS = 60

export interface Player {
  /** Random, and the same on every device that the player's backups reach. */
  readonly id: string
  readonly name: string
  /** Their picture: an index into the animal tiles. */
  readonly tile: number
  /** Their data lies under the keys that were used before the device had players. */
  readonly isFirst: boolean
  /** The ids of players in backups who were said to be this one. */
  readonly aliases: readonly string[]
}

/** Whoever plays on a device where no player has been added. */
export const LONE_PLAYER: Player = { id: '', name: '', tile: 0, isFirst: true, aliases: [] }

const playerId = v.pipe(v.string(), v.regex(/^[\w-]{0,100}$/))

export const playerSchema: v.GenericSchema<Player> = v.object({
  id: playerId,
  name: shortText(100),
  tile: count,
  isFirst: v.boolean(),
  aliases: v.array(playerId),
})

export interface Roster {
  readonly players: readonly Player[]
  /** The id of the one who played last. */
  readonly current: string
}

export const rosterFormat: Format<Roster> = {
  name: 'lianliankan-players',
  version: 1,
  write: (roster) => roster,
  read: (data) => checked(v.object({ players: v.array(playerSchema), current: playerId }), data),
}
