import { MAX_FILE_BYTES } from '../formats/decode-text.ts'

/** Reads one byte past the limit at most: enough for the reader to refuse a huge file without loading it. */
export async function bytesOf(file: Blob): Promise<Uint8Array> {
  return new Uint8Array(await file.slice(0, MAX_FILE_BYTES + 1).arrayBuffer())
}
