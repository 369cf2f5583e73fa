import { isNumbering, isUnitHeading, type Label, labelOf } from './header.ts'
import { commonest, type Row, sampleOf, share } from './sheet.ts'
import { hanLength, hasTone, isGrammar, isPhonetic, pinyinLength, scriptOf } from './writing.ts'

/* Each pair of columns is weighed as the two sides, on a sample of the rows. */

export type ColumnPair = readonly [front: number, back: number]

export interface Column {
  readonly index: number
  readonly heading: string
  readonly label: Label | undefined
  readonly isHidden: boolean
  /** Its cell in each row of the sample, and those of them that are not empty. */
  readonly cells: readonly string[]
  readonly values: readonly string[]
  /** Its first value and the number of its values, in all the rows. */
  readonly first: string
  readonly count: number
}

/** More of a cell than this says nothing new about its column. */
const WEIGHED_UNITS = 80

export function columnsOf(
  body: readonly Row[],
  headings: readonly string[],
  hidden: readonly number[] = [],
): Column[] {
  const counts: number[] = []
  const firsts: string[] = []
  for (const { cells } of body) {
    for (let at = 0; at < cells.length; at++) {
      if (!cells[at]) continue
      counts[at] = (counts[at] ?? 0) + 1
      firsts[at] ??= cells[at]!
    }
  }
  const sample = sampleOf(body.filter(({ kind }) => kind !== 'title'))
  return Array.from(
    { length: Math.max(2, counts.length, headings.findLastIndex(Boolean) + 1) },
    (_, index) => {
      const heading = headings[index] ?? ''
      const cells = sample.map(({ cells }) => cells[index]?.slice(0, WEIGHED_UNITS) ?? '')
      const [first, count] = [firsts[index] ?? '', counts[index] ?? 0]
      const isHidden = hidden.includes(index)
      return {
        index,
        heading,
        label: labelOf(heading),
        isHidden,
        cells,
        values: cells.filter(Boolean),
        first,
        count,
      }
    },
  )
}

const ASIDES: readonly (Label | undefined)[] = ['grammar', 'unit', 'topic', 'note', 'example', 'tag']
const BACKS: readonly (Label | undefined)[] = ['meaning', 'back', 'answer']
/** A serial number, an address or a file. */
const REFERENCE = /^(?=.*[a-z])[\w-]*\d{3}[\w-]*$|^https?:|\.(?:mp3|wav|png|jpe?g)$/i
const KANA = /^[\p{sc=Hiragana}\p{sc=Katakana}ー・～〜 ]+$/u

function mostly({ values }: Column, test: (value: string) => boolean): boolean {
  return share(values, test) > 0.7
}

/** A share, unless it is small enough to be chance. */
function beyond(least: number, value: number): number {
  return value >= least ? value : 0
}

/** Whether it says how the words are spoken. `characters` is the first column of Chinese or Japanese. */
function isSound(column: Column, characters: Column | undefined): boolean {
  if (mostly(column, isPhonetic)) return true
  if (!characters || characters === column) return false
  const spells = (cell: string, at: number): boolean => {
    const length = pinyinLength(cell)
    return KANA.test(cell) || (length > 0 && (hasTone(cell) || length === hanLength(characters.cells[at]!)))
  }
  return column.cells.filter(spells).length > column.values.length * 0.7
}

/** What speaks against a column as a side. */
function costOf(column: Column, characters: Column | undefined): number {
  const { label, heading, cells, values } = column
  const isNamed = label !== undefined && label !== 'column'
  const missing = beyond(
    0.3,
    share(cells, (cell) => cell === ''),
  )
  const costs: readonly (readonly [boolean, number])[] = [
    [label === 'number', 12],
    [column.count === 0, 8],
    [column.isHidden, 6],
    [ASIDES.includes(label) || (!isNamed && mostly(column, isGrammar)), 5],
    [true, missing * (isNamed ? 1.5 : heading ? 3 : 4)],
    [!isNamed && (isNumbering(values) || mostly(column, (value) => REFERENCE.test(value))), 3],
    [true, 3 * beyond(isNamed ? 0.66 : 0.4, 1 - new Set(values).size / values.length)],
    [!isNamed && mostly(column, (value) => /^[\d.]+$/.test(value) || isUnitHeading(value)), 1.1],
    [label === 'sound' || (!isNamed && isSound(column, characters)), 1],
    [true, column.index / 1000],
  ]
  return costs.reduce((sum, [holds, cost]) => (holds ? sum + cost : sum), 0)
}

