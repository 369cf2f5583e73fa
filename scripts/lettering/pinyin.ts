import { subsetTypeface, type Typeface } from './subset.ts'

/** Andika is drawn for children who are learning to read, so its a and g have one storey under every mark. */
const LATIN: Typeface = {
  family: 'Pinyin',
  source: '@fontsource/andika/files/andika-latin-400-normal.woff',
}
const LATIN_EXTENDED: Typeface = {
  family: 'Pinyin Marks',
  source: '@fontsource/andika/files/andika-latin-ext-400-normal.woff',
}

const VOWELS = [...'aeiouü'].flatMap((vowel) => [...'\u0304\u0301\u030c\u0300'].map((mark) => vowel + mark))
const SMALL = `abcdefghijklmnopqrstuvwxyzüê${VOWELS.join('').normalize()}ńňǹ`
/** `ɑ` and `ɡ` are what some books' lists are typed with. */
const PINYIN_LETTERS = `${SMALL}${SMALL.toUpperCase()}ɑɡ '’-`

/** The files of the pinyin font, each with its characters. The package divides them at the end of Latin-1. */
export function cutPinyinFont(cache: string): Promise<{ file: string; text: string }[]> {
  const parts = [
    [LATIN, /[ -ÿ’]/g],
    [LATIN_EXTENDED, /[^ -ÿ’]/g],
  ] as const
  return Promise.all(
    parts.map(async ([typeface, range]) => {
      const text = PINYIN_LETTERS.match(range)!.join('')
      return { file: await subsetTypeface(typeface, text, cache), text }
    }),
  )
}
