import type { Line } from '../../game/game.ts'
import type { Position } from '../../game/state.ts'
import type { Board } from '../../rules/board.ts'
import { hasOpenPair } from '../../rules/link.ts'
import { isComplete } from '../../rules/marks.ts'
import type { Slide } from '../../rules/slide.ts'
import type { Deal } from '../../solver/play-out.ts'
import type { ReshuffleQuestion } from '../../solver/rearrange.ts'
import type { Verdict } from '../../solver/search/solve.ts'

/** As long as a player will wait for an answer. */
export const A_MOMENT_MS = 700

const UNKNOWN: Verdict = { status: 'unknown' }

/** It may give up early on a question that is no longer `wanted`. */
export type Search = (board: Board, slide: Slide, ms: number, wanted: () => boolean) => Promise<Verdict>

export const searchInWorker: Search = async (...question) => (await import('./search.ts')).search(...question)

/** It gives null if it found no reshuffle, and rejects if it could not look. */
export type Reshuffle = (question: ReshuffleQuestion, wanted: () => boolean) => Promise<Deal | null>

export const reshuffleInWorker: Reshuffle = async (...request) =>
  (await import('./search.ts')).reshuffle(...request)

const reshuffleHere: Reshuffle = async (question) =>
  (await import('../../solver/reshuffle.ts')).findReshuffle(...question)

/** Answers whether positions can be won, one search at a time, and remembers what it has proved. */
export class Solver {
  readonly #search: Search
  readonly #reshuffle: Reshuffle
  /** Undo brings back the very same position, and with it what was learned. */
  readonly #verdicts = new WeakMap<Position, Verdict>()
  #queue: Promise<unknown> = Promise.resolve()
  /** The search that ended last. Those who waited behind it with the same question do not wait twice. */
  #latest: { readonly position: Position; readonly ms: number } | undefined

  constructor(search: Search, reshuffle: Reshuffle = reshuffleHere) {
    this.#search = search
    this.#reshuffle = reshuffle
  }

  /** What is known without searching, which is never `unknown`. */
  verdictOn(position: Position): Verdict | undefined {
    return this.#verdicts.get(position)
  }

  /** A search that failed or ran out of time has shown nothing, so the next may try again. */
  remember(position: Position, verdict: Verdict): Verdict {
    if (verdict.status !== 'unknown') this.#verdicts.set(position, verdict)
    return this.verdictOn(position) ?? verdict
  }

  /** Every position from which matches led to a winnable one is won by those matches and its solution. */
  carryBack(line: Line): void {
    for (let step = line.length - 1; step > 0; step--) {
      const [before, after] = [line[step - 1]!, line[step]!]
      const verdict = this.verdictOn(after)
      if (verdict?.status === 'solved' && before.pairs < after.pairs && !this.verdictOn(before))
        this.remember(before, { status: 'solved', moves: [after.changes!.pair, ...verdict.moves] })
    }
  }

  /**
   * It never rejects: without a working search the answer is `unknown`.
   * A question that is no longer `wanted` when its turn comes is not searched.
   */
  async judge(
    position: Position,
    slide: Slide,
    wanted: () => boolean,
    ms: number = A_MOMENT_MS,
  ): Promise<Verdict> {
    const { board } = position
    const known = this.verdictOn(position)
    if (known) return known
    // The end of a line needs no search, so it is judged rightly even without a worker.
    if (!hasOpenPair(board))
      return this.remember(
        position,
        isComplete(board) ? { status: 'solved', moves: [] } : { status: 'impossible' },
      )
    const latestWhenAsked = this.#latest
    const answer = this.#queue.then(async () => {
      const latest = this.#latest
      const wasJustTried = latest !== latestWhenAsked && latest?.position === position && latest.ms >= ms
      if (this.verdictOn(position) || wasJustTried || !wanted()) return this.verdictOn(position) ?? UNKNOWN
      const verdict = await this.#search(board, slide, ms, wanted).catch(() => UNKNOWN)
      this.#latest = { position, ms }
      return this.remember(position, verdict)
    })
    this.#queue = answer
    return answer
  }

  /** It never rejects. A dead board cannot go on without a reshuffle, so if the worker fails the page searches itself. */
  reshuffle(question: ReshuffleQuestion, wanted: () => boolean): Promise<Deal | null> {
    const by = async (way: Reshuffle): Promise<Deal | null> => (wanted() ? way(question, wanted) : null)
    const answer = this.#queue
      .then(() => by(this.#reshuffle))
      .catch(() => by(reshuffleHere))
      .catch(() => null)
    this.#queue = answer
    return answer
  }
}
