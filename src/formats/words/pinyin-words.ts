import { type Lesson, MAX_LIST_NAME_LENGTH, MAX_LIST_ROWS } from '../../game/word-list.ts'
import { LianliankanError } from '../../rules/error.ts'
import type { TextLine } from '../cells.ts'
import type { Skipped } from './reading.ts'
import { type ChineseWord, type ChineseWords, MAX_SHEET_ROWS, type Sheet, tidyCell } from './sheet.ts'

const NUMERALS = '一二三四五六七八九十'
const NUMBER = `[\\d${NUMERALS}百]{1,4}`
const HEADING = new RegExp(
  `^[#*【[(（ ]*((?:第 ?${NUMBER} ?(?:[课課章周週组組节節]|单元|單元)|(?:识字|識字|课文|課文|单元|單元|语文园地|語文園地) ?[(（]?${NUMBER}[)）]?|(?:unit|lesson|chapter|week|module) ?\\d{1,3}))[*】\\])）]*`,
  'i',
)
/** A whole line that is marked as a heading. */
const MARKED_HEADING = /^(?:#+ ?(.+)|\*\*([^*]+)\*\*|【([^】]+)】|([^:：]+)[:：])$/
const TITLE =
  /[生汉漢识識写寫][字词詞]表$|[词詞][语語汇彙]表$|年[级級].*(?:[册冊]|生字|[词詞][语語])|^hsk ?\d/i
const LABELS =
  '序[号號]|[编編][号號]|生[字词詞]|[汉漢]字|[词詞][语語汇彙]|[会會][认認写寫]的?字?|我[会會][认認写寫]|[组組][词詞]|拼音'
const HEADER = new RegExp(`^(?:(?:${LABELS}|words?|characters?|hanzi|chinese|pinyin)\\P{L}*)+$`, 'iu')
const LEADING_LABEL = new RegExp(`^(?:${LABELS}) ?[:：]`)
const ROW_NUMBER = /(^|[^\p{L}\p{N}])(?:\p{Nd}{1,5}[.．、)）]|[①-⑳])/gu
const BRACKETED_NUMERAL = new RegExp(`^[(（]${NUMBER}[)）]`)
const LEADING_NUMERAL = new RegExp(`^([${NUMERALS}]{1,3})[、.．](?![${NUMERALS}](?:、|$))`)
const TOKEN = /[\p{L}\p{M}\p{N}]+/gu
/** Characters, with room for the letters of T恤 and 卡拉OK. */
const WORD = /^[A-Z]{0,2}\p{sc=Han}[\p{sc=Han}\p{M}]*[A-Z]{0,2}$/u
const LONGEST_WORD = 4
/** So many lines in another language, before as many Chinese ones, end the search. */
const MOST_STRAYS = 20

interface Line extends TextLine {
  readonly heading: string | undefined
  readonly tokens: readonly string[]
}

function divide({ line, text }: TextLine, isNumbered: boolean): Line {
  const unnumbered = text
    .replace(BRACKETED_NUMERAL, '')
    .replace(isNumbered ? LEADING_NUMERAL : /^/, '')
    .trim()
  const [start = '', heading] = HEADING.exec(unnumbered) ?? []
  const marked = MARKED_HEADING.exec(unnumbered)?.slice(1).find(Boolean)
  if (marked) return { line, text, heading: marked, tokens: [] }
  const rest = unnumbered.slice(start.length).trim().replace(LEADING_LABEL, '').replace(ROW_NUMBER, '$1 ')
  return { line, text, heading, tokens: rest.match(TOKEN) ?? [] }
}

