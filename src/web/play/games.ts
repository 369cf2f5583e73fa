import { batch, signal } from '@preact/signals'
import { createContext } from 'preact'
import { useContext, useMemo } from 'preact/hooks'
import type { GenericSchema } from 'valibot'
import type { Phrase } from '../../formats/phrase.ts'
import type { Mode, Stage } from '../../game/mode.ts'
import { rankOf, recordBoard } from '../../game/records.ts'
import { hasEnded, isBeingIntroduced, newRun, performIn, type Run } from '../../game/run.ts'
import { isFinished, isRunning } from '../../game/state.ts'
import { countBoard } from '../../game/statistics.ts'
import { together } from '../browser/listen.ts'
import { go } from '../browser/router.ts'
import { randomId, today } from '../browser/system.ts'
import { t } from '../i18n/translate.ts'
import { followOutlook } from '../session/advice.ts'
import { type Clock, Session } from '../session/session.ts'
import type { Solver } from '../session/solver.ts'
import type { Settings, Store } from '../storage/store.ts'
import { toast } from '../ui/Notices.tsx'
import type { ModeView, ModeViews } from './mode-view.ts'

const RETIRED: Phrase = [
  'Your last game is on the hero board',
  '上一局的成绩已记入英雄榜',
  '上一局的成績已記入英雄榜',
]

/** A player's games: it starts them, takes them up again, and records how they end. */
export class Games {
  /** The one on the play screen. */
  readonly session = signal<Session | null>(null)
  readonly store: Store
  readonly views: ModeViews
  readonly solver: Solver
  readonly #clock: Clock
  #stopFollowing = (): void => {}

  constructor(store: Store, views: ModeViews, solver: Solver, clock: Clock) {
    this.store = store
    this.views = views
    this.solver = solver
    this.#clock = clock
  }

  viewOf({ mode }: Stage): ModeView {
    return this.views.get(mode)!
  }

  detailsOf(stage: Stage): string {
    return this.viewOf(stage).details(stage).map(t).join(' · ')
  }

  nameOf(stage: Stage): string {
    return `${t(this.viewOf(stage).lettering.title)} · ${this.detailsOf(stage)}`
  }

  unfinished<S extends Stage>({ id }: Mode<S>): Run<S> | null {
    const run = this.store.savedRun(id)
    return run && !hasEnded(run) ? (run as Run<S>) : null
  }

  /** The latest unfinished game, unless the very latest ended on a hero board, where it may wait for a name. */
  get toContinue(): Run | null {
    const latestFirst = this.store.saves.sort((a, b) => b.savedAt - a.savedAt)
    return (
      latestFirst.find(
        ({ run }, age) => !hasEnded(run) || (age === 0 && rankOf(this.store.records.value, run)),
      )?.run ?? null
    )
  }

  start<S extends Stage>(stage: S): void {
    const run = newRun(randomId(), this.store.modes.get(stage.mode)!, stage)
    batch(() => {
      this.close()
      this.#retire(this.unfinished(run.mode))
      this.#open(run)
      go(`play/${stage.mode}`)
    })
  }

  restart({ mode, stage }: Run): void {
    this.start(mode.first?.(stage) ?? stage)
  }

  /** Shows a mode's saved game, paused. False if there is none. */
  openSaved(mode: string): boolean {
    return batch(() => {
      this.close()
      const run = this.store.savedRun(mode)
      if (run) this.#open(isRunning(run.game.state) ? performIn(run, { type: 'pause' }) : run)
      return run !== null
    })
  }

  resume({ mode }: Run): void {
    if (!this.openSaved(mode.id)) return
    const session = this.session.peek()!
    if (!isBeingIntroduced(session.run.peek())) session.playOn()
    go(`play/${mode.id}`)
  }

  close(): void {
    this.session.peek()?.close()
    this.#stopFollowing()
    this.session.value = null
  }

  /** Forgets a finished game. Its result is already in the records. */
  dismiss(run: Run): void {
    this.close()
    this.store.discard(run)
  }

  #open(run: Run): void {
    const session = new Session({ run, clock: this.#clock, saver: this.store, solver: this.solver })
    if (isFinished(run.game.state)) this.#record(run, true)
    this.#stopFollowing = together(
      session.on((event) => 'wasFinished' in event && this.#record(session.run.peek(), event.wasFinished)),
      this.store.texts.watch(session.checkHeld),
      followOutlook(session),
    )
    this.session.value = session
  }

  /** Records take a result any number of times, but statistics and learning only as the board finishes. */
  #record(run: Run, wasFinished: boolean): void {
    const { records, statistics, device } = this.store
    records.update((all) => recordBoard(all, run, Date.now()))
    if (wasFinished) return
    device.id.update((id) => id || randomId())
    const here = device.id.value
    statistics.update((all) => ({ ...all, [here]: countBoard(all[here], run, today()) }))
    this.viewOf(run.stage).onFinished?.(this.store, run.stage, run.game.state)
  }

  /** A game that a new one replaces still counts: it ends as given up, under the last name used. */
  #retire(run: Run | null): void {
    if (!run) return
    this.#record(performIn(run, { type: 'give-up' }), isFinished(run.game.state))
    if (rankOf(this.store.records.value, run)) toast(t(RETIRED))
  }
}

export const GamesContext = createContext<Games | null>(null)

export function useGames(): Games {
  return useContext(GamesContext)!
}

export function useStore(): Store {
  return useGames().store
}

/** A mode's own settings, as its schema reads them. */
export function useSettings<Values>(schema: GenericSchema<unknown, Values>): Settings<Values> {
  const store = useStore()
  return useMemo(() => store.settingsOf(schema), [store, schema])
}
