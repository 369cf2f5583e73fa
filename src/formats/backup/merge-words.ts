import { entryKey, MAX_LIST_NAME_LENGTH, type WordList } from '../../game/words/list.ts'
import type { Progress } from '../../game/words/progress.ts'
import type { Learning } from '../word-lists.ts'
import type { Belongings } from './backup.ts'
import { mergeByKey } from './by-key.ts'

type Words = Pick<Belongings, 'lists' | 'learning'>

const COPY_ID = 'copy-'
const COPY_MARK = ' (2)'

function hasSameWords({ entries }: WordList, other: WordList): boolean {
  return (
    entries.length === other.entries.length &&
    entries.every(([front, back], at) => front === other.entries[at]![0] && back === other.entries[at]![1])
  )
}

/** Its id follows from its content, so that a second import finds it, even once it has been edited. */
function copyOf({ id, name, entries }: WordList): WordList {
  const shortened = [...name].slice(0, MAX_LIST_NAME_LENGTH - COPY_MARK.length).join('')
  return { id: `${COPY_ID}${entryKey([id, JSON.stringify(entries)])}`, name: shortened + COPY_MARK, entries }
}

/** The list of ours that stands for one of theirs, or else the list to add. */
function counterpartOf(list: WordList, ours: readonly WordList[]): WordList {
  const namesake = ours.find(({ id }) => id === list.id)
  if (namesake && hasSameWords(namesake, list)) return namesake
  if (!namesake) {
    // A copy made in the other browser may be our own list coming home under another name.
    const isCopy = list.id.startsWith(COPY_ID)
    return ours.find((own) => (isCopy || own.name === list.name) && hasSameWords(own, list)) ?? list
  }
  const copy = copyOf(list)
  return ours.find(({ id }) => id === copy.id) ?? ours.find((own) => hasSameWords(own, list)) ?? copy
}

function mergeProgress(ours: Progress, theirs: Progress): Progress {
  return mergeByKey(ours, theirs, (a, b) => (b[1] > a[1] ? b : a))
}

/** A list that differs from ours of the same id is kept beside it, and its progress goes with it. */
export function mergeWords(ours: Words, theirs: Words): Words {
  const lists = new Map(ours.lists.map((list) => [list.id, list]))
  const idHere = new Map<string, string>()
  for (const list of theirs.lists) {
    const counterpart = counterpartOf(list, ours.lists)
    if (!lists.has(counterpart.id)) lists.set(counterpart.id, counterpart)
    idHere.set(list.id, counterpart.id)
  }
  const learning = Object.entries(theirs.learning).reduce<Learning>(
    (all, [id, progress]) => mergeByKey(all, { [idHere.get(id) ?? id]: progress }, mergeProgress),
    ours.learning,
  )
  return { lists: [...lists.values()], learning }
}
