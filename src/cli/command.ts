/** One thing that `lianliankan` can do. */
export interface Command {
  /** What follows `lianliankan` in the usage line. */
  readonly synopsis: string
  /** What it does and its options, for `--help`. */
  readonly help: string
  run(args: string[]): Promise<void>
}

/** A failure that the user can put right: shown as its message alone, without a stack. */
export class CommandError extends Error {
  override readonly name = 'CommandError'
}

export function errorCode(error: unknown): string | undefined {
  return error instanceof Error && 'code' in error ? String(error.code) : undefined
}
