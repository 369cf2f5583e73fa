import {
  type DoubtKind,
  type Reading,
  type ReadingOptions,
  readEntries,
  requireEntries,
  type SkipReason,
} from '../formats/words/reading.ts'
import { requireSheet, type WordSource } from '../formats/words/source.ts'
import { MAX_LIST_ROWS, MAX_SIDE_LENGTH } from '../game/word-list.ts'
import { checkPinyin, pinyinHint } from './check-pinyin.ts'
import { badOption, counted } from './command.ts'

export const WORD_OPTIONS = {
  sheet: { type: 'string' },
  columns: { type: 'string' },
  separator: { type: 'string' },
  'keep-first-rows': { type: 'boolean' },
  pinyin: { type: 'boolean' },
  'include-hidden': { type: 'boolean' },
  shorten: { type: 'boolean' },
} as const

export const WORDS_HELP = `  --sheet S      A word list's sheet, by its name or its number from 1
  --columns F,B  Its front and back columns, by header, number from 1 or letter: 2,3 or B,C
  --pinyin       Read a list of Chinese words alone, and give each its pinyin
  --separator S  What divides its lines: a sign such as "::", or tab, space, gap or script
  --keep-first-rows
                 Read what looks like its title or header as words
  --include-hidden
                 Read the rows that a spreadsheet hides
  --shorten      Cut a meaning that is too long to its first senses`

export interface WordFlags {
  readonly sheet?: string
  readonly columns?: string
  readonly separator?: string
  readonly 'keep-first-rows'?: boolean
  readonly pinyin?: boolean
  readonly 'include-hidden'?: boolean
  readonly shorten?: boolean
}

const REASONS: Readonly<Record<SkipReason, string>> = {
  title: 'a title',
  header: 'a header',
  comment: 'a comment',
  blank: 'blank',
  hidden: 'hidden in the spreadsheet',
  'one-side': 'only one side',
  'too-long': `a side is over ${MAX_SIDE_LENGTH} characters`,
  duplicate: 'the same as an earlier pair',
  'extra-cells': 'the pair is used, but not these extra cells',
  'list-full': `past the limit of ${MAX_LIST_ROWS} rows`,
}
const DOUBTS: Readonly<Record<DoubtKind, string>> = {
  'same-sides': 'many pairs have the same text on both sides',
  brackets: 'a bracket has no partner, so a line may be cut in the wrong place',
  'left-out': 'most rows are left out',
  encoding: 'the encoding is a guess',
}
const MOST_LISTED = 20
const MOST_DOUBTED = 5

/** -1 if `text` names none of them. */
function indexIn(names: readonly string[], text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= names.length) return Number(text) - 1
  const named = names.findIndex((name) => name.toLowerCase() === text.toLowerCase())
  const lettered = /^[a-z]$/i.test(text) ? Number.parseInt(text, 36) - 10 : -1
  return named < 0 && lettered < names.length ? lettered : named
}

function listed(names: readonly string[]): string {
  return names.map((name, at) => (name ? `${at + 1} (${name})` : at + 1)).join(', ')
}

function choose(source: WordSource, flags: WordFlags): ReadingOptions {
  const names = source.sheets.map(({ name }) => name)
  const sheet = flags.sheet === undefined ? undefined : indexIn(names, flags.sheet)
  if (sheet === -1) throw badOption('--sheet', `one of ${listed(names)}`, flags.sheet!)
  if (flags.separator === '') throw badOption('--separator', 'a sign, or tab, space, gap or script', '')
  const choice = {
    keepFirstRows: flags['keep-first-rows'] ?? false,
    includeHidden: flags['include-hidden'] ?? false,
    shorten: flags.shorten ?? false,
    ...(sheet !== undefined && { sheet }),
    ...(flags.separator && { separator: flags.separator }),
  }
  if (flags.columns === undefined) return choice
  const { columnNames } = readEntries(source, choice)
  const [front = -1, back = -1, more] = flags.columns
    .split(/[,，]/)
    .map((text) => indexIn(columnNames, text.trim()))
  if (front < 0 || back < 0 || front === back || more !== undefined) {
    throw badOption('--columns', `two of ${listed(columnNames)}`, flags.columns)
  }
  return { ...choice, columns: [front, back], blocks: false }
}

