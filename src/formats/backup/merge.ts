import { ENDED_REMEMBERED, type Ended, isAmong } from '../../game/ended.ts'
import { byRank, enterHero, enterOriginal, type Hero } from '../../game/heroes.ts'
import { isBetter, type Records } from '../../game/records.ts'
import { boardsIn } from '../../game/statistics.ts'
import type { Belongings } from './backup.ts'
import { mergeByKey } from './by-key.ts'
import { mergeGames } from './merge-games.ts'
import { mergeWords } from './merge-words.ts'

/** A run that was finished in both browsers counts once, with its better result. */
function mergeHeroes(ours: readonly Hero[], theirs: readonly Hero[]): readonly Hero[] {
  return [...ours, ...theirs].sort(byRank).reduce<readonly Hero[]>(enterHero, [])
}

/** Theirs only fill the room that is left, so no run that ended here is forgotten. */
function mergeEnded(ours: Ended, theirs: Ended): Ended {
  return [...theirs.filter(([id]) => !isAmong(ours, id)), ...ours].slice(-ENDED_REMEMBERED)
}

function mergeRecords(ours: Records, theirs: Records): Records {
  return {
    heroes: mergeByKey(ours.heroes, theirs.heroes, mergeHeroes),
    reached: mergeByKey(ours.reached, theirs.reached, (a, b) => Math.max(a, b)),
    clears: mergeByKey(ours.clears, theirs.clears, (a, b, key) => (isBetter(key, b, a) ? b : a)),
    lastName: ours.lastName || theirs.lastName,
    originals: theirs.originals.reduce(enterOriginal, ours.originals),
    ended: mergeByKey(ours.ended, theirs.ended, mergeEnded),
  }
}

/** Adds a backup to what is here. Merging it again changes nothing, and a tie leaves ours. */
export function merge(ours: Belongings, theirs: Belongings): Belongings {
  return {
    records: mergeRecords(ours.records, theirs.records),
    settings: mergeByKey(ours.settings, theirs.settings, (setHere) => setHere),
    statistics: mergeByKey(ours.statistics, theirs.statistics, (a, b) => (boardsIn(b) > boardsIn(a) ? b : a)),
    ...mergeWords(ours, theirs),
    games: mergeGames(ours, theirs.games),
  }
}
