import { filled, hasTwoCells, type Row, type Sheet, share } from './sheet.ts'
import { scriptOf } from './writing.ts'

/** What people call their columns. Words of one meaning share a line: `word,单词` is a pair and no header. */
const NAMES = {
  number: '#|№|no|nr|num|number|id|index|序号|序號|编号|編號|题号|題號|番号|번호',
  word: 'words?|terms?|vocab|vocabulary|phrases?|expression|idioms?|wort|wörter|vokabeln?|mots?|palabras?|parola|palavra|слово|từ|từvựng|headword|単語|語彙|言葉|단어|单词|單詞|單字|单字|词语|詞語|词汇|詞彙|生词|生詞|短语|词组|成语|成語|词|詞',
  character:
    'characters?|hanzi|kanji|simplified|traditional|汉字|漢字|生字|简体字?|簡體字?|繁體字?|繁体字?|字',
  meaning:
    'meanings?|definitions?|translations?|gloss|explanation|bedeutung|übersetzung|sens|signification|traduction|significado|traducción|traduzione|tradução|перевод|значение|nghĩa|意味|訳|和訳|뜻|의미|释义|釋義|意思|含义|含義|解释|解釋|翻译|翻譯|词义|詞義|定义|定義|译文|譯文',
  front: 'front|source|sidea|side1|正面|前面|原文',
  back: 'back|target|sideb|side2|背面|反面|后面|後面',
  question: 'questions?|prompt|问题|問題|题目|題目|算式',
  answer: 'answers?|答案|得数',
  chinese: 'chinese|mandarin|zh|cn|中文|汉语|漢語|华语|華語|國語',
  english: 'english|englisch|anglais|inglés|en|英文|英语|英語',
  french: 'french|französisch|français|法语|法語|法文',
  german: 'german|allemand|deutsch|德语|德語|德文',
  spanish: 'spanish|español|西班牙语|西班牙語',
  japanese: 'japanese|日本語|日语|日語|日文',
  korean: 'korean|韩语|韓語|韓文',
  column: 'column\\d|field\\d|列\\d',
  sound:
    'pinyin|pronunciation|phonetics?|ipa|reading|kana|hiragana|furigana|romaji|zhuyin|読み方?|かな|ふりがな|발음|拼音|注音|音标|音標|读音|讀音|发音|發音',
  grammar: 'pos|partofspeech|词性|詞性|词类|詞類|品詞',
  unit: 'unit|lesson|chapter|week|module|section|level|lektion|leçon|课次|課次|课文|課文|章节|章節|级别|級別|单元|單元|课|課|等级|等級',
  note: 'notes?|comments?|remarks?|备注|備註',
  example: 'examples?|sentences?|例句|例文',
  topic: 'topic|theme|category|group|deck|主题|主題|话题|話題|类别|類別|分类|分類',
  tag: 'tags?|notetype|guid|audio|image|frequency|标签|標籤|词频|詞頻',
} as const

export type Label = keyof typeof NAMES

const LONGEST_LABEL = 30
const ANY_NAME = Object.values(NAMES).join('|')
/** A name, which others may follow: `English word`, `中文释义`, `Word (单词)`. */
const LABEL = new RegExp(`^(?:(${Object.values(NAMES).join(')|(')}))(?:${ANY_NAME}){0,2}$`)
const LABELS = Object.keys(NAMES) as Label[]

export function labelOf(cell: string): Label | undefined {
  if (cell.length > LONGEST_LABEL) return undefined
  const bare = cell
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s.:*_/()[\]-]/g, '')
  return LABELS[LABEL.exec(bare)?.slice(1).findIndex(Boolean) ?? -1]
}

const UNIT =
  /^(?:(?:starter|book \d+) )?(?:unit|lesson|chapter|week|module|grade|hsk|(?:word ?)?list|lektion|leçon|unité|unidad|lección)\s*\d|^(?:day|part) ?\d+[\s:：]*$|^(?:unit|lesson) (?:one|two|three|four|five|six|seven|eight|nine|ten)\b|^第.{1,4}(?:[课課章周週]|单元|單元)|^(?:单元|單元) ?[\d一二三四五六七八九十]/i
const TITLE =
  /^(?:title|name|class|date|total|exported|source|标题|標題|姓名|班级|班級|日期|合计|合計)\s*[:：]|\b(?:word ?list|vocabulary list)\b|[单單生][词詞字]表|[词詞][汇彙语語]表/i

export function isUnitHeading(text: string): boolean {
  return UNIT.test(text)
}

/** `Unit 1,,Unit 2,` */
export function headsBlocks({ cells }: Row): boolean {
  return cells.every((cell, at) => cell === '' || (isUnitHeading(cell) && !cells[at + 1]))
}

export function looksLikeTitle(text: string): boolean {
  return UNIT.test(text) || TITLE.test(text)
}

/** What stands above a sheet's words. */
export interface Head {
  readonly titles: readonly Row[]
  readonly header: Row | undefined
  readonly body: readonly Row[]
}

