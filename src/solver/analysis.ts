import { type Board, keyOf, type Pair } from '../rules/board.ts'
import { openPairs } from '../rules/link.ts'
import { isComplete } from '../rules/marks.ts'
import { removePair, type Slide } from '../rules/slide.ts'
import type { Verdict } from './search/solve.ts'

export interface TurningPoint {
  /** The last step known to be winnable. */
  readonly step: number
  /** What wins from there. */
  readonly moves: readonly Pair[]
  /** The step after it is proved lost, so the move between them is the one that lost the game. */
  readonly proved: boolean
}

/**
 * Finds the last winnable one of the steps `first` to `last`, which must be joined by matches alone.
 * Once lost such a line stays lost, so bisection does it. `null` if no step is known to be winnable.
 */
export async function findTurningPoint(
  first: number,
  last: number,
  judge: (step: number) => Promise<Verdict>,
): Promise<TurningPoint | null> {
  let found: Omit<TurningPoint, 'proved'> | null = null
  let lost = last + 1
  const verdicts = new Map<number, Verdict>()
  // Past a step that it cannot judge it first looks later, where boards are smaller, and only then earlier.
  for (const looksLater of [true, false]) {
    let low: number = found ? found.step + 1 : first
    let high = lost - 1
    // The last step comes first: it is often still winnable, which settles everything.
    for (let step = looksLater ? last : (low + high) >> 1; low <= high; step = (low + high) >> 1) {
      const verdict = verdicts.get(step) ?? (await judge(step))
      verdicts.set(step, verdict)
      if (verdict.status === 'solved') found = { step, moves: verdict.moves }
      if (verdict.status === 'impossible') lost = step
      if (verdict.status === 'unknown' ? looksLater : verdict.status === 'solved') low = step + 1
      else high = step - 1
    }
  }
  return found && { ...found, proved: lost <= last && lost === found.step + 1 }
}

/**
 * The exact chance of clearing a board by choosing evenly among the open pairs at each move.
 * It visits every position, so it suits small boards; past `mostPositions` it gives up with `null`.
 */
export function chanceOfRandomWin(start: Board, slide: Slide, mostPositions: number): number | null {
  const chances = new Map<string, number>()
  function chance(board: Board): number {
    if (chances.size > mostPositions) return 0
    if (isComplete(board)) return 1
    const key = keyOf(board)
    let known = chances.get(key)
    if (known === undefined) {
      const pairs = openPairs(board)
      const sum = pairs.reduce((total, pair) => total + chance(removePair(board, pair, slide)), 0)
      known = pairs.length > 0 ? sum / pairs.length : 0
      chances.set(key, known)
    }
    return known
  }
  const result = chance(start)
  return chances.size > mostPositions ? null : result
}
