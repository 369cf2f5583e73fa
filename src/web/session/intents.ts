import { canShuffle, choose } from '../../game/game.ts'
import { canUndo } from '../../game/reducer.ts'
import { performIn, type Run, reshuffleRun } from '../../game/run.ts'
import type { Position } from '../../game/state.ts'
import { hasTile, type Place } from '../../rules/board.ts'
import { LianliankanError } from '../../rules/error.ts'
import type { Session } from './session.ts'

export function press(session: Session, place: Place): void {
  const run = session.inPlay()
  if (!run) return
  const { position } = run.game.state
  const choice = choose(position.board, session.selected.peek(), place)
  switch (choice.type) {
    case 'nothing':
      return
    case 'match':
      session.commit(performIn(run, { type: 'match', pair: choice.pair }))
      session.emit({ type: 'match', pair: choice.pair })
      return
    case 'closed':
      session.emit({ ...choice, place })
      return
    case 'due':
      session.selected.value = null
      session.emit(choice)
      return
    case 'select':
    case 'release':
      session.selectionIsLeftOver = false
      session.selected.value = choice.type === 'select' ? place : null
      session.emit({ type: choice.type, place })
      return
    default: {
      const { type, pair } = choice
      const isAnswer = type === 'different' && !session.selectionIsLeftOver
      const isWrong = isAnswer && run.mode.isWrongAnswer?.(run.stage, position, pair) === true
      if (isWrong) session.commit(performIn(run, { type: 'miss', pair }))
      // The two tiles that do belong together.
      if (isWrong) session.sameKind.value = placesLike(position, pair[0])
      session.selectionIsLeftOver = isWrong || type === 'blocked'
      session.selected.value = place
      session.emit({ type: isWrong ? 'mismatch' : type, pair })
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

export function askShuffle(session: Session): void {
  const run = session.unpaused()
  if (!run) return
  const before = run.game.state
  const shuffled = canShuffle(before) && reshuffled(run)
  if (!shuffled) {
    session.emit({ type: shuffled === null ? 'shuffle-hopeless' : 'no-shuffles' })
    return
  }
  const after = shuffled.game.state
  session.commit(shuffled)
  if (after.position === before.position) session.emit({ type: 'shuffle-needless' })
  else session.emit({ type: after.used.shuffles === before.used.shuffles ? 'shuffle-moved' : 'shuffle' })
}

export function undo(session: Session): void {
  const run = session.unpaused()
  if (!run || !canUndo(run.game.state)) return
  session.commit(performIn(run, { type: 'undo', steps: 1 }))
  session.emit({ type: 'undo' })
}

export function redo(session: Session): void {
  const run = session.unpaused()
  if (!run?.game.state.future) return
  session.commit(performIn(run, { type: 'redo' }))
  session.emit({ type: 'redo' })
}

function placesLike({ board }: Position, place: Place): Place[] {
  return hasTile(board, place)
    ? [...board.cells.keys()].filter((other) => board.cells[other] === board.cells[place])
    : []
}

/** Only where no clock runs, since finding is what a timed game tests. Asking again puts them away. */
export function showKind(session: Session, place: Place): boolean {
  const run = session.inPlay()
  if (!run || run.mode.hidesKinds || run.game.state.rules.clock) return false
  const places = session.sameKind.peek().includes(place) ? [] : placesLike(run.game.state.position, place)
  session.sameKind.value = places
  if (places.length > 0) session.emit({ type: 'kind', places })
  return true
}

/** The next tile, in reading order, of the selected kind or else of this tile's. */
export function jumpFrom(session: Session, place: Place): Place | null {
  const run = session.inPlay()
  if (!run || run.mode.hidesKinds) return null
  const places = placesLike(run.game.state.position, session.selected.peek() ?? place)
  return places.find((other) => other > place) ?? places[0] ?? null
}
