import type { JSX } from 'preact'
import { canUndo } from '../../../game/reducer.ts'
import type { GameState } from '../../../game/state.ts'
import { titles } from '../../i18n/titles.ts'
import { t } from '../../i18n/translate.ts'
import { rewind, showPair, watchSolution } from '../../play/advice.ts'
import { playOn } from '../../play/cover.ts'
import { giveUp } from '../../play/runs.ts'
import { Button } from '../../ui/Button.tsx'
import { Dialog } from '../../ui/Dialog.tsx'
import { LightSwitch } from './Light.tsx'
import { RescueButtons } from './RescueButtons.tsx'
import { text } from './text.ts'

function showPairAnyway(): void {
  playOn()
  showPair()
}

export function NoHintsDialog(): JSX.Element {
  return (
    <Dialog name="no-hints" title={titles.noHints}>
      <p>{t(text.endQuestion)}</p>
      <Button main look="primary" label={text.playOn} keys="Escape" action="resume" onClick={playOn} />
      <Button icon="flag" label={text.quit} action="give-up" onClick={giveUp} />
    </Dialog>
  )
}

export function LostDialog({ state }: { readonly state: GameState }): JSX.Element {
  return (
    <Dialog name="lost" title={titles.lost} seal={titles.seals.stuck}>
      <p>{t(text.lost)}</p>
      <RescueButtons state={state} />
      <div class="button-pair">
        <Button icon="hint" label={text.pairAnyway} keys="H" action="hint-anyway" onClick={showPairAnyway} />
        <Button main label={text.playOn} keys="Escape" action="resume" onClick={playOn} />
      </div>
    </Dialog>
  )
}

export function AdviceDialog({ state }: { readonly state: GameState }): JSX.Element {
  return (
    <Dialog name="advice" title={titles.advice}>
      <Button
        icon="rewind"
        label={text.rewind}
        keys="W"
        action="rewind"
        disabled={!canUndo(state)}
        onClick={rewind}
      />
      <Button icon="play" label={text.watchSolution} keys="S" action="solution" onClick={watchSolution} />
      <LightSwitch />
      <p class="note">{t(text.aidsBarRecords)}</p>
      <Button main look="primary" label={text.resume} keys="A Escape" action="resume" onClick={playOn} />
    </Dialog>
  )
}
