import './status.css'
import './play.css'
import { useComputed } from '@preact/signals'
import type { JSX } from 'preact'
import type { Phrasebook } from '../../formats/phrase.ts'
import { levelOf } from '../../game/mode.ts'
import { hasClockOff, isScored } from '../../game/run.ts'
import { clockMs, type GameState, shownSeconds } from '../../game/state.ts'
import { goalsOf } from '../../rules/marks.ts'
import { ZoomButton } from '../board/Board.tsx'
import { common } from '../i18n/common.ts'
import { titles } from '../i18n/titles.ts'
import { formatDuration, t } from '../i18n/translate.ts'
import { askHint } from '../session/advice.ts'
import { askShuffle, redo, undo } from '../session/intents.ts'
import { LOW_TIME_SECONDS } from '../session/session.ts'
import { Button } from '../ui/Button.tsx'
import { lazyFrom } from '../ui/lazy.tsx'
import { useStore } from './games.ts'
import { useTable } from './table.ts'

const Goals = lazyFrom(() => import('./Goals.tsx'))('Goals', { optional: true })

const SlideArrow = lazyFrom(() => import('../board/SlideArrow.tsx'))('SlideArrow', { optional: true })

const OUTLOOKS = {
  solved: ['Winnable', '有解', '有解'],
  impossible: ['Lost', '无解', '無解'],
  unknown: ['Not sure', '难说', '難說'],
  searching: ['Thinking…', '推算中', '推算中'],
} satisfies Phrasebook

function Clock({ state }: { readonly state: GameState }): JSX.Element {
  const left = clockMs(state)
  const seconds = shownSeconds(state)
  return (
    <div class="clock">
      {left !== null && (
        <div class="time-bar" aria-hidden="true">
          <div style={{ width: `${(left / state.peak) * 100}%` }} />
        </div>
      )}
      <div class="seconds" role="timer" aria-label={t(common.time)} data-stat="time" data-value={seconds}>
        {left === null ? formatDuration(seconds) : seconds}
      </div>
    </div>
  )
}

export function Status(): JSX.Element {
  const { session, view, board } = useTable()
  const { settings } = useStore()
  const run = session.run.value
  const {
    stage,
    game: { state },
  } = run
  const outlook = run.mode.givesAdvice && settings.value.light && session.outlook.value
  const hasGoals = state.position.board.layers && goalsOf(state.position.board).length > 0
  const details = view.brief ? [view.brief(stage)] : view.details(stage)
  return (
    <header
      class="status"
      data-mode={stage.mode}
      data-calm={view.isCalm}
      data-clock-off={hasClockOff(run) || undefined}
      data-timed={state.rules.clock ? '' : undefined}
      data-low={(state.rules.clock && shownSeconds(state) <= LOW_TIME_SECONDS) || undefined}
      data-goals={hasGoals || undefined}
      data-lit={outlook ? '' : undefined}
    >
      <h1 class="stage" data-stat="level" data-value={levelOf(stage)}>
        <span class="brush">{t(view.lettering.title)}</span>
        <span class="stage-details">{details.map(t).join(' · ')}</span>
      </h1>
      {state.rules.slide !== 'none' && <SlideArrow slide={state.rules.slide} turned={board.turned.value} />}
      {hasGoals && <Goals />}
      {outlook && (
        <p class="light" role="status" data-light={outlook}>
          {t(OUTLOOKS[outlook])}
        </p>
      )}
      {view.Banner && <view.Banner run={run} stage={stage} />}
      {!view.isCalm && (
        <>
          <Clock state={state} />
          <p class="score" hidden={!isScored(run)}>
            <span class="soft">{t(common.score)}</span>
            <b data-stat="score" data-value={state.position.score}>
              {state.position.score}
            </b>
          </p>
        </>
      )}
    </header>
  )
}

interface AllowanceProps {
  readonly stat: string
  readonly left: number | null
  /** Only its page hook is there, since its tool is not. */
  readonly hidden?: boolean
}

function Allowance({ stat, left, hidden }: AllowanceProps): JSX.Element {
  return (
    <span class="allowance" data-stat={stat} data-value={left ?? Number.POSITIVE_INFINITY} hidden={hidden}>
      {left ?? '∞'}
    </span>
  )
}

export function Tools(): JSX.Element {
  const { session, board } = useTable()
  // All that the tools show, so that they are not drawn again at every pair and second.
  void useComputed(() => {
    const { past, future, hints, shuffles, phase } = session.run.value.game.state
    return [!past, !future, hints, shuffles, phase].join()
  }).value
  const {
    mode,
    game: { state },
  } = session.run.peek()
  // On a dead or lost board the dialog has these buttons, and a page hook names one element.
  const hook = (action: string): string | undefined =>
    state.phase === 'stuck' || session.overlay.value === 'lost' ? undefined : action
  return (
    <div class="tools" data-full={state.rules.undo || undefined}>
      {state.rules.undo && (
        <>
          <Button
            look="tool"
            icon="undo"
            label={common.undo}
            keys="Z"
            action={hook('undo')}
            disabled={!state.past}
            onClick={() => undo(session)}
          />
          <Button
            look="tool"
            icon="redo"
            label={common.redo}
            keys="Y"
            action="redo"
            disabled={!state.future}
            onClick={() => redo(session)}
          />
        </>
      )}
      {state.rules.hints === 0 ? (
        <Allowance stat="hints" left={0} hidden />
      ) : (
        <Button
          look="tool"
          icon="hint"
          label={common.hint}
          keys="H"
          action="hint"
          onClick={() => askHint(session)}
        >
          <Allowance stat="hints" left={state.hints} />
        </Button>
      )}
      {state.rules.shuffles === 0 ? (
        <Allowance stat="shuffles" left={0} hidden />
      ) : (
        <Button
          look="tool"
          icon="shuffle"
          label={common.shuffle}
          keys="R"
          action={hook('shuffle')}
          costly
          onClick={() => askShuffle(session)}
        >
          <Allowance stat="shuffles" left={state.shuffles} />
        </Button>
      )}
      {mode.givesAdvice && (
        <Button
          look="tool"
          icon="advice"
          label={titles.advice}
          keys="A"
          action="advice"
          onClick={() => session.pauseFor('advice')}
        />
      )}
      <ZoomButton view={board} look="tool" />
      <Button
        look="tool"
        icon="pause"
        label={common.pause}
        keys="P Escape"
        action="pause"
        onClick={session.pause}
      />
    </div>
  )
}
