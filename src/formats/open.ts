import { type Board, MAX_SIDE } from '../rules/board.ts'
import { readBoardFile } from './board-file.ts'
import { findCode } from './code.ts'
import { decodeText, type Encoding, requireFileSize } from './decode-text.ts'
import { type Replay, replayFormat } from './replay.ts'
import { declaresList, looksLikeBoard } from './words/board-or-list.ts'
import { findSharedList, isWorkbook, readWordFile, readWordText, type WordSource } from './words/source.ts'

export type Opened =
  | { type: 'board'; board: Board }
  | ({ type: 'replay' } & Replay)
  | { type: 'words'; source: WordSource; name: string | null }

/** Reads any file that the game can open, by its content and never its name. */
export async function openFile(bytes: Uint8Array, encoding?: Encoding): Promise<Opened> {
  if (isWorkbook(bytes)) return openWorkbook(await readWordFile(bytes))
  const decoded = decodeText(bytes, encoding)
  const opened = await openText(decoded.text)
  return opened.type === 'words' ? words({ ...opened.source, encoding: decoded.encoding }) : opened
}

/** The one place that tells the kinds of text apart. */
export async function openText(text: string): Promise<Opened> {
  requireFileSize(text.length)
  const replay = findCode(replayFormat, text)
  if (replay) return { type: 'replay', ...replay }
  const shared = findSharedList(text)
  if (shared) return words(shared)
  return findBoard(text) ?? words(await readWordText(text))
}

function words(source: WordSource): Opened {
  return { type: 'words', source, name: source.name ?? null }
}

/** What was meant as a board is refused as one, with its place and cause. */
function findBoard(text: string): Opened | null {
  if (declaresList(text)) return null
  try {
    return { type: 'board', board: readBoardFile(text) }
  } catch (error) {
    if (looksLikeBoard(text)) throw error
    return null
  }
}

/** A workbook is a board if its only sheet is one. */
function openWorkbook(source: WordSource): Opened {
  const [sheet, another] = source.sheets.filter(({ rows }) => rows.length > 0)
  if (!sheet || another || sheet.rows.length > MAX_SIDE) return words(source)
  const width = Math.max(...sheet.rows.map(({ cells }) => cells.length))
  const byLine = new Map(sheet.rows.map(({ line, cells }) => [line, cells]))
  const lines = Array.from({ length: sheet.rows.at(-1)!.line }, (_, at) =>
    Array.from({ length: width }, (_, column) => byLine.get(at + 1)?.[column] ?? '').join('\t'),
  )
  return findBoard(lines.join('\n')) ?? words(source)
}
