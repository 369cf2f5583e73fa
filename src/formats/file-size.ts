import { LianliankanError } from '../rules/error.ts'

export const MEGABYTE = 1024 * 1024
export const MAX_MEGABYTES = 5
export const MAX_FILE_BYTES = MAX_MEGABYTES * MEGABYTE

export function requireFileSize(bytes: number, megabytes: number = MAX_MEGABYTES): void {
  if (bytes <= megabytes * MEGABYTE) return
  throw new LianliankanError('file-too-large', `The file is larger than the limit of ${megabytes} MB.`, {
    megabytes,
  })
}
