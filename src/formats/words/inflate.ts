import { Inflate, Unzip, UnzipPassThrough } from 'fflate'
import { LianliankanError } from '../../rules/error.ts'
import { damaged } from '../versioned.ts'

const MAX_MEGABYTES = 20
export const MAX_UNZIPPED_BYTES = MAX_MEGABYTES * 1024 * 1024
/** Deflate expands about a thousandfold at most, so one step overshoots the limit by 4 MB at most. */
const STEP_BYTES = 4096

export function tooLargeUnzipped(): LianliankanError {
  const message = `Once unzipped, the file is larger than the limit of ${MAX_MEGABYTES} MB.`
  return new LianliankanError('unzipped-too-large', message, { megabytes: MAX_MEGABYTES })
}

function feed(stream: Inflate | Unzip, bytes: Uint8Array): void {
  try {
    for (let at = 0; at < bytes.length; at += STEP_BYTES) {
      stream.push(bytes.subarray(at, at + STEP_BYTES), at + STEP_BYTES >= bytes.length)
    }
  } catch (error) {
    throw error instanceof LianliankanError ? error : damaged('it cannot be unzipped')
  }
}

function join(chunks: readonly Uint8Array[]): Uint8Array {
  const whole = new Uint8Array(chunks.reduce((sum, { length }) => sum + length, 0))
  let at = 0
  for (const chunk of chunks) {
    whole.set(chunk, at)
    at += chunk.length
  }
  return whole
}

/** Counts the bytes that really come out, since the sizes that a file declares can lie. */
export function inflate(bytes: Uint8Array, most: number = MAX_UNZIPPED_BYTES): Uint8Array {
  const chunks: Uint8Array[] = []
  let total = 0
  const stream = new Inflate((chunk) => {
    total += chunk.length
    if (total > most) throw tooLargeUnzipped()
    chunks.push(chunk)
  })
  feed(stream, bytes)
  return join(chunks)
}

export interface Zipped {
  readonly bytes: Uint8Array
  readonly isDeflated: boolean
}

const DEFLATE = 8

class StillDeflated extends UnzipPassThrough {}
StillDeflated.compression = DEFLATE

/** The whole files of an archive as they lie in it, by their paths in lower case. */
export function zippedFiles(bytes: Uint8Array): Map<string, Zipped> {
  const files = new Map<string, Zipped>()
  const archive = new Unzip((file) => {
    const chunks: Uint8Array[] = []
    file.ondata = (error, chunk, isLast) => {
      if (error) throw error
      chunks.push(chunk)
      const path = file.name.replaceAll('\\', '/').toLowerCase()
      if (isLast) files.set(path, { bytes: join(chunks), isDeflated: file.compression === DEFLATE })
    }
    file.start()
  })
  archive.register(StillDeflated)
  feed(archive, bytes)
  return files
}
