import { wrap } from 'comlink'
import type { Encoding } from '../../formats/decode-text.ts'
import { LianliankanError } from '../../rules/error.ts'
import { bytesOf } from '../browser/files.ts'
import type { Reader } from './read.worker.ts'
// Inline and in the default format, because from file:// a module worker never answers in Chromium.
import ReadWorker from './read.worker.ts?worker&inline'
import { type Answer, answer, type Job, type Results, type WordOptions, type Words } from './read-jobs.ts'

export type { WordOptions, Words }

/** A worker that has not started by then is taken for dead. */
const GRACE_MS = 2500
/** So short a text is read sooner than a worker starts. */
const SHORT_TEXT = 2000

/** Kept, since a browser refuses to read a file again once it has changed on disk. */
const contents = new WeakMap<File, Uint8Array>()
const chosenEncodings = new WeakMap<File, Encoding>()

/** The player's word on a file's encoding holds on whichever page reads it next. */
export function chooseEncoding(file: File, encoding: Encoding | undefined): void {
  if (encoding) chosenEncodings.set(file, encoding)
  else chosenEncodings.delete(file)
}

/** A list's cells and its pairs. Call it again to read the same input with other options. */
export function readWords(
  input: File | string,
  options: WordOptions = {},
  signal?: AbortSignal,
): Promise<Words> {
  return read('words', input, options, signal)
}

/** Reads off the main thread if it can. Once `signal` is aborted the work stops, and the promise never settles. */
export async function read<Name extends Job>(
  job: Name,
  input: File | string,
  options: WordOptions,
  signal?: AbortSignal,
): Promise<Results[Name]> {
  const isText = typeof input === 'string'
  const data = isText ? input : await contentOf(input)
  const all = { ...options, encoding: options.encoding ?? (isText ? undefined : chosenEncodings.get(input)) }
  const isShort = isText && input.length <= SHORT_TEXT
  const fromWorker = isShort || signal?.aborted ? null : await inWorker(job, data, all, signal)
  const given = signal?.aborted ? null : (fromWorker ?? (await answer(job, data, all)))
  if (!given || signal?.aborted) return new Promise(() => {})
  if ('refusal' in given) throw new LianliankanError(...given.refusal)
  return given.result
}

async function contentOf(file: File): Promise<Uint8Array> {
  const bytes = contents.get(file) ?? (await bytesOf(file))
  contents.set(file, bytes)
  return bytes
}

/** Each reading has a worker of its own, whose memory goes with it. Gives `null` if that fails or is stopped. */
async function inWorker<Name extends Job>(
  job: Name,
  data: Uint8Array | string,
  options: WordOptions,
  signal: AbortSignal | undefined,
): Promise<Answer<Results[Name]> | null> {
  let worker: Worker | undefined
  let watchdog: number | undefined
  try {
    return await new Promise((resolve, reject) => {
      worker = new ReadWorker()
      worker.onerror = (event): void => {
        event.preventDefault()
        reject(event)
      }
      worker.onmessageerror = reject
      signal?.addEventListener('abort', reject)
      watchdog = window.setTimeout(reject, GRACE_MS)
      const reader = wrap<Reader>(worker)
      reader
        .greet()
        .then(() => {
          clearTimeout(watchdog)
          return reader.answer(job, data, options) as Promise<Answer<Results[Name]>>
        })
        .then(resolve, reject)
    })
  } catch {
    return null
  } finally {
    clearTimeout(watchdog)
    worker?.terminate()
  }
}
