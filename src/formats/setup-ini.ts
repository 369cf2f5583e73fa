import { type OriginalHero, tidyName } from '../game/records.ts'
import { LianliankanError } from '../rules/error.ts'
import { asciiOf } from './backup/mark.ts'
import { linesOf } from './cells.ts'
import { type Decoded, decodeText, type Encoding } from './decode-text.ts'

/** The original has no limit of its own. This many characters always fit in the records. */
const MAX_ORIGINAL_NAME_LENGTH = 50
const SNIFFED_BYTES = 16_384

const SECTION = /^\[([^\]]*)\]\s*(?:[;#].*)?$/
const SETTING = /^(name|level)\s*[=＝](.*)$/is
const LEVEL = /^(["']?)\+?(\d{1,9})\1\s*(?:(?:[;#]|\/\/).*)?$/

interface Setting {
  readonly line: number
  readonly value: string
}

/** As Windows reads it: of two settings with one name the first counts, and a value runs to the end of its line. */
function heroSection(text: string): Map<string, Setting> | null {
  const settings = new Map<string, Setting>()
  let section = ''
  let hasHero = false
  let hasOtherText = false
  for (const { line: number, text: untrimmed } of linesOf(text)) {
    const line = untrimmed.replace(/[\u200b\cZ]/g, '').trim()
    const heading = SECTION.exec(line)?.[1]
    section = heading?.trim().toLowerCase() ?? section
    hasHero ||= section === 'hero'
    hasOtherText ||= heading === undefined && /^[^;#]/.test(line)
    const [, key, value = ''] = (section === 'hero' && SETTING.exec(line)) || []
    if (key && !settings.has(key.toLowerCase()))
      settings.set(key.toLowerCase(), { line: number, value: value.trim() })
  }
  // A word list may well have a heading "[Hero]".
  return hasHero && (settings.size > 0 || !hasOtherText) ? settings : null
}

function readLevel(setting: Setting | undefined): number {
  const level = Number(LEVEL.exec(setting?.value.normalize('NFKC') ?? '')?.[2])
  if (level >= 1) return level
  if (!setting?.value || level === 0)
    throw new LianliankanError(
      'no-hero-level',
      'This Setup.ini holds no record: [HERO] has no level of 1 or more.',
    )
  const { line } = setting
  const found = tidyName(setting.value)
  const message = `Line ${line}: the level must be a whole number from 1, not "${found}".`
  throw new LianliankanError('no-hero-level', message, { line, found })
}

/** The record in the Windows original's Setup.ini, or `null` if the text is something else. */
export function findOriginalHero(text: string): OriginalHero | null {
  const settings = /hero/i.test(text) && heroSection(text)
  if (!settings) return null
  const name = (settings.get('name')?.value ?? '').replace(/^(["'])(.*)\1$/s, '$2')
  return { name: tidyName(name, MAX_ORIGINAL_NAME_LENGTH), level: readLevel(settings.get('level')) }
}

function readAs(bytes: Uint8Array, encoding?: Encoding): Decoded | null {
  try {
    return decodeText(bytes, encoding)
  } catch {
    return null
  }
}

/** The GBK of 小强 is also the UTF-8 of "Сǿ": two-byte letters that spell no word. */
function isGbkByChance(bytes: Uint8Array, utf8: string): boolean {
  const isEverydayGbk = bytes.every((byte) => byte < 0x80 || (byte >= 0xa1 && byte <= 0xd7))
  const hasWord = /[a-z][À-ž]|[À-ž][a-z]|[А-Я][а-я]{2}|[Α-Ω][ά-ω]{2}/u.test(utf8)
  return isEverydayGbk && !hasWord
}

/** Decodes any file. A Setup.ini whose one name is too little to tell by is GBK, as the original wrote it. */
export function decodeFile(bytes: Uint8Array, encoding?: Encoding): Decoded {
  const mayBeIni = !encoding && bytes.length <= SNIFFED_BYTES && !bytes.includes(0) && bytes[0] !== 0xef
  if (!mayBeIni || !/^[ \t]*\[[ \t]*hero[ \t]*\]/im.test(asciiOf(bytes))) return decodeText(bytes, encoding)
  const guess = readAs(bytes)
  const isInDoubt = !guess || (guess.encoding === 'utf-8' && isGbkByChance(bytes, guess.text))
  return (isInDoubt && readAs(bytes, 'gb18030')) || decodeText(bytes)
}
