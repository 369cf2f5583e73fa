import type { JSX } from 'preact'
import { titles } from '../../i18n/titles.ts'
import { t } from '../../i18n/translate.ts'
import { openSaved } from '../../play/runs.ts'
import { goHome } from '../../router.ts'
import { Button } from '../../ui/Button.tsx'
import { Page } from '../../ui/Page.tsx'
import { text } from './text.ts'

/** Stands in for a game that another tab has taken over. */
export function Elsewhere({ mode }: { readonly mode: string }): JSX.Element {
  return (
    <Page title={titles.paused}>
      <p class="centred" data-elsewhere>
        {t(text.elsewhere)}
      </p>
      <Button
        look="primary"
        label={text.playHere}
        action="take-back"
        onClick={() => openSaved(mode) || goHome()}
      />
    </Page>
  )
}
