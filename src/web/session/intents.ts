import { canShuffle, choose, withoutFreeShuffle } from '../../game/game.ts'
import { canUndo } from '../../game/reducer.ts'
import { performIn, type Run, reshuffleSeed, withReshuffle } from '../../game/run.ts'
import type { Position } from '../../game/state.ts'
import { hasTile, type Place, tilePlaces } from '../../rules/board.ts'
import type { Deal } from '../../solver/play-out.ts'
import { reshuffleAtOnce } from '../../solver/rearrange.ts'
import { thinking } from './advice.ts'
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

/** Positions for which a reshuffle is being searched, so that a second press does not ask for another. */
const awaitingShuffle = new WeakSet<Position>()

export async function askShuffle(session: Session): Promise<void> {
  const run = session.unpaused()
  if (!run) return
  const { position, rules } = run.game.state
  if (awaitingShuffle.has(position)) return
  if (!canShuffle(run.game.state)) return session.emit({ type: 'no-shuffles' })
  const question = [position.board, rules.slide, reshuffleSeed(run), run.solution] as const
  const atOnce = reshuffleAtOnce(...question)
  if (atOnce) return shuffleTo(session, run, atOnce)
  awaitingShuffle.add(position)
  const deal = await thinking(
    session,
    session.solver.reshuffle(question, () => session.shows(position)),
  )
  awaitingShuffle.delete(position)
  const latest = session.unpaused()
  if (!latest || !session.shows(position)) return
  if (deal) shuffleTo(session, latest, deal)
  else session.emit({ type: 'shuffle-hopeless' })
}

function shuffleTo(session: Session, run: Run, deal: Deal): void {
  const before = run.game.state
  // It was offered for free on a glance at the stones, and they have proved not to be in the way.
  const keepsCells = tilePlaces(deal.board).every((place) => hasTile(before.position.board, place))
  if (before.shuffles === 0 && keepsCells) {
    session.commit({ ...run, game: withoutFreeShuffle(run.game) })
    session.emit({ type: 'no-shuffles' })
    return
  }
  const shuffled = withReshuffle(run, deal)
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
