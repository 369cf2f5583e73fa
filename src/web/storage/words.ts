import { learningFormat, wordListsFormat } from '../../formats/word-lists.ts'
import type { WordList } from '../../game/words/list.ts'
import { Stored } from './store.ts'

/** The player's own lists. */
export const wordLists = new Stored('lists', wordListsFormat)

export const learning = new Stored('learning', learningFormat)

/** Adds a list, or replaces the one with its id. */
export function saveList(list: WordList): void {
  wordLists.update((lists) =>
    lists?.some(({ id }) => id === list.id)
      ? lists.map((old) => (old.id === list.id ? list : old))
      : [...(lists ?? []), list],
  )
}

export function deleteList(id: string): void {
  wordLists.update((lists) => lists?.filter((list) => list.id !== id) ?? null)
  learning.update((all) => all && Object.fromEntries(Object.entries(all).filter(([listId]) => listId !== id)))
}
