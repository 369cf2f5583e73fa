import type { JSX } from 'preact'
import { writeBackup } from '../../../formats/backup/backup.ts'
import { MAX_BACKUP_MEGABYTES } from '../../../formats/backup/mark.ts'
import { MEGABYTE } from '../../../formats/decode-text.ts'
import { t } from '../../i18n/translate.ts'
import { today } from '../../today.ts'
import { toast } from '../../ui/Notices.tsx'
import { type FileToSave, SaveButton } from '../../ui/SaveButton.tsx'
import { belongings } from './belongings.ts'
import { text } from './text.ts'

/** Never a file that the game would refuse. */
function backupFile(): FileToSave | null {
  const content = writeBackup({ ...belongings(), savedAt: Date.now() })
  if (new Blob([content]).size <= MAX_BACKUP_MEGABYTES * MEGABYTE)
    return { name: `lianliankan-backup-${today()}.json`, text: content, type: 'application/json' }
  toast(t(text.tooLarge(MAX_BACKUP_MEGABYTES)))
  return null
}

export function BackupButton(): JSX.Element {
  return (
    <SaveButton
      icon="save"
      label={['Save a backup', '保存备份', '儲存備份']}
      action="backup"
      makeFile={backupFile}
    />
  )
}
