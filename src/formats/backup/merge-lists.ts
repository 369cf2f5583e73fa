import { carryProgress, changesBetween, correctedStage, laterStanding } from '../../game/list-changes.ts'
import { identityOf, isEdited, withoutEdition, wordsMark } from '../../game/list-edition.ts'
import { carryPractice, joinPractice, type Practice } from '../../game/practice.ts'
import { entryKey, MAX_LIST_NAME_LENGTH, type Progress, type WordList } from '../../game/word-list.ts'
import type { Save } from '../save.ts'
import { findKin, withEdition } from '../words/arrival.ts'
import { COPY_ID } from '../words/giving.ts'
import type { PlayerData } from './backup.ts'

type Words = Pick<PlayerData, 'lists' | 'learning' | 'practice' | 'games'>

interface MergedWords extends Omit<Words, 'games'> {
  /** Their saved games, with the words and ids that their lists have here. */
  readonly theirGames: readonly Save[]
}

const COPY_MARK = ' (2)'

function hasSameWords({ entries }: WordList, other: WordList): boolean {
  return (
    entries === other.entries ||
    (entries.length === other.entries.length &&
      entries.every(([front, back], at) => front === other.entries[at]![0] && back === other.entries[at]![1]))
  )
}

/** Its id follows from its content, so that a second import finds it, even once it has been edited. */
function copyOf(list: WordList): WordList {
  const { id, name, entries } = list
  const shortened = [...name].slice(0, MAX_LIST_NAME_LENGTH - COPY_MARK.length).join('')
  const copyId = `${COPY_ID}${entryKey([id, JSON.stringify(entries)])}`
  return { ...withoutEdition(list), id: copyId, name: shortened + COPY_MARK }
}

/** Whether it came, or went out, with an identity. */
function isKnown({ edition }: WordList): boolean {
  return edition !== undefined && edition.custody !== 'kept'
}

/** Whether `list` is an edition with an identity, and `early` beyond doubt one from before it had that. */
function grewFrom(list: WordList, early: WordList): boolean {
  return isKnown(list) && !isKnown(early) && findKin([early], list)?.kinship === 'newer'
}

/** Of two editions of one list: whether the first is the later. Changes made since count after the number. */
function isLater(list: WordList, than: WordList): boolean {
  const lead =
    Number(isKnown(list)) - Number(isKnown(than)) ||
    (list.edition?.number ?? -1) - (than.edition?.number ?? -1) ||
    Number(isEdited(list)) - Number(isEdited(than))
  return lead > 0
}

/** Whether nothing that someone wrote in `early` is lost if `late` takes its place. */
function covers(late: WordList, early: WordList): boolean {
  const words = wordsMark(early)
  const { edition } = late
  if (!edition) return false
  if (words === wordsMark(late) || grewFrom(late, early)) return true
  const isReceived = early.edition?.custody === 'received'
  // A pupil's changes do not replace the teacher's own list.
  if (edition.custody === 'received' && isEdited(late) && !isReceived) return false
  return isReceived ? !isEdited(early) : [...edition.past, edition.marks[0]].includes(words)
}

/** The list of ours that is another edition of theirs, or the same. */
function relativeOf(list: WordList, ours: readonly WordList[]): WordList | undefined {
  const areApart = (own: WordList): boolean => isKnown(own) && isKnown(list)
  return (
    ours.find(
      (own) => identityOf(own) === identityOf(list) && (own.id === list.id || own.edition?.number !== 0),
    ) ??
    ours.find((own) => own.id === list.id && !areApart(own)) ??
    ours.find((own) => grewFrom(own, list) || grewFrom(list, own))
  )
}

