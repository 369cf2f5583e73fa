import { lineFrom, lineOf, stretchesOf } from '../../game/line.ts'
import { performIn, withSolution } from '../../game/run.ts'
import { isRunning } from '../../game/state.ts'
import { findTurningPoint } from '../../solver/analysis.ts'
import { pairToHint } from '../../solver/safe-pairs.ts'
import { t } from '../i18n/translate.ts'
import { toast } from '../ui/Notices.tsx'
import { judge } from '../worker/oracle.ts'
import { pauseFor, playOn, viewing } from './cover.ts'
import { emit } from './events.ts'
import { assess, isOnScreen } from './outlook.ts'
import { act, commit, now, running } from './session.ts'
import { text } from './text.ts'

const PATIENCE_MS = 300

/** Says that a search is under way, once it has taken long enough to notice. */
async function thinking<T>(search: Promise<T>): Promise<T> {
  const timer = setTimeout(() => toast(t(text.thinking)), PATIENCE_MS)
  try {
    return await search
  } finally {
    clearTimeout(timer)
  }
}

/** Marks a pair: a safe one if a solution is known, and otherwise just a legal one. */
export function showPair(): void {
  const run = running()
  if (!run) return
  const { hinted, position, rules } = run.game.state
  const pair = hinted ?? pairToHint(position.board, rules.slide, run.solution)!
  if (!hinted) act({ type: 'hint', pair })
  emit({ type: 'hint', pair })
}

export async function askHint(): Promise<void> {
  const run = running()
  if (!run) return
  const { hinted, hints, position } = run.game.state
  if (!hinted && hints === 0) pauseFor('no-hints')
  else if (hinted || run.solution) showPair()
  else {
    const { status } = await thinking(assess(run))
    if (!isOnScreen(position) || !running()) return
    if (status === 'impossible') pauseFor('lost')
    else showPair()
    if (status === 'unknown') emit({ type: 'hint-unsure' })
  }
}

/** Takes back moves, and reshuffles if need be, up to the last position known to be winnable. */
export async function rewind(): Promise<void> {
  playOn()
  const state = now()?.game.state
  if (!state) return
  const line = lineOf(state)
  const wanted = (): boolean => isOnScreen(state.position)
  for (const [first, last] of stretchesOf(line).reverse()) {
    const point = await thinking(
      findTurningPoint(first, last, (step) => judge(line[step]!, state.rules.slide, wanted)),
    )
    const run = now()
    if (!run || !wanted() || !(isRunning(run.game.state) || run.game.state.phase === 'stuck')) return
    if (!point) continue
    const steps = line.length - 1 - point.step
    commit(
      withSolution(
        performIn(run, steps > 0 ? { type: 'undo', steps } : { type: 'aid', aid: 'light' }),
        point.moves,
      ),
    )
    emit({ type: 'rewind', steps })
    return
  }
  emit({ type: 'never-winnable' })
}

/** Plays the solution from here on a board of its own, leaving the game as it stands. */
export async function watchSolution(): Promise<void> {
  const run = now()
  if (!run) return
  const { position, rules } = run.game.state
  const verdict = await thinking(assess(run))
  if (!isOnScreen(position) || !now()?.game.state.paused) return
  if (verdict.status === 'solved') {
    act({ type: 'aid', aid: 'solution' })
    viewing.value = { purpose: 'solution', line: lineFrom(position, rules.slide, verdict.moves) }
  } else if (verdict.status === 'impossible') pauseFor('lost')
  else {
    playOn()
    emit({ type: 'no-solution-found' })
  }
}
