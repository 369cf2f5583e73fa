import type { Pair } from '../rules/board.ts'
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
  let proved = false
  let [low, high] = [first, last]
  // The last step comes first: it is often still winnable, which settles everything.
  for (let step = last; low <= high; step = (low + high) >> 1) {
    const verdict = await judge(step)
    if (verdict.status === 'solved') {
      found = { step, moves: verdict.moves }
      low = step + 1
    } else {
      proved = verdict.status === 'impossible'
      high = step - 1
    }
  }
  return found && { ...found, proved }
}
