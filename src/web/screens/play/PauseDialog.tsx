import type { JSX } from 'preact'
import type { Run } from '../../../game/run.ts'
import { common } from '../../i18n/common.ts'
import { titles } from '../../i18n/titles.ts'
import { cover, pauseFor, playOn, uncover } from '../../play/cover.ts'
import { giveUp, restart } from '../../play/runs.ts'
import { stageName } from '../../play/stage-name.ts'
import { goHome } from '../../router.ts'
import { Button } from '../../ui/Button.tsx'
import { Dialog } from '../../ui/Dialog.tsx'
import { FullScreenButton } from '../../ui/FullScreenButton.tsx'
import { lazy } from '../../ui/lazy.tsx'
import { MusicSwitch } from '../settings/MusicSwitch.tsx'
import { AdviceDialog, LostDialog, NoHintsDialog } from './AdviceDialogs.tsx'
import { text } from './text.ts'

const Help = lazy(async () => (await import('../help/Help.tsx')).Help)
const Settings = lazy(async () => (await import('../settings/Settings.tsx')).Settings)

export function PauseDialog({ run }: { readonly run: Run }): JSX.Element {
  const reason = cover.value
  if (reason === 'help' || reason === 'settings') {
    return (
      <Dialog key={reason} name={reason} title={titles[reason]} wide>
        <Button look="round" icon="back" label={common.back} keys="Escape" action="back" onClick={uncover} />
        {reason === 'help' ? <Help /> : <Settings />}
      </Dialog>
    )
  }
  if (reason === 'no-hints') return <NoHintsDialog />
  if (reason === 'lost') return <LostDialog state={run.game.state} />
  if (reason === 'advice') return <AdviceDialog state={run.game.state} />
  return (
    <Dialog key="menu" name="paused" title={titles.paused} seal={titles.seals.rest}>
      <p class="soft">{stageName(run.stage)}</p>
      <Button
        main
        look="primary"
        icon="play"
        label={text.resume}
        keys="P Escape"
        action="resume"
        onClick={playOn}
      />
      <div class="button-pair">
        <Button icon="restart" label={text.restart} action="restart" onClick={() => restart(run)} />
        <Button icon="flag" label={text.quit} action="give-up" onClick={giveUp} />
      </div>
      <Button icon="home" label={text.leave} action="home" onClick={goHome} />
      <div class="row">
        <Button look="round" icon="help" label={titles.help} action="help" onClick={() => pauseFor('help')} />
        <Button
          look="round"
          icon="settings"
          label={titles.settings}
          action="settings"
          onClick={() => pauseFor('settings')}
        />
        <MusicSwitch />
        <FullScreenButton />
      </div>
    </Dialog>
  )
}
