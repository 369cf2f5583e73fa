import { lineOf } from '../../game/game.ts'
import { newRun, performIn, type Run, withSolution } from '../../game/run.ts'
import { isFinished } from '../../game/state.ts'
import { clears, pairToHint } from '../../solver/safe-pairs.ts'
import type { Verdict } from '../../solver/search/solve.ts'
import type { Session } from './session.ts'
import type { Solver } from './solver.ts'

/** A search that takes longer than this is owned up to. */
const PATIENCE_MS = 300

export async function thinking<T>(session: Session, search: Promise<T>): Promise<T> {
  const cancel = session.clock.after(PATIENCE_MS, () => session.emit({ type: 'thinking' }))
  return search.finally(cancel)
}

/** The run's own solution answers at once; only a player who has left it causes a search. */
export async function assess(session: Session, run: Run): Promise<Verdict> {
  const { solver } = session
  const { position, past, rules } = run.game.state
  const followsLoss =
    past && past.position.pairs < position.pairs && solver.verdictOn(past.position)?.status === 'impossible'
  if (run.solution) solver.remember(position, { status: 'solved', moves: run.solution })
  else if (followsLoss) solver.remember(position, { status: 'impossible' })
  const verdict = await solver.judge(position, rules.slide, () => session.shows(position))
  solver.carryBack(lineOf(run.game.state))
  // An answer about a board that has since changed is dropped.
  const latest = session.catchUp()
  if (latest && session.shows(position)) {
    if (verdict.status === 'solved' && !latest.solution) session.commit(withSolution(latest, verdict.moves))
    session.outlook.value = verdict.status
  }
  return verdict
}

/** A reload forgets the deal's solution. Dealing again finds it at once, where a search may not. */
function recallDeal(solver: Solver, { id, mode, stage, game }: Run): void {
  const first = lineOf(game.state)[0]!
  if (!game.state.past || solver.verdictOn(first)) return
  const moves = newRun(id, mode, stage).solution
  if (moves && clears(first.board, game.state.rules.slide, moves))
    solver.remember(first, { status: 'solved', moves })
}

/** Assesses each position as it arises, so that a hint seldom has to wait. */
export function followOutlook(session: Session): () => void {
  recallDeal(session.solver, session.run.peek())
  return session.position.subscribe(() => {
    const run = session.run.peek()
    if (isFinished(run.game.state)) return
    session.outlook.value = run.solution ? 'solved' : 'searching'
    void assess(session, run)
  })
}

/** Marks a pair: a safe one if a solution is known, and otherwise just a legal one. */
export function showPair(session: Session): void {
  const run = session.inPlay()
  if (!run) return
  const { hinted, position, rules } = run.game.state
  const pair = hinted ?? pairToHint(position.board, rules.slide, run.solution)!
  if (!hinted) session.commit(performIn(run, { type: 'hint', pair }))
  session.emit({ type: 'hint', pair })
}

export async function askHint(session: Session): Promise<void> {
  const run = session.inPlay()
  if (!run) return
  const { hinted, hints, position } = run.game.state
  if (!hinted && hints === 0) session.pauseFor('no-hints')
  else if (hinted || run.solution) showPair(session)
  else {
    const { status } = await thinking(session, assess(session, run))
    if (!session.shows(position) || !session.inPlay()) return
    if (status === 'impossible') session.pauseFor('lost')
    else showPair(session)
    if (status === 'unknown') session.emit({ type: 'hint-unsure' })
  }
}
