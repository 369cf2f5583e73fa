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
