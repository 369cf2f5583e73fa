import './status.css'
import type { JSX } from 'preact'
import { clockMs, shownSeconds } from '../../../game/clock.ts'
import { levelOf } from '../../../game/modes/stage.ts'
import type { GameState } from '../../../game/state.ts'
import { SlideArrow } from '../../board/SlideArrow.tsx'
import { boardIsTurned } from '../../board/turned.ts'
import { common } from '../../i18n/common.ts'
import { formatDuration, t } from '../../i18n/translate.ts'
import { lightIsOn } from '../../play/aids.ts'
import { current, LOW_TIME_SECONDS } from '../../play/session.ts'
import { stageBrief, stageParts } from '../../play/stage-name.ts'
import { lazy } from '../../ui/lazy.tsx'
import { Light } from './Light.tsx'

const Banner = lazy(async () => (await import('./after-the-board.ts')).Banner, { optional: true })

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

export function Status(): JSX.Element | null {
  const run = current.value
  if (!run) return null
  const { state } = run.game
  const [mode] = stageParts(run.stage)
  return (
    <header
      class="status"
      data-mode={run.stage.mode}
      data-timed={state.rules.clock ? '' : undefined}
      data-low={(state.rules.clock && shownSeconds(state) <= LOW_TIME_SECONDS) || undefined}
      data-lit={lightIsOn.value || undefined}
    >
      <h1 class="stage" data-stat="level" data-value={levelOf(run.stage)}>
        <span class="brush">{t(mode)}</span>
        <span class="stage-details">{stageBrief(run.stage)}</span>
      </h1>
      {state.rules.slide !== 'none' && <SlideArrow slide={state.rules.slide} turned={boardIsTurned.value} />}
      {lightIsOn.value && <Light />}
      <Banner run={run} />
      <Clock state={state} />
      <p class="score">
        <span class="soft">{t(common.score)}</span>
        <b data-stat="score" data-value={state.position.score}>
          {state.position.score}
        </b>
      </p>
    </header>
  )
}
