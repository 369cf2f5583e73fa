import { type Line, stretchesOf } from '../../../game/line.ts'
import type { Slide } from '../../../rules/slide.ts'
import { findTurningPoint, type TurningPoint } from '../../../solver/analysis.ts'
import { judge, verdictOn } from '../../worker/oracle.ts'

export interface Findings {
  /** Where each stretch between reshuffles stopped being winnable, if it did. */
  readonly turns: readonly TurningPoint[]
  /** What to say when there is no such place. */
  readonly otherwise: 'flawless' | 'neverWinnable' | 'unsure'
}

export async function examine(line: Line, slide: Slide, wanted: () => boolean): Promise<Findings> {
  const turns: TurningPoint[] = []
  let otherwise: Findings['otherwise'] = 'flawless'
  for (const [first, last] of stretchesOf(line)) {
    const point = await findTurningPoint(first, last, (step) => judge(line[step]!, slide, wanted))
    if (!point) otherwise = verdictOn(line[first]!)?.status === 'impossible' ? 'neverWinnable' : 'unsure'
    else if (point.step < last) turns.push(point)
  }
  return { turns, otherwise }
}
