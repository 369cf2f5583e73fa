import './pages.css'
import { signal } from '@preact/signals'
import type { JSX } from 'preact'
import type { Phrase } from '../../formats/phrase.ts'
import { t } from '../i18n/translate.ts'
import { useStore } from '../play/games.ts'
import type { StorageTrouble } from '../storage/texts.ts'
import { Button } from '../ui/Button.tsx'
import { BackupButton } from './backup.tsx'

const WARNINGS: Readonly<Record<StorageTrouble, Phrase>> = {
  'cannot-save': [
    'The game cannot save: this browser’s storage is blocked or full. You can play on.',
    '无法保存：浏览器的存储被禁用或已满。游戏可以照常进行。',
    '無法儲存：瀏覽器的儲存空間被停用或已滿。遊戲可以照常進行。',
  ],
  'cannot-read': [
    'Some saved data cannot be read just now. It is safe, and will be joined with what you save meanwhile.',
    '部分存档暂时读不出来。它们不会丢，恢复后会与这期间保存的内容合并。',
    '部分存檔暫時讀不出來。它們不會遺失，恢復後會與這段期間儲存的內容合併。',
  ],
  damaged: [
    'Some saved data was damaged. It has been set aside, and the rest is loaded.',
    '部分存档已损坏，已另行保留，其余内容正常载入。',
    '部分存檔已損毀，已另行保留，其餘內容正常載入。',
  ],
  'newer-version': [
    'Some saved data is from a newer version of the game. It is left untouched: use that version to go on with it.',
    '部分存档来自更新的版本，已原样保留，请用新版本打开。',
    '部分存檔來自更新的版本，已原樣保留，請用新版本開啟。',
  ],
}

/** The troubles that have been closed. The warning moves between dialogs, so it cannot remember them itself. */
const dismissed = signal<readonly StorageTrouble[]>([])

export function StorageWarning(): JSX.Element | null {
  const troubles = useStore().texts.troubles.value.filter((trouble) => !dismissed.value.includes(trouble))
  if (troubles.length === 0) return null
  const dismiss = (): void => {
    dismissed.value = [...dismissed.value, ...troubles]
  }
  return (
    <div class="storage-warning" role="alert">
      <p>{troubles.map((trouble) => t(WARNINGS[trouble])).join(' ')}</p>
      {troubles.includes('cannot-save') && <BackupButton />}
      <Button look="round" icon="close" label={['Close', '关闭', '關閉']} onClick={dismiss} />
    </div>
  )
}
