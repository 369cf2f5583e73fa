import { LianliankanError } from '../rules/error.ts'

/** Every platform has it, but the pure folders are checked without any platform's types. */
declare const TextDecoder: new (
  label: string,
  options: { fatal: boolean },
) => { decode(bytes?: Uint8Array, options?: { stream: boolean }): string }

/** `gb18030` includes GBK and GB2312. */
export const ENCODINGS = ['utf-8', 'utf-16le', 'utf-16be', 'gb18030', 'big5', 'windows-1252'] as const
export type Encoding = (typeof ENCODINGS)[number]

export interface Decoded {
  readonly text: string
  readonly encoding: Encoding
}

export const MEGABYTE = 1024 * 1024
export const MAX_MEGABYTES = 5
export const MAX_FILE_BYTES = MAX_MEGABYTES * MEGABYTE

const MARKS: readonly (readonly [Encoding, readonly number[]])[] = [
  ['utf-8', [0xef, 0xbb, 0xbf]],
  ['utf-16le', [0xff, 0xfe]],
  ['utf-16be', [0xfe, 0xff]],
]

/** Control characters, but for the white space and the Ctrl-Z that text files hold. */
const CONTROL = /[^\P{Cc}\t\n\v\f\r\cZ]/u
const PRIVATE_USE = /\p{Co}/u
/** ASCII, Chinese characters and their punctuation. */
const EVERYDAY = /[!-~\u3000-\u303f\u4e00-\u9fff\uff01-\uff5e]/g

export function requireFileSize(bytes: number, megabytes: number = MAX_MEGABYTES): void {
  if (bytes <= megabytes * MEGABYTE) return
  throw new LianliankanError('file-too-large', `The file is larger than the limit of ${megabytes} MB.`, {
    megabytes,
  })
}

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
  return byte < 0x20 && CONTROL.test(String.fromCharCode(byte))
}

/** Streamed, because Node then keeps a long text outside its heap, and does not take windows-1252 for Latin-1. */
function decodeAll(bytes: Uint8Array, encoding: Encoding, fatal: boolean): string {
  const decoder = new TextDecoder(encoding, { fatal })
  return decoder.decode(bytes, { stream: true }) + decoder.decode()
}

function decodeAs(bytes: Uint8Array, encoding: Encoding): Decoded | undefined {
  try {
    return { text: decodeAll(bytes, encoding, true), encoding }
  } catch {
    return undefined
  }
}

function detect(bytes: Uint8Array): Decoded | undefined {
  const utf8 = decodeAs(bytes, 'utf-8')
  if (bytes.includes(0)) return utf8 && hasStrayZeros(utf8.text) ? utf8 : unmarkedUtf16(bytes)
  if (utf8 || isDamagedUtf8(bytes)) return utf8
  const western = decodeAs(bytes, 'windows-1252')
  if (western && isPlainlyWestern(western.text)) return western
  if (looksLikeBig5(bytes)) return undefined
  const chinese = decodeAs(bytes, 'gb18030')
  return chinese && !PRIVATE_USE.test(chinese.text) ? chinese : undefined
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

/** Western accents and signs come alone, or two together inside a word; Chinese bytes come in pairs. */
function isPlainlyWestern(text: string): boolean {
  // The four-byte characters of GB18030.
  if (/(?:[^\p{ASCII}]\d){2}/u.test(text)) return false
  for (const { 0: run, index } of text.matchAll(/[^\p{ASCII}]+/gu)) {
    const after = text.slice(index + run.length, index + run.length + 2)
    const inWord = /[a-z]/i.test(text[index - 1] ?? '') || /^[a-z]{2}/i.test(after)
    // No byte below "@" can end a two-byte Chinese character.
    const fits = run.length === 1 ? inWord || after < '@' : inWord && /^[ß-ÿ«“‘’¿¡][ß-ÿœ»”’…]$/.test(run)
    if (!fits) return false
  }
  return true
}

/** Two in five everyday Big5 characters lie where GBK keeps only very rare ones. */
function looksLikeBig5(bytes: Uint8Array): boolean {
  let characters = 0
  let telling = 0
  for (let at = 0; at < bytes.length; at++) {
    const first = bytes[at]!
    if (first < 0x80) continue
    const second = bytes[++at] ?? 0
    characters++
    if (first >= 0xa4 && first <= 0xc6 && second >= 0x40 && second < 0x7f) telling++
  }
  return telling * 8 > characters
}

/** The matches of a global pattern, counted without a copy of the text, which may be a whole backup. */
function count(text: string, pattern: RegExp): number {
  let matches = 0
  while (pattern.test(text)) matches++
  return matches
}
