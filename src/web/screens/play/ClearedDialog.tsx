import type { JSX } from 'preact'
import { isOutraced, nextStage, type Run } from '../../../game/run.ts'
import { common } from '../../i18n/common.ts'
import { titles } from '../../i18n/titles.ts'
import { formatDuration, t } from '../../i18n/translate.ts'
import { dismiss, giveUp, nextLevel } from '../../play/runs.ts'
import { Button } from '../../ui/Button.tsx'
import { Celebration } from '../../ui/Celebration.tsx'
import { Dialog } from '../../ui/Dialog.tsx'
import { Figures } from '../../ui/Figures.tsx'
import { ChallengeButton } from '../challenge/ChallengeButton.tsx'
import { partsOf } from './mode-parts.ts'
import { NextButton } from './NextButton.tsx'
import { ResultHeading } from './ResultHeading.tsx'
import { ReviewButton } from './ReviewButton.tsx'
import { text } from './text.ts'

export function ClearedDialog({ run }: { readonly run: Run }): JSX.Element {
  const { position, elapsed } = run.game.state
  const { Outcome } = partsOf(run.stage)
  const goesOn = nextStage(run) !== null
  const isWin = !isOutraced(run)
  return (
    <Dialog sudden name="cleared" title={titles.cleared} seal={isWin ? titles.seals.win : titles.seals.pity}>
      {isWin && <Celebration />}
      <ResultHeading run={run} />
      <Figures
        of={[
          [common.score, position.score],
          [text.timeTaken, formatDuration(elapsed / 1000)],
        ]}
      />
      {goesOn && <p>{t(text.granted)}</p>}
      {goesOn && (
        <Button main look="primary" label={text.nextLevel} keys="N" action="next" onClick={nextLevel} />
      )}
      {!goesOn && (Outcome ? <Outcome run={run} stage={run.stage} /> : <NextButton run={run} />)}
      <div class="button-pair">
        <ReviewButton run={run} />
        {goesOn ? (
          <Button icon="flag" label={text.quit} action="give-up" onClick={giveUp} />
        ) : (
          <Button icon="home" label={common.home} action="home" onClick={() => dismiss(run)} />
        )}
      </div>
      <ChallengeButton run={run} />
    </Dialog>
  )
}
