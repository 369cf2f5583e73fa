import { compareReach, further, type History, latestOf, reachOf, type Tries } from '../../game/history.ts'
import type { Modes } from '../../game/mode.ts'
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
import { boardsIn } from '../../game/totals.ts'
import { joinBooks } from '../homework/class-book.ts'
import { MOST_GAMES, type Save } from '../save.ts'
import type { Player } from '../stored.ts'
import type { PlayerBackup, PlayerData } from './backup.ts'
import { mergeWords } from './merge-lists.ts'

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
export type Fate = 'new' | 'further' | 'already-here' | 'finished' | 'too-old' | 'no-room'

/** Never by the date: merely looking at a paused game saves it anew, and two devices' clocks differ. */
function isFurther({ run }: Save, { run: than }: Save): boolean {
  const lead = compareReach(reachOf(run), reachOf(than)) || run.game.state.at - than.game.state.at
  return (lead || run.game.log.length - than.game.log.length) > 0
}

/** With the finished games that are still saved, of which an earlier release kept no other account. */
function endsIn({ history, games }: PlayerData): History['ends'] {
  const saved = games.filter(({ run }) => hasEnded(run)).map(({ run }) => [run.id, reachOf(run)])
  return mergeByKey(history.ends, Object.fromEntries(saved), further)
}

/** Positive if the run is further on than where it ended, and `undefined` if it is not known to have ended. */
function leadOverEnd({ run }: Save, ends: History['ends']): number | undefined {
  return Object.hasOwn(ends, run.id) ? compareReach(reachOf(run), ends[run.id]!) : undefined
}

function fateOf(save: Save, ours: PlayerData, ourEnds: History['ends'], theirEnds: History['ends']): Fate {
  const { id, stage } = save.run
  if (hasEnded(save.run) || (leadOverEnd(save, theirEnds) ?? 0) < 0) return 'finished'
  const here = ours.games.find(({ run }) => run.id === id && !hasEnded(run))
  const lead = leadOverEnd(save, ourEnds)
  if (here) return isFurther(save, here) && (lead ?? 0) >= 0 ? 'further' : 'already-here'
  if (lead !== undefined) return lead > 0 ? 'new' : 'finished'
  const ended = ours.records.ended[stage.mode] ?? []
  if (isAmong(ended, id)) return 'finished'
  return isBeyondMemory(ended, save.savedAt) ? 'too-old' : 'new'
}

export interface MergedGames {
  readonly games: readonly Save[]
  /** For each of their games, in order. */
  readonly fates: readonly Fate[]
  /** Our copies of games that they have played further, to the end. */
  readonly outrun: readonly Save[]
}

export function mergeGames(ours: PlayerData, theirs: PlayerData): MergedGames {
  const [ourEnds, theirEnds] = [endsIn(ours), endsIn(theirs)]
  const outrun = ours.games.filter((save) => !hasEnded(save.run) && (leadOverEnd(save, theirEnds) ?? 0) < 0)
  const games = new Map(
    ours.games.filter((save) => !outrun.includes(save)).map((save) => [save.run.id, save]),
  )
  let room = MOST_GAMES - [...games.values()].filter(({ run }) => !hasEnded(run)).length
  const fates = theirs.games.map((save) => {
    const fate = fateOf(save, ours, ourEnds, theirEnds)
    if (fate === 'new' && room-- <= 0) return 'no-room'
    if (fate === 'new' || fate === 'further') games.set(save.run.id, save)
    return fate
  })
  return { games: [...games.values()], fates, outrun }
}

function mergeTries(ours: Tries, theirs: Tries): Tries {
  return { ...(theirs.count > ours.count ? theirs : ours), helped: ours.helped || theirs.helped }
}

