import { batch, computed, type ReadonlySignal, type Signal, signal } from '@preact/signals'
import { type Line, tick } from '../../game/game.ts'
import { continueRun, hasEnded, nextStage, performIn, type Run } from '../../game/run.ts'
import {
  type Aid,
  isFinished,
  isRunning,
  msToNextSecond,
  type Position,
  shownSeconds,
} from '../../game/state.ts'
import type { Pair, Place } from '../../rules/board.ts'
import type { Verdict } from '../../solver/search/solve.ts'
import type { Solver } from './solver.ts'

export const LOW_TIME_SECONDS = 10
const AUTOSAVE_MS = 1000

export interface Clock {
  /** Milliseconds from any moment. */
  now(): number
  /** Returns what cancels the work. */
  after(ms: number, work: () => void): () => void
}

export const realClock: Clock = {
  now: () => performance.now(),
  after(ms, work) {
    const timer = setTimeout(work, ms)
    return () => clearTimeout(timer)
  },
}

export interface Saver {
  save(run: Run): void
  /** False once someone else has saved over the run that was saved last. */
  holds(run: Run): boolean
}

/** Things that just happened, for the picture, the sound, the screen reader and the records. */
export type PlayEvent =
  | { readonly type: 'select' | 'release'; readonly place: Place }
  | { readonly type: 'match' | 'blocked' | 'different' | 'mismatch' | 'hint'; readonly pair: Pair }
  | { readonly type: 'shuffle' | 'shuffle-moved' | 'shuffle-needless' | 'no-shuffles' | 'shuffle-hopeless' }
  | {
      readonly type:
        | 'undo'
        | 'redo'
        | 'stuck'
        | 'thinking'
        | 'hint-unsure'
        | 'never-winnable'
        | 'no-solution-found'
    }
  /** It is `proved` if no position that it took back could have been won. */
  | { readonly type: 'rewind'; readonly steps: number; readonly proved: boolean }
  | { readonly type: 'closed'; readonly place: Place; readonly mark: string }
  | { readonly type: 'kind' | 'due'; readonly places: readonly Place[] }
  | { readonly type: 'low-time'; readonly seconds: number }
  /** A game that is given up after a cleared board `wasFinished`. */
  | { readonly type: 'cleared' | 'over'; readonly wasFinished: boolean }

/** What a paused board shows instead of the pause menu. */
export type Overlay = 'no-hints' | 'lost' | 'advice' | 'help' | 'settings'

/** A line of play shown in place of the board, which is paused or finished meanwhile. */
export interface Viewing {
  readonly purpose: 'review' | 'solution' | 'replay'
  readonly line: Line
  /** The play time of each position, for playing through at the pace of the game. */
  readonly times?: readonly number[]
}

export interface SessionParts {
  readonly run: Run
  readonly clock: Clock
  readonly saver: Saver
  readonly solver: Solver
}

/** A run being played. It alone turns real time into the log's time, and it saves every change. */
export class Session {
  readonly run: ReadonlySignal<Run>
  readonly position = computed((): Position => this.run.value.game.state.position)
  readonly selected = signal<Place | null>(null)
  /** The selection is what a refusal left behind, not a question that the player set out to answer. */
  selectionIsLeftOver = false
  /** Tiles lit up as being of one kind, until the board changes. */
  readonly sameKind = signal<readonly Place[]>([])
  readonly overlay = signal<Overlay | null>(null)
  readonly viewing = signal<Viewing | null>(null)
  /** Whether the board can still be won. */
  readonly outlook = signal<Verdict['status'] | 'searching'>('searching')
  /** A game is played in one tab at a time: the latest to open it has `taken` it. */
  readonly status = signal<'open' | 'taken' | 'closed'>('open')
  readonly clock: Clock
  readonly solver: Solver
  readonly #saver: Saver
  readonly #run: Signal<Run>
  readonly #listeners = new Set<(event: PlayEvent) => void>()
  /** The clock's reading at which the game's timeline would have read zero. */
  #origin = 0
  #isClockHeld = false
  #cancelAutosave = (): void => {}

  constructor({ run, clock, saver, solver }: SessionParts) {
    this.run = this.#run = signal(run)
    this.clock = clock
    this.solver = solver
    this.#saver = saver
    this.#begin(run)
  }

  on(listener: (event: PlayEvent) => void): () => void {
    this.#listeners.add(listener)
    return () => this.#listeners.delete(listener)
  }

