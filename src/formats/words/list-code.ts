import { deflateSync, strFromU8, strToU8 } from 'fflate'
import * as v from 'valibot'
import { type Edition, entryKey, MAX_LIST_ROWS, type WordList } from '../../game/word-list.ts'
import { LianliankanError } from '../../rules/error.ts'
import { type CodeFormat, findCode, writeCode } from '../code.ts'
import { entriesSchema, listNameSchema, wordListsFormat } from '../stored.ts'
import { checked, decode, encode, type Format, parseJson, shortText, whole } from '../versioned.ts'
import { inflate } from './inflate.ts'

/** A list on its way to another device. One from the first release has no edition. */
export interface SharedList extends Omit<WordList, 'id' | 'edition'> {
  readonly edition?: Pick<Edition, 'of' | 'number' | 'past' | 'firstId'>
}

/** Each makes a code longer, and a QR code finer. */
const MOST_PAST_SENT = 6
/** It leaves room to count on. */
const LAST_EDITION = 2 ** 48

const id = v.pipe(shortText(100), v.regex(/^[\w-]+$/))

const firstSchema = v.strictTuple([listNameSchema, entriesSchema])

const secondSchema = v.pipe(
  v.strictTuple([
    listNameSchema,
    entriesSchema,
    v.nullable(
      v.strictTuple([id, whole(0, LAST_EDITION), v.pipe(v.array(id), v.maxLength(MOST_PAST_SENT)), id]),
    ),
    v.array(v.strictTuple([listNameSchema, whole(0, MAX_LIST_ROWS)])),
    v.nullable(v.strictTuple([shortText(20), shortText(20)])),
  ]),
  v.check(([, entries]) => entries.length > 0, 'it has no words'),
  v.check(
    ([, entries, , lessons]) =>
      lessons.every(([, from], at) => from <= (lessons[at + 1]?.[1] ?? entries.length)),
    'its lessons are out of order',
  ),
)

function versionOf({ edition, lessons, languages }: SharedList): number {
  return edition || lessons?.length || languages ? 2 : 1
}

function toData(list: SharedList): unknown {
  const { name, entries, edition, lessons = [], languages = null } = list
  if (versionOf(list) === 1) return [name, entries]
  return [
    name,
    entries,
    edition ? [edition.of, edition.number, edition.past.slice(-MOST_PAST_SENT), edition.firstId] : null,
    lessons.map((lesson) => [lesson.name, lesson.from]),
    languages,
  ]
}

function fromData(data: unknown, version: number): SharedList {
  if (version < 2) {
    const [name, entries] = checked(firstSchema, data)
    return { name, entries }
  }
  const [name, entries, edition, lessons, languages] = checked(secondSchema, data)
  return {
    name,
    entries,
    ...(edition && {
      edition: { of: edition[0], number: edition[1], past: edition[2], firstId: edition[3] },
    }),
    ...(lessons.length > 0 && { lessons: lessons.map(([title, from]) => ({ name: title, from })) }),
    ...(languages && { languages }),
  }
}

export const listFormat: CodeFormat<SharedList> = {
  tag: 'WORDS',
  version: 2,
  versionOf,
  write: (list) => deflateSync(strToU8(JSON.stringify(toData(list))), { level: 9 }),
  read: (bytes, version) => fromData(parseJson(strFromU8(inflate(bytes))), version),
}

/** Throws `code-too-long` for a list of many thousand words. */
export function listToCode(list: SharedList): string {
  return writeCode(listFormat, list)
}

export function codeIfItFits(list: SharedList): string | null {
  try {
    return listToCode(list)
  } catch (error) {
    if (error instanceof LianliankanError && error.code === 'code-too-long') return null
    throw error
  }
}

/** For a list that no code can hold. Version 1 was the stored form of lists. */
const longListFormat: Format<SharedList | undefined> = {
  name: wordListsFormat.name,
  version: 2,
  write: (list) => ({ list: toData(list!) }),
  read(data) {
    const { version, list } = Object(data)
    if (version > 1) return fromData(list, version)
    const [first] = wordListsFormat.read(data)
    return first && { name: first.name, entries: first.entries }
  },
}

/** The list as an exported page carries it. */
export function packList(list: SharedList): string {
  const stored = { id: '', name: list.name, entries: list.entries }
  return (
    codeIfItFits(list) ??
    (versionOf(list) > 1 ? encode(longListFormat, list) : encode(wordListsFormat, [stored]))
  )
}

export function unpackList(packed: string): SharedList {
  const list = packed.startsWith('{') ? decode(longListFormat, packed) : findCode(listFormat, packed)
  if (!list) throw new LianliankanError('damaged-data', 'The page holds no word list.')
  return list
}

export const HANDED_ID = 'handed-'

/** The id under which a page of the first release keeps this list, and by which it knows not to add it again. */
export function firstReleaseId({ name, entries }: Pick<SharedList, 'name' | 'entries'>): string {
  return HANDED_ID + entryKey([name, packList({ name, entries })])
}
