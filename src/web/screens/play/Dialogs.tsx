import './dialogs.css'
import type { JSX } from 'preact'
import { hasEnded, isBeingIntroduced } from '../../../game/run.ts'
import { current } from '../../play/session.ts'
import { ClearedDialog } from './ClearedDialog.tsx'
import { IntroDialog } from './IntroDialog.tsx'
import { OverDialog } from './OverDialog.tsx'
import { PauseDialog } from './PauseDialog.tsx'
import { StuckDialog } from './StuckDialog.tsx'

/** Which dialog is open follows from the game, so none can outlive its cause or be lost on a reload. */
export function Dialogs(): JSX.Element | null {
  const run = current.value
  if (!run) return null
  const { phase, paused } = run.game.state
  if (phase === 'cleared') return <ClearedDialog run={run} />
  if (hasEnded(run)) return <OverDialog run={run} />
  if (phase === 'stuck') return <StuckDialog run={run} />
  if (isBeingIntroduced(run)) return <IntroDialog run={run} />
  return paused ? <PauseDialog run={run} /> : null
}
