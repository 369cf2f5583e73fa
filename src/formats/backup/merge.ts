import { levelOf, type Modes } from '../../game/mode.ts'
import {
  byRank,
  ENDED_REMEMBERED,
  type Ended,
  enterHero,
  enterOriginal,
  type Hero,
  isAmong,
  isBetter,
  isBeyondMemory,
  modeOfKey,
  type Records,
} from '../../game/records.ts'
import { hasEnded } from '../../game/run.ts'
import { boardsIn } from '../../game/statistics.ts'
import { entryKey, MAX_LIST_NAME_LENGTH, type Progress, type WordList } from '../../game/word-list.ts'
import type { Save } from '../save.ts'
import type { Learning } from '../stored.ts'
import type { BackupData } from './backup.ts'

/** Every key of either, ours first. `both` settles a key that they share. */
export function mergeByKey<T>(
  ours: Readonly<Record<string, T>>,
  theirs: Readonly<Record<string, T>>,
  both: (ours: T, theirs: T, key: string) => T,
): Record<string, T> {
  const merged = new Map(Object.entries(ours))
  for (const [key, value] of Object.entries(theirs)) {
    const standing = merged.get(key)
    merged.set(key, standing === undefined ? value : both(standing, value, key))
  }
  return Object.fromEntries(merged)
}

/** What becomes of a backup's saved game. Only the first two are taken. */
export type Fate = 'new' | 'further' | 'already-here' | 'finished' | 'other-game-here' | 'too-old'

/** By the run's own time: merely looking at a paused game saves it anew, and two devices' clocks differ. */
function isFurther({ run }: Save, { run: than }: Save): boolean {
  const lead = levelOf(run.stage) - levelOf(than.stage) || run.game.state.at - than.game.state.at
  return (lead || run.game.log.length - than.game.log.length) > 0
}

export function fateOf(save: Save, { games, records }: BackupData): Fate {
  const { id, stage } = save.run
  const here = games.find(({ run }) => run.stage.mode === stage.mode)
  const unfinished = here && !hasEnded(here.run) ? here : null
  if (unfinished?.run.id === id)
    return hasEnded(save.run) || isFurther(save, unfinished) ? 'further' : 'already-here'
  const ended = records.ended[stage.mode] ?? []
  if (hasEnded(save.run) || here?.run.id === id || isAmong(ended, id)) return 'finished'
  if (isBeyondMemory(ended, save.savedAt)) return 'too-old'
  return unfinished ? 'other-game-here' : 'new'
}

export function mergeGames(ours: BackupData, theirs: readonly Save[]): Save[] {
  const taken = theirs.filter((save) => ['new', 'further'].includes(fateOf(save, ours)))
  return [...new Map([...ours.games, ...taken].map((save) => [save.run.stage.mode, save])).values()]
}

type Words = Pick<BackupData, 'lists' | 'learning'>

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

/** A run that was finished in both browsers counts once, with its better result. */
function mergeHeroes(ours: readonly Hero[], theirs: readonly Hero[]): readonly Hero[] {
  return [...ours, ...theirs].sort(byRank).reduce<readonly Hero[]>(enterHero, [])
}

/** Theirs only fill the room that is left, so no run that ended here is forgotten. */
function mergeEnded(ours: Ended, theirs: Ended): Ended {
  return [...theirs.filter(([id]) => !isAmong(ours, id)), ...ours].slice(-ENDED_REMEMBERED)
}

function mergeRecords(modes: Modes, ours: Records, theirs: Records): Records {
  return {
    heroes: mergeByKey(ours.heroes, theirs.heroes, mergeHeroes),
    reached: mergeByKey(ours.reached, theirs.reached, (a, b) => Math.max(a, b)),
    clears: mergeByKey(ours.clears, theirs.clears, (a, b, key) =>
      isBetter(modes.get(modeOfKey(key)), b, a) ? b : a,
    ),
    lastName: ours.lastName || theirs.lastName,
    originals: theirs.originals.reduce(enterOriginal, ours.originals),
    ended: mergeByKey(ours.ended, theirs.ended, mergeEnded),
  }
}

/** Adds a backup to what is here. Merging it again changes nothing, and a tie leaves ours. */
export function merge(modes: Modes, ours: BackupData, theirs: BackupData): BackupData {
  return {
    records: mergeRecords(modes, ours.records, theirs.records),
    settings: mergeByKey(ours.settings, theirs.settings, (setHere) => setHere),
    statistics: mergeByKey(ours.statistics, theirs.statistics, (a, b) => (boardsIn(b) > boardsIn(a) ? b : a)),
    ...mergeWords(ours, theirs),
    games: mergeGames(ours, theirs.games),
  }
}
