import type { JSX } from 'preact'
import type { Run } from '../../../game/run.ts'
import { common } from '../../i18n/common.ts'
import { titles } from '../../i18n/titles.ts'
import { formatDuration, t } from '../../i18n/translate.ts'
import { giveUp, nextLevel } from '../../play/runs.ts'
import { stageName } from '../../play/stage-name.ts'
import { Button } from '../../ui/Button.tsx'
import { Dialog } from '../../ui/Dialog.tsx'
import { Figures } from '../../ui/Figures.tsx'
import { text } from './text.ts'

export function ClearedDialog({ run }: { readonly run: Run }): JSX.Element {
  const { position, elapsed } = run.game.state
  return (
    <Dialog sudden name="cleared" title={titles.cleared} seal={titles.seals.win}>
      <p class="soft">{stageName(run.stage)}</p>
      <Figures
        of={[
          [common.score, position.score],
          [common.time, formatDuration(elapsed / 1000)],
        ]}
      />
      <p>{t(text.granted)}</p>
      <Button main look="primary" label={text.nextLevel} keys="N" action="next" onClick={nextLevel} />
      <Button icon="flag" label={text.quit} action="give-up" onClick={giveUp} />
    </Dialog>
  )
}
