import { batch, type Signal, signal } from '@preact/signals'
import { createContext } from 'preact'
import { useContext, useMemo } from 'preact/hooks'
import type { GenericSchema } from 'valibot'
import type { Phrase } from '../../formats/phrase.ts'
import { MOST_GAMES } from '../../formats/save.ts'
import { noteEnd, triesAt } from '../../game/history.ts'
import type { Mode, Stage } from '../../game/mode.ts'
import { type Records, rankOf, recordBoard } from '../../game/records.ts'
import { hasBegun, hasEnded, isBeingIntroduced, newRun, performIn, type Run } from '../../game/run.ts'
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
import type { KeptGame, ModeView, ModeViews } from './mode-view.ts'

const RETIRED: Phrase = [
  'Your last game is on the hero board',
  '上一局的成绩已记入英雄榜',
  '上一局的成績已記入英雄榜',
]

function oldestEnded(name: string): Phrase {
  return [
    `Only ${MOST_GAMES} unfinished games are kept, so the oldest has ended: ${name}`,
    `最多保留 ${MOST_GAMES} 局存档，最早的一局已结束：${name}`,
    `最多保留 ${MOST_GAMES} 局存檔，最早的一局已結束：${name}`,
  ]
}

/** A player's games: it starts them, takes them up again, and records how they end. */
export class Games {
  /** The one on the play screen. */
  readonly session = signal<Session | null>(null)
  readonly views: ModeViews
  readonly solver: Solver
  /** As they were when the session opened, to tell what it has won. */
  recordsBefore!: Records
  readonly #store: Signal<Store>
  readonly #clock: Clock
  #stopFollowing = (): void => {}

  constructor(store: Store, views: ModeViews, solver: Solver, clock: Clock) {
    this.#store = signal(store)
    this.views = views
    this.solver = solver
    this.#clock = clock
  }

  /** That of whoever is playing. */
  get store(): Store {
    return this.#store.value
  }

  switchTo(store: Store): void {
    this.close()
    this.#store.value = store
    store.device.roster.update((roster) => ({ ...roster, current: store.player!.id }))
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

  /** The latest first, of one mode or of all. A board whose introduction is all that was seen is no game yet. */
  unfinished<S extends Stage>(mode?: Mode<S>): Run<S>[] {
    return this.store.saves.all
      .map(({ run }) => run as Run<S>)
      .filter((run) => !hasEnded(run) && (!mode || run.mode.id === mode.id))
      .filter((run) => hasBegun(run) || !isBeingIntroduced(run))
  }

  /** The unfinished games that are no runs, such as matches. */
  kept(): KeptGame[] {
    return [...this.views.values()].flatMap((view) => view.keptGames?.(this.store) ?? [])
  }

  /** The game under way on what a mode's `keyOf` calls `key`. */
  underWay<S extends Stage>(mode: Mode<S>, key: string | undefined): Run<S> | undefined {
    return this.unfinished(mode).find(
      (run) => key !== undefined && mode.keyOf!(run.stage) === key && hasBegun(run),
    )
  }

  /** Takes up the game that is under way on this board, or else begins one. Other games wait. */
  start<S extends Stage>(stage: S): void {
    const mode = this.store.modes.get(stage.mode)!
    batch(() => {
      this.close()
      const same = this.underWay(mode, mode.keyOf?.(stage))
      if (same) this.resume(same)
      else this.#begin(newRun(randomId(), mode, stage, this.store.settings.value.noClocks))
    })
  }

  /** Ends the run, if it has not ended, and plays it again. */
  restart({ id, mode, stage }: Run): void {
    batch(() => {
      this.close()
      const run = this.unfinished().find((each) => each.id === id)
      const ended = run && this.end(run)
      if (ended && rankOf(this.store.records.value, ended)) toast(t(RETIRED))
      this.start(mode.first?.(stage) ?? stage)
    })
  }

  /** Ends a game that is not on the screen. It still counts: as given up, under the last name used. */
  end(run: Run): Run {
    const ended = performIn(run, { type: 'give-up' })
    this.#record(ended, isFinished(run.game.state))
    this.store.saves.discard(run)
    return ended
  }

  /** Shows the latest saved game that `fits`, paused. False if there is none. */
  openSaved(fits: (run: Run) => boolean): boolean {
    return batch(() => {
      this.close()
      const run = this.store.saves.all.find((save) => fits(save.run))?.run
      if (run) this.#open(isRunning(run.game.state) ? performIn(run, { type: 'pause' }) : run)
      return run !== undefined
    })
  }

  resume({ id, mode }: Run): void {
    if (!this.openSaved((run) => run.id === id)) return
    const session = this.session.peek()!
    if (!isBeingIntroduced(session.run.peek())) session.playOn()
    go(`play/${mode.id}`)
  }

  close(): void {
    this.session.peek()?.close()
    this.#stopFollowing()
    // Only now, so that a board which was merely looked at pushes out no game.
    const surplus = this.unfinished().filter(hasBegun).slice(MOST_GAMES)
    for (const oldest of surplus) toast(t(oldestEnded(this.nameOf(this.end(oldest).stage))))
    this.session.value = null
  }

  #begin(run: Run): void {
    this.#open(run)
    go(`play/${run.mode.id}`)
  }

  #open(run: Run): void {
    const { saves, records } = this.store
    this.recordsBefore = records.value
    saves.bringForward(run)
    const session = new Session({ run, clock: this.#clock, saver: saves, solver: this.solver })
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
    const { records, history } = this.store
    if (hasEnded(run)) history.update((all) => noteEnd(all, run))
    records.update((all) => recordBoard(all, run, Date.now(), triesAt(history.value, run)))
    if (wasFinished) return
    countInStatistics(this.store, run)
    this.viewOf(run.stage).onFinished?.(this.store, run.stage, run.game.state)
  }
}

/** `won` is for a board whose result is not its own to tell. */
export function countInStatistics({ statistics, device }: Store, run: Run, won?: boolean): void {
  device.id.update((id) => id || randomId())
  const here = device.id.value
  statistics.update((all) => ({ ...all, [here]: countBoard(all[here], run, today(), won) }))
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
