import type { JSX } from 'preact'
import { Button } from '../../ui/Button.tsx'

export function BackupButton(): JSX.Element {
  return (
    <Button
      icon="save"
      label={['Save a backup', '保存备份', '儲存備份']}
      action="backup"
      onClick={async () => (await import('./save-backup.ts')).saveBackup()}
    />
  )
}
