import { batch, type Signal, signal } from '@preact/signals'
import { nextRound } from '../../../modes/versus/boards.ts'
import { champion, type Match, resultOf, type Side } from '../../../modes/versus/match.ts'
import {
  advance,
  judgePress,
  type MatchEvent,
  miss,
  nextChange,
  takePair,
} from '../../../modes/versus/referee.ts'
import type { Pair, Place } from '../../../rules/board.ts'
import type { Clock } from '../../session/session.ts'

export type ContestEvent =
  | MatchEvent
  | { readonly type: 'select' | 'closed'; readonly seat: number; readonly place: Place }
  | { readonly type: 'blocked'; readonly seat: number; readonly pair: Pair }

export interface MatchSaver {
  save(match: Match): void
  /** False once another tab has saved over it. */
  holds(): boolean
}

/** While nothing happens, a crash may put the clock back by this much. */
const AUTOSAVE_MS = 5000

/** Whether the event makes a side let go of its chosen tile, which would otherwise become half of a later pair. */
function releases(event: ContestEvent, seat: number, { run }: Side, selected: Place | null): boolean {
  if (selected === null || event.type === 'end') return true
  if (event.seat !== seat) return false
  if (event.type === 'item') return event.delivery.tiles.includes(run.game.state.position.tiles[selected]!)
  return event.type === 'match' || event.type === 'miss' || event.type === 'reshuffle'
}

/** A match being played: what a `Session` is to a run. It alone turns real time into the match's. */
export class Contest {
  readonly match: Signal<Match>
  readonly selected: readonly Signal<Place | null>[]
  readonly status: Signal<'running' | 'paused' | 'taken'>
  readonly #clock: Clock
  readonly #saver: MatchSaver
  readonly #listeners = new Set<(event: ContestEvent) => void>()
  #origin = 0
  #savedAt = 0
  #cancelWaking = (): void => {}

  /** It begins paused. */
  constructor(match: Match, clock: Clock, saver: MatchSaver) {
    this.match = signal(match)
    this.selected = match.sides.map(() => signal(null))
    this.status = signal('paused')
    this.#clock = clock
    this.#saver = saver
  }

  on(listener: (event: ContestEvent) => void): () => void {
    this.#listeners.add(listener)
    return () => this.#listeners.delete(listener)
  }

  resume = (): void => {
    if (this.status.peek() !== 'paused' || !this.checkHeld()) return
    this.#origin = this.#clock.now() - this.match.peek().at
    this.status.value = 'running'
    this.#change()
  }

  pause = (): void => {
    if (this.status.peek() !== 'running') return
    this.#change()
    this.#cancelWaking()
    if (!this.checkHeld()) return
    this.status.value = 'paused'
    this.#saver.save(this.match.peek())
  }

  nextRound = (): void => {
    const match = this.match.peek()
    if (!resultOf(match) || champion(match) >= 0 || !this.checkHeld()) return
    batch(() => {
      this.match.value = nextRound(match)
      this.#saver.save(this.match.peek())
      this.status.value = 'paused'
      this.resume()
    })
  }

  /** Whether it is still this tab's. One that another has taken lets go here, without saving. */
  checkHeld = (): boolean => {
    if (!this.#saver.holds()) this.status.value = 'taken'
    return this.status.peek() !== 'taken'
  }

  press(seat: number, place: Place): void {
    const selected = this.selected[seat]!
    const seen = this.match.peek().sides[seat]!.run.game.state.position
    this.#change((match, emit) => {
      // A shuffle has fallen due since the board was drawn, so the tile that was aimed at is no longer there.
      if (match.sides[seat]!.run.game.state.position !== seen) return match
      const outcome = judgePress(match, seat, selected.peek(), place)
      if (outcome.type === 'match') return takePair(match, seat, outcome.pair, emit)
      if (outcome.type === 'miss') return miss(match, seat, outcome.pair, emit)
      if (outcome.type === 'nothing') return match
      if (outcome.type !== 'closed') selected.value = outcome.type === 'release' ? null : place
      emit(
        outcome.type === 'blocked'
          ? { type: 'blocked', seat, pair: outcome.pair }
          : { type: outcome.type === 'closed' ? 'closed' : 'select', seat, place },
      )
      return match
    })
  }

  /** Brings the match up to this instant, and then does `act`. Events are told once the boards show their outcome. */
  #change(act?: (match: Match, emit: (event: ContestEvent) => void) => Match): void {
    if (this.status.peek() !== 'running' || !this.checkHeld()) return
    const events: ContestEvent[] = []
    const before = this.match.peek()
    const emit = (event: ContestEvent): void => {
      for (const [seat, selected] of this.selected.entries())
        if (releases(event, seat, before.sides[seat]!, selected.peek())) selected.value = null
      events.push(event)
    }
    batch(() => {
      const now = advance(before, Math.floor(this.#clock.now() - this.#origin), emit)
      this.match.value = act?.(now, emit) ?? now
    })
    const match = this.match.peek()
    if (
      match.sides !== before.sides ||
      match.results !== before.results ||
      Math.abs(match.at - this.#savedAt) >= AUTOSAVE_MS
    ) {
      this.#savedAt = match.at
      this.#saver.save(match)
    }
    this.#cancelWaking()
    if (!resultOf(match))
      this.#cancelWaking = this.#clock.after(nextChange(match) - match.at, () => this.#change())
    for (const event of events) for (const listener of this.#listeners) listener(event)
  }
}
