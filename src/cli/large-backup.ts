import { type Backup, readBackup, readBackupFile } from '../formats/backup/backup.ts'
import { MAX_BACKUP_MEGABYTES } from '../formats/backup/mark.ts'
import { decodeText, type Encoding } from '../formats/decode-text.ts'
import { wordListsFormat } from '../formats/stored.ts'
import { parseJson } from '../formats/versioned.ts'
import { MODES } from '../modes/modes.ts'
import { LianliankanError } from '../rules/error.ts'

/** A list lies within the backup, its part `lists`, and that part's array `lists`. */
const LIST_DEPTH = 3

function closingQuote(text: string, opening: number): number {
  let at = opening + 1
  while (at < text.length && text[at] !== '"') at += text[at] === '\\' ? 2 : 1
  return at
}

/** Where each word list begins and ends in a backup's JSON, found without parsing it. */
function* listSpans(text: string): Generator<readonly [start: number, end: number]> {
  /** At each depth, whether the last string was the key "lists". */
  const isLists: boolean[] = []
  let depth = 0
  let start = 0
  for (let at = 0; at < text.length; at++) {
    const sign = text[at]
    if (sign === '"') {
      if (depth < LIST_DEPTH) isLists[depth] = text.startsWith('"lists"', at)
      at = closingQuote(text, at)
    } else if (sign === '{' || sign === '[') {
      if (depth++ === LIST_DEPTH) start = at
    } else if (sign === '}' || sign === ']') {
      if (--depth === LIST_DEPTH && isLists[1] && isLists[2]) yield [start, at + 1]
    }
  }
}

/** The JSON of a list without its entries, or `null` if the game would refuse the list. */
function emptied(json: string): string | null {
  try {
    const [list] = wordListsFormat.read({ lists: [parseJson(json)] })
    return JSON.stringify({ ...list, entries: [] })
  } catch (error) {
    if (error instanceof LianliankanError) return null
    throw error
  }
}

/** The first list that is refused stays as it is, so that the game's own reader names the fault. */
function withoutEntries(text: string): string {
  const pieces: string[] = []
  let done = 0
  let isRefused = false
  for (const [start, end] of listSpans(text)) {
    const list = text.slice(start, end)
    const checked = emptied(list)
    pieces.push(text.slice(done, start), checked ?? (isRefused ? 'null' : list))
    isRefused ||= checked === null
    done = end
  }
  return [...pieces, text.slice(done)].join('')
}

/** Millions of words take many times their size in memory, so each list is checked alone and kept empty. */
export function readBackupLightly(bytes: Uint8Array, encoding: Encoding | undefined): Backup {
  let text: string
  try {
    text = decodeText(bytes, encoding, MAX_BACKUP_MEGABYTES).text
  } catch {
    // The game's reader words this refusal.
    return readBackupFile(MODES, bytes, encoding)
  }
  return readBackup(MODES, withoutEntries(text))
}
