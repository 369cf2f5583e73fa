import * as v from 'valibot'
import { type History, NO_HISTORY } from '../../game/history.ts'
import type { Modes } from '../../game/mode.ts'
import type { Practices } from '../../game/practice.ts'
import { modeOfKey, NO_RECORDS, type Records, withHeroesOf } from '../../game/records.ts'
import type { Statistics } from '../../game/statistics.ts'
import { boardsIn } from '../../game/totals.ts'
import type { WordList } from '../../game/word-list.ts'
import { LianliankanError } from '../../rules/error.ts'
import { decodeText, type Encoding, requireFileSize } from '../decode-text.ts'
import { type ClassBook, classBookFormat, EMPTY_BOOK, practiceFormat } from '../homework/class-book.ts'
import { type Photos, photosFormat } from '../photos.ts'
import { type Save, saveFormat, unwrapSave } from '../save.ts'
import {
  historyFormat,
  type Learning,
  LONE_PLAYER,
  learningFormat,
  MOST_PLAYERS,
  type Player,
  playerSchema,
  recordsFormat,
  type StoredSettings,
  settingsFormat,
  statisticsFormat,
  wordListsFormat,
} from '../stored.ts'
import { checked, damaged, decode, encode, type Format, instantSchema, unwrap, wrap } from '../versioned.ts'
import { BACKUP_NAME, MAX_BACKUP_MEGABYTES } from './mark.ts'

/** All that one player has in a browser, with the lists and hero boards that its players share. */
export interface PlayerData {
  readonly records: Records
  readonly settings: StoredSettings
  readonly statistics: Statistics
  readonly lists: readonly WordList[]
  readonly learning: Learning
  readonly practice: Practices
  readonly classBook: ClassBook
  readonly history: History
  readonly games: readonly Save[]
}

export const NOTHING: PlayerData = {
  records: NO_RECORDS,
  settings: {},
  statistics: {},
  lists: [],
  learning: {},
  practice: {},
  classBook: EMPTY_BOOK,
  history: NO_HISTORY,
  games: [],
}

export interface PlayerBackup extends PlayerData {
  readonly player: Player
}

export interface Backup {
  /** Milliseconds since 1970. */
  readonly savedAt: number
  /** At least one. */
  readonly players: readonly PlayerBackup[]
  /** Those that the lists show, if there are any. */
  readonly photos?: Photos
}

/** Far more than a player can have. It bounds the work that a file can cause. */
const MOST_SAVES = 100

function requireDistinct(names: readonly string[], what: string): void {
  if (new Set(names).size < names.length) throw damaged(`two have the same ${what}`)
}

function readLists(data: unknown): readonly WordList[] {
  const lists = unwrap(wordListsFormat, data)
  requireDistinct(
    lists.map(({ id }) => id),
    'id',
  )
  return lists
}

function readGames(modes: Modes, data: unknown): Save[] {
  const saves = checked(v.pipe(v.array(v.unknown()), v.maxLength(MOST_SAVES)), data)
  const games = saves.map((save) => unwrapSave(modes, save))
  requireDistinct(
    games.map(({ run }) => `${run.stage.mode}/${run.id}`),
    'id',
  )
  return games
}

/** Names the part in any refusal but that of a newer version, which is no damage. */
function readPart<T>(
  data: unknown,
  part: keyof PlayerBackup | 'others' | 'photos',
  read: (data: unknown) => T,
): T {
  try {
    const content: unknown = Object(data)[part]
    if (content === undefined) throw damaged('it is missing')
    return read(content)
  } catch (error) {
    if (!(error instanceof LianliankanError) || error.code === 'newer-version') throw error
    const cause = String(error.details.cause ?? error.message.replace(/\.$/, ''))
    throw new LianliankanError('damaged-data', `The backup is damaged in "${part}": ${cause}.`, {
      part,
      cause,
    })
  }
}

/** A part that earlier backups do not have. */
function readLaterPart<T>(data: unknown, part: keyof PlayerData, format: Format<T>, empty: T): T {
  return part in Object(data) ? readPart(data, part, (content) => unwrap(format, content)) : empty
}

function writeOwnParts({
  player,
  records,
  settings,
  statistics,
  learning,
  practice,
  history,
  games,
}: PlayerBackup): object {
  return {
    player,
    records: wrap(recordsFormat, records),
    settings: wrap(settingsFormat, settings),
    statistics: wrap(statisticsFormat, statistics),
    learning: wrap(learningFormat, learning),
    practice: wrap(practiceFormat, practice),
    history: wrap(historyFormat, history),
    games: games.map((save) => wrap(saveFormat(save.run.mode), save)),
  }
}

