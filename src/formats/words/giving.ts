import { marksOf, nextEdition } from '../../game/list-edition.ts'
import { type Edition, entryKey, type WordList } from '../../game/word-list.ts'
import { firstReleaseId, HANDED_ID, type SharedList } from './list-code.ts'

export const COPY_ID = 'copy-'

export type Issued = WordList & { readonly edition: Edition }

/** The edition of a list that has had none. A built-in list is always at this one. */
export function firstEdition(list: WordList): Edition {
  const firstId = list.id.startsWith(HANDED_ID) ? list.id : firstReleaseId(list)
  return { of: list.id, number: 0, custody: 'kept', marks: marksOf(list), past: [], firstId }
}

/** The list with its present edition. Changes to one that was received make no new edition. */
export function stamped(list: WordList, seconds: number): Issued {
  const { edition = firstEdition(list) } = list
  if (edition.custody === 'received') return { ...list, edition }
  const next = nextEdition(list, edition, seconds)
  return { ...list, edition: next.number > 0 ? next : { ...next, number: seconds } }
}

/** The list as it is handed out. An id that follows from its words may be another teacher's too. */
export function given(list: Issued, deviceId: string): Issued {
  const { edition } = list
  if (edition.custody !== 'kept') return list
  const isOwnId =
    /^[\w-]+$/.test(edition.of) && ![HANDED_ID, COPY_ID].some((start) => edition.of.startsWith(start))
  const of = isOwnId ? edition.of : entryKey([edition.of, deviceId])
  return { ...list, edition: { ...edition, of, custody: 'given' } }
}

/** One lesson as a list of its own, which is corrected along with the whole. */
export function lessonAlone(list: SharedList, at: number): SharedList {
  const { lessons = [], edition, languages } = list
  const { name, from } = lessons[at]!
  const namesakes = lessons.slice(0, at).filter((lesson) => lesson.name === name).length
  const alone = { name: `${list.name} · ${name}`, entries: list.entries.slice(from, lessons[at + 1]?.from) }
  const of = entryKey([`${edition?.of} ${namesakes}`, name])
  return {
    ...alone,
    ...(languages && { languages }),
    ...(edition && { edition: { of, number: edition.number, past: [], firstId: HANDED_ID + of } }),
  }
}
