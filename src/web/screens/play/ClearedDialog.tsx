import type { JSX } from 'preact'
import { modeOf } from '../../../game/modes/stage.ts'
import { nextStage, type Run } from '../../../game/run.ts'
import { common } from '../../i18n/common.ts'
import { titles } from '../../i18n/titles.ts'
import { formatDuration, t } from '../../i18n/translate.ts'
import { dismiss, giveUp, nextLevel, randomId, restart, start } from '../../play/runs.ts'
import { Button } from '../../ui/Button.tsx'
import { Celebration } from '../../ui/Celebration.tsx'
import { Dialog } from '../../ui/Dialog.tsx'
import { Figures } from '../../ui/Figures.tsx'
import { FreeOutcome } from '../free/FreeOutcome.tsx'
import { ResultHeading } from './ResultHeading.tsx'
import { ReviewButton } from './ReviewButton.tsx'
import { text } from './text.ts'

function ContinueOrQuit({ run }: { readonly run: Run }): JSX.Element {
  return (
    <>
      <p>{t(text.granted)}</p>
      <Button main look="primary" label={text.nextLevel} keys="N" action="next" onClick={nextLevel} />
      <div class="button-pair">
        <ReviewButton run={run} />
        <Button icon="flag" label={text.quit} action="give-up" onClick={giveUp} />
      </div>
    </>
  )
}

function WhatNext({ run }: { readonly run: Run }): JSX.Element {
  const another = modeOf(run.stage).after?.(run.stage, randomId())
  return (
    <>
      {another ? (
        <Button
          main
          look="primary"
          label={text.nextBoard}
          keys="N"
          action="next"
          onClick={() => start(another)}
        />
      ) : (
        <Button main look="primary" label={text.playAgain} action="restart" onClick={() => restart(run)} />
      )}
      <div class="button-pair">
        <ReviewButton run={run} />
        <Button icon="home" label={common.home} action="home" onClick={() => dismiss(run)} />
      </div>
    </>
  )
}

export function ClearedDialog({ run }: { readonly run: Run }): JSX.Element {
  const { position, elapsed } = run.game.state
  return (
    <Dialog sudden name="cleared" title={titles.cleared} seal={titles.seals.win}>
      <Celebration />
      <ResultHeading run={run} />
      <Figures
        of={[
          [common.score, position.score],
          [text.timeTaken, formatDuration(elapsed / 1000)],
        ]}
      />
      {run.stage.mode === 'free' && <FreeOutcome run={run} stage={run.stage} />}
      {nextStage(run) ? <ContinueOrQuit run={run} /> : <WhatNext run={run} />}
    </Dialog>
  )
}
