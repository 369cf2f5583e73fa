import { changesBetween, successorIn } from '../../game/list-changes.ts'
import { identityOf, isEdited, marksOf, pastOf, wordsMark } from '../../game/list-edition.ts'
import { type Edition, type Entry, pictureOf, pictureSide, type WordList } from '../../game/word-list.ts'
import { entriesSchema, listNameSchema } from '../stored.ts'
import { checked } from '../versioned.ts'
import { firstEdition } from './giving.ts'
import { firstReleaseId, HANDED_ID, type SharedList } from './list-code.ts'
import { tidyCell } from './sheet.ts'

/** What a list that arrives is to one that is here. The last three need the player's word. */
export type Kinship =
  | 'same'
  | 'older'
  | 'newer'
  /** Newer, but words that were written on this device would be lost. */
  | 'edited'
  /** Newer, but most of the words are others. */
  | 'rewritten'
  /** It may be another edition, earlier or later, or another list. */
  | 'unsure'

export interface Kin {
  readonly kinship: Kinship
  readonly own: WordList
}

/** The shares of words in common at which lists of one name may be one, and are taken to be. */
const ALIKE = 0.5
const ALL_BUT_SAME = 0.9

/** Anyone can write a code, so its words get the care that a file's do. */
export function tidied(list: SharedList): SharedList {
  function tidy(side: string): string {
    const picture = pictureOf(side)
    return picture ? pictureSide(picture.source, tidyCell(picture.label)) : tidyCell(side) || '?'
  }
  const entries = list.entries.map(([front, back]): Entry => [tidy(front), tidy(back)])
  // Tidying can lengthen a text, and what is stored must read back.
  return {
    ...list,
    name: checked(listNameSchema, tidyCell(list.name)),
    entries: checked(entriesSchema, entries),
  }
}

/** The share of our words that are in theirs, as they are or corrected. */
function shareKept(own: WordList, list: SharedList): number {
  return 1 - changesBetween(own.entries, list.entries).removed.length / own.entries.length
}

function hasSameName(own: WordList, { name }: SharedList): boolean {
  const bare = (text: string): string => text.normalize('NFKC').toLowerCase().replace(/\s/g, '')
  return bare(own.name) === bare(name) || own.edition?.marks[1] === marksOf({ name, entries: [] })[1]
}

/** Both are known to be editions of one list. */
function amongEditions(own: WordList, list: SharedList, words: string): Kinship {
  const { number, past } = list.edition!
  const ours = own.edition ?? firstEdition(own)
  const ourWords = wordsMark(own)
  if (number <= ours.number) {
    if (words === ourWords || words === ours.marks[0]) return 'same'
    return ours.custody === 'received' || ours.past.includes(words) ? 'older' : 'unsure'
  }
  if (words === ourWords) return 'newer'
  if (ours.custody !== 'received' || (isEdited(own) && !past.includes(ourWords))) return 'edited'
  return shareKept(own, list) < ALIKE ? 'rewritten' : 'newer'
}

/** One of them has come without an identity, so names and words must tell. */
function byLooks(own: WordList, list: SharedList, words: string, firstId: string): Kinship | null {
  const ourWords = wordsMark(own)
  const { custody = 'kept', past = [], marks = [] } = own.edition ?? {}
  // From a page of the first release under this name, and its words untouched, whatever it is called now.
  const isAsHanded = own.id.startsWith(HANDED_ID) && own.id === firstReleaseId({ ...own, name: list.name })
  const isRelated = isAsHanded || hasSameName(own, list) || [own.id, own.edition?.firstId].includes(firstId)
  if (!list.edition && isRelated) {
    if (words === ourWords || words === marks[0]) return 'same'
    if (past.includes(words)) return 'older'
  }
  const isEarlier = list.edition !== undefined && [words, ...list.edition.past].includes(ourWords)
  if (!isRelated) return isEarlier && own.id.startsWith(HANDED_ID) ? 'unsure' : null
  const { corrected, removed, added } = changesBetween(own.entries, list.entries)
  const shared = own.entries.length - removed.length
  if (shared < ALIKE * Math.min(own.entries.length, list.entries.length)) return null
  const isMended =
    isAsHanded &&
    removed.length + added.length === 0 &&
    shared - corrected.length >= ALL_BUT_SAME * own.entries.length
  const isSure = list.edition && custody === 'kept' && (isEarlier || isMended)
  return isSure && shared >= ALIKE * own.entries.length ? 'newer' : 'unsure'
}

