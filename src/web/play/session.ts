import { batch, signal } from '@preact/signals'
import type { Deed } from '../../game/action.ts'
import { msToNextSecond, shownSeconds } from '../../game/clock.ts'
import { tick } from '../../game/game.ts'
import { rankOf, recordBoard } from '../../game/records.ts'
import { performIn, type Run } from '../../game/run.ts'
import { isFinished, isRunning } from '../../game/state.ts'
import type { Place } from '../../rules/board.ts'
import { changeRecords, records } from '../storage/records.ts'
import { isTaken, saveRun } from '../storage/saves.ts'
import { watchShelf } from '../storage/shelf.ts'
import { emit } from './events.ts'
import { tallyBoard } from './tally.ts'

export const LOW_TIME_SECONDS = 10
const AUTOSAVE_MS = 1000

/** The run on screen. Only this module changes it. */
export const current = signal<Run | null>(null)

export const selected = signal<Place | null>(null)

/** The `performance.now()` at which the game's timeline would have read zero. */
let origin = 0
let timer: number | undefined
let lastSaved: Run | null = null
/** The run on screen, as of the latest input. */
let instant: Run | null = null

/** Another tab has opened the run that was on screen here. A game is played in one tab at a time: the latest. */
export const takenElsewhere = signal(false)

/** The run on screen, unless another tab has taken it, in which case this one lets go without saving. */
function held(): Run | null {
  if (current.peek() && lastSaved && isTaken(lastSaved)) {
    clearTimeout(timer)
    batch(() => {
      current.value = null
      takenElsewhere.value = true
    })
  }
  return current.peek()
}

export function followOtherTabs(): void {
  watchShelf(held)
}

/** Puts a run on screen and lets its time run on from where it stood. */
export function open(run: Run): void {
  origin = performance.now() - run.game.state.at
  takenElsewhere.value = false
  commit(run)
}

export function close(): void {
  pause()
  clearTimeout(timer)
  current.value = null
  takenElsewhere.value = false
}

function ticked(run: Run): Run {
  return { ...run, game: tick(run.game, Math.floor(performance.now() - origin)) }
}

/** The run with its clock brought up to this instant. Every input starts here. */
export function now(): Run | null {
  const run = held()
  if (!run || !isRunning(run.game.state)) return run
  const next = ticked(run)
  const { state } = next.game
  // Part of a second is worth neither a save nor a redraw: the deed that follows makes both, or else the autosave.
  const unchanged = isRunning(state) && shownSeconds(state) === shownSeconds(run.game.state)
  if (!unchanged) commit(next)
  instant = next
  return next
}

function autosave(): void {
  const run = held()
  if (run) commit(ticked(run))
}

export function running(): Run | null {
  const run = now()
  return run && isRunning(run.game.state) ? run : null
}

/** Does a deed that the caller, having looked at `now()`, knows to be allowed. */
export function act(deed: Deed): void {
  commit(performIn(instant!, deed))
}

export function pause(): void {
  if (running()) act({ type: 'pause' })
}

export function resume(): void {
  if (held()?.game.state.paused) act({ type: 'resume' })
}

export function commit(run: Run): void {
  const previous = current.peek()
  const before =
    previous?.id === run.id && previous.game.start === run.game.start ? previous.game.state : null
  const { state } = run.game
  // The timeline stands while the clock does, so a night's pause does not enter the log.
  if (before && !isRunning(before)) origin = performance.now() - state.at
  batch(() => {
    if (state.position !== before?.position) selected.value = null
    if (isFinished(state) && state.phase !== before?.phase)
      changeRecords((all) => recordBoard(all, run, Date.now()))
    if (before && !isFinished(before) && isFinished(state)) tallyBoard(run)
    saveRun(run)
    lastSaved = instant = run
    current.value = run
  })
  clearTimeout(timer)
  if (isRunning(state)) timer = window.setTimeout(autosave, Math.min(AUTOSAVE_MS, msToNextSecond(state)))
  if (!before) return
  const seconds = shownSeconds(state)
  if (state.phase !== before.phase) tellPhase(run)
  else if (seconds < shownSeconds(before) && seconds <= LOW_TIME_SECONDS) emit({ type: 'low-time', seconds })
}

function tellPhase(run: Run): void {
  const { phase } = run.game.state
  if (phase === 'playing') return
  if (phase === 'stuck' || phase === 'cleared') emit({ type: phase })
  else emit({ type: rankOf(records.peek(), run) === 1 ? 'top-record' : 'over' })
}
