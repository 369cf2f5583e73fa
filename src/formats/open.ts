import type { Board } from '../rules/board.ts'
import { LianliankanError } from '../rules/error.ts'
import { readBoardFile } from './board-file.ts'
import { findCode } from './code.ts'
import { decodeText, requireFileSize } from './decode-text.ts'
import { type Replay, replayFormat } from './replay.ts'

export type Opened = { type: 'board'; board: Board } | ({ type: 'replay' } & Replay)

/** JSON, HTML, XML, RTF and PDF, which would otherwise be refused as a very odd board. */
const OTHER_DOCUMENT = /^\s*(?:\{\s*"[^"]*"\s*:|<!doctype|<html|<\?xml|\{\\rtf|%PDF-)/i

/** Reads any file that the game can open, by its content and never its name. */
export async function openFile(bytes: Uint8Array): Promise<Opened> {
  return openText(decodeText(bytes).text)
}

/** The one place that tells the kinds of text apart. */
export async function openText(text: string): Promise<Opened> {
  requireFileSize(text.length)
  const replay = findCode(replayFormat, text)
  if (replay) return { type: 'replay', ...replay }
  if (OTHER_DOCUMENT.test(text)) {
    throw new LianliankanError(
      'unknown-file',
      'The game cannot open this kind of file. A board is plain text or CSV.',
    )
  }
  return { type: 'board', board: readBoardFile(text) }
}
