import type { Modes } from '../game/mode.ts'
import type { OriginalHero } from '../game/records.ts'
import { type Board, MAX_SIDE } from '../rules/board.ts'
import { LianliankanError } from '../rules/error.ts'
import type { Slide } from '../rules/slide.ts'
import { type Backup, readBackup, readBackupFile } from './backup/backup.ts'
import { isBackup, startsAsBackup } from './backup/mark.ts'
import { boardFormat } from './board-code.ts'
import { isMarkedBoard, readBoardFile } from './board-file.ts'
import { findCode } from './code.ts'
import { decodeText, type Encoding, requireFileSize } from './decode-text.ts'
import { type Chat, findHomework } from './homework/chat.ts'
import { findLink, type Link } from './link.ts'
import { isOfficeFile } from './office/office.ts'
import { type Replay, replayFormat } from './replay.ts'
import { decodeFile, findOriginalHero } from './setup-ini.ts'
import { isChineseList } from './words/pinyin-words.ts'
import {
  declaresList,
  findSharedList,
  isListPage,
  looksLikeBoard,
  readWordFile,
  readWordText,
  type WordSource,
} from './words/source.ts'

export type Opened =
  /** Only a code says how it slides. */
  | { type: 'board'; board: Board; slide?: Slide }
  | ({ type: 'replay' } & Replay)
  | { type: 'backup'; backup: Backup }
  | ({ type: 'hero' } & OriginalHero)
  | ({ type: 'homework' } & Chat)
  | ({ type: 'link' } & Link)
  | { type: 'words'; source: WordSource; name: string | null }

/** Reads any file that the game can open, by its content and never its name. */
export async function openFile(modes: Modes, bytes: Uint8Array, encoding?: Encoding): Promise<Opened> {
  if (isOfficeFile(bytes)) return openWorkbook(await readWordFile(bytes))
  if (startsAsBackup(bytes)) return { type: 'backup', backup: readBackupFile(modes, bytes, encoding) }
  const { text, ...encodings } = decodeFile(bytes, encoding)
  const opened = await openText(modes, text)
  return opened.type === 'words' ? { ...opened, source: { ...opened.source, ...encodings } } : opened
}

/** A little of a file as one encoding reads it. */
export interface Glimpse {
  readonly encoding: Encoding
  readonly line: string
}

const GLIMPSE_LENGTH = 40

/** For a text file whose encoding is unsure, a line in each that might be right; otherwise nothing. */
export function glimpsesOf(bytes: Uint8Array): Glimpse[] {
  if (isOfficeFile(bytes) || startsAsBackup(bytes)) return []
  const { encoding, otherEncodings } = decodeFile(bytes)
  if (!otherEncodings) return []
  const encodings = [encoding, ...otherEncodings]
  const texts = encodings.map((each) => decodeText(bytes, each).text)
  return texts.map((text, at) => {
    // It begins where this reading first parts from the last of the others to do so.
    const parting = Math.max(...texts.map((other) => (other === text ? 0 : firstDifference(text, other))))
    const before = text.slice(Math.max(0, parting - GLIMPSE_LENGTH / 2), parting).replace(/^.*[\r\n]/s, '')
    const line = before + text.slice(parting, parting + GLIMPSE_LENGTH).replace(/[\r\n].*/s, '')
    return { encoding: encodings[at]!, line: line.replace(/\s+/g, ' ').trim() }
  })
}

function firstDifference(a: string, b: string): number {
  let at = 0
  while (at < a.length && a[at] === b[at]) at++
  return at
}

/** Programs know an empty file by the code of an empty board. */
export function nothingToOpen(): LianliankanError {
  return new LianliankanError('empty-board', 'It is empty.', { blank: 1 })
}

/** The one place that tells the kinds of text apart. */
export async function openText(modes: Modes, text: string): Promise<Opened> {
  if (isBackup(text)) return { type: 'backup', backup: readBackup(modes, text) }
  requireFileSize(text.length)
  if (text.trim() === '') throw nothingToOpen()
  const hero = findOriginalHero(text)
  if (hero) return { type: 'hero', ...hero }
  // An exported page holds the whole game, whose own text may spell the start of a code.
  const chat = !isListPage(text) && findHomework(text)
  if (chat) return { type: 'homework', ...chat }
  const replay = !isListPage(text) && findCode(replayFormat, text)
  if (replay) return { type: 'replay', ...replay }
  const sent = !isListPage(text) && findCode(boardFormat, text)
  if (sent) return { type: 'board', ...sent }
  const shared = findSharedList(text)
  if (shared) return words(shared)
  const link = !declaresList(text) && findLink(modes, text)
  if (link) return { type: 'link', ...link }
  return findBoard(text) ?? words(await readWordText(text))
}

function words(source: WordSource): Opened {
  return { type: 'words', source, name: source.name ?? null }
}

/** What was meant as a board is refused as one, with its place and cause. */
function findBoard(text: string): Opened | null {
  const isMarked = isMarkedBoard(text)
  if (!isMarked && (declaresList(text) || isChineseList(text))) return null
  try {
    return { type: 'board', board: readBoardFile(text) }
  } catch (error) {
    if (isMarked || looksLikeBoard(text)) throw error
    return null
  }
}

/** A workbook is a board if its only sheet is one. */
function openWorkbook(source: WordSource): Opened {
  const [sheet, another] = source.sheets.filter(({ rows }) => rows.length > 0)
  if (!sheet || another || sheet.rows.length > 2 * MAX_SIDE + 1) return words(source)
  const width = Math.max(...sheet.rows.map(({ cells }) => cells.length))
  const byLine = new Map(sheet.rows.map(({ line, cells }) => [line, cells]))
  const lines = Array.from({ length: sheet.rows.at(-1)!.line }, (_, at) =>
    Array.from({ length: width }, (_, column) => byLine.get(at + 1)?.[column] ?? '').join('\t'),
  )
  const text = lines.join('\n')
  const fits = sheet.rows.length <= MAX_SIDE || isMarkedBoard(text)
  return (fits && findBoard(text)) || words(source)
}
