import { SLIDES, type Slide } from '../rules/slide.ts'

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

export const SLIDE_HELP = `  --slide S      How tiles close up after each pair: none (default), down, up, left, right,
                 apart-x, apart-y, together-x, together-y, shear-x, shear-y, outward, inward`
export const JSON_HELP = '  --json         Print the result as JSON'

export function badOption(option: string, expected: string, text: string): CommandError {
  return new CommandError(`${option} takes ${expected}, not "${text}".`)
}

export function parseWhole(option: string, text: string, min: number, max: number): number {
  const value = Number(text)
  if (/^\d+$/.test(text) && value >= min && value <= max) return value
  throw badOption(option, `a whole number from ${min} to ${max}`, text)
}

export function parseChoice<T extends string>(option: string, text: string, choices: readonly T[]): T {
  const choice = choices.find((name) => name === text.toLowerCase())
  if (choice === undefined) throw badOption(option, `one of ${choices.join(', ')}`, text)
  return choice
}

export function parseSlide(text: string = 'none'): Slide {
  return parseChoice('--slide', text, SLIDES)
}

export function onlyFile([file, ...more]: readonly string[]): string {
  if (!file) throw new CommandError('Name a FILE, or - for standard input. See lianliankan --help.')
  if (more.length > 0) throw new CommandError(`Name one FILE only: "${more[0]}" is a second.`)
  return file
}

/** "1 tile", "2 tiles". */
export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`
}