/** The flags that give the next best reading, each as one argument. */
function nextFlags(source: WordSource, { next }: Reading): string[] | null {
  if (!next) return null
  const columns = next.blocks === false ? readEntries(source, next).columns : next.columns
  const flags = [
    ...(next.separator ? [`--separator=${next.separator}`] : []),
    ...(columns ? [`--columns=${columns.map((at) => at + 1).join()}`] : []),
  ]
  return flags.length > 0 ? flags : null
}

function warnings(
  { otherEncodings = [] }: WordSource,
  { doubts }: Reading,
  next: readonly string[] | null,
): string[] {
  const others = otherEncodings.map((name) => `--encoding ${name}`).join(' or ')
  const reading = next?.map((flag) => (/^[\w=,-]+$/.test(flag) ? flag : `"${flag}"`)).join(' ')
  return doubts.map(({ kind, lines }) => {
    const shown = `${lines.slice(0, MOST_DOUBTED).join(', ')}${lines.length > MOST_DOUBTED ? ' and more' : ''}`
    const place = lines.length > 0 ? ` (${lines.length > 1 ? 'lines' : 'line'} ${shown})` : ''
    const advice = kind === 'encoding' ? others : reading
    return `Warning: ${DOUBTS[kind]}${place}.${advice ? ` If the words look wrong, try ${advice}.` : ''}`
  })
}

function summarise(source: WordSource, reading: Reading, next: readonly string[] | null): string {
  const { sheets, encoding } = source
  const { entries, sheet, columns, columnNames, unusedColumns, blocks, lessons, shortened } = reading
  const has = (reason: SkipReason): boolean => reading.skipped.some((row) => row.reason === reason)
  const skipped = reading.skipped.filter(({ reason }) => reason !== 'blank')
  const column = (at: number): string => `${at + 1} (${columnNames[at]})`
  return [
    `A word list of ${counted(entries.length, 'pair')}${encoding ? ` in ${encoding}` : ''}, from columns ${columns.map(column).join(' and ')}.`,
    ...warnings(source, reading, next),
    blocks > 1 && `Its words stand in ${blocks} blocks side by side, and all are read.`,
    lessons.length > 0 && `It has ${counted(lessons.length, 'lesson')}, starting with ${lessons[0]!.name}.`,
    shortened.length > 0 && `Shortened ${counted(shortened.length, 'meaning')}.`,
    has('too-long') && shortened.length === 0 && 'Keep the words whose meanings are too long with --shorten.',
    has('hidden') && 'Read the hidden rows too with --include-hidden.',
    sheets.length > 1 &&
      `This is sheet ${sheet + 1} of ${listed(sheets.map(({ name }) => name))}. Choose with --sheet.`,
    unusedColumns.length > 0 &&
      `Not read: column ${unusedColumns.map(column).join(', ')}. Choose with --columns.`,
    ...skipped
      .slice(0, MOST_LISTED)
      .map(({ line, text, reason }) => `Skipped line ${line}, ${REASONS[reason]}: ${text}`),
    skipped.length > MOST_LISTED && `And ${skipped.length - MOST_LISTED} more, which --json lists.`,
  ]
    .filter(Boolean)
    .join('\n')
}

/** Sheets and columns count from 1 here, as they do in the options. */
export function reportWords(source: WordSource, flags: WordFlags): { summary: string; facts: object } {
  const asPairs = readEntries(source, choose(source, flags))
  const pinyin = flags.pinyin ? checkPinyin(source, asPairs.sheet) : null
  const reading = pinyin?.reading ?? asPairs
  const hint = pinyin ? null : pinyinHint(source, asPairs)
  requireSheet(source, reading.sheet)
  requireEntries(reading)
  const next = nextFlags(source, reading)
  return {
    summary: [summarise(source, reading, next), ...(pinyin?.lines ?? []), hint].filter(Boolean).join('\n'),
    facts: {
      ...pinyin?.facts,
      pairs: reading.entries,
      skipped: reading.skipped,
      encoding: source.encoding,
      title: reading.title,
      sheet: reading.sheet + 1,
      sheets: source.sheets.map(({ name }) => name),
      columns: reading.columns.map((at) => at + 1),
      columnNames: reading.columnNames,
      unusedColumns: reading.unusedColumns.map((at) => at + 1),
      blocks: reading.blocks,
      lessons: reading.lessons.map(({ name, from }) => ({ name, from: from + 1 })),
      shortened: reading.shortened,
      doubts: reading.doubts,
      otherEncodings: source.otherEncodings ?? [],
      next,
    },
  }
}
