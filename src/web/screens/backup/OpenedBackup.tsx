import './backup.css'
import { useSignal } from '@preact/signals'
import type { JSX } from 'preact'
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks'
import type { Backup, Belongings } from '../../../formats/backup/backup.ts'
import { merge } from '../../../formats/backup/merge.ts'
import { fateOf } from '../../../formats/backup/merge-games.ts'
import { type Summary, summaryOf } from '../../../formats/backup/summary.ts'
import { common } from '../../i18n/common.ts'
import { titles } from '../../i18n/titles.ts'
import { formatDate, t } from '../../i18n/translate.ts'
import { stageName } from '../../play/stage-name.ts'
import { goHome } from '../../router.ts'
import { Button } from '../../ui/Button.tsx'
import { Figures } from '../../ui/Figures.tsx'
import { Page } from '../../ui/Page.tsx'
import type { ViewProps } from '../open/views.ts'
import { belongings, importBackup } from './belongings.ts'
import { text } from './text.ts'

const FIGURES = Object.keys(text.figures) as (keyof Summary)[]

function bringsNews(backup: Backup, here: Belongings): boolean {
  const { games, ...rest } = merge(here, backup)
  return (
    games.some((save) => !here.games.includes(save)) ||
    Object.entries(rest).some(
      ([part, merged]) => JSON.stringify(merged) !== JSON.stringify(here[part as keyof Belongings]),
    )
  )
}

/** What a backup holds and what will become of its games, before anything is changed. */
export function OpenedBackup({ opened: { backup }, onBack }: ViewProps<'backup'>): JSX.Element {
  const { summary, fates, isNews } = useMemo(() => {
    const here = belongings()
    return {
      summary: summaryOf(backup),
      fates: backup.games.map((save) => ({ stage: save.run.stage, fate: fateOf(save, here) })),
      isNews: bringsNews(backup, here),
    }
  }, [backup])
  const imported = useSignal(false)
  const verdict = useRef<HTMLParagraphElement>(null)
  useLayoutEffect(() => {
    if (imported.value) verdict.current?.focus()
  }, [imported.value])

  function take(): void {
    importBackup(backup)
    imported.value = true
  }

  const isOffered = isNews && !imported.value
  return (
    <Page title={titles.backup} onBack={onBack}>
      <p class="soft centred">{t(text.savedOn(formatDate(backup.savedAt)))}</p>
      <div class="backup-figures">
        <Figures of={FIGURES.map((name) => [text.figures[name], summary[name]])} />
      </div>
      {fates.length > 0 && (
        <section>
          <h2 class="field-label">{t(text.games)}</h2>
          <ul class="backup-games">
            {fates.map(({ stage, fate }) => (
              <li key={stage.mode} data-fate={fate}>
                <bdi>{stageName(stage)}</bdi>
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
