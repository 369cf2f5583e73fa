import { type Entry, MAX_LIST_ROWS } from '../../game/word-list.ts'
import { columnsOf, findBlocks, rankColumns } from './columns.ts'
import { findDoubts } from './doubts.ts'
import { contentOf, findHead } from './header.ts'
import { findHeadings, findUnitColumn, headingText, lessonsOf, unitName } from './lessons.ts'
import { markTones } from './pinyin.ts'
import type { Reading, ReadingOptions, Skipped, SkipReason } from './reading.ts'
import { filled, type Row, type Sheet } from './sheet.ts'
import { firstSenses, isTooLong } from './sides.ts'
import type { WordSource } from './source.ts'

const MOST_PAIRS_READ = MAX_LIST_ROWS * 2

/** One reading of a sheet: each row becomes pairs, or is reported. */
export function readSheet(
  source: WordSource,
  sheet: Sheet,
  options: ReadingOptions,
): Omit<Reading, 'sheet' | 'next'> {
  const head = findHead(sheet)
  const { titles, header, body } = options.keepFirstRows
    ? { titles: [], header: undefined, body: contentOf(sheet) }
    : head
  const all = columnsOf(head.body, sheet.headings ?? head.header?.cells ?? [], sheet.hiddenColumns)
  const columns = options.columns ?? rankColumns(all)[0]!
  const offsets = options.blocks === false ? [0] : findBlocks(all, columns)
  const used = offsets.flatMap((offset) => columns.map((index) => index + offset))
  const units = findUnitColumn(all, columns)
  const others = all.filter(({ index, count }) => !used.includes(index) && count > 0)
  const strays = others.filter(
    (other) => other !== units && other.heading === '' && other.count * 2 <= body.length,
  )
  const headings = findHeadings(sheet.rows)
  const start = body[0]?.line ?? Number.POSITIVE_INFINITY
  const headerText = header?.cells.join('\t')
  const entries = new Map<string, Entry>()
  const [lines, shortened, names, skipped]: [number[], number[], string[], Skipped[]] = [[], [], [], []]

  function whyNoWords(row: Row): SkipReason | undefined {
    if (row.kind === 'comment') return 'comment'
    if (!row.cells.some(Boolean)) return 'blank'
    if (header && row.kind !== 'literal' && row.cells.join('\t') === headerText) return 'header'
    if (row.line < start || ((row.kind === 'title' || headings.has(row)) && !options.keepFirstRows))
      return 'title'
    return row.hidden && !options.includeHidden ? 'hidden' : undefined
  }

  function whyNoPair(entry: Entry): SkipReason | undefined {
    if (entry.includes('') || columns[0] === columns[1]) return 'one-side'
    if (entry.some(isTooLong)) return 'too-long'
    if (entries.has(entry.join('\t'))) return 'duplicate'
    return entries.size < MAX_LIST_ROWS ? undefined : 'list-full'
  }

  function readPair(row: Row, offset: number, lesson: string): void {
    const { line, cells } = row
    const written: Entry = [cells[columns[0] + offset] ?? '', cells[columns[1] + offset] ?? '']
    const hasOtherBlock = offsets.length > 1 && used.some((index) => cells[index])
    if (hasOtherBlock && written.join('') === '') return
    const entry = options.shorten ? fitted(written) : written
    const reason = whyNoPair(entry)
    if (reason) {
      skipped.push({
        line,
        text: (hasOtherBlock ? written.filter(Boolean) : filled(row)).join(' | '),
        reason,
      })
      return
    }
    entries.set(entry.join('\t'), entry)
    lines.push(line)
    names.push(lesson)
    if (entry !== written) shortened.push(line)
    const extra = offset === 0 ? strays.flatMap(({ index }) => cells[index] || []) : []
    if (extra.length > 0) skipped.push({ line, text: extra.join(' | '), reason: 'extra-cells' })
  }

  // Under each heading, one block is read to its end before the next.
  const parts: { heading?: Row; rows: { row: Row; unit: string }[] }[] = [{ rows: [] }]
  let unit = ''
  for (const row of sheet.rows) {
    if (headings.has(row)) parts.push({ heading: row, rows: [] })
    const reason = whyNoWords(row)
    const cell = units && (!reason || reason === 'hidden') && row.cells[units.index]
    if (cell) unit = unitName(units, cell)
    if (reason) skipped.push({ line: row.line, text: filled(row).join(' | '), reason })
    else parts.at(-1)!.rows.push({ row, unit })
  }
  for (const { heading, rows } of parts) {
    for (const offset of offsets) {
      // Far past the limit, the rest of a row is reported at once: fifty blocks could hold a million pairs.
      if (offset > 0 && entries.size + skipped.length > MOST_PAIRS_READ) {
        for (const { row } of rows)
          skipped.push({
            line: row.line,
            text: row.cells
              .slice(Math.min(...columns) + offset)
              .filter(Boolean)
              .join(' | '),
            reason: 'list-full',
          })
        break
      }
      const name = heading ? headingText(heading, Math.max(...columns) + offset) : ''
      for (const { row, unit } of rows) readPair(row, offset, unit || name)
    }
  }

  const pairs = [...entries.values()]
  const lost = skipped
    .filter(({ reason }) => reason === 'one-side' || reason === 'too-long')
    .map(({ line }) => line)
  const lessons = lessonsOf(names)
  const title = titles.find((row) => !(lessons.length > 0 && headings.has(row)))
  return {
    // A list that came as a code stays as it was handed out.
    entries: source.shared ? pairs : markTones(pairs),
    lines,
    lessons,
    doubts: findDoubts(pairs, lines, lost, !!source.otherEncodings?.length),
    shortened,
    skipped: skipped.sort((a, b) => a.line - b.line),
    columns,
    blocks: offsets.length,
    columnNames: all.map(({ heading, first }) => heading || first),
    unusedColumns: others.map(({ index }) => index),
    title: source.name ?? (title ? filled(title).join(' ') : null),
  }
}

/** The pair itself, unless just one of its sides is too long. */
function fitted(entry: Entry): Entry {
  const [front, back] = entry
  const isBackLong = isTooLong(back)
  if (isTooLong(front) === isBackLong) return entry
  return isBackLong ? [front, firstSenses(back)] : [firstSenses(front), back]
}
