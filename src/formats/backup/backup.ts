import * as v from 'valibot'
import { MODE_IDS } from '../../game/modes/stage.ts'
import type { Records } from '../../game/records.ts'
import type { Statistics } from '../../game/statistics.ts'
import type { WordList } from '../../game/words/list.ts'
import { LianliankanError } from '../../rules/error.ts'
import { decodeText, type Encoding, requireFileSize } from '../decode-text.ts'
import { recordsFormat } from '../records.ts'
import { type Save, saveFormat } from '../save.ts'
import { type StoredSettings, settingsFormat } from '../settings.ts'
import { statisticsFormat } from '../statistics.ts'
import { checked, damaged, decode, encode, type Format, instantSchema, unwrap, wrap } from '../versioned.ts'
import { type Learning, learningFormat, wordListsFormat } from '../word-lists.ts'
import { BACKUP_NAME, MAX_BACKUP_MEGABYTES } from './mark.ts'

/** All that a player has in one browser. */
export interface Belongings {
  readonly records: Records
  readonly settings: StoredSettings
  readonly statistics: Statistics
  readonly lists: readonly WordList[]
  readonly learning: Learning
  /** At most one for each mode. */
  readonly games: readonly Save[]
}

export interface Backup extends Belongings {
  /** Milliseconds since 1970. */
  readonly savedAt: number
}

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

function readGames(data: unknown): Save[] {
  const saves = checked(v.pipe(v.array(v.unknown()), v.maxLength(MODE_IDS.length)), data)
  const games = saves.map((save) => unwrap(saveFormat, save))
  requireDistinct(
    games.map(({ run }) => run.stage.mode),
    'mode',
  )
  return games
}

/** Names the part in any refusal but that of a newer version, which is no damage. */
function readPart<T>(data: unknown, part: keyof Belongings, read: (data: unknown) => T): T {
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

export const backupFormat: Format<Backup> = {
  name: BACKUP_NAME,
  version: 1,
  write: ({ savedAt, records, settings, statistics, lists, learning, games }) => ({
    savedAt,
    records: wrap(recordsFormat, records),
    settings: wrap(settingsFormat, settings),
    statistics: wrap(statisticsFormat, statistics),
    lists: wrap(wordListsFormat, lists),
    learning: wrap(learningFormat, learning),
    games: games.map((save) => wrap(saveFormat, save)),
  }),
  read: (data) => ({
    savedAt: checked(v.object({ savedAt: instantSchema }), data).savedAt,
    records: readPart(data, 'records', (part) => unwrap(recordsFormat, part)),
    settings: readPart(data, 'settings', (part) => unwrap(settingsFormat, part)),
    statistics: readPart(data, 'statistics', (part) => unwrap(statisticsFormat, part)),
    lists: readPart(data, 'lists', readLists),
    learning: readPart(data, 'learning', (part) => unwrap(learningFormat, part)),
    games: readPart(data, 'games', readGames),
  }),
}

export function writeBackup(backup: Backup): string {
  // JSON leaves these control characters bare, and a file with one would be refused as not being text.
  return encode(backupFormat, backup).replace(
    /[\x7f-\x9f]/g,
    (control) => `\\u00${control.charCodeAt(0).toString(16)}`,
  )
}

export function readBackup(text: string): Backup {
  requireFileSize(text.length, MAX_BACKUP_MEGABYTES)
  // Old editors end a file with Ctrl-Z, and chats and notes put JSON in a code fence.
  return decode(backupFormat, text.trim().replace(/^```\w*|(?:```|\cZ)$/g, ''))
}

export function readBackupFile(bytes: Uint8Array, encoding?: Encoding): Backup {
  try {
    return readBackup(decodeText(bytes, encoding, MAX_BACKUP_MEGABYTES).text)
  } catch (error) {
    // It began as text, so saving it in another encoding would mend nothing.
    const isGarbled =
      error instanceof LianliankanError && ['binary-file', 'unknown-encoding'].includes(error.code)
    throw isGarbled && !encoding ? damaged('it is cut short, or part of it is not text') : error
  }
}
