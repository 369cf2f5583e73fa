/** Stable names for every way that input can be refused. Programs may rely on them. */
export type ErrorCode =
  | 'bad-argument'
  | 'empty-board'
  | 'ragged-row'
  | 'board-too-large'
  | 'odd-kind'
  | 'odd-places'
  | 'bad-mark'
  | 'illegal-move'
  | 'undealable'
  | 'illegal-action'
  | 'damaged-data'
  | 'newer-version'
  | 'file-too-large'
  | 'binary-file'
  | 'unknown-encoding'
  | 'unknown-file'
  | 'empty-link'
  | 'code-cut-short'
  | 'code-altered'
  | 'code-too-long'
  | 'not-cleared'
  | 'wrong-result'
  | 'no-words'
  | 'side-too-long'
  | 'too-many-rows'
  | 'too-many-columns'
  | 'unzipped-too-large'
  | 'old-workbook'
  | 'no-hero-level'
  | 'too-many-results'

/** The place and the values behind a refusal, so that an interface can word it in its own language. */
export type ErrorDetails = Readonly<Record<string, string | number>>

export class LianliankanError extends Error {
  override readonly name = 'LianliankanError'
  readonly code: ErrorCode
  readonly details: ErrorDetails

  constructor(code: ErrorCode, message: string, details: ErrorDetails = {}) {
    super(message)
    this.code = code
    this.details = details
  }
}