function readOwnParts(
  modes: Modes,
  data: unknown,
  version: number,
): Omit<PlayerBackup, 'lists' | 'classBook'> {
  return {
    player: version < 2 ? LONE_PLAYER : readPart(data, 'player', (part) => checked(playerSchema, part)),
    records: readPart(data, 'records', (part) => unwrap(recordsFormat, part)),
    settings: readPart(data, 'settings', (part) => unwrap(settingsFormat, part)),
    statistics: readPart(data, 'statistics', (part) => unwrap(statisticsFormat, part)),
    learning: readPart(data, 'learning', (part) => unwrap(learningFormat, part)),
    practice: readLaterPart(data, 'practice', practiceFormat, {}),
    history: version < 2 ? NO_HISTORY : readPart(data, 'history', (part) => unwrap(historyFormat, part)),
    games: readPart(data, 'games', (part) => readGames(modes, part)),
  }
}

const othersSchema = v.pipe(v.array(v.unknown()), v.maxLength(MOST_PLAYERS - 1))

/** The first player's parts stand where version 1 has them, with all that the players share. */
export const backupFormat = (modes: Modes): Format<Backup> => ({
  name: BACKUP_NAME,
  version: 2,
  write: ({ savedAt, players: [first, ...others], photos = {} }) => ({
    savedAt,
    ...writeOwnParts(first!),
    others: others.map((other) =>
      writeOwnParts({ ...other, records: withHeroesOf(NO_RECORDS, other.records) }),
    ),
    classBook: wrap(classBookFormat, first!.classBook),
    lists: wrap(wordListsFormat, first!.lists),
    ...(Object.keys(photos).length > 0 && { photos: wrap(photosFormat, photos) }),
  }),
  read(data) {
    const { savedAt, version } = checked(v.object({ savedAt: instantSchema, version: v.number() }), data)
    const first = readOwnParts(modes, data, version)
    const lists = readPart(data, 'lists', readLists)
    const classBook = readLaterPart(data, 'classBook', classBookFormat, EMPTY_BOOK)
    const others = version < 2 ? [] : readPart(data, 'others', (part) => checked(othersSchema, part))
    const players = [first, ...others.map((other) => readOwnParts(modes, other, version))].map((own) => ({
      ...own,
      records: withHeroesOf(first.records, own.records),
      lists,
      classBook,
    }))
    requireDistinct(
      players.map(({ player }) => player.id),
      'player id',
    )
    if (Object(data).photos === undefined) return { savedAt, players }
    return { savedAt, players, photos: readPart(data, 'photos', (part) => unwrap(photosFormat, part)) }
  },
})

export function writeBackup(modes: Modes, backup: Backup): string {
  // JSON leaves these control characters bare, and a file with one would be refused as not being text.
  return encode(backupFormat(modes), backup).replace(
    /[\x7f-\x9f]/g,
    (control) => `\\u00${control.charCodeAt(0).toString(16)}`,
  )
}

export function readBackup(modes: Modes, text: string): Backup {
  requireFileSize(text.length, MAX_BACKUP_MEGABYTES)
  // Old editors end a file with Ctrl-Z, and chats and notes put JSON in a code fence.
  return decode(backupFormat(modes), text.trim().replace(/^```\w*|(?:```|\cZ)$/g, ''))
}

export function readBackupFile(modes: Modes, bytes: Uint8Array, encoding?: Encoding): Backup {
  try {
    return readBackup(modes, decodeText(bytes, encoding, MAX_BACKUP_MEGABYTES).text)
  } catch (error) {
    // It began as text, so saving it in another encoding would mend nothing.
    const isGarbled =
      error instanceof LianliankanError && ['binary-file', 'unknown-encoding'].includes(error.code)
    throw isGarbled && !encoding ? damaged('it is cut short, or part of it is not text') : error
  }
}

/** How many there are of each thing that a player would look for. */
export interface Summary {
  readonly boards: number
  readonly heroes: number
  /** By mode. */
  readonly clears: Readonly<Record<string, number>>
  readonly lists: number
  readonly practised: number
  readonly settings: number
}

function sum<T>(all: Readonly<Record<string, T>>, count: (each: T) => number): number {
  return Object.values(all).reduce((total, each) => total + count(each), 0)
}

export function summaryOf({ players }: Backup): Summary {
  const { records, lists } = players[0]!
  const ofAll = (count: (each: PlayerData) => number): number =>
    players.reduce((total, each) => total + count(each), 0)
  const clears: Record<string, number> = Object.create(null)
  for (const mode of players.flatMap((each) => Object.keys(each.records.clears).map(modeOfKey)))
    clears[mode] = (clears[mode] ?? 0) + 1
  return {
    boards: ofAll(({ statistics }) => sum(statistics, boardsIn)),
    heroes: sum(records.heroes, (board) => board.length) + records.originals.length,
    clears,
    lists: lists.length,
    practised: ofAll(({ learning }) => sum(learning, (progress) => Object.keys(progress).length)),
    settings: ofAll(({ settings }) => Object.keys(settings).length),
  }
}
