import { choose } from '../../game/choose.ts'
import { canShuffle, canUndo } from '../../game/reducer.ts'
import { type Run, reshuffleRun } from '../../game/run.ts'
import { isFinished } from '../../game/state.ts'
import type { Place } from '../../rules/board.ts'
import { emit } from './events.ts'
import { act, commit, now, running, selected } from './session.ts'

/** The run, if it is in play or on a dead board. */
function unpaused(): Run | null {
  const run = now()
  return run && !run.game.state.paused && !isFinished(run.game.state) ? run : null
}

export function press(place: Place): void {
  const board = running()?.game.state.position.board
  if (!board) return
  const choice = choose(board, selected.peek(), place)
  switch (choice.type) {
    case 'nothing':
      return
    case 'match':
      act({ type: 'match', pair: choice.pair })
      emit({ type: 'match', pair: choice.pair, before: board })
      return
    case 'select':
    case 'release':
      selected.value = choice.type === 'select' ? place : null
      emit({ type: choice.type, place })
      return
    default:
      selected.value = place
      emit({ type: choice.type, pair: choice.pair })
  }
}

export function askShuffle(): void {
  const run = unpaused()
  if (!run) return
  const before = run.game.state
  if (!canShuffle(before)) {
    emit({ type: 'no-shuffles' })
    return
  }
  const shuffled = reshuffleRun(run)
  const after = shuffled.game.state
  commit(shuffled)
  if (after.position === before.position) emit({ type: 'shuffle-needless' })
  else emit({ type: after.used.shuffles === before.used.shuffles ? 'shuffle-moved' : 'shuffle' })
}

export function undo(): void {
  const state = unpaused()?.game.state
  if (!state || !canUndo(state)) return
  act({ type: 'undo', steps: 1 })
  emit({ type: 'undo' })
}

export function redo(): void {
  if (!unpaused()?.game.state.future) return
  act({ type: 'redo' })
  emit({ type: 'redo' })
}
