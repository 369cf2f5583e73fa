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

type Heading = readonly [from: number, name: Phrase]

const CHARACTER_LESSONS: readonly Heading[] = [
  [0, ['Numbers', '数字', '數字']],
  [10, ['First characters', '天地人', '天地人']],
  [30, ['People and the body', '家人与身体', '家人與身體']],
  [50, ['Nature', '大自然', '大自然']],
  [70, ['Animals', '动物', '動物']],
  [83, ['Food and colours', '食物与颜色', '食物與顏色']],
  [97, ['How many, when and where', '数量、时间与方位', '數量、時間與方位']],
  [116, ['At home', '在家里', '在家裡']],
  [130, ['School and town', '上学与出门', '上學與出門']],
  [143, ['Saying and feeling', '听说读写', '聽說讀寫']],
  [156, ['On the move', '动起来', '動起來']],
  [173, ['What is it like?', '比一比', '比一比']],
  [190, ['Ten more', '再认十个', '再認十個']],
]

const IDIOM_LESSONS: readonly Heading[] = [
  [0, ['Numbers', '数字', '數字']],
  [9, ['Animals', '动物', '動物']],
  [20, ['Old stories', '寓言故事', '寓言故事']],
  [30, ['Learning', '勤学', '勤學']],
  [40, ['Scenery', '四季风景', '四季風景']],
  [50, ['Kindness and joy', '待人与心情', '待人與心情']],
]

const TIMES_LESSONS: readonly Heading[] = [
  [0, ['Times 1 to 3', '1～3 的口诀', '1～3 的乘法']],
  ...[4, 5, 6, 7, 8, 9].map(
    (b): Heading => [(b * (b - 1)) / 2, [`Times ${b}`, `${b} 的口诀`, `${b} 的乘法`]],
  ),
]

export function builtInLists(language: Language): WordList[] {
  const list = (
    id: string,
    name: Phrase,
    entries: readonly Entry[],
    headings: readonly Heading[],
  ): WordList => ({
    id: `built-in-${id}`,
    name: inLanguage(name, language),
    entries,
    lessons: headings.map(([from, title]) => ({ name: inLanguage(title, language), from })),
  })
  const everyday = rowsOf(characters, language)
  const english = list(
    'english',
    ['Characters and English', '常用字与英文', '常用字與英文'],
    everyday.map((row) => [row[0]!, row[2]!]),
    CHARACTER_LESSONS,
  )
  const pinyin = list(
    'pinyin',
    ['Characters and pinyin', '常用字与拼音', '常用字與拼音'],
    everyday.map((row) => [row[0]!, row[1]!]),
    CHARACTER_LESSONS,
  )
  return [
    ...(language === 'en' ? [english, pinyin] : [pinyin, english]),
    list(
      'idioms',
      ['Idioms', '成语', '成語'],
      rowsOf(idioms, language).map(([idiom]) => [idiom!.slice(0, 2), idiom!.slice(2)]),
      IDIOM_LESSONS,
    ),
    list('times', ['Times table', '乘法口诀', '九九乘法表'], multiplicationTable(), TIMES_LESSONS),
  ]
}

export function isBuiltIn({ id }: WordList): boolean {
  return id.startsWith('built-in-')
}
