import { createReadStream } from 'node:fs'
import { BACKUP_NAME, HEAD_BYTES, megabytesAllowed, startsAsBackup } from '../formats/backup/mark.ts'
import { decodeText, ENCODINGS, type Encoding, requireFileSize } from '../formats/decode-text.ts'
import { glimpsesOf, type Opened, openFile } from '../formats/open.ts'
import { MODES } from '../modes/modes.ts'
import { LianliankanError } from '../rules/error.ts'
import { isApart, runApart } from './apart.ts'
import { CommandError, errorCode, parseChoice } from './command.ts'
import { readBackupLightly } from './large-backup.ts'

export const ENCODING_HELP = `  --encoding E   The file's encoding, if it is not recognised:
                 ${ENCODINGS.join(', ').replace(/(.{50,70},) /g, `$1\n${' '.repeat(17)}`)}`

const STANDARD_INPUT = '-'

const FILE_FAULTS: Readonly<Record<string, string>> = {
  ENOENT: 'There is no such file.',
  ENOTDIR: 'There is no such file.',
  EISDIR: 'This is a folder, not a file.',
  EACCES: 'You do not have permission to read it.',
  EPERM: 'You do not have permission to read it.',
  EBUSY: 'Another program has locked it. Close it there first.',
}

/**
 * Whatever the game can open, though a backup's lists may come without their entries. Even a small backup can
 * fill the memory with its games, so the command is run apart for one, and `null` says that it is done.
 */
export function openInput(file: string, encoding: string | undefined): Promise<Opened | null> {
  const chosen = parseEncoding(encoding)
  return readInput(file, async (bytes): Promise<Opened | null> => {
    if (!isApart && mayBeBackup(bytes)) {
      runApart(nameOf(file), bytes)
      return null
    }
    if (startsAsBackup(bytes)) return { type: 'backup', backup: readBackupLightly(bytes, chosen) }
    if (!chosen) mentionDoubt(file, bytes)
    return openFile(MODES, bytes, chosen)
  })
}

/** On standard error, so that the result can still be piped. */
function mentionDoubt(file: string, bytes: Uint8Array): void {
  const choices = glimpsesOf(bytes).map(
    ({ encoding, line }) => `  --encoding ${encoding.padEnd(12)}  ${line}`,
  )
  if (choices.length > 0)
    console.error(
      `${nameOf(file)}: The encoding is unsure, and the first of these was used:\n${choices.join('\n')}`,
    )
}

function mayBeBackup(bytes: Buffer): boolean {
  return bytes.includes(BACKUP_NAME) || bytes.includes(Buffer.from(BACKUP_NAME, 'utf16le'))
}

function nameOf(file: string): string {
  return file === STANDARD_INPUT ? 'Standard input' : file
}

function parseEncoding(text: string | undefined): Encoding | undefined {
  return text === undefined ? undefined : parseChoice('--encoding', text, ENCODINGS)
}

export function readText<T>(
  file: string,
  encoding: string | undefined,
  read: (text: string) => T | Promise<T>,
): Promise<T> {
  const chosen = parseEncoding(encoding)
  return readInput(file, (bytes) => {
    const { text } = decodeText(bytes, chosen)
    if (!chosen) mentionDoubt(file, bytes)
    return read(text)
  })
}

/** Puts the file's name before any refusal. */
async function readInput<T>(file: string, read: (bytes: Buffer) => T | Promise<T>): Promise<T> {
  try {
    return await read(await readBytes(isApart ? STANDARD_INPUT : file))
  } catch (error) {
    if (!(error instanceof LianliankanError || (error instanceof Error && 'syscall' in error))) throw error
    throw new CommandError(`${nameOf(file)}: ${FILE_FAULTS[errorCode(error) ?? ''] ?? error.message}`)
  }
}

/** Stops at the size limit, so a huge file or an endless pipe is refused at once. */
async function readBytes(file: string): Promise<Buffer> {
  const chunks: Buffer[] = []
  let size = 0
  for await (const chunk of file === STANDARD_INPUT ? process.stdin : createReadStream(file)) {
    size += chunk.length
    chunks.push(chunk)
    requireFileSize(size, megabytesAllowed(Buffer.concat(chunks, HEAD_BYTES)))
  }
  return Buffer.concat(chunks)
}
