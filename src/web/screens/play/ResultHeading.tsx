import type { JSX } from 'preact'
import type { Run } from '../../../game/run.ts'
import { common } from '../../i18n/common.ts'
import { t } from '../../i18n/translate.ts'
import { stageName } from '../../play/stage-name.ts'

/** Which board a result is for, and whether the jump key was on. */
export function ResultHeading({ run }: { readonly run: Run }): JSX.Element {
  return (
    <p class="soft">
      {stageName(run.stage)}
      {run.game.state.used.aids.includes('jump') && ` · ${t(common.jumpKeyOn)}`}
    </p>
  )
}