/** How far down a header is looked for, and how many rows below it are compared with it. */
const NEAR_ROWS = 12

export function contentOf({ rows }: Sheet): Row[] {
  return rows.filter((row) => row.kind !== 'comment' && row.cells.some(Boolean))
}

/** More pairs than this above a header are words, and no part of a title. */
const MOST_ABOVE = 2

export function findHead(sheet: Sheet): Head {
  const rows = contentOf(sheet)
  const isPair = (row: Row): boolean => row.kind !== 'title' && hasTwoCells(row) && !headsBlocks(row)
  const first = Math.max(0, rows.findIndex(isPair))
  const near = rows.slice(0, first + NEAR_ROWS * 2)
  const hasGapAbove = (at: number): boolean => (rows[at]?.line ?? 0) > rows[at - 1]!.line + 1
  const isNarrower = (above: Row, row: Row): boolean => filled(above).length < filled(row).length
  // Further down, `front,back` is a pair of opposites, unless a gap, a title or more columns set it apart.
  const mayBeHeader = (row: Row, at: number): boolean =>
    at === first ||
    (hasGapAbove(at) && !hasGapAbove(at + 1) && at * 2 <= rows.length) ||
    near.slice(0, at).every((above) => isNarrower(above, row) || looksLikeTitle(filled(above).join(' ')))
  const at = near.findIndex((row, at) => {
    if (sheet.headings || row.kind || at < first || at >= first + NEAR_ROWS || !mayBeHeader(row, at))
      return false
    const below = near
      .slice(at + 1, at + NEAR_ROWS)
      .filter((other) => isPair(other) && other.cells.join() !== row.cells.join())
    return headerSigns(row, below, isRuled(sheet, row)) >= 2
  })
  const header = rows[at]
  if (!header) return { titles: rows.slice(0, first), header, body: rows.slice(first) }
  const above = rows.slice(first, at).filter((row) => isPair(row) && !isNarrower(row, header))
  const areWords =
    above.length > MOST_ABOVE ||
    (above.length > 1 && above.every((row) => scriptsOf(row) === scriptsOf(rows[at + 1])))
  return areWords
    ? { titles: rows.slice(0, first), header, body: rows.slice(first).filter((row) => row !== header) }
    : { titles: rows.slice(0, at), header, body: rows.slice(at + 1) }
}

function scriptsOf(row: Row | undefined): string | undefined {
  return row?.cells.map(scriptOf).join()
}

/** Markdown draws a rule under a table's first row. */
function isRuled({ rows }: Sheet, row: Row): boolean {
  const next = rows[rows.indexOf(row) + 1]
  return next?.kind === 'comment' && /^[|: -]*\|/.test(next.cells[0]!)
}

/** Whole numbers that only rise, or start again from 1. */
export function isNumbering(values: readonly string[]): boolean {
  const numbers = values.map((value) =>
    Number(/^[(#]?(\d+)(?:\.0+|[.)、])?$/.exec(value.normalize('NFKC'))?.[1]),
  )
  return share(numbers, (number, at) => number === 1 || number > (numbers[at - 1] || -1)) > 0.8
}

/** How much sets a row apart from those below it. Any one weak sign may be chance, but two make a header. */
function headerSigns(row: Row, below: readonly Row[], isRuled: boolean): number {
  const names = filled(row)
  const labels = names.flatMap((cell) => labelOf(cell) ?? [])
  if (new Set(labels).size >= 2 || (labels.length >= 2 && labels[0] === 'column')) return 2
  if (labels.length >= 2 && names.length === 2) return 0
  const columns = row.cells.flatMap((cell, at) => {
    const values = below.map(({ cells }) => cells[at] ?? '').filter(Boolean)
    return cell !== '' && values.length >= 2 ? { cell, values } : []
  })
  const differs = (test: (cell: string, value: string) => boolean): number =>
    share(columns, ({ cell, values }) => values.every((value) => test(cell, value)))
  const isOtherScript =
    differs((cell, value) => scriptOf(cell) !== 'none' && scriptOf(cell) !== scriptOf(value)) > 0
  const isOneScript =
    new Set(names.map(scriptOf)).size === 1 && new Set(names.map((name) => name.toLowerCase())).size > 1
  const capitals = differs((cell, value) => /^\p{Lu}\p{Ll}/u.test(cell) && /^\p{Ll}/u.test(value))
  const headsNumbers = (cell: string, at: number): boolean =>
    !/\p{N}/u.test(cell) &&
    /^[01]$/.test(below[0]!.cells[at] ?? '') &&
    isNumbering(below.map(({ cells }) => cells[at] ?? ''))
  if (below.length >= 2 && filled(below[0]!).length >= 3 && row.cells.some(headsNumbers)) return 2
  const signs = [
    labels.length > 0,
    isRuled,
    isOtherScript,
    isOtherScript &&
      isOneScript &&
      below.length >= 4 &&
      differs((_, value) => scriptOf(value) !== 'none') === 1,
    capitals === 1 || (capitals > 0 && isRuled),
  ]
  return signs.filter(Boolean).length
}
