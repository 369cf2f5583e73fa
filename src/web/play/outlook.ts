import { computed, effect, signal } from '@preact/signals'
import { lineOf } from '../../game/line.ts'
import { type Run, startRun, withSolution } from '../../game/run.ts'
import { isFinished, type Position } from '../../game/state.ts'
import type { Board } from '../../rules/board.ts'
import { clears } from '../../solver/safe-pairs.ts'
import type { Verdict } from '../../solver/search/solve.ts'
import { judge, remember, verdictOn } from '../worker/oracle.ts'
import { commit, current, now } from './session.ts'

/** Whether the board on screen can still be won. */
export const outlook = signal<Verdict['status'] | 'searching'>('searching')

export function isOnScreen(position: Position): boolean {
  return current.peek()?.game.state.position === position
}

/** The run's own solution answers at once; only a player who has left it causes a search. */
export async function assess(run: Run): Promise<Verdict> {
  const { position, past, rules } = run.game.state
  if (run.solution) remember(position, { status: 'solved', moves: run.solution })
  else if (
    past &&
    past.position.pairs < position.pairs &&
    verdictOn(past.position)?.status === 'impossible'
  ) {
    remember(position, { status: 'impossible' })
  }
  const verdict = await judge(position, rules.slide, () => isOnScreen(position))
  // An answer about a board that has since changed is dropped.
  const latest = now()
  if (latest && isOnScreen(position)) {
    if (verdict.status === 'solved' && !latest.solution) commit(withSolution(latest, verdict.moves))
    outlook.value = verdict.status
  }
  return verdict
}

/** A reload forgets the deal's solution. Dealing again finds it at once, where a search may not. */
function recallDeal({ id, stage, game }: Run): void {
  const first = lineOf(game.state)[0]!
  if (!game.state.past || verdictOn(first)) return
  const moves = startRun(id, stage).solution
  if (moves && clears(first.board, game.state.rules.slide, moves))
    remember(first, { status: 'solved', moves })
}

const position = computed(() => current.value?.game.state.position)

/** Assesses each position as it arises, so that a hint seldom has to wait. */
export function followOutlook(): () => void {
  let recalled: Board | undefined
  return effect(() => {
    const run = position.value && current.peek()
    if (!run) return
    if (recalled !== run.game.start) recallDeal(run)
    recalled = run.game.start
    if (isFinished(run.game.state)) return
    outlook.value = run.solution ? 'solved' : 'searching'
    void assess(run)
  })
}
