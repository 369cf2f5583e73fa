import { modeOf, type Stage } from '../../game/modes/stage.ts'
import { rankOf, recordBoard } from '../../game/records.ts'
import {
  continueRun,
  hasEnded,
  isBeingIntroduced,
  nextStage,
  performIn,
  type Run,
  startRun,
} from '../../game/run.ts'
import { isFinished, isRunning } from '../../game/state.ts'
import { t } from '../i18n/translate.ts'
import { randomId } from '../random-id.ts'
import { go, goHome } from '../router.ts'
import { changeRecords, records } from '../storage/records.ts'
import { discardRun, savedRun } from '../storage/saves.ts'
import { toast } from '../ui/Notices.tsx'
import { uncover } from './cover.ts'
import { act, close, current, now, open, resume } from './session.ts'
import { tallyBoard } from './tally.ts'
import { text } from './text.ts'

/** A game that a new one replaces still counts: it ends as given up, under the last name used. */
function retire(run: Run | null): void {
  if (!run || hasEnded(run)) return
  const ended = performIn(run, { type: 'give-up' })
  changeRecords((all) => recordBoard(all, ended, Date.now()))
  if (!isFinished(run.game.state)) tallyBoard(ended)
  if (rankOf(records.peek(), run)) toast(t(text.retired))
}

export function begin(run: Run): void {
  retire(savedRun(run.stage.mode))
  uncover()
  open(run)
  go(`play/${run.stage.mode}`)
}

export function start(stage: Stage): void {
  begin(startRun(randomId(), stage))
}

export function restart({ stage }: Run): void {
  start(modeOf(stage).first?.(stage) ?? stage)
}

/** Shows a mode's saved game, paused. False if there is none. */
export function openSaved(mode: string): boolean {
  const run = savedRun(mode)
  if (run) open(isRunning(run.game.state) ? performIn(run, { type: 'pause' }) : run)
  return run !== null
}

export function continueSaved(mode: string): void {
  if (!openSaved(mode)) return
  if (!isBeingIntroduced(current.peek()!)) resume()
  go(`play/${mode}`)
}

export function nextLevel(): void {
  const run = now()
  const stage = run?.game.state.phase === 'cleared' && nextStage(run)
  if (stage) open(continueRun(run, stage))
}

export function giveUp(): void {
  const run = now()
  if (run && !hasEnded(run)) act({ type: 'give-up' })
}

/** Leaves a finished game for good. Its result is already in the records. */
export function dismiss({ stage }: Run): void {
  close()
  discardRun(stage.mode)
  goHome()
}
