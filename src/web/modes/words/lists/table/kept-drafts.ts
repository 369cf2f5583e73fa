import * as v from 'valibot'
import { listDetailsFields } from '../../../../../formats/stored.ts'
import { keep, readKept } from '../../../../browser/kept-in-tab.ts'
import type { Draft } from './draft.ts'

const schema = v.object({
  name: v.string(),
  rows: v.array(v.union([v.strictTuple([v.string(), v.string()]), v.strictTuple([v.string()])])),
  base: v.string(),
  languages: listDetailsFields.languages,
})

/** A new list's id is empty. */
export function readDraft(listId: string): Draft | null {
  try {
    return v.parse(schema, JSON.parse(readKept(`table.${listId}`) ?? ''))
  } catch {
    return null
  }
}

export function hasDraft(listId: string): boolean {
  return readKept(`table.${listId}`) !== null
}

export function keepDraft(listId: string, draft: Draft | null): boolean {
  return keep(`table.${listId}`, draft && JSON.stringify(draft))
}
