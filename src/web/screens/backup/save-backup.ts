import { writeBackup } from '../../../formats/backup/backup.ts'
import { MAX_BACKUP_MEGABYTES } from '../../../formats/backup/mark.ts'
import { MEGABYTE } from '../../../formats/decode-text.ts'
import { download } from '../../files.ts'
import { t } from '../../i18n/translate.ts'
import { today } from '../../today.ts'
import { toast } from '../../ui/Notices.tsx'
import { belongings } from './belongings.ts'
import { text } from './text.ts'

/** Never writes a file that the game would refuse. */
export function saveBackup(): void {
  const content = writeBackup({ ...belongings(), savedAt: Date.now() })
  if (new Blob([content]).size > MAX_BACKUP_MEGABYTES * MEGABYTE)
    toast(t(text.tooLarge(MAX_BACKUP_MEGABYTES)))
  else download(`lianliankan-backup-${today()}.json`, content, 'application/json')
}