function readChinese(given: readonly TextLine[]): ChineseWords | null {
  const full = given.filter(({ text }) => text !== '')
  const numerals = full.flatMap(({ text }) => LEADING_NUMERAL.exec(text)?.[1] ?? [])
  const isNumbered =
    numerals[0] === '一' && (numerals[1] === '二' || !full.some(({ text }) => /、.*、/.test(text)))
  const words: ChineseWord[] = []
  const skipped: ChineseWords['skipped'][number][] = []
  let title: string | null = null
  let lesson = ''
  let [rows, pairs, strays] = [0, 0, 0]
  for (const [at, each] of full.entries()) {
    const { line, text, heading, tokens } = divide(each, isNumbered)
    const next = full[at + 1]
    const isTop = rows === 0 && next !== undefined
    if (isTop && (HEADER.test(text) || (title === null && !heading && TITLE.test(text)))) {
      if (!HEADER.test(text)) title = text
      skipped.push({ line, text, reason: HEADER.test(text) ? 'header' : 'title' })
      continue
    }
    // In `第一课 秋天` above a line of words, 秋天 is the lesson's name.
    const isNamed = heading && tokens.length === 1 && next && !divide(next, isNumbered).heading
    if (heading) lesson = [heading, ...(isNamed ? tokens : [])].join(' ').slice(0, MAX_LIST_NAME_LENGTH)
    if (isNamed || tokens.length === 0) continue
    const lettered = tokens.filter((token) => !/^\p{N}+$/u.test(token))
    if (lettered.length > 0 && lettered.every((token) => WORD.test(token))) {
      for (const word of lettered) words.push({ text: word, line, lesson })
      const isRowNumber = Number(tokens[0]) === ++rows && !NUMERALS.includes(lettered[0]!)
      if (tokens.length - Number(isRowNumber) === 2 || lettered.length === 2) pairs++
    } else {
      skipped.push({ line, text, reason: isTop ? 'title' : 'one-side' })
      if (++strays > MOST_STRAYS + rows) return null
    }
    if (words.length > MAX_SHEET_ROWS) return null
  }
  const isTitled = skipped.some(({ reason }) => reason === 'title') && words.length > 2
  if (rows === 0 || (strays - Number(isTitled)) * 4 > rows) return null
  const isAlone = new Set(words.map(({ lesson }) => lesson)).size === words.length
  const long = words.filter(({ text }) => [...text].length > (isAlone ? 2 : LONGEST_WORD))
  const mayBePairs = rows > 1 && pairs * 5 >= rows * 4
  return { words, title, skipped, isRunTogether: long.length * 2 > words.length, mayBePairs }
}

/** More than a full list of words, with numbers and separators. */
const MOST_UNITS = MAX_LIST_ROWS * 20

/** The words of a text that is Chinese alone, however they are separated, numbered and headed. */
export function findChineseWords(text: string): ChineseWords | null {
  if (text.length > MOST_UNITS || !/\p{sc=Han}/u.test(text)) return null
  const tidy = (line: string): string =>
    line
      .replace(/\p{Cf}/gu, '')
      .replace(/\s+/g, ' ')
      .trim()
      .normalize()
  return readChinese(text.split(/\r\n|[\r\n\u2028]/).map((line, at) => ({ line: at + 1, text: tidy(line) })))
}

/** The same for a sheet. Our own codes and exports hold pairs, whatever they look like. */
export function chineseWordsOf(sheet: Sheet | undefined): ChineseWords | null {
  if (!sheet || sheet.rows.some(({ kind }) => kind === 'literal')) return null
  if (sheet.chinese !== undefined) return sheet.chinese
  const shown = sheet.rows.filter(({ hidden }) => !hidden)
  const textOf = (cells: readonly string[]): string =>
    tidyCell(cells.filter((_, at) => !sheet.hiddenColumns?.includes(at)).join(' '))
  return readChinese(shown.map(({ line, cells }) => ({ line, text: textOf(cells) })))
}

/** A text's sheet, with its Chinese words if it has nothing else. One line may hold more of them than a row can. */
export function withChineseWords(text: string, read: (text: string) => Sheet): Sheet {
  const chinese = findChineseWords(text)
  try {
    return { ...read(text), chinese }
  } catch (error) {
    if (chinese && error instanceof LianliankanError && error.code === 'too-many-columns')
      return { name: '', rows: [], chinese }
    throw error
  }
}

/** Whether a text is a list of Chinese words and no attempt at a board, where every tile has a twin. */
export function isChineseList(text: string): boolean {
  const words = findChineseWords(text)?.words.map((word) => word.text)
  return !!words && new Set(words).size * 4 > words.length * 3 && !/(?:^|\s)\.(?:\s|$)/.test(text)
}

/** Longer words have more pinyin than a side can hold. */
const MOST_CHARACTERS = 8

/** What a list of these words holds. */
export interface ChineseList {
  readonly words: readonly ChineseWord[]
  readonly skipped: readonly Skipped[]
}

/** Each word once, or each character once. */
export function listChinese(found: ChineseWords, byCharacter: boolean = found.isRunTogether): ChineseList {
  const kept = new Map<string, ChineseWord>()
  const skipped: Skipped[] = [...found.skipped]
  for (const word of found.words) {
    for (const text of byCharacter ? word.text.match(/\p{sc=Han}/gu)! : [word.text]) {
      const { line } = word
      if (kept.has(text)) skipped.push({ line, text, reason: 'duplicate' })
      else if ([...text].length > MOST_CHARACTERS) skipped.push({ line, text, reason: 'too-long' })
      else if (kept.size === MAX_LIST_ROWS) skipped.push({ line, text, reason: 'list-full' })
      else kept.set(text, { ...word, text })
    }
  }
  return { words: [...kept.values()], skipped: skipped.sort((a, b) => a.line - b.line) }
}

export function lessonsOf(words: readonly ChineseWord[]): Lesson[] {
  return words.flatMap(({ lesson }, from) =>
    lesson !== '' && lesson !== words[from - 1]?.lesson ? { name: lesson, from } : [],
  )
}