/** Theirs only fill the room that is left. */
function mergeLatest<T>(
  ours: Readonly<Record<string, T>>,
  theirs: Readonly<Record<string, T>>,
  both: (ours: T, theirs: T) => T,
): Record<string, T> {
  const merged = Object.entries(mergeByKey(ours, theirs, both))
  const isOurs = ([key]: readonly [string, T]): number => Number(Object.hasOwn(ours, key))
  return latestOf(Object.fromEntries(merged.sort((a, b) => isOurs(a) - isOurs(b))))
}

function mergeHistory(ours: PlayerData, theirs: PlayerData): History {
  const known = endsIn(ours)
  const news = Object.entries(endsIn(theirs)).filter(
    ([id, end]) => !Object.hasOwn(known, id) || compareReach(end, known[id]!) > 0,
  )
  return {
    tries: mergeByKey(ours.history.tries, theirs.history.tries, (a, b) => mergeLatest(a, b, mergeTries)),
    ends: mergeLatest(ours.history.ends, Object.fromEntries(news), further),
  }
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

/** Adds one player's part of a backup to what is here. Merging it again changes nothing, and a tie leaves ours. */
export function merge(modes: Modes, ours: PlayerData, theirs: PlayerData): PlayerData {
  const { lists, learning, practice, theirGames } = mergeWords(ours, theirs)
  return {
    records: mergeRecords(modes, ours.records, theirs.records),
    settings: mergeByKey(ours.settings, theirs.settings, (setHere) => setHere),
    statistics: mergeByKey(ours.statistics, theirs.statistics, (a, b) => (boardsIn(b) > boardsIn(a) ? b : a)),
    lists,
    learning,
    practice,
    classBook: joinBooks(ours.classBook, theirs.classBook),
    history: mergeHistory(ours, theirs),
    games: mergeGames(ours, { ...theirs, games: theirGames }).games,
  }
}

function hasPlayed({ records, statistics, learning, games }: PlayerData): boolean {
  return [records.clears, statistics, learning, games].some((part) => Object.keys(part).length > 0)
}

function idsOf({ player }: PlayerBackup): string[] {
  return player.id ? [player.id, ...player.aliases] : []
}

/** Without ids to go by, two first players are one if nothing speaks against it, or they have met before. */
function seemsSame(ours: PlayerBackup, theirs: PlayerBackup, isAloneHere: boolean): boolean {
  if (!theirs.player.isFirst || (ours.player.id && theirs.player.id)) return false
  const haveMet =
    Object.keys(theirs.statistics).some((browser) => Object.hasOwn(ours.statistics, browser)) ||
    theirs.games.some(({ run }) => ours.games.some((own) => own.run.id === run.id))
  // Anyone else came by an import. Their second backup must find them again.
  if (!ours.player.isFirst) return haveMet && !theirs.player.id
  return haveMet || (isAloneHere && (!theirs.player.id || !hasPlayed(ours)))
}

export interface Match {
  /** Who they are here, or `null` for someone new. */
  readonly player: Player | null
  /** Known by id. Anything else is a guess, which the player may correct. */
  readonly isCertain: boolean
}

/** Who each of a backup's players is on this device. Names decide nothing, and no two become one. */
export function matchPlayers(ours: readonly PlayerBackup[], theirs: readonly PlayerBackup[]): Match[] {
  const free = new Set(ours)
  const take = (fits: (own: PlayerBackup) => boolean): Player | undefined => {
    const own = [...free].find(fits)
    if (own) free.delete(own)
    return own?.player
  }
  const byId = theirs.map(({ player }) => take((own) => player.id !== '' && own.player.id === player.id))
  const known = theirs.map(
    (each, at) => byId[at] ?? take((own) => idsOf(own).some((id) => idsOf(each).includes(id))),
  )
  return theirs.map((each, at) => {
    if (known[at]) return { player: known[at], isCertain: true }
    const isAloneHere = ours.length === 1 && !ours[0]!.player.id
    const guess = take((own) => seemsSame(own, each, isAloneHere)) ?? null
    return {
      player: guess,
      isCertain: guess !== null && isAloneHere && theirs.length === 1 && !each.player.id,
    }
  })
}
