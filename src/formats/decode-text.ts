import { LianliankanError } from '../rules/error.ts'
import { decodeAll, tryDecoding } from './encodings/decoder.ts'
import { type LegacyEncoding, MODELS } from './encodings/models.ts'
import { sampleOf, weigh } from './encodings/weigh.ts'
import { requireFileSize } from './file-size.ts'

export { MAX_FILE_BYTES, MAX_MEGABYTES, MEGABYTE, requireFileSize } from './file-size.ts'

/** `gb18030` includes GBK and GB2312. */
export type Encoding = 'utf-8' | 'utf-16le' | 'utf-16be' | LegacyEncoding
export const ENCODINGS: readonly Encoding[] = [
  'utf-8',
  'utf-16le',
  'utf-16be',
  ...(Object.keys(MODELS) as LegacyEncoding[]),
]

export interface Decoded {
  readonly text: string
  readonly encoding: Encoding
  /** Present when the choice is unsure: those that might be right instead, the likeliest first. */
  readonly otherEncodings?: readonly Encoding[]
}

const MARKS: readonly (readonly [Encoding, readonly number[]])[] = [
  ['utf-8', [0xef, 0xbb, 0xbf]],
  ['utf-16le', [0xff, 0xfe]],
  ['utf-16be', [0xfe, 0xff]],
]

/** Control characters, but for the white space and the Ctrl-Z that text files hold. */
const CONTROL = /[^\P{Cc}\t\n\v\f\r\cZ]/u
/** ASCII, Chinese characters and their punctuation. */
const EVERYDAY = /[!-~\u3000-\u303f\u4e00-\u9fff\uff01-\uff5e]/g

/** A decoding within this many bits of the best might be the right one. */
const DOUBT_BITS = 6
/** No language costs this many bits for each byte, so the encoding is none that is known. */
const NONSENSE_BITS = 11
const MOST_OTHERS = 3

/** The text without its byte-order mark. Bytes that do not fit the encoding are refused, never replaced. */
export function decodeText(bytes: Uint8Array, encoding?: Encoding, megabytes?: number): Decoded {
  requireFileSize(bytes.length, megabytes)
  const known = encoding ?? MARKS.find(([, mark]) => mark.every((byte, at) => bytes[at] === byte))?.[0]
  const decoded = known ? decodeAs(bytes, known) : detect(bytes)
  if (decoded && !CONTROL.test(decoded.text)) return decoded
  if (!encoding && (decoded || (!known && bytes.some(isBinaryByte)))) {
    throw new LianliankanError('binary-file', 'This is not a text file. Save it as CSV or plain text.')
  }
  const cause = known ? `The file is not valid ${known} text` : "The file's text encoding is not recognised"
  throw new LianliankanError(
    'unknown-encoding',
    `${cause}. Save it as UTF-8.`,
    known ? { encoding: known } : {},
  )
}

function isBinaryByte(byte: number): boolean {
  return byte < 0x09 || (byte > 0x0d && byte < 0x20 && byte !== 0x1a)
}

function decodeAs(bytes: Uint8Array, encoding: Encoding): Decoded | undefined {
  const text = tryDecoding(bytes, encoding)
  return text === undefined ? undefined : { text, encoding }
}

function detect(bytes: Uint8Array): Decoded | undefined {
  const utf8 = decodeAs(bytes, 'utf-8')
  if (bytes.includes(0)) return utf8 && hasStrayZeros(utf8.text) ? utf8 : unmarkedUtf16(bytes)
  if (utf8 || isDamagedUtf8(bytes)) return utf8
  return bytes.some(isBinaryByte) ? undefined : likeliest(bytes)
}

/** Weighs the legacy encodings on a sample, and keeps those that can read the whole file. */
function likeliest(bytes: Uint8Array): Decoded | undefined {
  const sample = sampleOf(bytes)
  const weighed = weigh(sample)
  const least = weighed[0]?.cost ?? 0
  if (least > NONSENSE_BITS * sample.length) return undefined
  const close = weighed.filter(({ cost }) => cost < least + DOUBT_BITS)
  const readings: Decoded[] = []
  for (const { encoding } of close) {
    const reading = readings.length <= MOST_OTHERS && decodeAs(bytes, encoding)
    if (reading && readings.every(({ text }) => text !== reading.text)) readings.push(reading)
  }
  const [best, ...others] = readings
  return best && others.length > 0
    ? { ...best, otherEncodings: others.map(({ encoding }) => encoding) }
    : best
}

/** In UTF-16 every separator and line end brings a zero byte, so text with far fewer zeros is not that. */
function hasStrayZeros(text: string): boolean {
  return count(text, /\0/g) * 3 < count(text, /[\t\n,]/g)
}

/** The byte order that shows more white space, or failing that more everyday characters. */
function unmarkedUtf16(bytes: Uint8Array): Decoded | undefined {
  const readings = [decodeAs(bytes, 'utf-16le'), decodeAs(bytes, 'utf-16be')].flatMap((one) => one ?? [])
  const lead = (pattern: RegExp, a: Decoded, b: Decoded): number =>
    count(b.text, pattern) - count(a.text, pattern)
  const [best] = readings.sort(
    (a, b) => lead(/[\t\n\r ]/g, a, b) || lead(EVERYDAY, a, b) || lead(/[!-~]/g, a, b),
  )
  if (!best || /[\t\n\r ]/.test(best.text)) return best
  // A line feed that the reading has swallowed shows some other encoding, with a stray zero.
  return !bytes.includes(0x0a) && count(best.text, EVERYDAY) * 2 > best.text.length ? best : undefined
}

/** UTF-8 with a few bad bytes would often pass as GBK, and come out as nonsense. */
function isDamagedUtf8(bytes: Uint8Array): boolean {
  const text = decodeAll(bytes, 'utf-8', false)
  return count(text, /[\u0800-\ufffc]/g) >= 3 * count(text, /\ufffd/g)
}

/** The matches of a global pattern, counted without a copy of the text, which may be a whole backup. */
function count(text: string, pattern: RegExp): number {
  let matches = 0
  while (pattern.test(text)) matches++
  return matches
}
