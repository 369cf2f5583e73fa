import { isNumbering } from './head.ts'
import { type Label, labelOf } from './labels.ts'
import type { Row } from './sheet.ts'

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
