import { MAX_MEGABYTES } from '../file-size.ts'

export const BACKUP_NAME = 'lianliankan-backup'

/** A backup holds any number of lists, so it may be far larger than other files. */
export const MAX_BACKUP_MEGABYTES = 200

/** A file shows within this many bytes that it has a backup's size limit. */
export const HEAD_BYTES = 1024

const MARK = new RegExp(`"format"\\s*:\\s*"${BACKUP_NAME}"`)

/** The ASCII in some bytes, in whichever of the game's encodings they are. */
export function asciiOf(bytes: Uint8Array): string {
  return String.fromCharCode(...bytes.filter((byte) => byte > 0 && byte < 0x80))
}

export function isBackup(text: string): boolean {
  return MARK.test(text)
}

export function startsAsBackup(bytes: Uint8Array): boolean {
  return isBackup(asciiOf(bytes.subarray(0, HEAD_BYTES)))
}

export function megabytesAllowed(head: Uint8Array): number {
  return startsAsBackup(head) ? MAX_BACKUP_MEGABYTES : MAX_MEGABYTES
}
