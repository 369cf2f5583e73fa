import './home.css'
import type { JSX } from 'preact'
import { LANGUAGES, type Language, type Phrase, type Phrasebook } from '../../formats/phrase.ts'
import { Picture, rowOf } from '../board/Picture.tsx'
import { tileSet } from '../board/tiles.ts'
import { go } from '../browser/router.ts'
import { useToday } from '../browser/system.ts'
import { common } from '../i18n/common.ts'
import { titles } from '../i18n/titles.ts'
import { LANGUAGE_NAMES, language, t } from '../i18n/translate.ts'
import { useGames, useStore } from '../play/games.ts'
import { FullScreenButton, MusicSwitch } from '../play/switches.tsx'
import { Button } from '../ui/Button.tsx'
import { Seal } from '../ui/cards.tsx'
import { Icon, type IconName } from '../ui/Icon.tsx'
import { lazyFrom } from '../ui/lazy.tsx'
import { acceptUpdate, isNewlyOffline } from './offline/site.ts'

const AROUND = [-0.46, -1, -1, -0.46].map((row, corner) => ({ row, col: corner < 2 ? 0 : 3 }))

/** The rule at a glance: two equal tiles, joined around two others. */
export function Emblem(): JSX.Element {
  return <Picture class="emblem" {...rowOf([1, 2, 3, 1], tileSet.value)} headroom={0.4} path={AROUND} />
}

/** Each mode as a tile with one brush character. */
function Doors(): JSX.Element {
  const { views, store } = useGames()
  // What waits behind a door may change at midnight.
  useToday()
  return (
    <nav class="modes" aria-label={t(['Modes', '模式', '模式'])}>
      {[...views].map(
        ([mode, { lettering, isWaiting }]) =>
          lettering.emblem && (
            <button
              key={mode}
              type="button"
              data-action={mode}
              data-waiting={isWaiting?.(store) || undefined}
              onClick={() => go(mode)}
            >
              <span class="cell tile" aria-hidden="true">
                <i class="brush" data-character={t(lettering.emblem)} />
              </span>
              <span class="mode-name">{t(lettering.title)}</span>
            </button>
          ),
      )}
    </nav>
  )
}

const PlayerButton = lazyFrom(() => import('./Players.tsx'))('PlayerButton', { optional: true })

/** The settings that someone may need before anything else. */
function QuickSettings(): JSX.Element {
  const { settings, device } = useStore()
  return (
    <div class="quick-settings">
      {device.players.length > 1 && <PlayerButton />}
      <label class="language-menu">
        <Icon name="globe" />
        <select
          aria-label={t(common.language)}
          value={language.value}
          onChange={(event) => settings.change({ language: event.currentTarget.value as Language })}
        >
          {LANGUAGES.map((tag) => (
            <option key={tag} value={tag} lang={tag}>
              {LANGUAGE_NAMES[tag]}
            </option>
          ))}
        </select>
      </label>
      <MusicSwitch />
      <FullScreenButton />
    </div>
  )
}

const text = {
  tagline: ['Lianliankan · link the pairs', '两两相连，局局有解', '兩兩相連，局局有解'],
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
  const games = useGames()
  const [saved, ...others] = games.unfinished()
  const quickStart = [...games.views.values()].find((view) => view.quickStart)!.quickStart!
  const fresh = quickStart.stage(games.store)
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
          <Button look="primary" label={titles.continue} action="resume" onClick={() => games.resume(saved)}>
            <small>{games.nameOf(saved.stage)}</small>
          </Button>
        ) : (
          <Button look="primary" label={titles.play} action="play" onClick={() => games.start(fresh)}>
            <small>{games.nameOf(fresh)}</small>
          </Button>
        )}
        {saved && (
          <div class="row">
            {others.length > 0 && (
              <Button
                look="quiet"
                label={common.otherGames(others.length)}
                action="games"
                onClick={() => go('games')}
              />
            )}
            <Button look="quiet" label={quickStart.label} action="play" onClick={() => games.start(fresh)} />
          </div>
        )}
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
      <Doors />
      <nav class="home-pages" aria-label={t(text.more)}>
        {PAGES.map(([path, icon, label]) => (
          <Button key={path} look="quiet" icon={icon} label={label} action={path} onClick={() => go(path)} />
        ))}
      </nav>
    </main>
  )
}
