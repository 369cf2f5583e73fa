import { LianliankanError } from '../rules/error.ts'
import { damaged } from './versioned.ts'

/** How one kind of value travels as a text code. The wrapping is the same for every kind and version. */
export interface CodeFormat<T> {
  /** Capital letters that name the kind. No tag may begin with another. */
  readonly tag: string
  /** From 1 to 31. */
  readonly version: number
  /** The version in which this value is written, if an earlier one may do. */
  versionOf?(value: T): number
  write(value: T): Uint8Array
  /** Checks all of `bytes`, of this version or an earlier one, and throws a coded error if any is wrong. */
  read(bytes: Uint8Array, version: number): T
}

export const MAX_CODE_BYTES = 100_000

/** Crockford's base 32: nothing that Markdown or a URL treats specially, and no meaning in letter case. */
const ALPHABET = '0123456789ABCDEFGHJKMNPQRSTVWXYZ'
const DIGIT_BITS = 5
const OPENING = 'LLK'
/** Tells a code that lost its end from one that lost its middle, whatever text follows. No digit is an L. */
const CLOSING = 'KLL'
const LENGTH_DIGITS = 4
const HEADER_DIGITS = 1 + LENGTH_DIGITS
const CHECKSUM_DIGITS = 7
/** Bounds the work on a text that is full of broken codes. */
const MOST_TRIES = 16

function toDigits(value: number, count: number): string {
  return [...value.toString(32).padStart(count, '0')]
    .map((digit) => ALPHABET[Number.parseInt(digit, 32)])
    .join('')
}

/** `NaN` unless all are digits. */
function fromDigits(digits: string): number {
  return [...digits].reduce(
    (value, digit) => (ALPHABET.includes(digit) ? value * 32 + ALPHABET.indexOf(digit) : Number.NaN),
    0,
  )
}

function digitsFor(bytes: number): number {
  return Math.ceil((bytes * 8) / DIGIT_BITS)
}

/** The CRC-32 of ASCII text. */
function checksum(text: string): string {
  let crc = -1
  for (let at = 0; at < text.length; at++) {
    crc ^= text.charCodeAt(at)
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0)
  }
  return toDigits(~crc >>> 0, CHECKSUM_DIGITS)
}

export function tooMuchForCode(what: string, limit: number): LianliankanError {
  return new LianliankanError('code-too-long', `A code holds at most ${limit} ${what}.`, { what, limit })
}

export function writeCode<T>(format: CodeFormat<T>, value: T): string {
  const bytes = format.write(value)
  if (bytes.length > MAX_CODE_BYTES) throw tooMuchForCode('bytes', MAX_CODE_BYTES)
  const bits = new BitReader(Uint8Array.from([...bytes, 0]))
  const body = Array.from({ length: digitsFor(bytes.length) }, () => ALPHABET[bits.fixed(DIGIT_BITS)])
  const header =
    toDigits(format.versionOf?.(value) ?? format.version, 1) + toDigits(bytes.length, LENGTH_DIGITS)
  const content = OPENING + format.tag + header + body.join('')
  return content + checksum(content) + CLOSING
}

const GAP = '(?:%[\\da-f]{2}|<w?br ?/?>|&#?\\w{2,6};|[^\\da-zｌｋ]){0,200}'
const ANY_OPENING = new RegExp(`[lｌ]${GAP}[lｌ]${GAP}[kｋ]`, 'i')

/**
 * Only the letters and digits, since chats, mail and links put all manner of things between them. Of a text in which
 * no code opens it gives none, as sifting a large table would take a second.
 */
