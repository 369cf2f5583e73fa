import { hasCjk } from './sheet.ts'

/* What a piece of text is by its look: its script, its brackets, a part of speech, a guide to its sound. */

export type Script = 'cjk' | 'latin' | 'other' | 'none'

export function scriptOf(text: string): Script {
  if (hasCjk(text)) return 'cjk'
  if (/\p{sc=Latin}/u.test(text)) return 'latin'
  return /\p{L}/u.test(text) ? 'other' : 'none'
}

const TAG =
  '(?:(?:modal|aux|link) )?(?:n|v|vt|vi|a|adj|ad|adv|prep|pron|conj|num|int|interj|aux|abbr|det|pl|phr)\\.(?!m\\b)'
/** `n.`, `vt.&vi.` or `(adj.)`. */
export const GRAMMAR = `\\(?${TAG}(?:[ &/,]{0,3}${TAG}){0,4}\\)?`
const ONLY_GRAMMAR = new RegExp(
  `^(?:${GRAMMAR}|n|v|adj|adv|noun|verb|adjective|adverb|(?:名|[动動]|形容|副|代|量|介)[词詞])$`,
)

export function isGrammar(text: string): boolean {
  return ONLY_GRAMMAR.test(text)
}

const SLASHED = '/[^/"\\t ,;|一-鿿](?:[^/"\\t一-鿿]{0,40}[^/"\\t ,;|一-鿿])?/'
const BRACKETED = new RegExp(
  `[(（][^()（）"\\t]{0,80}[)）]|[[［【][^[\\]［］【】"\\t]{0,80}[\\]］】]|${SLASHED}(?![\\p{sc=Latin}\\d/])|&#?\\w{2,8};(?=[ &])`,
  'gu',
)
/** What stands in for hidden text. It is no letter, space or sign. */
export const FILLER = '\0'

export function filler({ length }: string): string {
  return FILLER.repeat(length)
}

/** The text at its own length, but with nothing to see in its brackets and phonetics. */
export function maskBrackets(text: string): string {
  return text.replace(BRACKETED, filler)
}

export function isBalanced(text: string): boolean {
  return (text.match(/[(（[［【]/g)?.length ?? 0) === (text.match(/[)）\]］】]/g)?.length ?? 0)
}

const SYLLABLE = /(?:[zcs]h|[b-df-hj-np-tw-z])?[aeiouv]{1,3}(?:ng|n|r(?![aeiou]))?[1-5]?/g
const LONGEST_SOUND = 60

/** How many syllables of pinyin the text is, or 0 if it is something else. */
export function pinyinLength(text: string): number {
  if (text.length > LONGEST_SOUND) return 0
  const plain = text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase()
  return /[\p{L}\d]/u.test(plain.replace(SYLLABLE, '')) ? 0 : (plain.match(SYLLABLE)?.length ?? 0)
}

export function hasTone(text: string): boolean {
  return /[āáǎàēéěèīíǐìōóǒòūúǔùǖǘǚǜ]|[a-z][1-5]/i.test(text)
}

export function hanLength(text: string): number {
  return text.match(/\p{sc=Han}/gu)?.length ?? 0
}

/** Phonetics in brackets or by their own letters, or zhuyin. */
export function isPhonetic(text: string): boolean {
  return /^[英美]? ?[[/].*[\]/]$|[ˈˌːəɪʊʌɒʃʒŋ\p{sc=Bopomofo}]/u.test(text) && hanLength(text) < 3
}

const PHONETICS = `(?:[英美] ?)?(?:[[［][^[\\]一-鿿]{1,60}[\\]］]|${SLASHED})`
/** A word in letters, up to the end of its phonetics or the start of its part of speech. */
const HEADWORD = new RegExp(
  `^[^一-鿿]*?[a-zA-Z][^一-鿿]*?(?:${PHONETICS}(?:[,;]? {0,3}${PHONETICS}){0,3}(?![a-z]{1,20}(?![a-z.]))|(?= ${GRAMMAR}))|^(?:an?|the)(?= art\\.)`,
)

/**
 * Where the word ends in a line that has no separator, or 0: after its phonetics, before a part of speech, or at
 * the space where the script changes. `mask` is the text with its brackets hidden.
 */
export function wordEnd(text: string, mask: string): number {
  let script: Script = 'none'
  let change = 0
  let end = 0
  for (const { 0: token, index } of mask.matchAll(/\S+/g)) {
    const own = scriptOf(text.slice(index, index + token.length))
    if (script === 'none') script = own
    else if (own !== 'none' && own !== script) {
      // The change may come within a word, as in `red bean红豆`.
      const rest = script === 'latin' && /^[a-z]{2,}(?=[一-鿿])/.exec(token)
      change = rest ? index + rest[0].length : end
      break
    }
    if (own !== 'none') end = index + token.length
  }
  const marked = /[[［/.]/.test(text) ? (HEADWORD.exec(text)?.[0].length ?? 0) : 0
  const isInBrackets = mask[marked - 1] === FILLER && mask[marked] === FILLER && text[marked] === ' '
  return marked > 0 && !isInBrackets ? marked : change
}

/** Where letters run straight into Chinese or out of it, as in `apple苹果`, or 0. */
export function scriptEnd(mask: string): number {
  return (
    /^[^一-鿿]*?[a-z]{2}[^一-鿿]*(?=[一-鿿])|^[^a-z一-鿿]*[一-鿿][^a-zA-Zà-ǜ]*(?=[a-zA-Zà-ǜ][a-zà-ǜ])/.exec(
      mask,
    )?.[0].length ?? 0
  )
}
