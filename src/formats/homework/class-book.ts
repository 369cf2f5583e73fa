import * as v from 'valibot'
import type { Practices } from '../../game/practice.ts'
import { MAX_LIST_ROWS } from '../../game/word-list.ts'
import { findCode, writeCode } from '../code.ts'
import { checked, damaged, type Format, shortText, whole } from '../versioned.ts'
import { pupilKey, type Result, resultFormat, tidyName } from './result.ts'

/** What a teacher has collected on a device. */
export interface ClassBook {
  /** Each pupil's latest for each list and lesson, the latest first. */
  readonly results: readonly Result[]
  /** The names of those who should hand in. */
  readonly roster: readonly string[]
}

export const EMPTY_BOOK: ClassBook = { results: [], roster: [] }

export const MOST_RESULTS = 3000
export const MOST_PUPILS = 300

/** Positive if `a` was played later. Within a minute, what can only grow decides. */
export function compareResults(a: Result, b: Result): number {
  const lead = a.at - b.at || a.practised - b.practised || a.missed - b.missed || a.learned - b.learned
  if (lead) return lead
  const [codeA, codeB] = [writeCode(resultFormat, a), writeCode(resultFormat, b)]
  return Number(codeA > codeB) - Number(codeA < codeB)
}

/** The latest result for each key, the latest first, whatever the order in which they came. */
export function latestBy(results: readonly Result[], keyOf: (result: Result) => string): Result[] {
  const latest = new Map<string, Result>()
  for (const result of results) {
    const key = keyOf(result)
    const known = latest.get(key)
    if (!known || compareResults(result, known) > 0) latest.set(key, result)
  }
  return [...latest.values()].sort((a, b) => compareResults(b, a))
}

/** A later result with the same place takes it. */
export function placeOf({ list, lesson, pupil }: Result): string {
  return `${list}\n${lesson}\n${pupilKey(pupil)}`
}

export function latestResults(results: readonly Result[]): Result[] {
  return latestBy(results, placeOf)
}

function distinct(names: readonly string[]): string[] {
  const byKey = new Map<string, string>()
  for (const name of names) if (!byKey.has(pupilKey(name))) byKey.set(pupilKey(name), name)
  byKey.delete('')
  return [...byKey.values()]
}

export function joinBooks(ours: ClassBook, theirs: ClassBook): ClassBook {
  if (theirs.results.length + theirs.roster.length === 0) return ours
  return {
    results: latestResults([...ours.results, ...theirs.results]).slice(0, MOST_RESULTS),
    roster: distinct([...ours.roster, ...theirs.roster]).slice(0, MOST_PUPILS),
  }
}

const HEADING =
  /^(?:(?:student|pupil|full)?names?|students?|pupils?|no\.?|(?:学生|學生)?姓名|名字|序[号號]|[学學座][号號]|性[别別]|[男女])$/i
const NUMBERING = /^[(（]?\p{Nd}+\s*[.．)）:：]?\s*|^[①-⑳•*@-]\s*/u
const CHINESE_NAMES = /^\p{sc=Han}{2,}(?: \p{sc=Han}{2,})+$/u

/** Names one to a line, or parted by commas or cells, without their numbers and headings. */
export function readRoster(text: string): string[] {
  const names = text
    .split(/[\r\n\t,，、;；|]/)
    .map((cell) => cell.replace(/\s+/g, ' ').trim().replace(NUMBERING, ''))
    // A space parts two Chinese names, but it also pads one of two characters: 王 芳.
    .flatMap((cell) => (CHINESE_NAMES.test(cell) ? cell.split(' ') : [cell]))
    .map(tidyName)
  return distinct(names.filter((name) => !HEADING.test(pupilKey(name))))
}

const bookSchema = v.object({
  results: v.pipe(v.array(shortText(3000)), v.maxLength(MOST_RESULTS)),
  roster: v.pipe(v.array(shortText(100)), v.maxLength(MOST_PUPILS)),
})

function readResult(code: string): Result {
  const result = findCode(resultFormat, code)
  if (!result) throw damaged('a result is not a code')
  return result
}

/** Results are kept as their codes, which are short and already have a version. */
export const classBookFormat: Format<ClassBook> = {
  name: 'lianliankan-class',
  version: 1,
  write: ({ results, roster }) => ({ results: results.map((each) => writeCode(resultFormat, each)), roster }),
  read(data) {
    const { results, roster } = checked(bookSchema, data)
    return { results: results.map(readResult), roster }
  },
}

const practiceSchema = v.pipe(
  v.record(shortText(20), v.strictTuple([whole(0), whole(0), shortText(20), v.boolean()])),
  v.maxEntries(MAX_LIST_ROWS),
)

export const practiceFormat: Format<Practices> = {
  name: 'lianliankan-practice',
  version: 1,
  write: (lists) => ({ lists }),
  read: (data) => checked(v.object({ lists: v.record(shortText(100), practiceSchema) }), data).lists,
}
