import type { Entry } from '../../game/word-list.ts'
import { type Sound, soundsOf, spell } from './pinyin-dictionary.ts'
import { lessonsOf, listChinese } from './pinyin-words.ts'
import type { Reading } from './reading.ts'
import type { ChineseWords } from './sheet.ts'

export interface PinyinOptions {
  /** Makes a word of each character. It is guessed if not chosen. */
  readonly byCharacter?: boolean | undefined
  /** The syllables of the words whose reading someone has chosen. */
  readonly chosen?: ReadonlyMap<string, readonly string[]>
}

/** A word with a character that can be read in several ways. */
export interface OpenWord {
  readonly word: string
  readonly sounds: readonly Sound[]
}

export interface PinyinReading extends Reading {
  readonly open: readonly OpenWord[]
}

/** Pairs each word with its pinyin. One that the dictionary lacks is left out, as having only one side. */
export function readWithPinyin(
  found: ChineseWords,
  sheet: number,
  options: PinyinOptions = {},
): PinyinReading {
  const listed = listChinese(found, options.byCharacter)
  const all = listed.words.map((word) => {
    const chosen = options.chosen?.get(word.text)
    const sounds = soundsOf(word.text).map((sound, at) => ({
      ...sound,
      syllable: chosen?.[at] ?? sound.syllable,
    }))
    return { ...word, sounds, pinyin: spell(sounds.map(({ syllable }) => syllable)) }
  })
  const words = all.filter(({ pinyin }) => pinyin !== '')
  const unknown = all.flatMap(({ pinyin, line, text }) =>
    pinyin ? [] : { line, text, reason: 'one-side' as const },
  )
  return {
    entries: words.map(({ text, pinyin }): Entry => [text, pinyin]),
    lines: words.map(({ line }) => line),
    lessons: lessonsOf(words),
    open: words.flatMap(({ text, sounds }) =>
      sounds.some(({ choices }) => choices.length > 1) ? { word: text, sounds } : [],
    ),
    skipped: [...listed.skipped, ...unknown].sort((a, b) => a.line - b.line),
    title: found.title,
    sheet,
    doubts: [],
    next: null,
    shortened: [],
    blocks: 1,
    columns: [0, 1],
    columnNames: [],
    unusedColumns: [],
  }
}
