import * as v from 'valibot'
import { whole } from '../../../formats/versioned.ts'
import { inOrderOfNeed, pickRound } from '../../../game/word-choice.ts'
import type { Entry, WordList } from '../../../game/word-list.ts'
import { FEWEST_PAIRS, packedLayout, spacedLayout, wordsStage } from '../../../modes/words/round.ts'
import type { WordsStage } from '../../../modes/words/words.ts'
import type { Board } from '../../../rules/board.ts'
import { layOut, longestWordEms, squareEms } from '../../board/layout.ts'
import { daysSince1970, randomId } from '../../browser/system.ts'
import type { Games } from '../../play/games.ts'
import type { Store } from '../../storage/store.ts'

export const wordsSettings = v.object({
  wordList: v.fallback(v.string(), ''),
  wordPairs: v.fallback(whole(4, 24), 8),
  wordsSpaced: v.fallback(v.boolean(), false),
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
  learning.update((all) => Object.fromEntries(Object.entries(all).filter(([listId]) => listId !== id)))
}

/** Text is not meant to be smaller than this, in pixels, nor a tile lower than this. */
const READABLE = 13
const LOWEST_TILE = 40
/** A ring of more than this has tiles too small for a beginner. */
const MOST_SPACED_PAIRS = 12
/** What the status line and the tools take of the window's height. */
const CHROME = 130

/** The size in pixels at which the hardest of these words would be set, as tile.css works it out. */
function smallestText(entries: readonly Entry[], layout: Board): number {
  const { width, height } = layOut(layout, { x: innerWidth - 10, y: innerHeight - CHROME }, 'text')
  const sizes = entries
    .flat()
    .map((side) =>
      Math.min((width * 0.79) / longestWordEms(side), Math.sqrt(width * height) / squareEms(side)),
    )
  return Math.min(...sizes) * Math.min(1, (height / LOWEST_TILE) ** 4)
}

/** The squarest arrangement in which the words are comfortable to read, or else the most readable. */
function bestLayout(entries: readonly Entry[], spaced: boolean): { layout: Board; size: number } {
  const options = [7, 6, 5, 4, 3, 2].map((rows) => {
    const layout = (spaced ? spacedLayout : packedLayout)(entries.length, rows)
    return { layout, size: smallestText(entries, layout) }
  })
  return options.find(({ size }) => size >= READABLE + 3) ?? options.sort((a, b) => b.size - a.size)[0]!
}

/** The words most in need of practice, as many as were asked for and as this screen can show readably. */
export function nextRound(store: Store, list: WordList): WordsStage {
  const { wordPairs, wordsSpaced, wordsTimed } = store.settingsOf(wordsSettings).value
  const most = wordsSpaced ? Math.min(wordPairs, MOST_SPACED_PAIRS) : wordPairs
  const progress = store.learning.value[list.id] ?? {}
  const entries = pickRound(
    inOrderOfNeed(list.entries, progress, daysSince1970()),
    (round) =>
      round.length <= FEWEST_PAIRS ||
      (round.length <= most && bestLayout(round, wordsSpaced).size >= READABLE - 1),
  )
  return wordsStage({
    list,
    entries,
    layout: bestLayout(entries, wordsSpaced).layout,
    progress,
    timed: wordsTimed,
    seed: randomId(),
  })
}

/** Continues the list's unfinished round, or begins a new one. */
export function playList(games: Games, list: WordList): void {
  games.store.settingsOf(wordsSettings).change({ wordList: list.id })
  games.start(nextRound(games.store, list))
}
