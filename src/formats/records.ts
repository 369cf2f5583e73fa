import * as v from 'valibot'
import type { Records } from '../game/records.ts'
import { checked, type Format, shortText, whole } from './versioned.ts'

/** The last instant that a `Date` can hold. */
const LAST_DATE = 8.64e15

const heroSchema = v.object({
  id: shortText(100),
  name: shortText(100),
  level: whole(1),
  score: whole(1),
  date: whole(0, LAST_DATE),
  jumpKey: v.exactOptional(v.literal(true)),
})

const recordsSchema: v.GenericSchema<Records> = v.object({
  heroes: v.record(v.string(), v.array(heroSchema)),
  reached: v.record(v.string(), whole(1)),
  clears: v.record(
    v.string(),
    v.object({ id: shortText(100), ms: whole(0), stars: whole(0, 3), date: whole(0, LAST_DATE) }),
  ),
  lastName: shortText(100),
})

export const recordsFormat: Format<Records> = {
  name: 'lianliankan-records',
  version: 1,
  write: (records) => records,
  read: (data) => checked(recordsSchema, data),
}