/** What speaks against two columns as a pair: that one is the other again, in another script or in a sentence. */
function likeness(a: Column, b: Column): number {
  const rows = a.cells.map((cell, at) => [cell, b.cells[at]!] as const).filter(([one, other]) => one && other)
  const repeats = share(rows, ([one, other]) => other.includes(one) && scriptOf(one) !== 'none')
  const isRespelt =
    share(rows, ([one, other]) => hanLength(one) > 0 && hanLength(one) === hanLength(other)) > 0.9
  const isChinese = mostly(a, (value) => hanLength(value) > 0)
  return (repeats >= (isChinese ? 0.15 : 0.5) ? 1.5 : 0) + (isRespelt ? 0.5 : 0)
}

/** Only this many columns are tried in pairs. */
const MOST_PAIRED = 6
/** A pair that costs this much more than the best is not worth offering. */
const FAR_WORSE = 2.9

/** The pairs of columns that may hold the sides, the likeliest first. */
export function rankColumns(columns: readonly Column[]): ColumnPair[] {
  if (columns.length === 2) return [ordered(columns[0]!, columns[1]!)]
  const characters = columns.find(
    (column) =>
      mostly(column, (value) => hanLength(value) > 0) && column.values.length * 2 > column.cells.length,
  )
  const best = columns
    .map((column) => ({ column, cost: costOf(column, characters) }))
    .sort((a, b) => a.cost - b.cost)
    .slice(0, MOST_PAIRED)
    .sort((a, b) => a.column.index - b.column.index)
  const pairs = best
    .flatMap((a, at) =>
      best.slice(at + 1).map((b) => ({
        pair: ordered(a.column, b.column),
        cost: a.cost + b.cost + likeness(a.column, b.column),
      })),
    )
    .sort((a, b) => a.cost - b.cost)
  return pairs.filter(({ cost }) => cost < pairs[0]!.cost + FAR_WORSE).map(({ pair }) => pair)
}

function ordered(a: Column, b: Column): ColumnPair {
  return BACKS.includes(a.label) && !BACKS.includes(b.label) ? [b.index, a.index] : [a.index, b.index]
}

function usualScript({ values }: Column): string | undefined {
  return commonest(values.map(scriptOf))
}

function meanLength({ values }: Column): number {
  return values.join('').length / values.length
}

/** Whether a column goes on with what another began: it has the same header, or with none the same look. */
function continues(later: Column | undefined, column: Column): boolean {
  if (!later || later.count === 0 || later.isHidden) return false
  const bare = ({ heading }: Column): string => heading.replace(/[\d\s._()]+$/, '')
  if (later.heading && column.label !== 'column') return bare(later) === bare(column)
  const isAsLong = meanLength(later) < meanLength(column) * 2 + 1
  const isOwn = share(later.values, (value) => column.values.includes(value)) < 0.3
  const holds = share(later.cells, (cell, at) => column.cells[at] !== '' && cell.includes(column.cells[at]!))
  return usualScript(later) === usualScript(column) && isAsLong && isOwn && holds < 0.3
}

/** How far to the right of the first each block of words stands, where several stand side by side. */
export function findBlocks(columns: readonly Column[], pair: ColumnPair): number[] {
  const [left, right] = [columns[Math.min(...pair)], columns[Math.max(...pair)]]
  const offsets = [0]
  if (!left || !right || left === right) return offsets
  const isMarked = left.heading !== '' || usualScript(left) !== usualScript(right)
  const span = right.index - left.index + 1
  for (let offset = span; right.index + offset < columns.length; offset++) {
    const between = columns.slice(right.index + offsets.at(-1)! + 1, left.index + offset)
    const isApart = isMarked || between.some(({ count, values }) => count === 0 || isNumbering(values))
    if (isApart && [left, right].every((column) => continues(columns[column.index + offset], column))) {
      offsets.push(offset)
      offset += span - 1
    }
  }
  return offsets
}
