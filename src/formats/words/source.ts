import { MAX_LIST_ROWS } from '../../game/word-list.ts'
import { LianliankanError } from '../../rules/error.ts'
import { findCode } from '../code.ts'
import { decodeText, type Encoding, requireFileSize } from '../decode-text.ts'
import { findHead } from './head.ts'
import { listFormat } from './list-code.ts'
import { type Sheet, tidyCell, tooManyRows } from './sheet.ts'
import { readTextSheet } from './text.ts'

export type { Sheet }

/** A file's cells, before anything is decided about which of them are words. */
export interface WordSource {
  readonly sheets: readonly Sheet[]
  /** `null` for a workbook and for pasted text. */
  readonly encoding: Encoding | null
  /** Only a list that came as a code has a name. */
  readonly name?: string
}

const ZIP = [0x50, 0x4b, 0x03, 0x04]
/** The container of Excel 97–2003 files, and of newer ones that have a password. */
const COMPOUND_FILE = [0xd0, 0xcf, 0x11, 0xe0]

/** JSON, HTML, XML, RTF and PDF, which would otherwise be read as very odd words or tiles. */
const OTHER_DOCUMENT =
  /^\s*(?:(?:\[\s*)?\{\s*"[^"]*"\s*:|\[\s*\[\s*"|<!doctype[^>]{0,200}>\s*(?:<|$)|<html[^>]{0,500}>\s*(?:<|$)|<\?xml|\{\\rtf|%PDF-)/i
const CODE_IN_PAGE = /<meta\s[^<>]{0,200}?content=["']?(LLKWORDS\w*)/i

function startsWith(bytes: Uint8Array, signature: readonly number[]): boolean {
  return signature.every((byte, at) => bytes[at] === byte)
}

export function isWorkbook(bytes: Uint8Array): boolean {
  return startsWith(bytes, ZIP) || startsWith(bytes, COMPOUND_FILE)
}

export async function readWordFile(bytes: Uint8Array, encoding?: Encoding): Promise<WordSource> {
  requireFileSize(bytes.length)
  if (startsWith(bytes, COMPOUND_FILE)) {
    const message =
      'This is an old Office file (.xls), or one with a password. Save it as .xlsx or CSV, without a password.'
    throw new LianliankanError('old-workbook', message)
  }
  if (startsWith(bytes, ZIP)) return sourceOf((await import('./xlsx.ts')).readWorkbook(bytes))
  const decoded = decodeText(bytes, encoding)
  return { ...(await readWordText(decoded.text)), encoding: decoded.encoding }
}

export async function readWordText(text: string): Promise<WordSource> {
  requireFileSize(text.length)
  return findSharedList(text) ?? sourceOf([readTextSheet(text)])
}

export function isListPage(text: string): boolean {
  return OTHER_DOCUMENT.test(text) && CODE_IN_PAGE.test(text)
}

/** The list in a code, a link or an exported page. Any other page or document is refused. */
export function findSharedList(text: string): WordSource | null {
  const code = OTHER_DOCUMENT.test(text) ? CODE_IN_PAGE.exec(text)?.[1] : text
  if (code === undefined) {
    const message =
      'The game cannot open this kind of file. Boards and word lists are plain text, CSV or .xlsx.'
    throw new LianliankanError('unknown-file', message)
  }
  const list = findCode(listFormat, code)
  if (!list) return null
  const rows = list.entries.map((entry, at) => ({
    line: at + 1,
    cells: entry.map(tidyCell),
    kind: 'literal' as const,
  }))
  const name = tidyCell(list.name)
  return { sheets: [{ name, rows }], encoding: null, name }
}

function sourceOf(sheets: readonly Sheet[]): WordSource {
  if (sheets.some((sheet) => findHead(sheet).body.length > MAX_LIST_ROWS)) throw tooManyRows()
  return { sheets, encoding: null }
}
