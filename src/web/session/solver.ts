import { type Line, stretchesOf } from '../../game/game.ts'
import type { Position } from '../../game/state.ts'
import { type Board, isCleared } from '../../rules/board.ts'
import { hasOpenPair } from '../../rules/link.ts'
import type { Slide } from '../../rules/slide.ts'
import { findTurningPoint, type TurningPoint } from '../../solver/analysis.ts'
import type { Verdict } from '../../solver/search/solve.ts'

/** As long as a player will wait for an answer. */
const A_MOMENT_MS = 700

const UNKNOWN: Verdict = { status: 'unknown' }

export type Search = (board: Board, slide: Slide, ms: number) => Promise<Verdict>

export const searchInWorker: Search = async (...question) => (await import('./search.ts')).search(...question)

/** Answers whether positions can be won, one search at a time, and remembers the answers. */
export class Solver {
  readonly #search: Search
  /** Undo brings back the very same position, and with it what was learned. */
  readonly #verdicts = new WeakMap<Position, Verdict>()
  #queue: Promise<unknown> = Promise.resolve()

  constructor(search: Search) {
    this.#search = search
  }

  /** What is known without searching. `unknown` means that a search has tried; `undefined`, that none has. */
  verdictOn(position: Position): Verdict | undefined {
    return this.#verdicts.get(position)
  }

  remember(position: Position, verdict: Verdict): Verdict {
    this.#verdicts.set(position, verdict)
    return verdict
  }

  /**
   * It never rejects: without a working search the answer is `unknown`.
   * A question that is no longer `wanted` when its turn comes is not searched.
   */
  async judge(position: Position, slide: Slide, wanted: () => boolean): Promise<Verdict> {
    const { board } = position
    const known = this.verdictOn(position)
    if (known) return known
    // The end of a line needs no search, so it is judged rightly even without a worker.
    if (!hasOpenPair(board))
      return this.remember(
        position,
        isCleared(board) ? { status: 'solved', moves: [] } : { status: 'impossible' },
      )
    const answer = this.#queue.then(async () => {
      if (this.verdictOn(position) || !wanted()) return this.verdictOn(position) ?? UNKNOWN
      return this.remember(position, await this.#search(board, slide, A_MOMENT_MS).catch(() => UNKNOWN))
    })
    this.#queue = answer
    return answer
  }
}

export interface Findings {
  /** Where each stretch between reshuffles stopped being winnable, if it did. */
  readonly turns: readonly TurningPoint[]
  /** What to say when there is no such place. */
  readonly otherwise: 'flawless' | 'neverWinnable' | 'unsure'
}

export async function examine(
  solver: Solver,
  line: Line,
  slide: Slide,
  wanted: () => boolean,
): Promise<Findings> {
  const turns: TurningPoint[] = []
  let otherwise: Findings['otherwise'] = 'flawless'
  for (const [first, last] of stretchesOf(line)) {
    const point = await findTurningPoint(first, last, (step) => solver.judge(line[step]!, slide, wanted))
    if (!point)
      otherwise = solver.verdictOn(line[first]!)?.status === 'impossible' ? 'neverWinnable' : 'unsure'
    else if (point.step < last) turns.push(point)
  }
  return { turns, otherwise }
}
