import * as v from 'valibot'
import { ENDED_REMEMBERED, type Ended } from '../game/ended.ts'
import { HERO_BOARD_SIZE, MOST_ORIGINALS } from '../game/heroes.ts'
import type { Records } from '../game/records.ts'
import { checked, type Format, instantSchema, LAST_INSTANT, shortText, whole } from './versioned.ts'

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
  const { id, ms, stars, date } = Object(clear)
  return isId(id) && isWhole(ms, Number.MAX_SAFE_INTEGER) && isWhole(stars, 3) && isWhole(date, LAST_INSTANT)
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
