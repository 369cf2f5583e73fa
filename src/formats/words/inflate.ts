import { Inflate, Unzip, UnzipInflate } from 'fflate'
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

/** Counts the bytes that really come out, since the sizes that a file declares can lie. */
function meter(): (chunk: Uint8Array) => Uint8Array {
  let total = 0
  return (chunk) => {
    total += chunk.length
    if (total > MAX_UNZIPPED_BYTES) throw tooLargeUnzipped()
    return chunk
  }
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

export function inflate(bytes: Uint8Array): Uint8Array {
  const count = meter()
  const chunks: Uint8Array[] = []
  feed(new Inflate((chunk) => chunks.push(count(chunk))), bytes)
  return join(chunks)
}

/** The whole files of an archive, by their paths in lower case. */
export function unzip(bytes: Uint8Array): Map<string, Uint8Array> {
  const count = meter()
  const files = new Map<string, Uint8Array>()
  const archive = new Unzip((file) => {
    const chunks: Uint8Array[] = []
    file.ondata = (error, chunk, isLast) => {
      if (error) throw error
      chunks.push(count(chunk))
      if (isLast) files.set(file.name.replaceAll('\\', '/').toLowerCase(), join(chunks))
    }
    file.start()
  })
  archive.register(UnzipInflate)
  feed(archive, bytes)
  return files
}
