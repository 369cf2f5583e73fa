import { filled, hasCjk, type Row, type Sheet } from './sheet.ts'

/** What people call their columns. Words of one meaning share a line: `word,单词` is a pair and no header. */
const NAMES = {
  number: '#|№|no|nr|num|number|id|index|序号|序號|编号|編號|题号|題號',
  word: 'words?|terms?|vocab|vocabulary|phrases?|expression|idioms?|wort|mot|单词|單詞|單字|单字|词语|詞語|词汇|詞彙|生词|生詞|短语|词组|成语|成語|词|詞',
  character: 'characters?|hanzi|kanji|simplified|traditional|汉字|漢字|生字|简体|繁體|繁体|字',
  meaning:
    'meanings?|definitions?|translations?|gloss|explanation|bedeutung|释义|釋義|意思|含义|含義|解释|解釋|翻译|翻譯|词义|詞義|定义|定義|译文|譯文',
  front: 'front|source|sidea|side1|正面|前面|原文',
  back: 'back|target|sideb|side2|背面|反面|后面|後面',
  question: 'questions?|prompt|问题|問題|题目|題目|算式',
  answer: 'answers?|答案|得数',
  chinese: 'chinese|mandarin|zh|cn|中文|汉语|漢語|华语|華語|國語',
  english: 'english|en|英文|英语|英語',
  french: 'french|français|法语|法語|法文',
  german: 'german|deutsch|德语|德語|德文',
  spanish: 'spanish|español|西班牙语|西班牙語',
  japanese: 'japanese|日本語|日语|日語|日文',
  korean: 'korean|韩语|韓語|韓文',
  column: 'column\\d|field\\d|列\\d',
  sound: 'pinyin|pronunciation|phonetics?|ipa|reading|拼音|注音|音标|音標|读音|讀音|发音|發音',
  grammar: 'pos|partofspeech|词性|詞性',
  unit: 'unit|lesson|chapter|level|单元|單元|课|課|等级|等級',
  note: 'notes?|comments?|remarks?|备注|備註',
  example: 'examples?|sentences?|例句',
  tag: 'tags?|category|deck|notetype|guid|标签|標籤|分类|分類',
} as const

export type Label = keyof typeof NAMES

const LONGEST_LABEL = 30
const ANY_NAME = Object.values(NAMES).join('|')
/** A name, which others may follow: `English word`, `中文释义`, `Word (单词)`. */
const PATTERNS = Object.entries(NAMES).map(
  ([label, names]) => [label as Label, new RegExp(`^(?:${names})(?:${ANY_NAME}){0,2}$`)] as const,
)

export function labelOf(cell: string): Label | undefined {
  if (cell.length > LONGEST_LABEL) return undefined
  const bare = cell
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s.:*_/()[\]-]/g, '')
  return PATTERNS.find(([, pattern]) => pattern.test(bare))?.[0]
}

const TITLE =
  /^(?:unit|lesson|chapter|week|module|grade|hsk|list)\s*\d|^第.{1,4}(?:[课課章周週]|单元|單元)|^(?:title|name|class|date|total|exported|source|标题|標題|姓名|班级|班級|日期|合计|合計)\s*[:：]|\b(?:word ?list|vocabulary list)\b|[单單生][词詞字]表|[词詞][汇彙语語]表/i

