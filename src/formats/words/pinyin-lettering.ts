import type { Entry } from '../../game/word-list.ts'
import { isPinyin, isPinyinColumn, mayBePinyin } from './pinyin.ts'

/** `kai` changes only the characters, and leaves letters in their ordinary face. */
export type Lettering = 'pinyin' | 'kai' | 'plain'

export interface Lettered {
  readonly lettering: Lettering
  /** The text in pieces, of which every second is a word of pinyin amid something else: `cat (māo)`. */
  readonly pieces: readonly string[]
}

interface Column {
  readonly isPinyin: boolean
  readonly hasPinyin: boolean
  /** Its characters have forms of their own, which a Kai face would get wrong. */
  readonly isJapanese: boolean
}

const SAMPLE_ROWS = 200
const WORD = /\p{sc=Latin}+/gu
const PHRASE = /\p{sc=Latin}+(?:[ '’]\p{sc=Latin}+)*/gu
const KANA = /[\p{sc=Hiragana}\p{sc=Katakana}]/u
/** The first and third tones. French and Spanish have the other two. */
const OWN_MARK = /[āēīōūǖǎěǐǒǔǚ]/

function judge(entries: readonly Entry[], column: 0 | 1): Column {
  const sides = entries.slice(0, SAMPLE_ROWS).map((entry) => entry[column])
  return {
    isPinyin: isPinyinColumn(entries, column),
    hasPinyin: sides.some((side) => side.match(WORD)?.some((word) => OWN_MARK.test(word) && isPinyin(word))),
    isJapanese: sides.some((side) => KANA.test(side)),
  }
}

const judged = new WeakMap<readonly Entry[], readonly [Column, Column]>()

/** How to letter a side, which its column decides: `ma` is pinyin among pinyin, and `été` is not among French. */
export function letter(side: string, among: readonly Entry[] = [[side, '']]): Lettered {
  if (!judged.has(among)) judged.set(among, [judge(among, 0), judge(among, 1)])
  const column = judged.get(among)![among.some((entry) => entry[1] === side) ? 1 : 0]
  if (column.isPinyin && mayBePinyin(side)) return { lettering: 'pinyin', pieces: [side] }
  const lettering = column.isJapanese ? 'plain' : 'kai'
  if (!column.hasPinyin) return { lettering, pieces: [side] }
  const mark = (text: string): string | null => (isPinyin(text) ? `\n${text}\n` : null)
  // A whole phrase comes first, since the second syllable of `mā ma` has no tone to show what it is.
  const marked = side.replace(
    PHRASE,
    (phrase) => mark(phrase) ?? phrase.replace(WORD, (word) => mark(word) ?? word),
  )
  return { lettering, pieces: marked.split('\n') }
}