const SUREST_FIRST: readonly Kinship[] = ['same', 'older', 'newer', 'unsure']

/** The list here that the arrival is, or may be, an edition of. */
export function findKin(lists: readonly WordList[], list: SharedList): Kin | null {
  const { edition } = list
  const words = wordsMark(list)
  const editions = lists.filter((own) => identityOf(own) === edition?.of)
  // A built-in list has one identity for all languages, and no later editions.
  if (edition?.number === 0) {
    const own = editions.find((each) => (each.edition?.marks[0] ?? wordsMark(each)) === words)
    return own ? { kinship: 'same', own } : null
  }
  if (editions[0]) return { kinship: amongEditions(editions[0], list, words), own: editions[0] }
  const firstId = edition?.firstId ?? firstReleaseId(list)
  const found = lists
    .filter((own) => !edition || own.edition?.custody !== 'received')
    .flatMap((own) => {
      const kinship = byLooks(own, list, words, firstId)
      return kinship ? { kinship, own } : []
    })
    .sort(
      (a, b) =>
        SUREST_FIRST.indexOf(a.kinship) - SUREST_FIRST.indexOf(b.kinship) ||
        shareKept(b.own, list) - shareKept(a.own, list),
    )
  return found[0] ?? null
}

/** The arrival as a list of this device. It takes the id that a frozen page would look for, if that is free. */
export function asNewList(lists: readonly WordList[], list: SharedList, spareId: string): WordList {
  const { edition, ...content } = list
  const firstId = edition?.firstId ?? firstReleaseId(list)
  const isFree = firstId.startsWith(HANDED_ID) && !lists.some(({ id }) => id === firstId)
  return {
    ...content,
    id: isFree ? firstId : spareId,
    ...(edition && { edition: { ...edition, custody: 'received', marks: marksOf(content) } }),
  }
}

/** Their words in our order and lessons, with the new ones last. */
function inOwnOrder(own: WordList, list: SharedList): Pick<WordList, 'entries' | 'lessons'> {
  const changes = changesBetween(own.entries, list.entries)
  const kept = own.entries.map(successorIn(changes))
  const lessons = own.lessons?.map(({ name, from }) => ({
    name,
    from: kept.slice(0, from).filter(Boolean).length,
  }))
  return {
    entries: [...kept.flatMap((entry) => (entry ? [entry] : [])), ...changes.added],
    ...(lessons && { lessons }),
  }
}

/** Our list, brought up to the arrival. A name, an order or languages that were chosen here stay. */
export function withEdition(own: WordList, list: SharedList): WordList {
  const ours = own.edition ?? firstEdition(own)
  const now = marksOf(own)
  const [isRewritten, isRenamed, isReordered, hasOwnLanguages] = now.map(
    (mark, at) => mark !== ours.marks[at],
  )
  const { entries, lessons } = isReordered && !isRewritten ? inOwnOrder(own, list) : list
  const languages = hasOwnLanguages ? own.languages : (list.languages ?? own.languages)
  const marks = marksOf(list)
  const edition: Edition = {
    ...ours,
    ...list.edition,
    custody: list.edition && ours.custody === 'kept' ? 'received' : ours.custody,
    marks,
    past: pastOf([...ours.past, ours.marks[0], now[0], ...(list.edition?.past ?? [])], marks[0]),
  }
  const name = isRenamed || ours.custody === 'kept' ? own.name : list.name
  return { id: own.id, name, entries, ...(lessons && { lessons }), ...(languages && { languages }), edition }
}

/** Our list, which from now on knows the arrival for an earlier edition of itself. */
export function withEarlier(own: WordList, list: SharedList): WordList {
  const ours = own.edition ?? firstEdition(own)
  return { ...own, edition: { ...ours, past: pastOf([...ours.past, wordsMark(list)], ours.marks[0]) } }
}
