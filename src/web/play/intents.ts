import { choose } from '../../game/choose.ts'
import { canShuffle } from '../../game/game.ts'
import { canUndo } from '../../game/reducer.ts'
import { type Run, reshuffleRun } from '../../game/run.ts'
import { isFinished } from '../../game/state.ts'
import type { Pair, Place } from '../../rules/board.ts'
import { LianliankanError } from '../../rules/error.ts'
import { emit } from './events.ts'
import { act, commit, now, running, selected } from './session.ts'

/** The run, if it is in play or on a dead board. */
function unpaused(): Run | null {
  const run = now()
  return run && !run.game.state.paused && !isFinished(run.game.state) ? run : null
}

/** The selection is what a refusal left behind, not a question that the player set out to answer. */
let selectionIsLeftOver = false

/** In a word game, a front and a back of different words. Two of one side are only a change of mind. */
function isWrongAnswer({ stage, game }: Run, pair: Pair): boolean {
  if (stage.mode !== 'words' || selectionIsLeftOver) return false
  const [first, second] = pair.map((place) => stage.fronts.includes(game.state.position.tiles[place]!))
  return first !== second
}

export function press(place: Place): void {
  const run = running()
  if (!run) return
  const { board } = run.game.state.position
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
      selectionIsLeftOver = false
      selected.value = choice.type === 'select' ? place : null
      emit({ type: choice.type, place })
      return
    default: {
      const wrong = choice.type === 'different' && isWrongAnswer(run, choice.pair)
      if (wrong) act({ type: 'miss', pair: choice.pair })
      selectionIsLeftOver = wrong || choice.type === 'blocked'
      selected.value = place
      emit({ type: wrong ? 'mismatch' : choice.type, pair: choice.pair })
    }
  }
}

/** `null` on a player's own board whose stones allow no winnable arrangement at all. */
function reshuffled(run: Run): Run | null {
  try {
    return reshuffleRun(run)
  } catch (error) {
    if (error instanceof LianliankanError && error.code === 'undealable') return null
    throw error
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
  const shuffled = reshuffled(run)
  if (!shuffled) {
    emit({ type: 'shuffle-hopeless' })
    return
  }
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
