import type { JSX } from 'preact'
import type { Run } from '../../../game/run.ts'
import { common } from '../../i18n/common.ts'
import { playOn } from '../../play/cover.ts'
import { stageDetails, stageParts } from '../../play/stage-name.ts'
import { goHome } from '../../router.ts'
import { Button } from '../../ui/Button.tsx'
import { Dialog } from '../../ui/Dialog.tsx'
import { partsOf } from './mode-parts.ts'

export function IntroDialog({ run }: { readonly run: Run }): JSX.Element {
  const { Intro } = partsOf(run.stage)
  return (
    <Dialog name="intro" title={stageParts(run.stage)[0]}>
      <p class="soft">{stageDetails(run.stage)}</p>
      {Intro && <Intro run={run} stage={run.stage} />}
      <Button main look="primary" label={common.start} keys="N" action="resume" onClick={playOn} />
      <Button look="quiet" icon="home" label={common.home} keys="Escape" action="home" onClick={goHome} />
    </Dialog>
  )
}
