import type { Position } from '../../game/state.ts'
import { isCleared } from '../../rules/board.ts'
import { hasOpenPair } from '../../rules/moves.ts'
import type { Slide } from '../../rules/slide.ts'
import type { Verdict } from '../../solver/search/solve.ts'

/** As long as a player will wait for an answer. */
const A_MOMENT_MS = 700

const UNKNOWN: Verdict = { status: 'unknown' }

/** Undo brings back the very same position, and with it what was learned. */
const verdicts = new WeakMap<Position, Verdict>()

let queue: Promise<unknown> = Promise.resolve()

/** What is known without searching. `unknown` means that a search has tried; `undefined`, that none has. */
export function verdictOn(position: Position): Verdict | undefined {
  return verdicts.get(position)
}

export function remember(position: Position, verdict: Verdict): void {
  verdicts.set(position, verdict)
}

/**
 * Whether a position can be won. It never rejects: without a working worker the answer is `unknown`.
 * A question that is no longer `wanted` when its turn comes is not searched.
 */
export function judge(position: Position, slide: Slide, wanted: () => boolean): Promise<Verdict> {
  // The end of a line needs no search, so it is judged rightly even without a worker.
  if (!verdicts.has(position) && !hasOpenPair(position.board))
    remember(position, isCleared(position.board) ? { status: 'solved', moves: [] } : { status: 'impossible' })
  const known = verdicts.get(position)
  if (known) return Promise.resolve(known)
  const answer = queue.then(async () => {
    if (verdicts.has(position) || !wanted()) return verdicts.get(position) ?? UNKNOWN
    const verdict = await import('./search.ts')
      .then(({ search }) => search(position.board, slide, A_MOMENT_MS))
      .catch(() => UNKNOWN)
    verdicts.set(position, verdict)
    return verdict
  })
  queue = answer
  return answer
}
