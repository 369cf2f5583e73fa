import { LianliankanError } from '../../rules/error.ts'
import { damaged } from '../versioned.ts'
import type { Sheet } from '../words/sheet.ts'
import { Archive } from './archive.ts'
import { readDocument } from './docx.ts'
import { readWorkbook } from './xlsx.ts'

const ZIP = [0x50, 0x4b, 0x03, 0x04]
/** The container of Office 97–2003 files, and of newer ones that have a password. */
const COMPOUND_FILE = [0xd0, 0xcf, 0x11, 0xe0]
/** The name of its main stream, in UTF-16. The directory has a name every 128 bytes. */
const WORD_STREAM = [...'WordDocument'].flatMap((letter) => [letter.charCodeAt(0), 0])
const ENTRY_BYTES = 128

function holds(bytes: Uint8Array, signature: readonly number[], from = 0): boolean {
  return signature.every((byte, at) => bytes[from + at] === byte)
}

export function isOfficeFile(bytes: Uint8Array): boolean {
  return holds(bytes, ZIP) || holds(bytes, COMPOUND_FILE)
}

function oldFile(bytes: Uint8Array): LianliankanError {
  for (let at = 0; at < bytes.length; at += ENTRY_BYTES) {
    if (!holds(bytes, WORD_STREAM, at)) continue
    const message = 'This is an old Word file (.doc). Save it as .docx, or copy its words into a text file.'
    return new LianliankanError('old-workbook', message, { kind: 'doc' })
  }
  const message =
    'This is an old Office file (.xls or .doc), or one with a password. Save it as .xlsx, .docx or CSV, without a password.'
  return new LianliankanError('old-workbook', message)
}

/** The sheets of a workbook, or the tables and lines of a Word document. */
export function readOfficeFile(bytes: Uint8Array): Sheet[] {
  if (holds(bytes, COMPOUND_FILE)) throw oldFile(bytes)
  const archive = new Archive(bytes)
  if (archive.has('xl/workbook.xml')) return readWorkbook(archive)
  const { paths } = archive
  // Word on the web calls it document2.xml.
  const document = paths.find((path) => /^word\/document\d*\.xml$/.test(path))
  if (document) return readDocument(archive, document)
  if (paths.some((path) => /^(?:xl|word)\//.test(path))) throw damaged('part of it is missing')
  throw new LianliankanError(
    'unknown-file',
    'The game cannot open this kind of file. Save it as .xlsx, .docx or CSV.',
  )
}
