import './pages.css'
import type { JSX } from 'preact'
import { writeBackup } from '../../formats/backup/backup.ts'
import { MAX_BACKUP_MEGABYTES } from '../../formats/backup/mark.ts'
import { MEGABYTE } from '../../formats/file-size.ts'
import { photosIn } from '../../formats/photos.ts'
import { go } from '../browser/router.ts'
import { today } from '../browser/system.ts'
import { t } from '../i18n/translate.ts'
import { useStore } from '../play/games.ts'
import { everyoneOn } from '../storage/backups.ts'
import { photoStore } from '../storage/photos.ts'
import type { Store } from '../storage/store.ts'
import { Button } from '../ui/Button.tsx'
import { toast } from '../ui/Notices.tsx'
import { type FileToSave, SaveButton } from '../ui/transfer.tsx'
import { text } from './backup-text.ts'

/** Never a file that the game would refuse. */
async function backupFile({ device, modes }: Store): Promise<FileToSave | null> {
  const photos = await photoStore.find(photosIn(device.lists.value).keys())
  const content = writeBackup(modes, { players: everyoneOn(device), savedAt: Date.now(), photos })
  if (new Blob([content]).size <= MAX_BACKUP_MEGABYTES * MEGABYTE)
    return { name: `lianliankan-backup-${today()}.json`, text: content, type: 'application/json' }
  toast(t(text.tooLarge(MAX_BACKUP_MEGABYTES)))
  return null
}

export function BackupButton(): JSX.Element {
  const store = useStore()
  return (
    <SaveButton
      icon="save"
      label={['Save a backup', '保存备份', '儲存備份']}
      action="backup"
      makeFile={() => backupFile(store)}
    />
  )
}

export function BackupSettings(): JSX.Element {
  return (
    <fieldset class="settings-group">
      <legend class="field-label">{t(text.yourData)}</legend>
      <p class="note">{t(text.about)}</p>
      <div class="row">
        <BackupButton />
        <Button icon="open" label={text.open} action="open" onClick={() => go('open')} />
      </div>
    </fieldset>
  )
}
