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
    '浏览器不让保存，或者已经存满。游戏照样能玩。',
    '瀏覽器不讓儲存，或者已經存滿。遊戲照樣能玩。',
  ],
  'cannot-read': [
    'Some progress cannot be read just now. It is safe, and will join what you play meanwhile.',
    '有些进度暂时读不出来。别担心，恢复后会和新的合在一起。',
    '有些進度暫時讀不出來。別擔心，恢復後會和新的合在一起。',
  ],
  damaged: [
    'Some progress was damaged, and has been set aside. The rest is here.',
    '有些进度损坏了，已另外收好，其余的都在。',
    '有些進度損毀了，已另外收好，其餘的都在。',
  ],
  'newer-version': [
    'Some progress is from a newer version of the game. It is safe: use that version to go on with it.',
    '有些进度来自新版游戏，都还在，请用新版打开。',
    '有些進度來自新版遊戲，都還在，請用新版開啟。',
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