export function looksLikeTitle(text: string): boolean {
  return TITLE.test(text)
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

export function findHead(sheet: Sheet): Head {
  const rows = contentOf(sheet)
  const isTitle = (row: Row): boolean => row.kind === 'title' || filled(row).length < 2
  const first = Math.max(
    0,
    rows.findIndex((row) => !isTitle(row)),
  )
  const hasGapAbove = (at: number): boolean => (rows[at]?.line ?? 0) > rows[at - 1]!.line + 1
  // Further down, `front,back` is a pair of opposites, unless a gap or more columns set it apart.
  const mayBeHeader = (row: Row, at: number): boolean =>
    at === first ||
    (at > first && hasGapAbove(at) && !hasGapAbove(at + 1) && at * 2 <= rows.length) ||
    (at > first && rows.slice(0, at).every((above) => filled(above).length < filled(row).length))
  const at = rows
    .slice(0, first + NEAR_ROWS)
    .findIndex((row, at) => mayBeHeader(row, at) && isHeader(row, rows.slice(at + 1, at + NEAR_ROWS)))
  return at < 0 || sheet.headings
    ? { titles: rows.slice(0, first), header: undefined, body: rows.slice(first) }
    : { titles: rows.slice(0, at), header: rows[at], body: rows.slice(at + 1) }
}

/** Whole numbers that only rise, or start again from 1. */
function isNumbering(values: readonly string[]): boolean {
  const numbers = values.map((value) =>
    Number(/^[(#]?(\d+)(?:\.0+|[.)、])?$/.exec(value.normalize('NFKC'))?.[1]),
  )
  const rising = numbers.filter((number, at) => number === 1 || number > (numbers[at - 1] || -1))
  return rising.length > numbers.length * 0.8
}

function isHeader(row: Row, below: readonly Row[]): boolean {
  if (row.kind === 'literal') return false
  const labels = filled(row).flatMap((cell) => labelOf(cell) ?? [])
  if (labels.length >= 2) return new Set(labels).size >= 2 || labels[0] === 'column'
  if (below.length < 2) return false
  const column = (at: number): string[] => below.map(({ cells }) => cells[at] ?? '').filter(Boolean)
  const headsNumbers = (cell: string, at: number): boolean =>
    !/\p{N}/u.test(cell) && column(at)[0] === '1' && isNumbering(column(at))
  const isOtherScript = (cell: string, at: number): boolean =>
    cell !== '' && column(at).length >= 2 && column(at).every((value) => hasCjk(value) !== hasCjk(cell))
  if (filled(below[0]!).length >= 3 && row.cells.some(headsNumbers)) return true
  return labels.length === 1 && row.cells.some(isOtherScript)
}

export interface Column {
  readonly index: number
  readonly heading: string
  /** Its cells that are not empty. */
  readonly values: readonly string[]
}

const ASIDES: readonly (Label | undefined)[] = ['grammar', 'unit', 'note', 'example', 'tag']
const BACKS: readonly (Label | undefined)[] = ['meaning', 'back', 'answer']

/** Reasons to pass a column over, strongest first. Each holds only while it leaves two columns. */
const PASS_OVER: readonly ((column: Column, rows: number) => boolean)[] = [
  ({ heading }) => labelOf(heading) === 'number',
  ({ values }) => values.length === 0,
  ({ heading }) => ASIDES.includes(labelOf(heading)),
  ({ heading, values }, rows) => heading === '' && values.length * 2 < rows,
  ({ heading, values }) => !labelOf(heading) && isNumbering(values),
  ({ values }) => new Set(values).size * 3 <= values.length,
  ({ heading }) => labelOf(heading) === 'sound',
]

export function columnsOf(body: readonly Row[], headings: readonly string[]): Column[] {
  const width = body.reduce(
    (most, { cells }) => Math.max(most, cells.findLastIndex(Boolean) + 1),
    Math.max(2, headings.findLastIndex(Boolean) + 1),
  )
  return Array.from({ length: width }, (_, index) => ({
    index,
    heading: headings[index] ?? '',
    values: body.map(({ cells }) => cells[index] ?? '').filter(Boolean),
  }))
}

/** The two columns that most likely hold the sides. */
export function guessColumns(columns: readonly Column[], rows: number): [number, number] {
  let left = columns
  for (const isPassedOver of PASS_OVER) {
    for (const column of left.toReversed()) {
      if (left.length > 2 && isPassedOver(column, rows)) left = left.filter((other) => other !== column)
    }
  }
  const isBack = ({ heading }: Column): boolean => BACKS.includes(labelOf(heading))
  const [first, second] = [left[0]!, left[1]!]
  return isBack(first) && !isBack(second) ? [second.index, first.index] : [first.index, second.index]
}
