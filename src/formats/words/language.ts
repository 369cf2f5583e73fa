import { type Entry, pictureOf, type WordList } from '../../game/word-list.ts'
import type { Phrase } from '../phrase.ts'
import { mayBePinyin } from './pinyin.ts'
import { SPELLINGS, type Spelling } from './spellings.ts'

export type SideLanguages = NonNullable<WordList['languages']>

/** Sums, pictures, and whatever language is in doubt. */
export const UNSPOKEN = ''
/** No voice reads it: one would spell it out, or say it as English. */
export const PINYIN = 'zh-Latn-pinyin'

/** The languages that a side can be given, by their tags. */
export const SIDE_LANGUAGES: ReadonlyMap<string, Phrase> = new Map<string, Phrase>([
  [UNSPOKEN, ['Not spoken', '不朗读', '不朗讀']],
  ['zh', ['Chinese', '中文', '中文']],
  [PINYIN, ['Pinyin', '拼音', '拼音']],
  ['en', ['English', '英语', '英語']],
  ['ar', ['Arabic', '阿拉伯语', '阿拉伯語']],
  ['yue', ['Cantonese', '粤语', '粵語']],
  ['nl', ['Dutch', '荷兰语', '荷蘭語']],
  ['fr', ['French', '法语', '法語']],
  ['de', ['German', '德语', '德語']],
  ['el', ['Greek', '希腊语', '希臘語']],
  ['he', ['Hebrew', '希伯来语', '希伯來語']],
  ['hi', ['Hindi', '印地语', '印地語']],
  ['id', ['Indonesian', '印尼语', '印尼語']],
  ['it', ['Italian', '意大利语', '義大利語']],
  ['ja', ['Japanese', '日语', '日語']],
  ['ko', ['Korean', '韩语', '韓語']],
  ['pl', ['Polish', '波兰语', '波蘭語']],
  ['pt', ['Portuguese', '葡萄牙语', '葡萄牙語']],
  ['ru', ['Russian', '俄语', '俄語']],
  ['es', ['Spanish', '西班牙语', '西班牙語']],
  ['sv', ['Swedish', '瑞典语', '瑞典語']],
  ['th', ['Thai', '泰语', '泰語']],
  ['tr', ['Turkish', '土耳其语', '土耳其語']],
  ['uk', ['Ukrainian', '乌克兰语', '烏克蘭語']],
  ['vi', ['Vietnamese', '越南语', '越南語']],
])

/** A long list is judged by this many rows, spread through it. */
const SAMPLE = 400

type Column = readonly string[]

function columnOf(entries: readonly Entry[], side: number): Column {
  const step = Math.ceil(entries.length / SAMPLE)
  return entries
    .filter((_, index) => index % step === 0)
    .map((entry) => (pictureOf(entry[side]!) ? '' : entry[side]!.normalize('NFKC').toLowerCase()))
    .filter(Boolean)
}

function share(column: Column, pattern: RegExp): number {
  return column.filter((text) => pattern.test(text)).length / Math.max(1, column.length)
}

const KANA = /[\p{sc=Hiragana}\p{sc=Katakana}]/u
const ONLY_KANA = /^[\p{sc=Hiragana}\p{sc=Katakana}ー\P{L}]+$/u
/** Common characters in the form that only Japan gives them, and in the form that only China does. */
const JAPANESE_FORMS = /[々円駅図気売読楽薬鉄広県桜歳実対発転働込畑峠沢浜関験単戦絵様帰毎黒歩氷両乗児労塩]/u
const CHINESE_FORMS =
  /[你她们們这這吗嗎么麼说說话语书车马鸟鱼门东长见饭电爱买卖飞风开关红蓝绿鸡师谢习汉时间爸妈媽]/u

