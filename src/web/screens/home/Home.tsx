import './home.css'
import type { JSX } from 'preact'
import { classicStage } from '../../../game/modes/classic.ts'
import type { Phrase, Phrasebook } from '../../i18n/phrase.ts'
import { titles } from '../../i18n/titles.ts'
import { t } from '../../i18n/translate.ts'
import { isNewlyOffline } from '../../offline/keeping.ts'
import { acceptUpdate } from '../../offline/update.ts'
import { continueSaved, start } from '../../play/runs.ts'
import { stageName } from '../../play/stage-name.ts'
import { go } from '../../router.ts'
import { runToContinue } from '../../storage/saves.ts'
import { settings } from '../../storage/settings.ts'
import { Button } from '../../ui/Button.tsx'
import type { IconName } from '../../ui/icons.ts'
import { Seal } from '../../ui/Seal.tsx'
import { Emblem } from './Emblem.tsx'
import { Modes } from './Modes.tsx'
import { QuickSettings } from './QuickSettings.tsx'

const text = {
  tagline: ['Lianliankan · link the pairs', '两两相连，局局有解', '兩兩相連，局局有解'],
  newGame: ['New Classic game', '新开一局经典', '新開一局經典'],
  update: ['Update to the new version', '更新到新版本', '更新至新版本'],
  offline: ['Ready to play offline', '已可离线游玩', '已可離線遊玩'],
  more: ['More', '更多', '更多'],
} satisfies Phrasebook

const PAGES: readonly (readonly [path: string, icon: IconName, label: Phrase])[] = [
  ['heroes', 'heroes', ['Heroes', '英雄榜', '英雄榜']],
  ['statistics', 'statistics', ['Stats', '统计', '統計']],
  ['open', 'open', titles.open],
  ['help', 'help', ['Help', '玩法', '玩法']],
  ['settings', 'settings', titles.settings],
  ['about', 'about', titles.about],
]

export function Home(): JSX.Element {
  const saved = runToContinue()
  const fresh = classicStage(settings.value.difficulty, 1)
  return (
    <main class="home">
      <QuickSettings />
      <header class="home-title">
        <h1 class="brush">
          <span lang="zh">{t(titles.game)}</span>
          <Seal character={titles.seals.joy} />
        </h1>
        {/* The news takes the tagline's place, so that no button moves under a finger. */}
        <p aria-live="polite" data-offline-ready={isNewlyOffline.value || undefined}>
          {isNewlyOffline.value ? `✓ ${t(text.offline)}` : t(text.tagline)}
        </p>
      </header>
      <Emblem />
      <div class="home-play">
        {saved ? (
          <Button
            look="primary"
            label={titles.continue}
            action="resume"
            onClick={() => continueSaved(saved.stage.mode)}
          >
            <small>{stageName(saved.stage)}</small>
          </Button>
        ) : (
          <Button look="primary" label={titles.play} action="play" onClick={() => start(fresh)}>
            <small>{stageName(fresh)}</small>
          </Button>
        )}
        {saved && <Button look="quiet" label={text.newGame} action="play" onClick={() => start(fresh)} />}
        {acceptUpdate.value && (
          <Button
            look="quiet"
            icon="restart"
            label={text.update}
            action="update"
            onClick={acceptUpdate.value}
          />
        )}
      </div>
      <Modes />
      <nav class="home-pages" aria-label={t(text.more)}>
        {PAGES.map(([path, icon, label]) => (
          <Button key={path} look="quiet" icon={icon} label={label} action={path} onClick={() => go(path)} />
        ))}
      </nav>
    </main>
  )
}
