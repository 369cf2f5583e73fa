import * as v from 'valibot'
import type { Modes } from '../../game/mode.ts'
import { modeOfKey, type Records } from '../../game/records.ts'
import { boardsIn, type Statistics } from '../../game/statistics.ts'
import type { WordList } from '../../game/word-list.ts'
import { LianliankanError } from '../../rules/error.ts'
import { decodeText, type Encoding, requireFileSize } from '../decode-text.ts'
import { type Save, saveFormat, unwrapSave } from '../save.ts'
import {
  type Learning,
  learningFormat,
  recordsFormat,
  type StoredSettings,
  settingsFormat,
  statisticsFormat,
  wordListsFormat,
} from '../stored.ts'
import { checked, damaged, decode, encode, type Format, instantSchema, unwrap, wrap } from '../versioned.ts'
import { BACKUP_NAME, MAX_BACKUP_MEGABYTES } from './mark.ts'

/** All that a player has in one browser. */
export interface BackupData {
  readonly records: Records
  readonly settings: StoredSettings
  readonly statistics: Statistics
  readonly lists: readonly WordList[]
  readonly learning: Learning
  /** At most one for each mode. */
  readonly games: readonly Save[]
}

export interface Backup extends BackupData {
  /** Milliseconds since 1970. */
  readonly savedAt: number
}

/** Far more than there are modes. It bounds the work that a file can cause. */
const MOST_GAMES = 100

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
  const saves = checked(v.pipe(v.array(v.unknown()), v.maxLength(MOST_GAMES)), data)
  const games = saves.map((save) => unwrapSave(modes, save))
  requireDistinct(
    games.map(({ run }) => run.stage.mode),
    'mode',
  )
  return games
}

/** Names the part in any refusal but that of a newer version, which is no damage. */
function readPart<T>(data: unknown, part: keyof BackupData, read: (data: unknown) => T): T {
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

export const backupFormat = (modes: Modes): Format<Backup> => ({
  name: BACKUP_NAME,
  version: 1,
  write: ({ savedAt, records, settings, statistics, lists, learning, games }) => ({
    savedAt,
    records: wrap(recordsFormat, records),
    settings: wrap(settingsFormat, settings),
    statistics: wrap(statisticsFormat, statistics),
    lists: wrap(wordListsFormat, lists),
    learning: wrap(learningFormat, learning),
    games: games.map((save) => wrap(saveFormat(save.run.mode), save)),
  }),
  read: (data) => ({
    savedAt: checked(v.object({ savedAt: instantSchema }), data).savedAt,
    records: readPart(data, 'records', (part) => unwrap(recordsFormat, part)),
    settings: readPart(data, 'settings', (part) => unwrap(settingsFormat, part)),
    statistics: readPart(data, 'statistics', (part) => unwrap(statisticsFormat, part)),
    lists: readPart(data, 'lists', readLists),
    learning: readPart(data, 'learning', (part) => unwrap(learningFormat, part)),
    games: readPart(data, 'games', (part) => readGames(modes, part)),
  }),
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

export function summaryOf({ records, statistics, lists, learning, settings }: BackupData): Summary {
  const clears: Record<string, number> = Object.create(null)
  for (const mode of Object.keys(records.clears).map(modeOfKey)) clears[mode] = (clears[mode] ?? 0) + 1
  return {
    boards: sum(statistics, boardsIn),
    heroes: sum(records.heroes, (board) => board.length) + records.originals.length,
    clears,
    lists: lists.length,
    practised: sum(learning, (progress) => Object.keys(progress).length),
    settings: Object.keys(settings).length,
  }
}
