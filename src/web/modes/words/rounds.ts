import * as v from 'valibot'
import { whole } from '../../../formats/versioned.ts'
import type { ListPart } from '../../../game/lessons.ts'
import { inOrderOfNeed } from '../../../game/word-choice.ts'
import type { WordList } from '../../../game/word-list.ts'
import { wordsStage } from '../../../modes/words/round.ts'
import type { WordsStage } from '../../../modes/words/words.ts'
import { daysSince1970, randomId } from '../../browser/system.ts'
import type { Games } from '../../play/games.ts'
import { forgetPractice } from '../../storage/homework.ts'
import type { Store } from '../../storage/store.ts'
import { chosenLesson, listById } from '../word-lists.ts'
import { arrange, wordsThatFit } from './fit.ts'

export const wordsSettings = v.object({
  wordList: v.fallback(v.string(), ''),
  wordPairs: v.fallback(whole(4, 24), 8),
  /** No right answer is blocked. Off is the harder layout. */
  wordsSpaced: v.fallback(v.boolean(), true),
  wordsTimed: v.fallback(v.boolean(), false),
  wordsSpoken: v.fallback(v.boolean(), true),
})

/** Adds a list, or replaces the one with its id. */
export function saveList({ device }: Store, list: WordList): void {
  device.lists.update((lists) =>
    lists.some(({ id }) => id === list.id)
      ? lists.map((old) => (old.id === list.id ? list : old))
      : [...lists, list],
  )
}

export function deleteList({ device, learning }: Store, id: string): void {
  device.lists.update((lists) => lists.filter((list) => list.id !== id))
  forgetPractice(device, id)
  learning.update((all) => Object.fromEntries(Object.entries(all).filter(([listId]) => listId !== id)))
}

/** The words of a lesson, or of the whole list, that are most in need of practice. */
export function nextRound(store: Store, list: WordList, lesson: ListPart | undefined): WordsStage {
  const { wordPairs, wordsSpaced, wordsTimed } = store.settingsOf(wordsSettings).value
  const screen = { x: innerWidth, y: innerHeight }
  const progress = store.learning.value[list.id] ?? {}
  const inNeed = inOrderOfNeed((lesson ?? list).entries, progress, daysSince1970())
  const entries = wordsThatFit(inNeed, wordPairs, wordsSpaced, screen)
  const { layout, inLanes } = arrange(entries, wordsSpaced, screen)
  return wordsStage({ list, lesson, entries, layout, inLanes, progress, timed: wordsTimed, seed: randomId() })
}

/** The next round of the list and lesson chosen last, unless that list has gone or has no words. */
export function roundOfLastList(store: Store): WordsStage | undefined {
  const list = listById(store, store.settingsOf(wordsSettings).value.wordList)
  return list?.entries.length ? nextRound(store, list, chosenLesson(store, list)) : undefined
}

/** Continues the unfinished round of the list's chosen lesson, or begins a new one. */
export function playList(games: Games, list: WordList): void {
  games.store.settingsOf(wordsSettings).change({ wordList: list.id })
  games.start(nextRound(games.store, list, chosenLesson(games.store, list)))
}
