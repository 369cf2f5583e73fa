import { MAX_LIST_ROWS, sideText } from '../../game/word-list.ts'
import { MAX_SIDE } from '../../rules/board.ts'
import { LianliankanError } from '../../rules/error.ts'
import { EMPTY_WORD, STONE_WORD } from '../board-text.ts'
import { findCode } from '../code.ts'
import { decodeText, type Encoding, requireFileSize } from '../decode-text.ts'
import { isOfficeFile, readOfficeFile } from '../office/office.ts'
import { tidied } from './arrival.ts'
import { findHead, labelOf } from './header.ts'
import { listFormat, type SharedList } from './list-code.ts'
import { isDirective } from './markup.ts'
import { withChineseWords } from './pinyin-words.ts'
import { hasCjk, type Sheet, tooLargeSheet, tooManyRows } from './sheet.ts'
import { readTextSheet } from './text.ts'

export type { Sheet }

/** A file's cells, before anything is decided about which of them are words. */
export interface WordSource {
  readonly sheets: readonly Sheet[]
  /** `null` for an Office file and for pasted text. */
  readonly encoding: Encoding | null
  /** Those that might be right instead, when the choice is unsure. */
  readonly otherEncodings?: readonly Encoding[]
  /** Only a list that came as a code has a name. */
  readonly name?: string
  /** Such a list, with all that its code says of it. */
  readonly shared?: SharedList
}

/** JSON, HTML, XML, RTF and PDF, which would otherwise be read as very odd words or tiles. */
const OTHER_DOCUMENT =
  /^\s*(?:(?:\[\s*)?\{\s*"[^"]*"\s*:|\[\s*\[\s*"|<!doctype[^>]{0,200}>\s*(?:<|$)|<html[^>]{0,500}>\s*(?:<|$)|<\?xml|\{\\rtf|%PDF-)/i
const CODE_IN_PAGE = /<meta\s[^<>]{0,200}?content=["']?(LLKWORDS\w*)/i

export async function readWordFile(bytes: Uint8Array, encoding?: Encoding): Promise<WordSource> {
  requireFileSize(bytes.length)
  if (isOfficeFile(bytes)) return sourceOf(readOfficeFile(bytes))
  const { text, ...encodings } = decodeText(bytes, encoding)
  return { ...(await readWordText(text)), ...encodings }
}

export async function readWordText(text: string): Promise<WordSource> {
  requireFileSize(text.length)
  return findSharedList(text) ?? sourceOf([withChineseWords(text, readTextSheet)])
}

export function isListPage(text: string): boolean {
  return OTHER_DOCUMENT.test(text) && CODE_IN_PAGE.test(text)
}

/** The list in a code, a link or an exported page. Any other page or document is refused. */
export function findSharedList(text: string): WordSource | null {
  const code = OTHER_DOCUMENT.test(text) ? CODE_IN_PAGE.exec(text)?.[1] : text
  if (code === undefined) {
    const message =
      'The game cannot open this kind of file. Boards and word lists are plain text, CSV, .xlsx or .docx.'
    throw new LianliankanError('unknown-file', message)
  }
  const found = findCode(listFormat, code)
  if (!found) return null
  const list = tidied(found)
  const rows = list.entries.map((entry, at) => ({
    line: at + 1,
    cells: entry.map(sideText),
    kind: 'literal' as const,
  }))
  const { name } = list
  return { sheets: [{ name, rows }], encoding: null, name, shared: list }
}

/** A sheet that is over a limit refuses the file only if no other holds a pair. */
function sourceOf(all: readonly Sheet[]): WordSource {
  const isTooLong = (sheet: Sheet): boolean =>
    sheet.rows.length > MAX_LIST_ROWS && findHead(sheet).body.length > MAX_LIST_ROWS
  const sheets = all.map((sheet) => (isTooLong(sheet) ? tooLargeSheet(sheet.name, tooManyRows()) : sheet))
  const refusal = sheets.find((sheet) => sheet.refusal)?.refusal
  if (refusal && !sheets.some(({ rows }) => rows.some(({ cells }) => cells.length > 1)))
    throw new LianliankanError(...refusal)
  return { sheets, encoding: null }
}

/** Refuses a sheet that was too large to read, with the cause. */
export function requireSheet({ sheets }: WordSource, index: number): void {
  const refusal = sheets[index]?.refusal
  if (refusal) throw new LianliankanError(...refusal)
}

const SAMPLE_LINES = 200
const SAMPLE_UNITS = 50_000
const SIGN = /[\t,;|、，；：]|: | [-–—=] /
/** Nobody learns a list of only capitals, only small letters, only digits or only pictures. */
const TILE_ALPHABETS = [/^[A-Z]$/, /^[a-z]$/, /^\d{1,2}$/, /^\p{Extended_Pictographic}\P{L}*$/u]

function gridOf(text: string): string[][] {
  const lines = text
    .trim()
    .slice(0, SAMPLE_UNITS)
    .split(/[\r\n]+/, SAMPLE_LINES)
    .filter((line) => /[^\s,;"]/.test(line) && !line.startsWith('```'))
  const isSigned = lines.filter((line) => SIGN.test(line.trim())).length * 2 >= lines.length
  return lines.map((line) =>
    (isSigned ? line.split(SIGN) : line.trim().split(/\s+/)).map((cell) => cell.replaceAll('"', '').trim()),
  )
}

/** Whether the text says that it is a list, by Anki's first lines or by a header over two columns. */
export function declaresList(text: string): boolean {
  const [first = []] = gridOf(text)
  const labels = new Set(first.map(labelOf))
  return (
    (/^\s*#/.test(text) && isDirective(text)) ||
    (first.length === 2 && labels.size === 2 && !labels.has(undefined))
  )
}

/** For text that is no valid board: tiles repeat all over a grid, but a list has a column of words of its own. */
export function looksLikeBoard(text: string): boolean {
  const grid = gridOf(text)
  const isTile = (cell: string): boolean => !['', EMPTY_WORD, STONE_WORD].includes(cell)
  const tiles = grid.flat().filter(isTile)
  if (TILE_ALPHABETS.some((alphabet) => tiles.every((tile) => alphabet.test(tile.normalize('NFKC')))))
    return true
  const isBilingual = ([front = '', back = '', more]: string[]): boolean =>
    !more && isTile(front) && isTile(back) && hasCjk(front) !== hasCjk(back) && front.length + back.length > 2
  if (grid.every(isBilingual)) return false
  const counts = new Map<string, number>()
  for (const tile of tiles) counts.set(tile, (counts.get(tile) ?? 0) + 1)
  const isAlone = (cell: string | undefined): boolean => counts.get(cell ?? '') === 1
  const cells = grid.flat().filter(Boolean)
  if (cells.filter(isAlone).length * 2 > cells.length) return false
  const hasOwnWords = (column: number): boolean =>
    grid.filter((row) => isAlone(row[column])).length >= Math.max(3, grid.length * 0.6)
  if (Array.from({ length: MAX_SIDE }, (_, column) => column).some(hasOwnWords)) return false
  // Sentences share their words, but typed tiles are few kinds that each come often.
  if (cells.filter(isAlone).length > grid.length && grid.length > 2 && !cells.includes(EMPTY_WORD))
    return false
  const fronts = new Set(grid.map(([front]) => front))
  const isTwoSided = grid.every((row) => row.length === 2 && !fronts.has(row[1]))
  return !(isTwoSided && grid.length > MAX_SIDE)
}
