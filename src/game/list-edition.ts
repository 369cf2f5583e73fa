import { hashOf } from '../solver/random.ts'
import { type Edition, entryKey, type WordList } from './word-list.ts'

type Content = Omit<WordList, 'id' | 'edition'>

/** So many earlier editions are known by their words. */
const MOST_PAST = 100

/** The same for a teacher's list and for every pupil's copy of it, through all corrections and renamings. */
export function identityOf({ id, edition }: Pick<WordList, 'id' | 'edition'>): string {
  return edition?.of ?? id
}

/** The same for the same words in any order. */
export function wordsMark({ entries }: Pick<WordList, 'entries'>): string {
  return hashOf(entries.map(entryKey).sort().join())
}

export function marksOf(list: Content): Edition['marks'] {
  const { name, entries, lessons = [], languages = [] } = list
  const order = JSON.stringify([entries, lessons.map((lesson) => [lesson.name, lesson.from])])
  return [wordsMark(list), hashOf(name), hashOf(order), languages.join()]
}

/** Whether its words have been changed since its edition. */
export function isEdited(list: WordList): boolean {
  return list.edition !== undefined && list.edition.marks[0] !== wordsMark(list)
}

/** Each mark once, where it came last. */
export function pastOf(marks: readonly string[], present: string): string[] {
  const latestFirst = new Set(marks.filter((mark) => mark !== present).reverse())
  return [...latestFirst].slice(0, MOST_PAST).reverse()
}

/**
 * The edition that the list is now: the one given, unless something has changed. Numbers follow the clock where
 * they can, so that a correction made after restoring an old backup still counts as the latest.
 */
export function nextEdition(list: Content, edition: Edition, seconds: number): Edition {
  const marks = marksOf(list)
  if (marks.every((mark, at) => mark === edition.marks[at])) return edition
  const past = pastOf([...edition.past, edition.marks[0]], marks[0])
  return { ...edition, number: Math.max(edition.number + 1, seconds), marks, past }
}

/** A copy is a new list. */
export function withoutEdition<List extends Pick<WordList, 'edition'>>(list: List): Omit<List, 'edition'> {
  const { edition: _, ...rest } = list
  return rest
}
