export interface Dictionary {
  /** A character's readings, the usual one first. */
  readonly readingsOf: (character: string) => readonly string[]
  /** The syllables of words that their characters' usual readings would get wrong. */
  readonly words: ReadonlyMap<string, readonly string[]>
  readonly simplified: ReadonlyMap<string, string>
}

export const LONGEST_ENTRY = 6
/** The reading of a 儿 that only colours the syllable before it. */
export const ER_ENDING = 'r'

const FOURTH_TONE = /[àèìòùǜ]/
const COUNTING = /[第初周期〇零一二三四五六七八九十]/
const COUNTED = /[〇零一二三四五六七八九十月号號班楼樓]/

/** School books write the changed tones of 一 and 不, though not that of a third tone before another. */
function changedTone(characters: readonly string[], at: number, next: string | undefined): string | null {
  const [before = '', character, after = ''] = [characters[at - 1], characters[at], characters[at + 1]]
  // After a verb, 著 is the Traditional form of 着.
  if (character === '著' && before) return 'zhe'
  if (!next) return null
  if (character === '不') return FOURTH_TONE.test(next) ? 'bú' : null
  if (character !== '一' || COUNTING.test(before) || COUNTED.test(after)) return null
  if (before === after) return 'yi'
  return FOURTH_TONE.test(next) ? 'yí' : 'yì'
}

/** A syllable for each character, taking the longest known word at each. An unknown character has `''`. */
export function lookUp({ readingsOf, words, simplified }: Dictionary, text: string): string[] {
  const characters = [...text]
  const simple = characters.map((character) => simplified.get(character) ?? character)
  const known: (string | undefined)[] = []
  while (known.length < characters.length) {
    const at = known.length
    let word: readonly string[] | undefined
    for (let end = Math.min(characters.length, at + LONGEST_ENTRY); end > at + 1 && !word; end--) {
      word = words.get(characters.slice(at, end).join('')) ?? words.get(simple.slice(at, end).join(''))
    }
    known.push(...(word ?? [undefined]))
  }
  const usual = characters.map((character, at) => known[at] ?? readingsOf(character)[0] ?? '')
  return usual.map((syllable, at) => known[at] ?? changedTone(characters, at, usual[at + 1]) ?? syllable)
}

export function withoutTone(syllable: string): string {
  return syllable
    .normalize('NFD')
    .replace(/[\u0304\u0301\u030c\u0300]/, '')
    .normalize()
}