function hanLanguage(column: Column, other: Column): string {
  if (share(column, KANA) >= 0.1) return 'ja'
  const [japanese, chinese] = [share(column, JAPANESE_FORMS), share(column, CHINESE_FORMS)]
  if (japanese !== chinese) return japanese > chinese ? 'ja' : 'zh'
  return share(other, KANA) > 0.5 && share(other, ONLY_KANA) > 0.8 ? 'ja' : 'zh'
}

function cyrillicLanguage(column: Column): string {
  if (share(column, /(?![а-яёіїєґ])\p{sc=Cyrillic}/u) > 0.02) return UNSPOKEN
  if (share(column, /[іїєґ]/) > 0.02) return share(column, /[ыэё]/) > 0 ? UNSPOKEN : 'uk'
  // In Bulgarian the hard sign is a vowel.
  return share(column, /ъ[^еёюя]/) > 0.02 ? UNSPOKEN : 'ru'
}

/** French and Spanish have two of the four tone marks, so those prove nothing. */
function isPinyin(column: Column, other: Column): boolean {
  if (column.filter(mayBePinyin).length < column.length * 0.85) return false
  const hasTones = share(column, /[āēīōūǖǎěǐǒǔǚǘǜ]|[a-zü][1-4]/) >= 0.25
  return hasTones || share(other, /\p{sc=Han}/u) > 0.5
}

/** How strongly one row speaks for a language. A letter that the language lacks speaks against it. */
function evidence(words: readonly string[], spelling: Spelling): number {
  const letters = [...words.join('').replace(/[a-z\d¿¡]/g, '')]
  if (letters.some((letter) => !spelling.letters.includes(letter))) return -1
  return words.reduce(
    (sum, word) => sum + (spelling.words.has(word) ? 2 : Number(spelling.typical.test(word))),
    0,
  )
}

/** The language that explains a fair part of the rows, and explains far more of them better than each other does. */
function latinLanguage(column: Column): string {
  const rows = column.map((text) => text.match(/\p{L}[\p{L}\d]*|[¿¡]/gu) ?? [])
  const scores = SPELLINGS.map((spelling) => rows.map((words) => evidence(words, spelling)))
  const lead = (one: number[], other: number[]): number =>
    one.reduce((sum, score, row) => sum + Math.min(2, Math.max(0, score - other[row]!)), 0)
  const winner = scores.findIndex(
    (own) =>
      own.filter((score) => score > 0).length >= rows.length * 0.4 &&
      own.filter((score) => score < 0).length <= rows.length * 0.05 &&
      scores.every((rival) => rival === own || lead(own, rival) >= 2 * lead(rival, own) + 2),
  )
  return SPELLINGS[winner]?.tag ?? UNSPOKEN
}

const OWN_SCRIPTS: readonly (readonly [string, RegExp])[] = [
  ['ko', /\p{sc=Hangul}/u],
  ['th', /\p{sc=Thai}/u],
  ['el', /\p{sc=Greek}{2}/u],
  ['he', /\p{sc=Hebrew}/u],
]

/** A script is the column's if this share of its rows has it. */
const MOST = 0.7

function languageOf(column: Column, other: Column): string {
  const own = OWN_SCRIPTS.find(([, script]) => share(column, script) >= MOST)
  if (own) return own[0]
  if (share(column, /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]/u) >= MOST) return hanLanguage(column, other)
  if (share(column, /\p{sc=Cyrillic}/u) >= MOST) return cyrillicLanguage(column)
  if (share(column, /\p{sc=Latin}/u) < MOST || share(column, /[=+×÷^²]|\d ?[-x*/] ?\d/) > 0.5) return UNSPOKEN
  return isPinyin(column, other) ? PINYIN : latinLanguage(column)
}

/** Judges each side by its whole column, since one word is at home in many languages. */
export function guessLanguages(entries: readonly Entry[]): SideLanguages {
  const [fronts, backs] = [columnOf(entries, 0), columnOf(entries, 1)]
  return [languageOf(fronts, backs), languageOf(backs, fronts)]
}
