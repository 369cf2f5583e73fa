import { readBoardFile } from '../../formats/board-file.ts'
import { decodeText, type Encoding } from '../../formats/decode-text.ts'
import {
  type Glimpse,
  glimpsesOf,
  nothingToOpen,
  type Opened,
  openFile,
  openText,
} from '../../formats/open.ts'
import { type Reading, type ReadingOptions, readEntries } from '../../formats/words/reading.ts'
import { readWordFile, readWordText, type WordSource } from '../../formats/words/source.ts'
import { MODES } from '../../modes/modes.ts'
import type { Board } from '../../rules/board.ts'
import { type ErrorCode, type ErrorDetails, LianliankanError } from '../../rules/error.ts'

export interface WordOptions extends ReadingOptions {
  readonly encoding?: Encoding | undefined
}

export interface Words {
  readonly source: WordSource
  readonly reading: Reading
}

/** A file that could be in several encodings, of which the player must choose one. */
export interface Unsure {
  readonly type: 'unsure'
  readonly glimpses: readonly Glimpse[]
}

/** What each job gives. */
export interface Results {
  readonly words: Words
  readonly anything: Opened | Unsure
  readonly board: { readonly type: 'board'; readonly board: Board } | Unsure
}

export type Job = keyof Results
type Input = Uint8Array | string

/** An error loses its class and its code on the way from a worker, so a refusal travels as values. */
export type Answer<Result> =
  { readonly result: Result } | { readonly refusal: readonly [ErrorCode, string, ErrorDetails] }

function doubtAbout(input: Input, encoding: Encoding | undefined): Unsure | null {
  const glimpses = encoding || typeof input === 'string' ? [] : glimpsesOf(input)
  return glimpses.length > 1 ? { type: 'unsure', glimpses } : null
}

const JOBS: { readonly [Name in Job]: (input: Input, options: WordOptions) => Promise<Results[Name]> } = {
  async words(input, { encoding, ...options }) {
    const source = await (typeof input === 'string' ? readWordText(input) : readWordFile(input, encoding))
    if (!source.shared && source.sheets.every(({ rows, refusal }) => rows.length === 0 && !refusal))
      throw nothingToOpen()
    return { source, reading: readEntries(source, options) }
  },
  async anything(input, { encoding }) {
    if (typeof input === 'string') return openText(MODES, input)
    return doubtAbout(input, encoding) ?? openFile(MODES, input, encoding)
  },
  async board(input, { encoding }) {
    const text = typeof input === 'string' ? input : decodeText(input, encoding).text
    return doubtAbout(input, encoding) ?? { type: 'board', board: readBoardFile(text) }
  },
}

export async function answer<Name extends Job>(
  job: Name,
  input: Input,
  options: WordOptions,
): Promise<Answer<Results[Name]>> {
  try {
    return { result: await JOBS[job](input, options) }
  } catch (error) {
    if (error instanceof LianliankanError) return { refusal: [error.code, error.message, error.details] }
    throw error
  }
}