export function lettersOf(text: string, others = /[^\da-z]+/gi): string {
  if (!ANY_OPENING.test(text)) return ''
  return text
    .replace(/[\uff10-\uff5a]/g, (wide) => wide.normalize('NFKC'))
    .replace(/%[\da-f]{2}|<w?br ?\/?>|&#?\w{2,6};/gi, '')
    .replace(others, '')
    .toUpperCase()
}

function altered(): LianliankanError {
  return new LianliankanError(
    'code-altered',
    'The code has been altered: some of its characters are wrong, missing or extra. Copy it again.',
  )
}

interface Payload {
  readonly version: number
  readonly bytes: Uint8Array
}

/** `rest` is all that follows the prefix, up to the next code or the end of the text. */
function unwrap(prefix: string, rest: string): Payload | LianliankanError {
  const length = fromDigits(rest.slice(1, HEADER_DIGITS))
  const end = HEADER_DIGITS + digitsFor(length)
  const closed = rest.indexOf(CLOSING)
  if (closed < 0) {
    return new LianliankanError(
      'code-cut-short',
      'The code is cut short. Copy all of it, up to the closing KLL.',
    )
  }
  if (closed !== end + CHECKSUM_DIGITS) return altered()
  if (checksum(prefix + rest.slice(0, end)) !== rest.slice(end, closed)) return altered()
  if (length > MAX_CODE_BYTES) return tooMuchForCode('bytes', MAX_CODE_BYTES)
  const bits = new BitWriter()
  for (const digit of rest.slice(HEADER_DIGITS, end)) bits.fixed(fromDigits(digit), DIGIT_BITS)
  return { version: fromDigits(rest[0]!), bytes: bits.bytes().subarray(0, length) }
}

/** The value of the first whole code of this kind anywhere in `text`, or `null` if none begins there. */
export function findCode<T>(format: CodeFormat<T>, text: string): T | null {
  const prefix = OPENING + format.tag
  const [, ...candidates] = lettersOf(text).split(prefix, MOST_TRIES + 1)
  const tries = candidates.map((rest) => unwrap(prefix, rest))
  const found = tries.find((each) => !(each instanceof LianliankanError)) ?? tries[0]
  if (!found) return null
  if (found instanceof LianliankanError) throw found
  return readPayload(format, found)
}

function readPayload<T>(format: CodeFormat<T>, { version, bytes }: Payload): T {
  if (version > format.version) {
    const message = `The code is from a newer version of the game (code version ${version}). Update the game to open it.`
    throw new LianliankanError('newer-version', message, { version })
  }
  return format.read(bytes, version)
}

export interface FoundCode<T> {
  /** The index of the line on which it begins. */
  readonly line: number
  /** From its opening to the next code of its kind. */
  readonly letters: string
  /** As many of those as are on that line. */
  readonly start: string
  readonly value: T | LianliankanError
}

/** Every code of this kind, whole or not, in order. One may run over several lines. */
export function* codesIn<T>(format: CodeFormat<T>, text: string): Generator<FoundCode<T>> {
  const prefix = OPENING + format.tag
  const byLine = lettersOf(text.replace(/\r\n?/g, '\n'), /[^\da-z\n]+/gi).split('\n')
  const all = byLine.join('')
  let [line, lineEnd] = [-1, 0]
  for (let at = all.indexOf(prefix); at >= 0; ) {
    const next = all.indexOf(prefix, at + 1)
    while (lineEnd <= at) lineEnd += byLine[++line]!.length
    const letters = all.slice(at, next < 0 ? undefined : next)
    const value = readOrRefuse(format, unwrap(prefix, letters.slice(prefix.length)))
    yield { line, letters, start: letters.slice(0, lineEnd - at), value }
    at = next
  }
}

function readOrRefuse<T>(format: CodeFormat<T>, found: Payload | LianliankanError): T | LianliankanError {
  try {
    return found instanceof LianliankanError ? found : readPayload(format, found)
  } catch (error) {
    if (error instanceof LianliankanError) return error
    throw error
  }
}

/** The binary digits of the largest safe integer. */
const MOST_DIGITS = 53
/** Spends one byte on an ASCII character. */
const CHARACTER_SCALE = 7

/** How many bits it takes to tell `count` values apart. */
export function widthFor(count: number): number {
  return 32 - Math.clz32(count - 1)
}

/** Packs values into bytes, high bit first. `BitReader` has a twin of each method. */
export class BitWriter {
  readonly #bytes: number[] = []
  #length = 0

  flag(value: boolean): void {
    const offset = this.#length++ % 8
    if (offset === 0) this.#bytes.push(0)
    if (value) this.#bytes[this.#bytes.length - 1]! |= 0x80 >> offset
  }

  fixed(value: number, width: number): void {
    for (let digit = width - 1; digit >= 0; digit--) this.flag(Math.floor(value / 2 ** digit) % 2 === 1)
  }

  /** Any whole number, in the exponential Golomb code of order `scale`: those below 2^scale are shortest. */
  whole(value: number, scale = 2): void {
    const shifted = value + 2 ** scale
    const digits = shifted.toString(2).length
    this.fixed(shifted, 2 * digits - scale - 1)
  }

  text(value: string): void {
    this.whole(value.length)
    for (let at = 0; at < value.length; at++) this.whole(value.charCodeAt(at), CHARACTER_SCALE)
  }

  /** The last byte is filled up with zeros. */
  bytes(): Uint8Array {
    return Uint8Array.from(this.#bytes)
  }
}

/** Throws `damaged-data` rather than read past the end, so no count in the data can make it loop for long. */
export class BitReader {
  readonly #bytes: Uint8Array
  #at = 0

  constructor(bytes: Uint8Array) {
    this.#bytes = bytes
  }

  flag(): boolean {
    const byte = this.#bytes[this.#at >> 3]
    if (byte === undefined) throw damaged('it ends too soon')
    return (byte & (0x80 >> (this.#at++ % 8))) !== 0
  }

  fixed(width: number): number {
    let value = 0
    for (let digit = 0; digit < width; digit++) value = value * 2 + Number(this.flag())
    return value
  }

  whole(scale = 2): number {
    let width = scale
    while (!this.flag()) {
      if (++width >= MOST_DIGITS) throw damaged('a number is too large')
    }
    return 2 ** width - 2 ** scale + this.fixed(width)
  }

  text(): string {
    let value = ''
    for (let left = this.whole(); left > 0; left--) value += String.fromCharCode(this.whole(CHARACTER_SCALE))
    return value
  }

  requireEnd(): void {
    const left = this.#bytes.length * 8 - this.#at
    if (left >= 8 || this.fixed(left) !== 0) throw damaged('it goes on after its end')
  }
}
