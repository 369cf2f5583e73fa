import { batch, signal } from '@preact/signals'
import { choose } from '../../game/choose.ts'
import { canShuffle } from '../../game/reducer.ts'
import { type Run, reshuffleRun } from '../../game/run.ts'
import { isFinished, isRunning } from '../../game/state.ts'
import type { Place } from '../../rules/board.ts'
import { pairToHint } from '../../solver/safe-pairs.ts'
import { emit } from './events.ts'
import { act, commit, now, pause, resume, selected } from './session.ts'

/** What covers a paused board instead of the pause menu. */
export type Cover = 'no-hints' | 'help' | 'settings'

export const cover = signal<Cover | null>(null)

export function pauseFor(reason: Cover): void {
  batch(() => {
    pause()
    cover.value = reason
  })
}

export function playOn(): void {
  batch(() => {
    cover.value = null
    resume()
  })
}

function running(): Run | null {
  const run = now()
  return run && isRunning(run.game.state) ? run : null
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

export function askHint(): void {
  const run = running()
  if (!run) return
  const { hinted, hints, position, rules } = run.game.state
  if (!hinted && hints === 0) {
    pauseFor('no-hints')
    return
  }
  const pair = hinted ?? pairToHint(position.board, rules.slide, run.solution)!
  if (!hinted) act({ type: 'hint', pair })
  emit({ type: 'hint', pair })
}

export function askShuffle(): void {
  const run = now()
  if (!run || run.game.state.paused || isFinished(run.game.state)) return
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
