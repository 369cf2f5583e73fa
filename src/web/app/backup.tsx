import './pages.css'
import { useSignal } from '@preact/signals'
import type { JSX } from 'preact'
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks'
import { type Backup, type BackupData, summaryOf, writeBackup } from '../../formats/backup/backup.ts'
import { MAX_BACKUP_MEGABYTES } from '../../formats/backup/mark.ts'
import { fateOf, merge } from '../../formats/backup/merge.ts'
import { MEGABYTE } from '../../formats/decode-text.ts'
import type { Phrase } from '../../formats/phrase.ts'
import { enterOriginal } from '../../game/records.ts'
import { go, goHome } from '../browser/router.ts'
import { today } from '../browser/system.ts'
import { common } from '../i18n/common.ts'
import { titles } from '../i18n/titles.ts'
import { formatDate, t } from '../i18n/translate.ts'
import { useGames, useStore } from '../play/games.ts'
import type { OpenedProps } from '../play/mode-view.ts'
import type { Store } from '../storage/store.ts'
import type { StorageTrouble } from '../storage/texts.ts'
import { Button } from '../ui/Button.tsx'
import { Page } from '../ui/cards.tsx'
import { toast } from '../ui/Notices.tsx'
import { type Figure, Figures } from '../ui/results.tsx'
import { type FileToSave, SaveButton } from '../ui/transfer.tsx'
import { text } from './backup-text.ts'

/** Never a file that the game would refuse. */
function backupFile(store: Store): FileToSave | null {
  const content = writeBackup(store.modes, { ...store.data, savedAt: Date.now() })
  if (new Blob([content]).size <= MAX_BACKUP_MEGABYTES * MEGABYTE)
    return { name: `lianliankan-backup-${today()}.json`, text: content, type: 'application/json' }
  toast(t(text.tooLarge(MAX_BACKUP_MEGABYTES)))
  return null
}

function BackupButton(): JSX.Element {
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

function bringsNews(backup: Backup, { modes, data: here }: Store): boolean {
  const { games, ...rest } = merge(modes, here, backup)
  return (
    games.some((save) => !here.games.includes(save)) ||
    Object.entries(rest).some(
      ([part, merged]) => JSON.stringify(merged) !== JSON.stringify(here[part as keyof BackupData]),
    )
  )
}

/** What a backup holds and what will become of its games, before anything is changed. */
export function OpenedBackup({ opened: { backup }, onBack }: OpenedProps<'backup'>): JSX.Element {
  const games = useGames()
  const { store } = games
  const { summary, fates, isNews } = useMemo(() => {
    const here = store.data
    return {
      summary: summaryOf(backup),
      fates: backup.games.map((save) => ({ stage: save.run.stage, fate: fateOf(save, here) })),
      isNews: bringsNews(backup, store),
    }
  }, [backup])
  const imported = useSignal(false)
  const verdict = useRef<HTMLParagraphElement>(null)
  useLayoutEffect(() => {
    if (imported.value) verdict.current?.focus()
  }, [imported.value])

  function take(): void {
    store.replace(merge(store.modes, store.data, backup))
    imported.value = true
  }

  const figures = (...names: (keyof typeof text.figures)[]): Figure[] =>
    names.map((name) => [text.figures[name], summary[name]])
  const clears = [...games.views].flatMap(([id, { clearsName }]): Figure[] =>
    clearsName ? [[clearsName, summary.clears[id] ?? 0]] : [],
  )
  const isOffered = isNews && !imported.value
  return (
    <Page title={titles.backup} onBack={onBack}>
      <p class="soft centred">{t(text.savedOn(formatDate(backup.savedAt)))}</p>
      <div class="backup-figures">
        <Figures
          of={[...figures('boards', 'heroes'), ...clears, ...figures('lists', 'practised', 'settings')]}
        />
      </div>
      {fates.length > 0 && (
        <section>
          <h2 class="field-label">{t(text.games)}</h2>
          <ul class="backup-games">
            {fates.map(({ stage, fate }) => (
              <li key={stage.mode} data-fate={fate}>
                <bdi>{games.nameOf(stage)}</bdi>
                <span class="note">{t(text.fates[fate])}</span>
              </li>
            ))}
          </ul>
        </section>
      )}
      <p ref={verdict} class={`centred ${isOffered ? 'note' : 'backup-verdict'}`} tabIndex={-1}>
        {t(isOffered ? text.promise : isNews ? text.imported : text.nothingNew)}
      </p>
      {isOffered ? (
        <Button key="import" look="primary" label={text.import} action="import" onClick={take} />
      ) : (
        <Button key="home" icon="home" label={common.home} action="home" costly onClick={goHome} />
      )}
    </Page>
  )
}

/** Enters the original's record, and shows it on the hero board. */
export function OpenedHero({ opened: { name, level } }: OpenedProps<'hero'>): null {
  const { records } = useStore()
  useLayoutEffect(() => {
    const before = records.value.originals.length
    records.update((all) => ({ ...all, originals: enterOriginal(all.originals, { name, level }) }))
    toast(t(records.value.originals.length > before ? text.heroAdded : text.heroKnown))
    go('heroes')
  }, [name, level])
  return null
}

const WARNINGS: Readonly<Record<StorageTrouble, Phrase>> = {
  'cannot-save': [
    'The game cannot save: this browser’s storage is blocked or full. You can play on.',
    '无法保存：浏览器的存储被禁用或已满。游戏可以照常进行。',
    '無法儲存：瀏覽器的儲存空間被停用或已滿。遊戲可以照常進行。',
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

export function StorageWarning(): JSX.Element | null {
  const dismissed = useSignal(0)
  const troubles = useStore().texts.troubles.value.slice(dismissed.value)
  if (troubles.length === 0) return null
  const dismiss = (): void => {
    dismissed.value += troubles.length
  }
  return (
    <div class="storage-warning" role="alert">
      <p>{troubles.map((trouble) => t(WARNINGS[trouble])).join(' ')}</p>
      {troubles.includes('cannot-save') && <BackupButton />}
      <Button look="round" icon="close" label={['Close', '关闭', '關閉']} onClick={dismiss} />
    </div>
  )
}