/** Takes in one of their lists, and gives the ids of those to which its progress belongs. */
function admit(list: WordList, lists: Map<string, WordList>, ourIds: ReadonlySet<string>): string[] {
  const ours = [...lists.values()].filter(({ id }) => ourIds.has(id))
  function keepBeside(other: WordList): string {
    const copy = copyOf(other)
    const known = lists.get(copy.id) ?? [...lists.values()].find((own) => hasSameWords(own, other))
    if (!known) lists.set(copy.id, copy)
    return (known ?? copy).id
  }

  const own = relativeOf(list, ours)
  if (!own) {
    // A copy made in the other browser may be our own list coming home under another name.
    const isCopy = list.id.startsWith(COPY_ID)
    const isTwin = (each: WordList): boolean =>
      (isCopy || each.name === list.name) && hasSameWords(each, list) && !(isKnown(each) && isKnown(list))
    const twin = ours.find(isTwin)
    const id = twin?.id ?? (lists.has(list.id) ? COPY_ID + entryKey([list.id, identityOf(list)]) : list.id)
    if (!lists.has(id)) lists.set(id, { ...list, id })
    return [id]
  }
  if (!isLater(list, own)) {
    if (hasSameWords(own, list) || covers(own, list)) return [own.id]
    return isKnown(own) ? [own.id, keepBeside(list)] : [keepBeside(list)]
  }
  const isCovered = hasSameWords(own, list) || covers(list, own)
  if (!isCovered && !isKnown(list)) return [keepBeside(list)]
  const isBothReceived = [own, list].every(({ edition }) => edition?.custody === 'received')
  lists.set(
    own.id,
    isBothReceived ? { ...withEdition(own, list), edition: list.edition! } : { ...list, id: own.id },
  )
  if (!isCovered) keepBeside(own)
  return [own.id]
}

/**
 * The later edition of a list takes the place of the earlier, with the progress of both. Words that were written
 * on one side only are kept beside it, as a copy.
 */
export function mergeWords(ours: Words, theirs: Words): MergedWords {
  const lists = new Map(ours.lists.map((list) => [list.id, list]))
  const ourIds = new Set(lists.keys())
  const homes = new Map(theirs.lists.map((list) => [list.id, admit(list, lists, ourIds)]))
  const learning = new Map<string, Progress>()
  const practice = new Map<string, Practice>()

  function learn(id: string, progress: Progress, from: WordList | undefined): void {
    const to = lists.get(id)
    const carried = from && to ? carryProgress(progress, changesBetween(from.entries, to.entries)) : progress
    const all = new Map(Object.entries(learning.get(id) ?? {}))
    for (const [key, standing] of Object.entries(carried))
      all.set(key, laterStanding(all.get(key) ?? standing, standing))
    learning.set(id, Object.fromEntries(all))
  }

  function practise(id: string, traces: Practice, from: WordList | undefined): void {
    const to = lists.get(id)
    const carried = from && to ? carryPractice(traces, changesBetween(from.entries, to.entries)) : traces
    practice.set(id, joinPractice(practice.get(id) ?? {}, carried))
  }

  function learnAll(side: Words, homesOf: (id: string, list?: WordList) => readonly string[]): void {
    for (const [id, progress] of Object.entries(side.learning)) {
      const list = side.lists.find((each) => each.id === id)
      for (const home of homesOf(id, list)) learn(home, progress, list)
    }
    for (const [id, traces] of Object.entries(side.practice)) {
      const list = side.lists.find((each) => each.id === id)
      for (const home of homesOf(id, list)) practise(home, traces, list)
    }
  }

  function rehome(save: Save): Save[] {
    const { run } = save
    const from = theirs.lists.find(({ id }) => 'listId' in run.stage && id === run.stage.listId)
    if (!from) return [save]
    const to = lists.get(homes.get(from.id)![0]!)!
    const stage = correctedStage(run.stage, from.id, changesBetween(from.entries, to.entries))
    if (stage === run.stage && to.id === from.id) return [save]
    const moved = stage && { ...stage, listId: to.id }
    return moved ? [{ ...save, run: { ...run, stage: moved } }] : []
  }

  learnAll(ours, (id, list) => {
    const copyId = list && lists.get(id) !== list && copyOf(list).id
    return copyId && lists.has(copyId) ? [id, copyId] : [id]
  })
  learnAll(theirs, (id) => homes.get(id) ?? [id])
  const isSame = lists.size === ours.lists.length && ours.lists.every((list) => lists.get(list.id) === list)
  return {
    lists: isSame ? ours.lists : [...lists.values()],
    learning: Object.fromEntries(learning),
    practice: Object.fromEntries(practice),
    theirGames: theirs.games.flatMap(rehome),
  }
}
