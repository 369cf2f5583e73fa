import * as v from 'valibot'
import { listDetailsFields } from '../../../../../formats/stored.ts'
import type { Draft } from './draft.ts'

const PREFIX = 'lianliankan.draft.'

/** For where the tab's own storage is blocked or too small. */
const inMemory = new Map<string, string>()

/** What has been typed and not saved, so that Escape, Back or a reload loses nothing. Each tab has its own. */
export function readKept(key: string): string | null {
  try {
    return inMemory.get(key) ?? sessionStorage.getItem(PREFIX + key)
  } catch {
    return null
  }
}

/** False if it would not outlive a reload. */
export function keep(key: string, text: string | null): boolean {
  inMemory.delete(key)
  try {
    sessionStorage.removeItem(PREFIX + key)
    if (text !== null) sessionStorage.setItem(PREFIX + key, text)
    return true
  } catch {
    if (text !== null) inMemory.set(key, text)
    return text === null
  }
}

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
