import './home.css'
import type { JSX } from 'preact'
import { useState } from 'preact/hooks'
import { LANGUAGES, type Language, type Phrase, type Phrasebook } from '../../formats/phrase.ts'
import { stageAhead } from '../../game/run.ts'
import { DEFAULT_TILES } from '../board/tiles.ts'
import { go, route } from '../browser/router.ts'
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
import { Waiting } from '../ui/waiting.ts'
import { DOORS, type Door } from './doors.ts'
import { acceptUpdate, isNewlyOffline } from './offline/site.ts'
import { upNext } from './up-next.ts'

const text = {
  tagline: ['Lianliankan · link the pairs', '两两相连，局局有解', '兩兩相連，局局有解'],
  update: ['Update to the new version', '更新到新版本', '更新至新版本'],
  offline: ['Ready to play offline', '已可离线游玩', '已可離線遊玩'],
  newClassic: ['New Classic game', '新开一局经典', '新開一局經典'],
  modes: ['Ways to play', '各种玩法', '各種玩法'],
} satisfies Phrasebook

function DoorButton({ mode, picture, about, count, progress }: Door): JSX.Element {
  const { views, store } = useGames()
  const { lettering, isWaiting, page = mode } = views.get(mode)!
  // What waits behind a door may change at midnight.
  useToday()
  const done = count(store)
  return (
    <button
      type="button"
      class="button door"
      data-action={mode}
      data-waiting={isWaiting?.(store) || undefined}
      onClick={() => go(page)}
    >
      <i>
        <img src={DEFAULT_TILES.find(({ name }) => name[0] === picture)?.src} alt="" draggable={false} />
      </i>
      <b>{t(lettering.title)}</b>
      <span>{t(about)}</span>
      {done > 0 && <small>{t(progress(done))}</small>}
    </button>
  )
}

/** Continues the game under way, or else begins what comes next for this player. */
function MainButton(): JSX.Element {
  const games = useGames()
  useToday()
  const [isFetching, setFetching] = useState(false)
  const [saved, ...others] = [
    ...games
      .unfinished()
      .map((run) => ({ name: games.nameOf(stageAhead(run)), resume: () => games.resume(run) })),
    ...games.kept(),
  ]
  // Beside Continue, Play is Classic for everyone, as released.
  const { mode, details, stage, path = mode } = upNext(games.store, games.views, saved && [])
  async function play(): Promise<void> {
    const [home, store] = [route.peek(), games.store]
    setFetching(true)
    // If the board cannot be fetched, the mode's page says why.
    const board = await Promise.resolve(stage?.()).catch(() => {})
    setFetching(false)
    if (route.peek() !== home || games.store !== store) return
    if (board) games.start(board)
    else go(path)
  }
  if (!saved) {
    return (
      <Button look="primary" label={titles.play} action="play" onClick={play}>
        <small>{[games.views.get(mode)!.lettering.title, ...details].map(t).join(' · ')}</small>
        {isFetching && <Waiting />}
      </Button>
    )
  }
  return (
    <>
      <Button look="primary" label={titles.continue} action="resume" onClick={saved.resume}>
        <small>{saved.name}</small>
      </Button>
      <div class="row">
        {others.length > 0 && (
          <Button
            look="quiet"
            label={common.otherGames(others.length)}
            action="games"
            onClick={() => go('games')}
          />
        )}
        <Button look="quiet" label={text.newClassic} action="play" onClick={play} />
      </div>
    </>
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

const PAGES: readonly (readonly [path: IconName, label: Phrase])[] = [
  ['album', titles.album],
  ['help', ['Help', '玩法', '玩法']],
  ['settings', titles.settings],
  ['more', titles.more],
]

export function Home(): JSX.Element {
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
      <div class="home-play">
        <MainButton />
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
      <nav class="doors" aria-label={t(text.modes)}>
        {DOORS.map((door) => (
          <DoorButton key={door.mode} {...door} />
        ))}
      </nav>
      <nav class="home-pages" aria-label={t(titles.more)}>
        {PAGES.map(([path, label]) => (
          <Button key={path} look="quiet" icon={path} label={label} action={path} onClick={() => go(path)} />
        ))}
      </nav>
    </main>
  )
}
