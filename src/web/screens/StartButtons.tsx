import type { JSX } from 'preact'
import type { Stage } from '../../game/modes/stage.ts'
import { common } from '../i18n/common.ts'
import { start } from '../play/runs.ts'
import { Button } from '../ui/Button.tsx'
import { ContinueButton } from './ContinueButton.tsx'

export function StartButtons({ stage }: { readonly stage: Stage }): JSX.Element {
  return (
    <>
      <Button look="primary" label={common.start} action="start" onClick={() => start(stage)} />
      <ContinueButton mode={stage.mode} />
    </>
  )
}
