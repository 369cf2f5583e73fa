import { inLanguage, type Language, type Phrase } from '../../formats/phrase.ts'
import type { Entry, WordList } from '../../game/word-list.ts'
import characters from './characters.txt?raw'
import idioms from './idioms.txt?raw'

/** Each line begins with its Simplified and its Traditional form. Only the one wanted is kept. */
function rowsOf(text: string, language: Language): string[][] {
  const unwanted = language === 'zh-Hant' ? 0 : 1
  return text
    .trim()
    .split('\n')
    .map((line) => line.split(' ').toSpliced(unwanted, 1))
}

/** The 九九表 as it is chanted: each product once, the smaller factor first. */
function multiplicationTable(): Entry[] {
  const upTo = (last: number): number[] => Array.from({ length: last }, (_, index) => index + 1)
  return upTo(9).flatMap((b) => upTo(b).map((a): Entry => [`${a}×${b}`, String(a * b)]))
}

export function builtInLists(language: Language): WordList[] {
  const list = (id: string, name: Phrase, entries: readonly Entry[]): WordList => ({
    id: `built-in-${id}`,
    name: inLanguage(name, language),
    entries,
  })
  const everyday = rowsOf(characters, language)
  const english = list(
    'english',
    ['Characters and English', '常用字与英文', '常用字與英文'],
    everyday.map((row) => [row[0]!, row[2]!]),
  )
  const pinyin = list(
    'pinyin',
    ['Characters and pinyin', '常用字与拼音', '常用字與拼音'],
    everyday.map((row) => [row[0]!, row[1]!]),
  )
  return [
    ...(language === 'en' ? [english, pinyin] : [pinyin, english]),
    list(
      'idioms',
      ['Idioms', '成语', '成語'],
      rowsOf(idioms, language).map(([idiom]) => [idiom!.slice(0, 2), idiom!.slice(2)]),
    ),
    list('times', ['Times table', '乘法口诀', '九九乘法表'], multiplicationTable()),
  ]
}

export function isBuiltIn({ id }: WordList): boolean {
  return id.startsWith('built-in-')
}
