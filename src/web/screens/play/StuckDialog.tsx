import type { JSX } from 'preact'
import { canUndo } from '../../../game/reducer.ts'
import type { Run } from '../../../game/run.ts'
import { titles } from '../../i18n/titles.ts'
import { t } from '../../i18n/translate.ts'
import { undo } from '../../play/intents.ts'
import { giveUp } from '../../play/runs.ts'
import { Button } from '../../ui/Button.tsx'
import { Dialog } from '../../ui/Dialog.tsx'
import { RescueButtons } from './RescueButtons.tsx'
import { ReviewButton } from './ReviewButton.tsx'
import { text } from './text.ts'
import { toolText } from './tool-text.ts'

export function StuckDialog({ run }: { readonly run: Run }): JSX.Element {
  const { state } = run.game
  return (
    <Dialog sudden name="stuck" title={titles.stuck} seal={titles.seals.stuck}>
      <p>{t(state.rules.clock ? text.stuck : text.noLinks)}</p>
      <RescueButtons state={state} />
      <div class="button-pair">
        {canUndo(state) && <Button icon="undo" label={toolText.undo} keys="Z" action="undo" onClick={undo} />}
        <ReviewButton run={run} />
        <Button icon="flag" label={text.quit} action="give-up" onClick={giveUp} />
      </div>
    </Dialog>
  )
}
