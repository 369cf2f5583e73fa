import { tryDecoding } from './decoder.ts'
import {
  type Language,
  type LegacyEncoding,
  MODELS,
  type NarrowModel,
  RARE,
  type WideModel,
} from './models.ts'

export interface Weighed {
  readonly encoding: LegacyEncoding
  /** In bits: a decoding that costs one more is half as likely. */
  readonly cost: number
  /** The sample as this encoding reads it. */
  readonly text: string
}

const SAMPLE_BYTES = 3000
const LONGEST_WORD = 1000
/** Enough to find a sample, in a file that repeats itself for ever. */
const MOST_WORDS = 20_000
/** Bytes below this are never part of a wider character. */
const DIGIT_ZERO = 0x30
const LINE_FEED = 0x0a

/** The words that are not plain ASCII, one to a line. Each comes once, since a repeat is no new evidence. */
export function sampleOf(bytes: Uint8Array): Uint8Array {
  const words = new Set<string>()
  const sample: number[] = []
  let [start, seen, isPlain] = [0, 0, true]
  for (let at = 0; at <= bytes.length && sample.length < SAMPLE_BYTES && seen < MOST_WORDS; at++) {
    const byte = bytes[at] ?? 0
    if (byte >= 0x80) isPlain = false
    if (byte >= DIGIT_ZERO && (byte < 0x3a || byte >= 0x40)) continue
    if (!isPlain) {
      const word = bytes.subarray(start, Math.min(at, start + LONGEST_WORD))
      const key = word.join()
      if (!words.has(key)) sample.push(...word, LINE_FEED)
      words.add(key)
      seen++
    }
    start = at + 1
    isPlain = true
  }
  return Uint8Array.from(sample)
}

/** A word that was cut short may end in part of a character. */
function wordsIn(sample: Uint8Array, encoding: LegacyEncoding): readonly [Uint8Array, string] | undefined {
  const whole = tryDecoding(sample, encoding)
  if (whole !== undefined) return [sample, whole]
  if (sample.length <= LONGEST_WORD) return undefined
  for (let end = LONGEST_WORD; end > LONGEST_WORD - 4; end--) {
    const text = tryDecoding(sample.subarray(0, end), encoding)
    if (text !== undefined) return [sample.subarray(0, end), text]
  }
  return undefined
}

/** The legacy encodings that can read a sample, the likeliest first. */
export function weigh(sample: Uint8Array): Weighed[] {
  const all = (Object.keys(MODELS) as LegacyEncoding[]).flatMap((encoding) => {
    const [bytes, text] = wordsIn(sample, encoding) ?? []
    if (!bytes || !text || /[\x80-\x9f\ufffd]/.test(text)) return []
    const model = MODELS[encoding]
    const cost = 'tiers' in model ? wideCost(bytes, text, model) : narrowCost(text, model)
    return { encoding, text, cost: model.prior + (cost * sample.length) / bytes.length }
  })
  return all.sort((a, b) => a.cost - b.cost)
}

function count(text: string, pattern: RegExp): number {
  return text.match(pattern)?.length ?? 0
}

/** It counts because a wide character may swallow an ASCII byte as its second. */
function asciiCost(character: string): number {
  if (character === '\n') return 0
  if (/[a-z]/.test(character)) return 4.5
  return /[A-Z\d]/.test(character) ? 7 : 10
}

const EVERYDAY = 10
const EVERYDAY_HANGUL = 8.5
const PUNCTUATION = /[，。、；：！？（）“”‘’…—　ー～「」]/

function wideCost(bytes: Uint8Array, text: string, { everyday, tiers, lowestSecond }: WideModel): number {
  let [cost, at] = [0, 0]
  for (const character of text) {
    const [first = 0, second = 0] = bytes.subarray(at, at + 2)
    if (first < 0x80) {
      cost += asciiCost(character)
      at++
    } else if (/[\uff61-\uff9f]/.test(character) && first > 0xa0) {
      // The half-width kana of Shift JIS.
      cost += 8.5
      at++
    } else if (second < 0x40 && character !== '€') {
      // GB18030 holds the rest of Unicode in four bytes.
      cost += /\p{Extended_Pictographic}|\p{L}/u.test(character) ? RARE : 2 * RARE
      at += 4
    } else {
      const code = first * 256 + second
      const tier = second < lowestSecond ? undefined : tiers.find(([from, to]) => code >= from && code <= to)
      if (/\p{Co}/u.test(character)) cost += 2 * RARE
      else if (PUNCTUATION.test(character)) cost += 7
      else if (!everyday.includes(character)) cost += tier?.[2] ?? RARE
      else cost += character >= '가' ? EVERYDAY_HANGUL : tier ? EVERYDAY : EVERYDAY + 3
      // GBK's euro sign has one byte.
      at += first === 0x80 ? 1 : 2
    }
  }
  const wide = '[\\u3040-\\u9fff\\uac00-\\ud7af\\uff61-\\uff9f]'
  const touches = count(text, new RegExp(`[a-zA-Z](?=${wide})`, 'g')) * 4
  return cost + touches + count(text, new RegExp(`${wide}[a-zA-Z]`, 'g')) * 6
}

const SIGNS = /[’‘“”–—…«»¿¡€£°\u00a0„]/
const LATIN_LETTER = 6.5
/** Paid once for each letter that the language lacks, since a list has two languages and words are borrowed. */
const FOREIGN_LETTER = 7
const ODD_SPELLING = 5

function narrowCost(text: string, { languages, isLatin, odd }: NarrowModel): number {
  const letters = Math.min(...languages.map((language) => lettersCost(text, language, isLatin)))
  const cases = count(text, /\p{Ll}\p{Lu}/gu) * 9 + count(text, /\p{Lu}\p{Lu}\p{Ll}/gu) * 6
  const signsInWords = count(text, /\p{L}[^\p{L}\p{M}\p{ASCII}’\u00a0–—…]+(?=\p{L})|[¿¡«“„](?!\p{L})/gu) * 8
  const mixing = isLatin
    ? count(text, /[^\p{ASCII}\P{L}](?=[^\p{ASCII}\P{L}])/gu) * 2 + count(text, /^[^a-zA-Z\n]{2,}$/gm) * 6
    : count(text, /[a-zA-Z](?=[\u0370-\u0e7f])|[\u0370-\u0e7f](?=[a-zA-Z])/g) * 10 +
      count(text, /^[^\n]$/gm) * 3
  return letters + cases + signsInWords + mixing + (odd ? count(text, odd) * ODD_SPELLING : 0)
}

function lettersCost(text: string, { letters, cost: ofLanguage = 0 }: Language, isLatin: boolean): number {
  const foreign = new Set<string>()
  let cost = ofLanguage
  for (const character of text) {
    const lower = character === 'İ' ? character : character.toLowerCase()
    const rank = letters.indexOf(lower)
    const capital = lower === character ? 0 : 2.5
    if (character < '\x80') cost += asciiCost(character)
    else if (rank >= 0) cost += capital + (isLatin ? LATIN_LETTER : 3.3 + (5 * rank) / letters.length)
    else if (SIGNS.test(character)) cost += 9
    else if (!/[\p{Ll}\p{Lu}]/u.test(character) || /[µƒ]/.test(character)) cost += 15
    else {
      cost += capital + (isLatin ? LATIN_LETTER : 10)
      foreign.add(lower)
    }
  }
  return cost + foreign.size * FOREIGN_LETTER
}
