import * as v from 'valibot'
import {
  type Entry,
  MAX_LIST_NAME_LENGTH,
  MAX_LIST_ROWS,
  MAX_SIDE_LENGTH,
  type WordList,
} from '../game/words/list.ts'
import { LAST_BOX, type Progress } from '../game/words/progress.ts'
import { checked, type Format, shortText, whole } from './versioned.ts'

/** Limits count characters as people see them, and one of those can take many code units. */
const UNITS_PER_CHARACTER = 16

export const listNameSchema = shortText(MAX_LIST_NAME_LENGTH * UNITS_PER_CHARACTER)

const side = shortText(MAX_SIDE_LENGTH * UNITS_PER_CHARACTER)

export const entriesSchema: v.GenericSchema<readonly Entry[]> = v.pipe(
  v.array(v.strictTuple([side, side])),
  v.maxLength(MAX_LIST_ROWS),
) as v.GenericSchema<readonly Entry[]>

const listsSchema = v.object({
  lists: v.array(v.object({ id: shortText(100), name: listNameSchema, entries: entriesSchema })),
})

export const wordListsFormat: Format<readonly WordList[]> = {
  name: 'lianliankan-lists',
  version: 1,
  write: (lists) => ({ lists }),
  read: (data) => checked(listsSchema, data).lists,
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
