import './backup.css'
import type { JSX } from 'preact'
import { t } from '../../i18n/translate.ts'
import { go } from '../../router.ts'
import { Button } from '../../ui/Button.tsx'
import { BackupButton } from './BackupButton.tsx'
import { text } from './text.ts'

export function BackupSettings(): JSX.Element {
  return (
    <fieldset class="backup-settings">
      <legend class="field-label">{t(text.yourData)}</legend>
      <p class="note">{t(text.about)}</p>
      <div class="row">
        <BackupButton />
        <Button icon="open" label={text.open} action="open" onClick={() => go('open')} />
      </div>
    </fieldset>
  )
}
