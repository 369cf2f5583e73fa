import { FIRST_CHARACTER, READINGS, SIMPLIFIED, WORDS } from './pinyin-data.ts'
import { type Dictionary, ER_ENDING, lookUp, withoutTone } from './pinyin-lookup.ts'

function unpack(): Dictionary {
  const readings = READINGS.split(/\s/)
  const readingsOf = (character: string): string[] =>
    character === '〇'
      ? ['líng']
      : (readings[character.codePointAt(0)! - FIRST_CHARACTER]?.match(/\p{L}+/gu) ?? [])
  const words = WORDS.split(/\s/).map((entry): [string, string[]] => {
    const parts = entry.match(/[一-鿿][^一-鿿]*/g)!
    return [
      parts.map(([character]) => character).join(''),
      parts.map((part) => part.slice(1) || readingsOf(part)[0]!),
    ]
  })
  const simplified = new Map(SIMPLIFIED.split(/\s/).map(([from, to]) => [from!, to!]))
  // Simplified Chinese keeps the 著 of 显著, but 顯著 is looked for as 显着.
  const aliases = words.map(([word, syllables]): [string, string[]] => [
    word.replace(/./g, (character) => simplified.get(character) ?? character),
    syllables,
  ])
  return { readingsOf, words: new Map([...aliases, ...words]), simplified }
}

let unpacked: Dictionary | undefined

export interface Sound {
  /** One character, or the letters of a word such as T恤. */
  readonly written: string
  /** Empty if the dictionary lacks the character. */
  readonly syllable: string
  /** All that it could be, `syllable` included. */
  readonly choices: readonly string[]
}

/** How each character of a word is read there. */
export function soundsOf(word: string): Sound[] {
  unpacked ??= unpack()
  const dictionary = unpacked
  return (word.match(/\p{sc=Han}+|[A-Z]+/gu) ?? []).flatMap((part) => {
    if (/^[A-Z]/.test(part)) return { written: part, syllable: part, choices: [part] }
    const characters = [...part]
    return lookUp(dictionary, part).map((syllable, at) => {
      const written = characters[at]!
      const readings = dictionary.readingsOf(written)
      // Books differ on the endings that are said lightly.
      const mayBeLight = at > 0 && (/[子头頭]/.test(written) || written === characters[at - 1])
      const light = mayBeLight ? [withoutTone(syllable)] : at > 0 && /[儿兒]/.test(written) ? [ER_ENDING] : []
      return { written, syllable, choices: [...new Set([...readings, syllable, ...light])].filter(Boolean) }
    })
  })
}

/** A syllable to a character, as school books print them: `yín háng`, `nǎr`. Empty if one is unknown. */
export function spell(syllables: readonly string[]): string {
  if (syllables.includes('')) return ''
  return syllables.map((each, at) => (at === 0 || each === ER_ENDING ? each : ` ${each}`)).join('')
}

export function pinyinOf(word: string): string {
  return spell(soundsOf(word).map(({ syllable }) => syllable))
}
