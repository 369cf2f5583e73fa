import type { JSX } from 'preact'
import type { Run } from '../../../game/run.ts'
import { common } from '../../i18n/common.ts'
import { titles } from '../../i18n/titles.ts'
import { t } from '../../i18n/translate.ts'
import { askShuffle } from '../../play/intents.ts'
import { giveUp } from '../../play/runs.ts'
import { Button } from '../../ui/Button.tsx'
import { Dialog } from '../../ui/Dialog.tsx'
import { text } from './text.ts'

export function StuckDialog({ run }: { readonly run: Run }): JSX.Element {
  const { shuffles } = run.game.state
  return (
    <Dialog sudden name="stuck" title={titles.stuck} seal={titles.seals.stuck}>
      <p>{t(text.stuck)}</p>
      <Button
        main
        look="primary"
        icon="shuffle"
        label={common.shuffle}
        keys="R"
        action="shuffle"
        onClick={askShuffle}
      >
        {shuffles ? t(text.left(shuffles)) : null}
      </Button>
      <Button icon="flag" label={text.quit} action="give-up" onClick={giveUp} />
    </Dialog>
  )
}
