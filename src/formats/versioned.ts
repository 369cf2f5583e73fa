import * as v from 'valibot'
import { LianliankanError } from '../rules/error.ts'

/** How one kind of value is stored: as JSON that names its format and version. */
export interface Format<T> {
  readonly name: string
  readonly version: number
  /** The earliest version that holds this value, so that older releases can read all that they understand. */
  versionOf?(value: T): number
  write(value: T): object
  /** Checks all of `data`, of this version or an earlier one, and throws a coded error if any is wrong. */
  read(data: unknown): T
}

export function damaged(cause: string): LianliankanError {
  return new LianliankanError('damaged-data', `The data is damaged: ${cause}.`, { cause })
}

export function checked<Schema extends v.GenericSchema>(
  schema: Schema,
  data: unknown,
): v.InferOutput<Schema> {
  const result = v.safeParse(schema, data, { abortEarly: true })
  if (result.success) return result.output
  const [issue] = result.issues
  throw damaged(`${v.getDotPath(issue) ?? 'it'} is not valid (${issue.message.slice(0, 120)})`)
}

export function whole(min: number, max: number = Number.MAX_SAFE_INTEGER): v.GenericSchema<number> {
  return v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max))
}

export function shortText(max: number): v.GenericSchema<string> {
  return v.pipe(v.string(), v.maxLength(max))
}

/** The last that a `Date` can hold, in milliseconds since 1970. */
export const LAST_INSTANT = 8.64e15

export const instantSchema: v.GenericSchema<number> = whole(0, LAST_INSTANT)

/** A calendar date, as 2030-01-31. */
export const dateSchema: v.GenericSchema<string> = v.pipe(v.string(), v.isoDate())

export function wrap<T>(format: Format<T>, value: T): object {
  return { format: format.name, version: format.versionOf?.(value) ?? format.version, ...format.write(value) }
}

export function unwrap<T>(format: Format<T>, data: unknown): T {
  const { version } = checked(v.object({ format: v.literal(format.name), version: whole(1) }), data)
  if (version > format.version) {
    const message = `The data is from a newer version of the game (${format.name} version ${version}).`
    throw new LianliankanError('newer-version', message, { version })
  }
  return format.read(data)
}

export function encode<T>(format: Format<T>, value: T): string {
  return JSON.stringify(wrap(format, value))
}

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text)
  } catch {
    throw damaged('it is cut short or not JSON')
  }
}

export function decode<T>(format: Format<T>, text: string): T {
  return unwrap(format, parseJson(text))
}