  emit(event: PlayEvent): void {
    for (const listener of this.#listeners) listener(event)
  }

  shows(position: Position): boolean {
    return this.status.peek() === 'open' && this.position.peek() === position
  }

  /** Whether it is still open. One that another tab has taken lets go here, without saving. */
  checkHeld = (): boolean => {
    if (this.status.peek() === 'open' && !this.#saver.holds(this.run.peek())) this.#stop('taken')
    return this.status.peek() === 'open'
  }

  /** Brings the run's time up to this instant, and saves it if that shows. Every input starts here. */
  catchUp(): Run | null {
    if (!this.checkHeld()) return null
    const [shown, run] = [this.run.peek(), this.#ticked()]
    const [before, after] = [shown.game.state, run.game.state]
    // Part of a second is worth neither a save nor a redraw: what follows makes both, or else the autosave.
    if (after.phase !== before.phase || shownSeconds(after) !== shownSeconds(before)) this.commit(run)
    return run
  }

  /** The run, caught up, if its tiles can be chosen. */
  inPlay(): Run | null {
    const run = this.catchUp()
    return run && isRunning(run.game.state) ? run : null
  }

  /** The run, caught up, if it is in play or on a dead board. */
  unpaused(): Run | null {
    const run = this.catchUp()
    return run && !run.game.state.paused && !isFinished(run.game.state) ? run : null
  }

  /** Takes what the caller has made of the run that it just caught up. */
  commit(run: Run): void {
    const [before, { state }] = [this.run.peek().game.state, run.game]
    // The timeline stands while the clock does, so a night's pause does not enter the log.
    if (!isRunning(before)) this.#origin = this.clock.now() - state.at
    this.#show(run)
    const seconds = shownSeconds(state)
    if (state.phase === before.phase) {
      if (seconds < shownSeconds(before) && seconds <= LOW_TIME_SECONDS)
        this.emit({ type: 'low-time', seconds })
    } else if (state.phase === 'stuck') this.emit({ type: 'stuck' })
    else if (isFinished(state))
      this.emit({ type: state.phase === 'cleared' ? 'cleared' : 'over', wasFinished: isFinished(before) })
  }

  /** While the clock is held, the board can be played but no time passes. */
  holdClock(isHeld: boolean): void {
    if (this.#isClockHeld) this.#origin = this.clock.now() - this.run.peek().game.state.at
    this.#isClockHeld = isHeld
  }

  pause = (): void => {
    const run = this.inPlay()
    if (run) this.commit(performIn(run, { type: 'pause' }))
  }

  pauseFor(overlay: Overlay | null): void {
    batch(() => {
      this.pause()
      this.overlay.value = overlay
    })
  }

  playOn = (): void => {
    const run = this.catchUp()
    batch(() => {
      this.overlay.value = this.viewing.value = null
      if (run?.game.state.paused) this.commit(performIn(run, { type: 'resume' }))
    })
  }

  /** Notes an aid in the log, even during a pause, so that the result can say so. */
  noteAid(aid: Aid): void {
    const run = this.catchUp()
    if (run && !isFinished(run.game.state) && !run.game.state.used.aids.includes(aid))
      this.commit(performIn(run, { type: 'aid', aid }))
  }

  nextLevel = (): void => {
    const run = this.catchUp()
    const stage = run?.game.state.phase === 'cleared' && nextStage(run)
    if (stage) this.#begin(continueRun(run, stage))
  }

  giveUp = (): void => {
    const run = this.catchUp()
    if (run && !hasEnded(run)) this.commit(performIn(run, { type: 'give-up' }))
  }

  /** Leaves the game paused and saved. */
  close(): void {
    this.pause()
    this.#stop('closed')
  }

  #stop(status: 'taken' | 'closed'): void {
    this.#cancelAutosave()
    this.status.value = status
  }

  #begin(run: Run): void {
    this.#origin = this.clock.now() - run.game.state.at
    this.#show(run)
  }

  #ticked(): Run {
    const run = this.run.peek()
    if (this.#isClockHeld || !isRunning(run.game.state)) return run
    return { ...run, game: tick(run.game, Math.floor(this.clock.now() - this.#origin)) }
  }

  #show(run: Run): void {
    const { state } = run.game
    const autosave = (): void => void (this.checkHeld() && this.commit(this.#ticked()))
    this.#cancelAutosave()
    if (isRunning(state))
      this.#cancelAutosave = this.clock.after(Math.min(AUTOSAVE_MS, msToNextSecond(state)), autosave)
    batch(() => {
      if (state.position !== this.position.peek()) {
        this.selected.value = null
        this.sameKind.value = []
      }
      this.#saver.save(run)
      this.#run.value = run
    })
  }
}
