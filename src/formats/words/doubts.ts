import type { Entry } from '../../game/word-list.ts'
import { isBalanced } from './writing.ts'

export type DoubtKind = 'same-sides' | 'brackets' | 'left-out' | 'encoding'

/** A sign that a reading is wrong, and the lines that show it. Those of `left-out` are skipped rows. */
export interface Doubt {
  readonly kind: DoubtKind
  readonly lines: readonly number[]
}

/** `taxi,taxi` is a fair pair now and then. */
const MOST_SAME = 0.2
const LINES_OF_ENCODING = 5

/** `lines` has the line of each entry, and `lost` those of the rows that should have been pairs. */
export function findDoubts(
  entries: readonly Entry[],
  lines: readonly number[],
  lost: readonly number[],
  isEncodingUnsure: boolean,
): Doubt[] {
  const linesWhere = (test: (entry: Entry) => boolean): number[] =>
    lines.filter((_, at) => test(entries[at]!))
  const same = linesWhere(([front, back]) => front === back)
  const broken = linesWhere((entry) => !entry.every(isBalanced))
  const foreign = (): number[] =>
    linesWhere((entry) => /[^ -~]/.test(entry.join(''))).slice(0, LINES_OF_ENCODING)
  const found: readonly (readonly [DoubtKind, readonly number[] | false])[] = [
    ['encoding', isEncodingUnsure && foreign()],
    ['left-out', lost.length > entries.length && lost],
    ['same-sides', same.length > entries.length * MOST_SAME && same],
    ['brackets', broken.length > 0 && broken],
  ]
  return found.flatMap(([kind, shown]) => (shown ? { kind, lines: [...new Set(shown)] } : []))
}
